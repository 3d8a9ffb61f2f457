/** A case is one check of one law: an input, and whatever else the law derives from it. */
import { GridproofError, messageOf } from '../../model/error.ts';
import type { Input, InputKind } from '../../model/input-kind.ts';
import { inputsOf, type Law, type LawInputs } from '../../model/law.ts';
import { distinct } from '../../model/lists.ts';
import type { Problem } from '../../model/problem.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import type { StoredCase } from '../../model/stored-case.ts';

export interface Case extends LawInputs {
  /** The seed of the law's random choices, so that the shrinker can make the same ones for a smaller input. */
  readonly seed?: number;
  /** The statement is silent about one of its inputs. */
  readonly doubtful: boolean;
}

const NO_INPUTS: readonly Input[] = [];

/** The case of one input alone. */
export const caseOf = ({ doubtful }: Problem, input: Input): Case => ({
  input,
  related: NO_INPUTS,
  doubtful: doubtful?.(input) ?? false,
});

const withDoubt = ({ doubtful }: Problem, inputs: Omit<Case, 'doubtful'>): Case => ({
  ...inputs,
  doubtful: doubtful !== undefined && inputsOf(inputs).some((input) => doubtful(input)),
});

export const isSingleInput = ({ related, given }: Case): boolean => related.length === 0 && given === undefined;

export const caseKey = (kind: InputKind, one: Case): string =>
  `${JSON.stringify(one.given)}|${inputsOf(one).map(kind.key).join('|')}`;

export function faultyLaw(law: Law, what: string): GridproofError {
  return new GridproofError(`the definition is faulty: the law ${law.name} ${what}`);
}

function deriveInputs(kind: InputKind, law: Law, input: Input, random: Random, given: unknown): Input[] {
  const values = [law.related?.(kind.copy(input), random, given) ?? []].flat();
  try {
    return values.map(kind.fromValue);
  } catch (wanted) {
    throw new Error(`\`related\` must return ${messageOf(wanted)}, or a list of them`);
  }
}

function applyRules(kind: InputKind, law: Law, input: Input, seed: number): Omit<Case, 'doubtful'> | undefined {
  if (law.applies && !law.applies(input)) return undefined;
  if (!law.given && !law.related) return { input, related: NO_INPUTS };
  const random = seededRandom(seed);
  const given = law.given?.(input, random);
  const related = deriveInputs(kind, law, input, random, given);
  const applies = !law.related || (related.length > 0 && related.every(kind.isLegal));
  return applies ? { input, related, given, seed } : undefined;
}

/** The law's case for an input, or nothing if the law does not apply or a related input is not legal in `kind`. */
export function makeCase(problem: Problem, kind: InputKind, law: Law, input: Input, seed: number): Case | undefined {
  let inputs: Omit<Case, 'doubtful'> | undefined;
  try {
    inputs = applyRules(kind, law, input, seed);
  } catch (thrown) {
    throw faultyLaw(law, `throws while it makes a case: ${messageOf(thrown)}`);
  }
  return inputs && withDoubt(problem, inputs);
}

/** The different cases that a law makes of one input, from a few seeds. */
export function casesFor(problem: Problem, kind: InputKind, law: Law, input: Input, seeds: readonly number[]): Case[] {
  const used = law.given || law.related ? seeds : seeds.slice(0, 1);
  const cases = used.flatMap((seed) => makeCase(problem, kind, law, input, seed) ?? []);
  return cases.length > 1 ? distinct(cases, (one) => caseKey(kind, one)) : cases;
}

/** The law's case as it was stored, if the files hold all that the law needs. */
export function restoreCase(problem: Problem, law: Law, { input, law: stored }: StoredCase): Case | undefined {
  if (stored?.name !== law.name || (law.given && stored.given === undefined)) return undefined;
  if (law.related && stored.related.length === 0) return undefined;
  return withDoubt(problem, { input, related: law.related ? stored.related : NO_INPUTS, given: stored.given });
}
