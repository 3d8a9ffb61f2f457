import { failureKey } from '../../model/report.ts';
import { counted } from '../../model/wording.ts';
import { caseOf } from '../cases/case.ts';
import { firstCases } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { Timings } from '../execute/timings.ts';
import { type Failure, readingOnly } from '../failure/failure.ts';
import { processFailure } from '../failure/process-failure.ts';

/** Runs the build with sanitizers on the stored and corner cases and a sample of the rest. Only memory errors count. */
export async function checkSanitized(run: Run): Promise<void> {
  const { problem, plan, state } = run;
  const subject = (plan.shard?.index ?? 1) === 1 ? await run.subject.sanitized?.() : undefined;
  if (!subject) return;
  const sanitizedRun: Run = { ...run, subject, timings: new Timings(problem.kind, plan.timeout, {}) };
  const anyAnswer = readingOnly(run.laws[0], String);
  const wanted = (failure: Failure): boolean =>
    failure.verdict === 'memory-error' && !state.seenFailures.includes(failureKey(failure));
  let cases = state.cursors
    .filter(({ stream }) => stream.law.name === anyAnswer.name)
    .flatMap(({ stream }) => firstCases(stream, stream.recheckedCases))
    .map(({ input }) => caseOf(problem, input));
  try {
    while (cases.length > 0 && state.isRunning) {
      cases = cases.filter((one) => !(state.skipsDoubtful && one.doubtful));
      const { failure, ran, stoppedAtLimit } = await findFailure(sanitizedRun, anyAnswer, cases, { wanted });
      cases = cases.slice(failure ? ran + 1 : ran);
      if (failure) state.addResolution(await processFailure(sanitizedRun, failure));
      if (stoppedAtLimit) {
        const missed = counted(cases.length + 1, problem.kind.noun);
        state.addNotes([`The sanitized build ran into a limit, so it missed ${missed}.`]);
      }
      if (stoppedAtLimit || failure?.severity === 'error') return;
    }
  } finally {
    state.otherExecutions += subject.executions;
    subject.close();
  }
}
