import type { Input } from '../../model/input-kind.ts';
import { inputsOf } from '../../model/law.ts';
import { isRight, type Problem } from '../../model/problem.ts';
import type { RunOptions } from '../../model/subject.ts';
import { cut } from '../../model/wording.ts';
import { type Case, faultyLaw } from '../cases/case.ts';
import { type Failure, isAboutAnswers, isCostly } from '../failure/failure.ts';
import type { PlannedLaw } from '../plan.ts';
import type { Target } from '../target.ts';
import { applyLaw } from './apply-law.ts';
import { yieldToEventLoop } from './interrupt.ts';
import { runBatch } from './run-batch.ts';

export interface FindResult {
  /** The first wanted failure. */
  readonly failure?: Failure;
  /** How many cases ran before it, or before the search ended. */
  readonly ran: number;
  /** The failures that were not wanted, by their case's place in the list. */
  readonly unwanted: ReadonlyMap<number, Failure>;
  /** It ended after an unwanted time-out or memory limit, since each more of those would take as long. */
  readonly endedCostly: boolean;
}

/** Runs a law's cases on the subject, up to the first failure that is `wanted`. Without `wanted`, any is. */
export async function findFailure(
  target: Target,
  law: PlannedLaw,
  cases: readonly Case[],
  { wanted, ...options }: RunOptions & { wanted?: (failure: Failure) => boolean } = {},
): Promise<FindResult> {
  const unwanted = new Map<number, Failure>();
  let ran = 0;
  while (ran < cases.length) {
    await yieldToEventLoop(target.signal);
    const batch = await runBatch(target, law, ran === 0 ? cases : cases.slice(ran), options);
    for (const [index, failure] of batch.failures) {
      if (law.kind === 'answers' && isAboutAnswers(failure.verdict)) refuseFaultyLaw(target.problem, law, failure);
      if (wanted?.(failure) ?? true) return { failure, ran: ran + index, unwanted, endedCostly: false };
      unwanted.set(ran + index, failure);
      if (isCostly(failure.verdict)) return { ran: ran + index + 1, unwanted, endedCostly: true };
    }
    ran += batch.ran;
  }
  return { ran, unwanted, endedCostly: false };
}

/** A law that fails on the oracle's answers, or on answers that are all right, is at fault itself. */
function refuseFaultyLaw(problem: Problem, law: PlannedLaw, failure: Failure): void {
  const { actual, expected } = failure;
  const inputs = inputsOf(failure.case);
  const onOracle = failure.isOfOneInput ? { holds: true } : applyLaw(law, failure.case, expected);
  const isWrong = (input: Input, index: number): boolean =>
    !isRight(problem, input, { output: actual[index] }, { output: expected[index] });
  if (onOracle.holds && inputs.some(isWrong)) return;
  const why = onOracle.why ?? failure.detail;
  const what = onOracle.holds ? 'rejects right answers' : 'is broken by the oracle itself';
  const shown = inputs.map(
    (input, index) => `${cut(problem.kind.write(input), 600)}answer: ${cut(expected[index], 100)}`,
  );
  throw faultyLaw(law, `${what}${why ? ` (${why})` : ''}, on:\n${shown.join('\n')}`);
}
