/** The judge's limits on time and memory. A program over one is warned, and only after two fresh runs agree. */
import { haveSameTokens } from '../../model/answer.ts';
import type { Input } from '../../model/input-kind.ts';
import { isRight } from '../../model/problem.ts';
import { failureKey } from '../../model/report.ts';
import type { Outcome } from '../../model/subject.ts';
import { figure, seconds } from '../../model/wording.ts';
import { caseOf } from '../cases/case.ts';
import { countExecutions, type Run } from '../context.ts';
import { makeFailure } from '../execute/run-batch.ts';
import { explain } from '../failure/explain.ts';
import type { Failure } from '../failure/failure.ts';
import { buildFinding } from '../failure/finding.ts';
import { minimalityOf } from '../failure/shrink.ts';

/** The failure of an outcome that is over a limit, unless its answer is wrong: that is for the other checks to find. */
async function overLimit(
  run: Run,
  input: Input,
  outcome: Outcome,
  verdict: Failure['verdict'],
  what: string,
): Promise<Failure | undefined> {
  const { problem } = run;
  const [expected] = await run.oracle([input]);
  if (!haveSameTokens(outcome.output, expected.output) && !(await isRight(problem, input, outcome, expected)))
    return undefined;
  return {
    ...makeFailure(run, run.laws[0], caseOf(problem, input), [outcome], [expected]),
    verdict,
    severity: run.plan.strict ? 'error' : 'warning',
    detail: `It ${expected.isUnknown ? '' : 'is right, but '}${what}.`,
  };
}

async function findSlowness(run: Run, input: Input): Promise<Failure | undefined> {
  const allowed = run.subject.allowedTime ?? Infinity;
  const late: Outcome[] = [];
  while (late.length < 2) {
    const [outcome] = await run.subject.answer([input], { fresh: true });
    if (outcome.error || (outcome.elapsed ?? 0) <= allowed) return undefined;
    late.push(outcome);
  }
  const times = late.map(({ elapsed = 0 }) => seconds(elapsed)).join(' and ');
  return overLimit(run, input, late[0], 'slow', `took ${times}, where the judge allows ${seconds(allowed)}`);
}

/** The second run has a heap within the limit, so garbage that was only not yet collected is not held against it. */
async function findExcessMemory(run: Run, input: Input): Promise<Failure | undefined> {
  const allowed = run.subject.allowedMemory ?? Infinity;
  const isOver = ({ megabytes = 0 }: Outcome): boolean => megabytes > allowed;
  const [usual] = await run.subject.answer([input], { fresh: true, measured: true });
  if (usual.error || !isOver(usual)) return undefined;
  const [tight] = await run.subject.answer([input], { fresh: true, measured: true, memoryLimit: allowed });
  if (!tight.error && !isOver(tight)) return undefined;
  const used = figure(Math.ceil(usual.megabytes ?? 0));
  return overLimit(run, input, usual, 'memory-limit', `used ${used} MB, where the judge allows ${figure(allowed)} MB`);
}

/** Reports the first input that is over a limit. It is not shrunk: near the limit, noise would decide each step. */
async function reportFirst(run: Run, inputs: readonly Input[], find: typeof findSlowness): Promise<void> {
  for (const input of inputs) {
    const failure = await find(run, input);
    if (!failure) continue;
    const minimality = minimalityOf(run.problem.kind, failure.case, 'cut-short');
    const executions = { search: countExecutions(run), passes: 0, enumeration: 0 };
    const reportable = { failure, steps: [failure], minimality, confirmed: true };
    // More runs around it would not show it, so it is explained as an unconfirmed failure is: by its picture alone.
    const explanation = await explain(run, { ...reportable, confirmed: false });
    const finding = buildFinding(run.problem, reportable, executions, explanation);
    run.state.addResolution({ is: 'reported', findings: [{ key: failureKey(failure), finding, otherCases: {} }] });
    return;
  }
}

export const checkSpeed = (run: Run): Promise<void> => reportFirst(run, run.timings.slowInputs, findSlowness);

export const checkMemory = (run: Run): Promise<void> => reportFirst(run, run.timings.heavyInputs, findExcessMemory);
