/** Limits on how many cells hold a symbol. */
import { GridproofError } from '../model/error.ts';
import { sum } from '../model/lists.ts';
import type { Grid } from './grid.ts';

/** `symbol` is a place in the list of symbols. */
export interface SymbolCount {
  readonly symbol: number;
  readonly least: number;
  readonly most: number;
}

/** @throws GridproofError if a count is malformed, or if they need more than the `room` of the greatest grid. */
export function defineCounts(counts: object, symbols: readonly string[], room: number): SymbolCount[] {
  const defined = Object.entries(counts).map(([name, range]): SymbolCount => {
    const [least, most] = Array.isArray(range) ? range : [range, range];
    if (!symbols.includes(name))
      throw new GridproofError(`\`counts\` names "${name}", which is not one of the symbols ${symbols.join(', ')}`);
    if (!(Number.isInteger(least) && Number.isInteger(most) && least >= 0 && least <= most))
      throw new GridproofError(`the count of "${name}" must be a whole number or [min, max], from 0`);
    return { symbol: symbols.indexOf(name), least, most };
  });
  if (sum(defined.map(({ least }) => least)) > room)
    throw new GridproofError('`counts` needs more cells than the greatest grid has');
  return defined;
}

export function countSymbol({ cells }: Grid, symbol: number): number {
  let count = 0;
  for (const cell of cells) if (cell === symbol) count++;
  return count;
}

/** The first count that a grid breaks, if any. */
export const brokenCount = (counts: readonly SymbolCount[], grid: Grid): SymbolCount | undefined =>
  counts.find(({ symbol, least, most }) => {
    const count = countSymbol(grid, symbol);
    return count < least || count > most;
  });
