/** A run, from top to bottom. Start reading the engine here. */

import type { Input } from '../model/input-kind.ts';
import { range } from '../model/lists.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { describeReach, describeShortfall } from '../reports/run-phrases.ts';
import { timeGiven } from './budget.ts';
import { casesFor } from './cases/case.ts';
import { checkStoredCases } from './cases/check-stored.ts';
import { replayStreams } from './cases/replay-streams.ts';
import { generatorStream, searchStreams } from './cases/search-streams.ts';
import { listStream } from './cases/stream.ts';
import { climb, climbPart } from './climb/climb.ts';
import type { Run } from './context.ts';
import { checkFresh, checkMeasured } from './cross-check/fresh.ts';
import { checkMemory, checkSpeed } from './cross-check/limits.ts';
import { checkSanitized } from './cross-check/sanitizers.ts';
import { measureWorst } from './cross-check/worst-case.ts';
import { unlessInterrupted } from './execute/interrupt.ts';
import type { Failure } from './failure/failure.ts';
import { checkEnough, findComparedSize, findTooFewCases, whyNoCase } from './search/enough.ts';
import { nextFailure } from './search/next-failure.ts';
import { runPhase } from './search/run-phase.ts';
import { inOrder, inRounds, largeLast } from './search/schedule.ts';
import { untilDeadline } from './search/timed-schedule.ts';
import { type SubjectResult, summarize } from './summary.ts';

/** A law that chooses at random gets this many tries on the one input of `shrink`. */
const SEEDS_FOR_ONE_INPUT = range(16);

/** Once a case has gone over the judge's limits, the search leaves this part of --time to confirm and shrink it. */
const OVER_LIMIT_PART = 0.4;
/** A run that has to start again without its warm runner gets at least this part of --time for that. */
const LEAST_FRESH_PART = 0.15;

/** Checks a subject against a problem. An interrupted run gives what it has found so far. */
export async function proveSubject(run: Run, stored: readonly StoredCase[]): Promise<SubjectResult> {
  const shortfall = run.kind.checkRules();
  await repeatIfWarmDiffers(run, async () => {
    await replay(run, stored);
    await search(run);
    await checkEnough(run);
    await climb(run);
    await crossCheck(run);
  });
  if (shortfall) run.state.addNotes([describeShortfall(shortfall, run.problem.kind.sizeRanges, run.state.sizes)]);
  const tooFewCases = findTooFewCases(run);
  const comparedUpTo = findComparedSize(run);
  noteReach(run, comparedUpTo);
  return {
    ...summarize(run, (law) => whyNoCase(run, law)),
    ...(comparedUpTo !== undefined && { comparedUpTo }),
    ...(tooFewCases && { tooFewCases }),
  };
}

function noteReach({ state, problem, reach }: Run, comparedUpTo: number | undefined): void {
  if (!reach?.end || state.unknownCases === 0) return;
  const reached = { end: reach.end, largestAnswered: comparedUpTo ?? reach.largestAnswered };
  state.addNotes([describeReach(reached, state.unknownCases, problem.brokenPromise !== undefined)]);
}

/** Runs the stored cases, which always finish whatever the time, and then the small corner cases. */
async function replay(run: Run, stored: readonly StoredCase[]): Promise<void> {
  run.onProgress('running stored and corner cases');
  run.state.addNotes((await unlessInterrupted(() => checkStoredCases(run, stored))) ?? []);
  await runPhase(run, replayStreams(run, stored), inOrder);
}

/** Runs generated, swept and enumerated cases, small ones first, until their counts or the time are used up. */
async function search(run: Run): Promise<void> {
  const { plan, timings } = run;
  const streams = [...searchStreams(run.problem, plan), ...generatorStream(run)];
  const reserved = (): number => timeGiven(run) * (timings.hasGoneOverLimit ? OVER_LIMIT_PART : climbPart(run));
  await runPhase(run, streams, plan.time === undefined ? largeLast : untilDeadline(run, reserved));
}

/** Runs some cases again in other ways. That comes last, since a wrong answer is the more useful finding. */
async function crossCheck(run: Run): Promise<void> {
  run.onProgress('last checks');
  for (const check of [checkFresh, checkSanitized, measureWorst, checkSpeed, checkMemory, checkMeasured]) {
    if (run.state.isRunning && run.laws.length > 0) await unlessInterrupted(() => check(run));
  }
}

/** Once a warm runner has differed from a fresh process, its passes prove nothing. The phases then run again, fresh. */
async function repeatIfWarmDiffers(run: Run, phases: () => Promise<void>): Promise<void> {
  await phases();
  if (!run.state.warmRunnerDiffered) return;
  run.state.resetCounts();
  run.searchTime.rewindTo((1 - LEAST_FRESH_PART) * timeGiven(run));
  await phases();
}

/** Checks a subject on one input of the user's, and shrinks what fails. */
export async function shrinkInput(run: Run, input: Input): Promise<SubjectResult> {
  // A law about answers brings other inputs than the user's, so it runs only if --law names it.
  const laws = run.laws.filter((law) => run.plan.laws.length > 0 || law.kind === 'oracle' || law.kind === 'internals');
  const streams = laws.map((law) =>
    listStream('cases', law, casesFor(run.problem, run.problem.kind, law, input, SEEDS_FOR_ONE_INPUT)),
  );
  run.onProgress('running the input');
  await repeatIfWarmDiffers(run, async () => {
    await runPhase(run, streams, inOrder);

    if (run.state.findings.length === 0) await crossCheck(run);
  });
  return summarize(run, () => 'not-on-input');
}

/** The first failure of a run without stored cases, as it was found: neither shrunk nor confirmed. */
export async function firstFailure(run: Run): Promise<Failure | undefined> {
  const found =
    (await nextFailure(run, run.state.openStreams(replayStreams(run, [])), inOrder)) ??
    (await nextFailure(run, run.state.openStreams(searchStreams(run.problem, run.plan)), inRounds));
  return found?.failure;
}
