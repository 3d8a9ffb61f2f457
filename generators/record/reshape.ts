/** A shrink pass for a fault that needs a number of cells more than a shape: it trades rows for columns. */

import { distanceOf } from '../../input/cell-set.ts';
import type { Board, InputModel, Variable } from '../../input/model.ts';
import { boardsOf } from '../../input/model.ts';
import { cellSetOf, countCells, environmentOf, type Value, type Values } from '../../input/values.ts';
import type { Size } from '../../model/picture.ts';
import { halvings } from '../shrink/pass.ts';
import { mend, withColumns } from './move.ts';
import type { CasePass } from './size-passes.ts';

/** Heights above this are not tried. */
const MOST_HEIGHTS = 2000;
/** Each try lists every cell, also those of a board without a grid. */
const MOST_CELLS = 2 ** 17;

/** The names of the height and the width, if those are two plain names, and all boards have them and no layers. */
function sideNames(model: InputModel): [rows: Variable, cols: Variable] | undefined {
  const indicesOf = ({ layers, rows, cols }: Board): number[] =>
    !layers && rows.op === 'variable' && cols.op === 'variable' ? [rows.index, cols.index] : [];
  const [[rows, cols] = [], ...others] = boardsOf(model).map(indicesOf);
  if (rows === cols || others.some((other) => other[0] !== rows || other[1] !== cols)) return undefined;
  return [model.variables[rows], model.variables[cols]];
}

/** The `kept` cells in their reading order, poured into rows of another width. A point goes to the next kept cell. */
function reflow(model: InputModel, values: Values, before: Size, { rows, cols }: Size, kept: Int32Array): Values {
  const tables = values.tables.map(({ cells }) => ({
    layers: 1,
    rows,
    cols,
    cells: cells.slice(0, kept.length).map((_, place) => cells[kept[place]]),
  }));
  const places = new Int32Array(before.rows * before.cols).fill(kept.length - 1);
  for (const [place, cell] of kept.entries()) places.fill(place, (kept[place - 1] ?? -1) + 1, cell + 1);
  const changes = model.points.flatMap(({ row, col, base }): [Variable, Value[]][] => {
    const cells = values.columns[row.index].map(
      (line, item) => places[(Number(line) - base) * before.cols + Number(values.columns[col.index][item]) - base],
    );
    return [
      [row, cells.map((cell) => base + Math.floor(cell / cols))],
      [col, cells.map((cell) => base + (cell % cols))],
    ];
  });
  return withColumns({ ...values, tables }, changes);
}

/** The orders in which cells are given up: from the end, from the start, and the simplest first. */
function ordersOfLoss(model: InputModel, values: Values, area: number): Int32Array[] {
  const cells = new Int32Array(area).map((_, cell) => cell);
  const table = values.tables.at(-1);
  if (!table) return [cells.toReversed(), cells];
  const set = cellSetOf(model.grids[model.grids.length - 1], environmentOf(values));
  const bySimplicity = cells.toSorted((a, b) => distanceOf(set, table.cells[a]) - distanceOf(set, table.cells[b]));
  return [bySimplicity, cells.toReversed(), cells];
}

/** For each height it takes the widest size of less area, and tries some of those, the greatest first. */
export const reshape: CasePass = function* ({ model, values }) {
  const sides = sideNames(model);
  if (!sides || countCells(model, values) > MOST_CELLS) return;
  const [height, width] = sides;
  const [rows, cols] = sides.map(({ index }) => Number(values.columns[index][0]));
  const areaOf = (size: Size): number => size.rows * size.cols;
  const sizes = model.ranges
    .values(height.index, MOST_HEIGHTS)
    .map((own) => ({ rows: own, cols: model.ranges.nearest(width.index, Math.floor((rows * cols - 1) / own)) }))
    .filter((size) => areaOf(size) < rows * cols)
    .sort((a, b) => areaOf(b) - areaOf(a));
  const orders = ordersOfLoss(model, values, rows * cols);
  for (const place of halvings(sizes.length)) {
    for (const size of sizes.slice(place - 1, place + 1)) {
      for (const order of orders) {
        yield () => {
          const kept = order.slice(-areaOf(size)).sort();
          const draft = withColumns(reflow(model, values, { rows, cols }, size, kept), [
            [height, [size.rows]],
            [width, [size.cols]],
          ]);
          return mend(model, draft, sides);
        };
      }
    }
  }
};
