/** How one case of a model is measured and shown. */
import { lowered, valueAt } from '../../input/cell-set.ts';
import { boardsOf, type InputModel } from '../../input/model.ts';
import { drawCase, NO_PICTURE } from '../../input/picture.ts';
import { MOST_VALUES, volumeExpression } from '../../input/sizes.ts';
import { cellSetOf, countCells, environmentOf, numberOf, shapeOf, type Values } from '../../input/values.ts';
import type { InputDisplay } from '../../model/input-kind.ts';
import { range, sum } from '../../model/lists.ts';
import { counted, figure } from '../../model/wording.ts';
import { greatestVolume } from './corners.ts';
import { sizeOfCase } from './domains.ts';
import { measureCells } from './order.ts';

const MOST_FLIPPED_CELLS = 256;
/** The cells of a board without a grid count as values only up to here, since they are never stored. */
const MOST_EMPTY_CELLS = 10_000;

/** Ranges of the number of values, each 16 times the one before. */
export function volumeRanges(
  greatest: number,
  countValues: (input: never) => number,
): Pick<InputDisplay<never>, 'sizeRanges' | 'sizeRangeOf'> {
  const ends = range(7)
    .map((power) => 16 ** (power + 1))
    .filter((end) => end / 16 < Math.max(2, greatest));
  const sizeRanges = ends.map(
    (end) => `${figure(end === 16 ? 1 : end / 16 + 1)}–${figure(Math.min(end, Math.max(greatest, 2)))} values`,
  );
  return {
    sizeRanges,
    sizeRangeOf: (input) => sizeRanges.at(ends.findIndex((end) => countValues(input) <= end)) as string,
  };
}

export function recordDisplay(model: InputModel): InputDisplay<Values> {
  const sizeOfBoards = (environment: number[]): string[] =>
    boardsOf(model).map((board) => {
      const { layers, rows, cols } = shapeOf(board, environment);
      return `${board.layers ? `${layers}×` : ''}${rows}×${cols}`;
    });
  function countValues(values: Values): number {
    const stored = sum(values.tables.map(({ cells }) => cells.length));
    const others = sum(
      model.variables.map(({ index, letters }) =>
        letters ? sum(values.columns[index].map(numberOf)) : values.columns[index].length,
      ),
    );
    return stored + others + Math.min(MOST_EMPTY_CELLS, countCells(model, values) - stored);
  }
  const [least, greatest] = [model.ranges.least, model.ranges.most].map(
    (ends, side) => sizeOfBoards(ends)[0] ?? counted(model.ranges.of(volumeExpression(model))[side], 'value'),
  );
  return {
    ...volumeRanges(
      Math.min(MOST_VALUES, greatestVolume(model)) +
        (boardsOf(model).length > model.grids.length ? MOST_EMPTY_CELLS : 0),
      countValues,
    ),
    noun: 'input',
    sizeLimits: { least, greatest },
    sizeName(values) {
      const boards = [...new Set(sizeOfBoards(environmentOf(values)))].join(' and ');
      const items = model.lists.length > 0 ? ` with ${counted(sizeOfCase(model, values).items, 'list item')}` : '';
      return `${boards}${boards ? ' ' : ''}input${items}`;
    },
    countValues,
    countMarks: (values) => measureCells(model, values).marks,
    picture: (values) => drawCase(model, values).pictures[0]?.picture ?? NO_PICTURE,
    parts: (values) => drawCase(model, values),
    flips(values) {
      const [table] = values.tables;
      if (table?.layers !== 1 || table.cells.length > MOST_FLIPPED_CELLS) return [];
      const set = cellSetOf(model.grids[0], environmentOf(values));
      // With many values, "the" flip of a cell would be an arbitrary choice, so a cell is only cleared.
      const flipped = (value: number): number | undefined =>
        valueAt(set, 1) === valueAt(set, 2)
          ? valueAt(set, Number(value === valueAt(set, 0)))
          : lowered(set, value, 1) && valueAt(set, 0);
      return [...table.cells].flatMap((value, cell) => {
        const cells = table.cells.with(cell, flipped(value) ?? value);
        return cells[cell] === value
          ? []
          : { cell, input: { ...values, tables: values.tables.with(0, { ...table, cells }) } };
      });
    },
  };
}
