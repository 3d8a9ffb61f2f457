/** The rules that only a program can check: the user's validator, and a promise about the oracle's answer. */
import type { Input } from '../../model/input-kind.ts';
import type { RunOptions } from '../../model/subject.ts';
import type { Target } from '../target.ts';

/** `unknown`: the input is too large for the oracle, so nobody knows whether it keeps the promise. */
export type Refusal = { readonly is: 'illegal'; readonly why: string } | { readonly is: 'unknown' };

export const hasLateRules = ({ problem, validate }: Target): boolean =>
  (validate ?? problem.brokenPromise) !== undefined;

/** Those of the inputs that the validator accepts. The oracle may crash on any other. */
export async function validInputs({ validate }: Pick<Target, 'validate'>, inputs: readonly Input[]): Promise<Input[]> {
  const valid: Input[] = [];
  for (const input of inputs) if (!validate || (await validate(input))) valid.push(input);
  return valid;
}

/** For each input, why the subject must not get it, if there is a reason. The list ends early if the time is up. */
export async function refusals(
  { problem, oracle, validate }: Pick<Target, 'problem' | 'oracle' | 'validate'>,
  inputs: readonly Input[],
  { isTimeUp }: RunOptions = {},
): Promise<(Refusal | undefined)[]> {
  const found = new Map<Input, Refusal>();
  const accepted = new Set(await validInputs({ validate }, inputs));
  for (const input of inputs) {
    if (!accepted.has(input)) found.set(input, { is: 'illegal', why: 'the validator rejects it' });
  }
  // The oracle may rely on what the validator checks, so it gets only the inputs that passed.
  const valid = problem.brokenPromise ? inputs.filter((input) => !found.has(input)) : [];
  const replies = await oracle(valid, { isTimeUp });
  for (const [place, { output, isUnknown }] of replies.entries()) {
    const promise = isUnknown ? undefined : problem.brokenPromise?.(valid[place], output);
    if (isUnknown) found.set(valid[place], { is: 'unknown' });
    else if (promise) found.set(valid[place], { is: 'illegal', why: `its answer breaks the promise \`${promise}\`` });
  }
  const end = replies.length < valid.length ? inputs.indexOf(valid[replies.length]) : undefined;
  return inputs.slice(0, end).map((input) => found.get(input));
}
