/** `sum(N * M)`: a sum over the items of a list or a block, or over all cases. It is a variable, as a count is. */

import {
  atMost,
  combine,
  constant,
  type Expression,
  isSameExpression,
  type Limit,
  plus,
  variableAt,
  variablesIn,
} from '../schema/expression.ts';
import { plainVariable, type Repeat, type Variable, variableOf } from '../schema/nodes.ts';
import { RuleError, repeatHolding, type Site } from './rule.ts';

/** The variable that a term is, if that differs from item to item. */
function distinctIn({ item, distinct }: Repeat, term: Expression): Variable | undefined {
  const variable = plainVariable(item, term);
  return distinct.some((group) => group.length === 1 && group[0] === variable) ? variable : undefined;
}

/** What a sum must have left for the last `rest` of a repeat's `length` items. Distinct ones cannot all be least. */
export function roomFor(repeat: Repeat, term: Expression, least: number, rest: number, length: number): number {
  const summed = distinctIn(repeat, term);
  if (!summed || rest === 0) return rest && rest * least;
  if (summed.letters) return rest * Math.max(least, Math.ceil(Math.log(length) / Math.log(summed.letters.length)));
  return rest * (least + (2 * length - rest - 1) / 2);
}

/** The variable for the sum of a term over the items that hold its names. */
export function sumVariable({ builder, origin }: Site, term: Expression, name: string): Variable {
  const within = builder.innermost(term);
  const own = variablesIn(term)
    .map((index) => variableOf(builder, index))
    .filter((variable) => variable.within === within);
  if (own.length === 0) throw new RuleError('a sum needs a name, as in `sum(N)`');
  const repeat = repeatHolding(
    own,
    `${own[0].name} is a single value. A sum goes over the items of a list or a block, or over \`T cases\``,
  );
  const known = repeat.sums.find((one) => isSameExpression(one.term, term));
  if (known) return known.variable;
  const variable = builder.addVariable(name, origin, repeat.within, 'total');
  repeat.sums.push({ variable, term });
  repeat.rules.push({
    origin,
    /** Every item adds at least the term's least value, and at most its greatest. */
    limits(ranges) {
      const [least, most] = ranges.of(term);
      const total = variableAt(variable.index);
      const times = (count: Expression, value: number): Expression => combine('*', count, constant(value));
      const limits: Limit[] = [];
      const summed = distinctIn(repeat, term);
      if (Number.isFinite(least)) {
        limits.push(atMost(times(repeat.length, least), total, origin));
        limits.push(atMost(combine('+', term, times(plus(repeat.length, -1), least)), total, origin));
      }
      // n different values from `least` on add up to at least ((n + least - ½)² - (least - ½)²) / 2.
      if (least >= 0 && summed && !summed.letters) {
        const square = combine('^', plus(repeat.length, least - 0.5), constant(2));
        limits.push(atMost(square, plus(times(total, 2), (least - 0.5) ** 2), origin));
      }
      if (Number.isFinite(most)) limits.push(atMost(total, times(repeat.length, most), origin));
      return limits;
    },
  });
  return variable;
}
