import { LARGE_INPUT } from '../../model/input-kind.ts';
import { isError } from '../../model/report.ts';
import type { Stream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { processFailure } from '../failure/process-failure.ts';
import { countsInputs, nextFailure } from './next-failure.ts';
import { inOrder, type Schedule } from './schedule.ts';

/** Runs streams in a schedule's order and processes each new failure, until they are through or the run ends. */
export async function runPhase(run: Run, streams: readonly Stream[], schedule: Schedule): Promise<void> {
  const { state, searchTime } = run;
  const cursors = state.openStreams(streams);
  while (true) {
    const found = await unlessInterrupted(() => nextFailure(run, cursors, schedule));
    if (!found) return;
    const waitedInFull = run.timings.waitsInFull;
    // A case that turns out to be only slow, or too large for the oracle, has been a part of the search.
    const resolution = await searchTime.pauseFor(
      () => processFailure(run, found.failure),
      ({ is }) => is === 'passed' || is === 'beyond-oracle',
    );
    // The interruption may have come before a suspected hang was decided, so that case must not count.
    if (resolution.is === 'passed' && !state.isRunning) return;
    state.addResolution(resolution);
    const { cursor, failure } = found;
    if (resolution.is === 'beyond-oracle') {
      state.addUnknown(cursor, 1);
      state.advance(cursor, cursor.next + 1, 0);
      continue;
    }
    // Only the input that was stopped has run again, so a law about answers has not been checked on this case yet.
    const isLawUnchecked = resolution.is === 'passed' && failure.isOfOneInput === true;
    if (isLawUnchecked && run.timings.waitsInFull && !waitedInFull) continue;
    // A doubtful case that gave a warning is left out of the counts, as the doubtful cases after it are.
    const isWarning = resolution.is === 'reported' && !resolution.findings.some(({ finding }) => isError(finding));
    const isUncompared = resolution.is === 'passed' && cursor.stream.law.kind === 'oracle' && failure.isBeyondOracle;
    if (isUncompared) state.addUnknown(cursor, 1);
    const counts = !isLawUnchecked && !isUncompared && !(isWarning && failure.case.doubtful);
    state.advance(cursor, cursor.next + 1, Number(counts));
    if (counts && !failure.isBeyondOracle && countsInputs(run, cursor.stream))
      state.compared.addInput(run.kind, failure.case.input);
  }
}

/** To end a chunk early restarts a warm runner, so a chunk may go this many milliseconds past the end. */
const GRACE = 100;

/** Runs a stream that exists only in this process, until it is through or the search's clock shows `end`. */
export async function runUntil(run: Run, stream: Stream, end: number): Promise<void> {
  const schedule: Schedule = function* (cursors, isOpen) {
    for (const chunk of inOrder(cursors, isOpen)) {
      const timeLeft = end - run.searchTime.elapsed;
      if (timeLeft <= 0) return;
      yield { ...chunk, timeLeft: timeLeft + (run.subject.isWarm ? GRACE : 0) };
    }
  };
  // A chunk's inputs are all made before the first runs, and large ones would take that past the end.
  const chunkSize = Number.isFinite(end) && run.kind.mostValues > LARGE_INPUT ? 1 : stream.chunkSize;
  await runPhase({ ...run, workers: undefined }, [{ ...stream, chunkSize }], schedule);
  run.state.forgetLastStream();
}
