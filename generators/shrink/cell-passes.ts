import { type Grid, longestSide } from '../../grid/grid.ts';
import type { Symmetry } from '../../grid/symmetries.ts';
import { applySymmetry, SYMMETRIES } from '../../grid/symmetries.ts';
import { cellAt, invert, paint } from '../../grid/transform.ts';
import type { Box } from '../../model/picture.ts';
import { fill, STEPS } from '../random/canvas.ts';
import type { ShrinkPass } from './grid-view.ts';
import { halvings, resuming } from './pass.ts';

/** Passes over pairs of marks are tried only when there are this few. */
const FEW_MARKS = 10;

export const clearAll: ShrinkPass = function* ({ blank }) {
  yield () => blank;
};

function cleared(grid: Grid, blank: Grid, box: Box): Grid | undefined {
  const differs = (row: number, col: number): boolean => grid.at(row, col) !== blank.at(row, col);
  for (let row = box.top; row < box.top + box.rows; row++) {
    for (let col = box.left; col < box.left + box.cols; col++) {
      if (!differs(row, col)) continue;
      const copy = grid.copy();
      fill(copy, box, (down, across) => cellAt(blank, box.top + down, box.left + across));
      return copy;
    }
  }
  return undefined;
}

/** Clears ever smaller blocks, down to single cells. */
export const clearBlocks: ShrinkPass = resuming(function* ({ grid, blank }) {
  for (const side of halvings(Math.max(1, longestSide(grid) - 1))) {
    for (let top = 0; top < grid.rows; top += side) {
      for (let left = 0; left < grid.cols; left += side) {
        yield () => cleared(grid, blank, { top, left, rows: side, cols: side });
      }
    }
  }
});

/** With more than two symbols: replaces one by an earlier one, everywhere and then cell by cell. */
export const lowerSymbols: ShrinkPass = function* ({ grid, marks }) {
  if (grid.symbols.length === 2) return;
  const lower = (symbol: number): number[] =>
    [...new Set([0, 1, symbol >> 1, symbol - 1])].filter((to) => to >= 0 && to < symbol);
  for (const from of new Set(grid.cells)) {
    for (const to of lower(from)) {
      yield () =>
        paint(grid, grid.symbols, (row, col) => (cellAt(grid, row, col) === from ? to : cellAt(grid, row, col)));
    }
  }
  for (const cell of marks) {
    for (const to of lower(grid.cells[cell])) {
      yield () => grid.with(Math.floor(cell / grid.cols), cell % grid.cols, grid.symbols[to]);
    }
  }
};

/** Swaps the symbols, turns or mirrors. */
export const reorient: ShrinkPass = function* ({ grid }) {
  yield () => invert(grid);
  for (const name of Object.keys(SYMMETRIES) as Symmetry[]) yield () => applySymmetry(name, grid);
};

/** Slides the marks over the blank grid. Those that cross the edge are lost. */
export const slide: ShrinkPass = function* ({ grid, blank, marks }) {
  const kinds = grid.symbols.length;
  for (const distance of halvings(longestSide(grid) - 1)) {
    for (const [down, across] of STEPS) {
      yield () => {
        const slid = blank.copy();
        for (const cell of marks) {
          const row = Math.floor(cell / grid.cols) + down * distance;
          const col = (cell % grid.cols) + across * distance;
          const change = grid.cells[cell] - blank.cells[cell] + kinds;
          if (slid.at(row, col) !== undefined)
            slid.cells[row * grid.cols + col] = (cellAt(blank, row, col) + change) % kinds;
        }
        return slid;
      };
    }
  }
};

/** Clears two marks that only matter together. */
export const clearPairs: ShrinkPass = function* ({ grid, blank, marks }) {
  if (marks.length > FEW_MARKS) return;
  for (const [index, first] of marks.entries()) {
    for (const second of marks.slice(index + 1)) {
      yield () => {
        const copy = grid.copy();
        for (const cell of [first, second]) copy.cells[cell] = blank.cells[cell];
        return copy;
      };
    }
  }
};
