import { countSymbol } from '../../grid/counts.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Space } from '../../grid/space.ts';
import type { Random } from '../../model/random.ts';

/** Takes one cell out of a list in reading order: often the first, the last, or the one after the cell taken before. */
function cellTaker(cells: Uint32Array, random: Random): () => number | undefined {
  let place = random.int(0, cells.length - 1);
  let left = cells.length;
  return () => {
    const last = left - 1;
    place = random.chance(0.6) ? random.int(0, last) : random.pick([0, last, Math.min(place + 1, last)]);
    if (left === 0) return undefined;
    // The last cell fills the gap, so that taking many does not move the whole list each time.
    const cell = cells[place];
    cells[place] = cells[--left];
    return cell;
  };
}

/** Changes cells of a grid until it meets its space's `counts`, as far as it has room. The border stays. */
export function meetCounts({ symbolCounts: counts = [], frame, symbols }: Space, grid: Grid, random: Random): Grid {
  if (counts.length === 0) return grid;
  const { rows, cols, cells } = grid;
  const isInside = (cell: number): boolean =>
    frame === 0 || (cell >= cols && cell < (rows - 1) * cols && cell % cols > 0 && cell % cols < cols - 1);
  const held = symbols.map((_, symbol) => countSymbol(grid, symbol));
  const limits = symbols.map(
    (_, symbol) => counts.find((count) => count.symbol === symbol) ?? { least: 0, most: Infinity },
  );
  function takerOf(isWanted: (symbol: number) => boolean): () => number | undefined {
    const wanted = new Uint32Array(cells.length);
    let count = 0;
    for (let cell = 0; cell < cells.length; cell++) if (isWanted(cells[cell]) && isInside(cell)) wanted[count++] = cell;
    return cellTaker(wanted.subarray(0, count), random);
  }
  function change(cell: number, symbol: number): void {
    held[cells[cell]]--;
    held[symbol]++;
    cells[cell] = symbol;
  }

  for (const { symbol, least, most } of counts.filter((count) => held[count.symbol] > count.most)) {
    const take = takerOf((other) => other === symbol);
    for (const kept = random.chance(0.5) ? most : random.int(least, most); held[symbol] > kept; ) {
      const [cell, filler] = [take(), held.findIndex((count, other) => other !== symbol && count < limits[other].most)];
      if (cell === undefined || filler < 0) break;
      change(cell, filler);
    }
  }
  for (const { symbol, least } of counts.filter((count) => held[count.symbol] < count.least)) {
    const take = takerOf((other) => other !== symbol);
    for (let cell = take(); cell !== undefined && held[symbol] < least; cell = take()) {
      if (held[cells[cell]] > limits[cells[cell]].least) change(cell, symbol);
    }
  }
  return grid;
}
