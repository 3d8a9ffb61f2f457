import { evenly, inTurns, range } from '../../model/lists.ts';
import { counted, figure } from '../../model/wording.ts';
import { timeLeft } from '../budget.ts';
import { type Case, caseOf } from '../cases/case.ts';
import { firstCases, type Stream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { Timings } from '../execute/timings.ts';
import { type Failure, readingOnly } from '../failure/failure.ts';
import { processFailure } from '../failure/process-failure.ts';
import { isFirstShard } from '../plan.ts';

/** Each case takes a new process, which is some 10 ms under sanitizers, so only this many stored cases get one. */
const MOST_STORED = 1000;

/**
 * The stored and corner cases, and some of each other stream. The time may not be enough for all, so the streams
 * take turns, each with its largest case first: buffers overflow at the greatest sizes.
 */
function chooseCases({ problem, state }: Run, streams: readonly Stream[]): Case[] {
  const { countValues } = problem.kind;
  const lists = streams.map((stream) =>
    firstCases(stream, stream.recheckedCases).sort((a, b) => countValues(b.input) - countValues(a.input)),
  );
  for (const { length } of lists.filter((cases) => cases.length > MOST_STORED))
    state.addNotes([`The sanitized build ran ${figure(MOST_STORED)} of the ${figure(length)} stored cases.`]);
  return inTurns(lists.map((cases) => evenly(cases, MOST_STORED))).map(({ input }) => caseOf(problem, input));
}

/** A very large input takes long to make, so each is made only when its turn has come. */
function chooseLargeCases({ problem }: Run, streams: readonly Stream[]): (() => Case[])[] {
  const makers = streams.map(({ count, recheckedCases, caseAt }) =>
    range(Math.min(count, recheckedCases)).map((index) => (): Case[] => {
      const one = caseAt(index);
      return one ? [caseOf(problem, one.input)] : [];
    }),
  );
  return inTurns(makers);
}

/** Runs the build with sanitizers on some cases. Only memory errors count. */
export async function checkSanitized(run: Run): Promise<void> {
  const { problem, plan, state, searchTime } = run;
  const subject = isFirstShard(plan) ? await searchTime.pauseFor(async () => run.subject.sanitized?.()) : undefined;
  if (!subject) return;
  const sanitizedRun: Run = {
    ...run,
    subject,
    judgeBuild: run.subject,
    timings: new Timings(problem.kind, plan.timeout, {}),
  };
  const anyAnswer = readingOnly(run.laws[0], String);
  const isTimeUp = searchTime.alarm(timeLeft(run, 'crossCheck'));
  const wanted = (failure: Failure): boolean => failure.verdict === 'memory-error' && !state.hasSeen(failure);
  const streams = state.cursors.map(({ stream }) => stream).filter(({ law }) => law.name === run.laws[0].name);
  const large = chooseLargeCases(
    run,
    streams.filter(({ comesLate }) => comesLate),
  );
  // One very large case goes before all others, so that even a short time is enough for it.
  const first = isTimeUp?.() ? [] : (large.shift()?.() ?? []);
  let cases = [
    ...first,
    ...chooseCases(
      run,
      streams.filter(({ comesLate }) => !comesLate),
    ),
  ];
  const countLeft = (): number => cases.length + large.length;
  try {
    while (countLeft() > 0 && state.isRunning) {
      if (isTimeUp?.() || (cases.length === 0 && timeLeft(run, 'largeCrossCheck') <= 0))
        return state.addLeftOut(`${counted(countLeft(), problem.kind.noun)} under sanitizers`);
      if (cases.length === 0) cases = large.shift()?.() ?? [];
      cases = cases.filter((one) => !(state.skipsDoubtful && one.doubtful));
      const { failure, ran, stoppedAtLimit } = await findFailure(sanitizedRun, anyAnswer, cases, { wanted, isTimeUp });
      cases = cases.slice(failure ? ran + 1 : ran);
      if (failure) state.addResolution(await searchTime.pauseFor(() => processFailure(sanitizedRun, failure)));
      if (stoppedAtLimit) {
        const missed = counted(countLeft() + 1, problem.kind.noun);
        state.addNotes([`The sanitized build ran into a limit, so it missed ${missed}.`]);
      }
      if (stoppedAtLimit || failure?.severity === 'error') return;
    }
  } finally {
    state.otherExecutions += subject.executions;
    subject.close();
  }
}
