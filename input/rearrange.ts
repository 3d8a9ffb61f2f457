/** Turns, mirrors, pads and crops the boards of a case, with every point moving along. The result may break a rule. */
import type { Size } from '../model/picture.ts';
import { type Board, boardsOf, type InputModel, type Point, rectanglesOf } from './model.ts';
import { environmentOf, shapeOf, type Table, type Value, type Values } from './values.ts';

/** A board's new size, and where each of its cells goes, which may be outside. Any other cell of the new board gets `fill`. */
export interface Rearrangement extends Size {
  place(row: number, col: number): readonly [row: number, col: number];
  readonly fill?: number;
}

function moveCells(table: Table, { rows, cols, place, fill = 0 }: Rearrangement): Table {
  const Cells = table.cells.constructor as Float64ArrayConstructor;
  const cells = new Cells(table.layers * rows * cols).fill(fill);
  for (let cell = 0; cell < table.cells.length; cell++) {
    const line = Math.floor(cell / table.cols);
    const [row, col] = place(line % table.rows, cell % table.cols);
    if (row < 0 || col < 0 || row >= rows || col >= cols) continue;
    cells[(Math.floor(line / table.rows) * rows + row) * cols + col] = table.cells[cell];
  }
  return { layers: table.layers, rows, cols, cells };
}

function movePoint(columns: (readonly Value[])[], { row, col, base }: Point, { place }: Rearrangement): void {
  const places = columns[row.index].map((own, item) =>
    place(Number(own) - base, Number(columns[col.index][item]) - base),
  );
  for (const [side, { index }] of [row, col].entries()) columns[index] = places.map((one) => one[side] + base);
}

/** `how` gives nothing for a board that stays as it is. */
export function rearrange(
  model: InputModel,
  values: Values,
  how: (size: Size, board: Board) => Rearrangement | undefined,
): Values {
  const [columns, tables] = [[...values.columns], [...values.tables]];
  for (const [index, board] of boardsOf(model).entries()) {
    const change = how(shapeOf(board, environmentOf(values)), board);
    if (!change) continue;
    if (index < tables.length) tables[index] = moveCells(tables[index], change);
    for (const side of ['rows', 'cols'] as const) {
      const size = board[side];
      if (size.op === 'variable') columns[size.index] = [change[side]];
    }
    for (const point of model.points.filter((one) => one.board === board)) movePoint(columns, point, change);
  }
  // A mirrored rectangle is still given by its first and its last cell.
  for (const [first, last] of rectanglesOf(model)) {
    for (const [from, to] of [
      [first.row.index, last.row.index],
      [first.col.index, last.col.index],
    ]) {
      const ends = columns[from].map((own, item) => [Number(own), Number(columns[to][item])]);
      [columns[from], columns[to]] = [ends.map((pair) => Math.min(...pair)), ends.map((pair) => Math.max(...pair))];
    }
  }
  return { columns, tables };
}
