/** `grid is symmetric`, about its diagonal. */

import { equalTo } from '../schema/expression.ts';
import { type GridSite, putCell, twinOf } from './rule.ts';

export function symmetric({ grid, origin }: GridSite): void {
  grid.isSymmetric = true;
  grid.rules.push({
    origin,
    stage: 'all-cells',
    limits: () => [equalTo(grid.rows, grid.cols, origin)],
    isBroken: (table) => table.cells.some((value, cell) => value !== table.cells[twinOf({ grid, table }, cell)]),
    enforce(draft) {
      // A cell above the diagonal comes first in reading order, so it decides.
      for (const cell of draft.table.cells.keys()) putCell(draft, cell, draft.table.cells[cell]);
    },
  });
}
