/** The shrink passes that keep a case's size, and bring its cells nearer to the simplest. */
import { type CellSet, contains, distanceOf, lowered, simplestOf } from '../../input/cell-set.ts';
import { cellSetOf, environmentOf, type Table, type Values } from '../../input/values.ts';
import { range } from '../../model/lists.ts';
import { halvings, type Proposal, resuming } from '../shrink/pass.ts';
import { markerCells, mend } from './move.ts';
import type { CasePass, CaseView } from './size-passes.ts';

/** Values are lowered one by one only where there are this few. Before that, blocks and whole lists are. */
export const FEW_VALUES = 400;
/** Every pair of marks is tried only among this few. */
const FEW_MARKS = 12;

/** One table of a case, and a way to propose the case with other cells in it. */
interface TableView {
  readonly table: Table;
  readonly set: CellSet;
  readonly markers: CellSet;
  /** Nothing is proposed if no cell changes. */
  propose(change: (value: number, cell: number) => number | undefined): Proposal<Values>;
}

function tablesOf({ model, values }: CaseView): TableView[] {
  return model.grids.map((grid, index) => {
    const table = values.tables[index];
    return {
      table,
      set: cellSetOf(grid, environmentOf(values)),
      markers: markerCells(model, grid),
      propose: (change) => () => {
        const cells = table.cells.map((value, cell) => change(value, cell) ?? value);
        if (cells.every((value, cell) => value === table.cells[cell])) return undefined;
        return mend(model, { ...values, tables: values.tables.with(index, { ...table, cells }) });
      },
    };
  });
}

/** Clears a whole grid, or all but one corner. A fault of size alone then needs no long search through blocks. */
export const clearAll: CasePass = function* (view) {
  for (const { table, set, markers, propose } of tablesOf(view)) {
    const [simplest, { length }] = [simplestOf(set), table.cells];
    const corners = [length - 1, 0, table.cols - 1, length - table.cols];
    for (const kept of new Set([-1, ...corners.filter((cell) => table.cells[cell] !== simplest)]))
      yield propose((value, cell) => (cell === kept || contains(markers, value) ? value : simplest));
  }
};

/** Clears ever smaller blocks, from the whole grid down to single cells. Markers stay. */
export const clearBlocks: CasePass = resuming(function* (view) {
  for (const { table, set, markers, propose } of tablesOf(view)) {
    const [lines, { cols, cells }] = [table.layers * table.rows, table];
    const simplest = simplestOf(set);
    const isClearable = (cell: number): boolean => cells[cell] !== simplest && !contains(markers, cells[cell]);
    for (const side of halvings(2 * Math.max(lines, cols) - 1)) {
      for (let top = 0; top < lines; top += side) {
        for (let left = 0; left < cols; left += side) {
          const isInside = (cell: number): boolean =>
            cell >= top * cols && cell < (top + side) * cols && cell % cols >= left && cell % cols < left + side;
          const clear = propose((_, cell) => (isInside(cell) && isClearable(cell) ? simplest : undefined));
          // Most blocks of a large grid are clear already, so each is looked at before the grid is copied.
          const hasMarks = (): boolean =>
            range(Math.min(side, lines - top)).some((down) =>
              range(Math.min(side, cols - left)).some((across) => isClearable((top + down) * cols + left + across)),
            );
          yield () => (hasMarks() ? clear() : undefined);
        }
      }
    }
  }
});

/** Lowers all cells at once: each to its rank among the values, or all by halving, or all by one amount. */
export const lowerAllCells: CasePass = function* (view) {
  for (const { table, set, markers, propose } of tablesOf(view)) {
    const distances = [...new Set(table.cells)]
      .filter((value) => !contains(markers, value))
      .map((value) => distanceOf(set, value));
    const ranks = new Map(distances.sort((a, b) => a - b).map((distance, rank) => [distance, rank]));
    const lowerBy = (steps: (distance: number) => number): Proposal<Values> =>
      propose((value) => (contains(markers, value) ? value : lowered(set, value, steps(distanceOf(set, value)))));
    yield lowerBy((distance) => distance - (ranks.get(distance) as number));
    yield lowerBy((distance) => Math.ceil(distance / 2));
    for (const steps of halvings(distances.find((distance) => distance > 0) ?? 0)) yield lowerBy(() => steps);
  }
};

/** Lowers by bisection: first every cell that holds one value, then each cell alone. */
export const lowerCells: CasePass = resuming(function* (view) {
  for (const { table, set, propose } of tablesOf(view)) {
    if (table.cells.length > FEW_VALUES) continue;
    const greatest = Math.max(...set.flat().map((value) => distanceOf(set, value)));
    for (const together of [true, false]) {
      for (const [cell, own] of table.cells.entries()) {
        for (const steps of halvings(greatest)) {
          const isChanged = (value: number, other: number): boolean => (together ? value === own : other === cell);
          const isRepeat = together && table.cells.indexOf(own) < cell;
          const lower = isRepeat ? undefined : lowered(set, own, steps);
          yield lower === undefined
            ? () => undefined
            : propose((value, other) => (isChanged(value, other) ? lower : undefined));
        }
      }
    }
  }
});

/** Moves one mark onto another, or clears two at once, where neither can go alone. */
export const mergeMarks: CasePass = function* (view) {
  for (const { table, set, markers, propose } of tablesOf(view)) {
    const simplest = simplestOf(set);
    const marks = range(Math.min(table.cells.length, FEW_VALUES)).filter((cell) => table.cells[cell] !== simplest);
    if (marks.length > FEW_MARKS) continue;
    for (const cleared of marks.filter((cell) => !contains(markers, table.cells[cell]))) {
      for (const from of marks.filter((cell) => cell !== cleared)) {
        yield propose((value, cell) => (cell === cleared ? table.cells[from] : cell === from ? simplest : value));
        if (from > cleared) yield propose((value, cell) => (cell === cleared || cell === from ? simplest : value));
      }
    }
  }
};
