/** Lets a problem's check see the oracle's answers to other inputs, where one answer cannot settle a comparison. */
import type { Input } from '../../model/input-kind.ts';
import type { Problem } from '../../model/problem.ts';
import type { Oracle } from '../../model/subject.ts';

/** `isUsable` keeps out the inputs that the oracle must not get. */
export function askingOracle(problem: Problem, oracle: Oracle, isUsable?: (input: Input) => Promise<boolean>): Problem {
  const { check } = problem;
  if (!check) return problem;
  async function ask(input: Input): Promise<string | undefined> {
    if (isUsable && !(await isUsable(input))) return undefined;
    const [reply] = await oracle([input]);
    return reply.isUnknown ? undefined : reply.output;
  }
  return { ...problem, check: (input, actual, expected) => check(input, actual, expected, ask) };
}
