/** `N is even`, `N is odd` and `N is a multiple of 5`. */

import type { Variable } from '../schema/nodes.ts';
import { isAmong } from '../schema/ranges.ts';
import { gcd, RuleError, type Site } from './rule.ts';

export function multipleOf(
  _: Site,
  { variables, size, remainder = 0 }: { variables: readonly Variable[]; size: number; remainder?: number },
): void {
  if (!Number.isSafeInteger(size) || size < 1)
    throw new RuleError('write a whole number from 1, as in `N is a multiple of 5`');
  const step = { size, remainder };
  for (const variable of variables) {
    const { name, letters, labels, choices, step: before = { size: 1, remainder: 0 } } = variable;
    if (letters ?? labels) throw new RuleError(`${name} is no number`);
    // With an earlier rule of this sort, the values that meet both repeat after the least common multiple.
    const both = (before.size * size) / gcd(before.size, size);
    // They are the multiples of that or, if they must be odd, lie halfway between those.
    const first = [0, Math.floor(both / 2)].find(
      (value) => isAmong({ step }, value) && isAmong({ step: before }, value),
    );
    variable.choices = choices?.filter((value) => isAmong({ step }, value));
    if (first === undefined || variable.choices?.length === 0)
      throw new RuleError(`no value of ${name} meets this rule together with the others`);
    variable.step = { size: both, remainder: first };
  }
}
