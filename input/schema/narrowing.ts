/** Narrows the ranges of a whole model by its limits. */

import type { Limit } from './expression.ts';
import type { RecordNode } from './nodes.ts';
import type { Ranges } from './ranges.ts';

/** The limits that bind a record's own values. Those of a repeat that may be empty do not, since no item then has to meet them. */
export function bindingLimits({ limits, repeats }: RecordNode, ranges: Ranges): Limit[] {
  const filled = repeats.filter(({ length }) => ranges.of(length)[0] >= 1);
  return [...limits, ...filled.flatMap(({ item }) => bindingLimits(item, ranges))];
}

/** Narrows the ranges of a record's own values, and then those of its items. False if no input is left. */
export function narrowAll(record: RecordNode, ranges: Ranges, outer: readonly Limit[] = []): boolean {
  const limits = [...outer, ...record.limits];
  if (!ranges.narrow(limits) || !ranges.narrow([...outer, ...bindingLimits(record, ranges)])) return false;
  for (const { item, form } of record.repeats) {
    const own = ranges.copy();
    // A shape of line that does not fit leaves the other shapes, as it may under --max-size.
    if (!narrowAll(item, own, limits) && form !== 'shape') return false;
    for (const { index } of item.descendants) [ranges.least[index], ranges.most[index]] = own.intervalOf(index);
  }
  return true;
}
