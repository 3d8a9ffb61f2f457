import { haveSameTokens } from '../../model/answer.ts';
import type { Input } from '../../model/input-kind.ts';
import { isRight } from '../../model/problem.ts';
import { failureKey } from '../../model/report.ts';
import type { Outcome } from '../../model/subject.ts';
import { seconds } from '../../model/wording.ts';
import { caseOf } from '../cases/case.ts';
import { countExecutions, type Run } from '../context.ts';
import { makeFailure } from '../execute/run-batch.ts';
import { explain } from '../failure/explain.ts';
import type { Failure } from '../failure/failure.ts';
import { buildFinding } from '../failure/finding.ts';
import { minimalityOf } from '../failure/shrink.ts';

/** The `slow` failure of an input on which two fresh runs are both right and late. */
async function findSlowness(run: Run, input: Input): Promise<Failure | undefined> {
  const { problem, subject } = run;
  const allowed = subject.allowedTime ?? Infinity;
  const expected = await run.oracle([input]);
  const late: Outcome[] = [];
  while (late.length < 2) {
    const [outcome] = await subject.answer([input], { fresh: true });
    const isAccepted =
      haveSameTokens(outcome.output, expected[0].output) || (await isRight(problem, input, outcome, expected[0]));
    if (outcome.error || (outcome.ms ?? 0) <= allowed || !isAccepted) return undefined;
    late.push(outcome);
  }
  const times = late.map(({ ms = 0 }) => seconds(ms)).join(' and ');
  return {
    ...makeFailure(run, run.laws[0], caseOf(problem, input), [late[0]], expected),
    verdict: 'slow',
    severity: run.plan.strict ? 'error' : 'warning',
    detail: `It ${expected[0].isUnknown ? '' : 'is right, but '}took ${times}, where the judge allows ${seconds(allowed)}.`,
  };
}

/** Times the slowest cases again. Such a finding is not shrunk: near the limit, noise would decide each step. */
export async function checkSpeed(run: Run): Promise<void> {
  for (const input of run.timings.slowInputs) {
    const failure = await findSlowness(run, input);
    if (!failure) continue;
    const minimality = minimalityOf(run.problem.kind, failure.case, 'cut-short');
    const executions = { search: countExecutions(run), passes: 0, enumeration: 0 };
    const reportable = { failure, steps: [failure], minimality, confirmed: true };
    const finding = buildFinding(run.problem, reportable, executions, await explain(run, reportable));
    run.state.addResolution({ is: 'reported', findings: [{ key: failureKey(failure), finding, otherCases: {} }] });
    return;
  }
}
