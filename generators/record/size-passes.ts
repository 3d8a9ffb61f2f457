/** The shrink passes that give a case fewer cells or fewer items. */
import { valueAt } from '../../input/cell-set.ts';
import { variablesIn } from '../../input/expression.ts';
import { boardsOf, type InputModel, type Variable } from '../../input/model.ts';
import { shapeVariables, sideVariables } from '../../input/sizes.ts';
import { cellSetOf, countCells, environmentOf, type Values } from '../../input/values.ts';
import { halvings, type Pass } from '../shrink/pass.ts';
import { type Cut, dropping, mend, moveCase, resize, reversed } from './move.ts';

export interface CaseView {
  readonly model: InputModel;
  readonly values: Values;
}

export type CasePass = Pass<CaseView, Values>;

/** Above this many cells, trying every line with every changed cell costs too much. */
const SMALL_AREA = 40;
const END = Number.MAX_SAFE_INTEGER;

const cutAt = (rows: number, cols = rows): Cut => ({ layers: rows, rows, cols });
const sizeIn = ({ columns }: Values, { index }: Variable): number => columns[index][0] as number;

/** Whether a size is both a height and a width, so that rows and columns go together. */
const isSquareSide = (model: InputModel, { index }: Variable): boolean =>
  (['rows', 'cols'] as const).every((axis) =>
    boardsOf(model).some((board) => variablesIn(board[axis]).includes(index)),
  );

/** All sizes at their least, keeping each corner in turn. */
export const tryLeastSizes: CasePass = function* ({ model, values }) {
  const sizes = new Map(shapeVariables(model).map((size) => [size, model.ranges.least[size.index]]));
  for (const cut of [cutAt(END), cutAt(0), cutAt(0, END), cutAt(END, 0)])
    yield () => mend(model, resize(model, values, sizes, cut));
};

/** Lowers one size by dropping a run of lines or items, the longest runs first. */
export const dropRuns: CasePass = function* ({ model, values }) {
  const runs = shapeVariables(model).flatMap((variable) => {
    const size = sizeIn(values, variable);
    const room = size - model.ranges.least[variable.index];
    const lower = [room, ...halvings(room)].map((length) => model.ranges.nearest(variable.index, size - length));
    return [...new Set(lower)].filter((left) => left < size).map((left) => ({ variable, size, left }));
  });
  const hasPointLists = model.points.some(({ row }) => row.role === 'item');
  for (const { variable, size, left } of runs.sort((a, b) => a.left / a.size - b.left / b.size)) {
    const starts = [END];
    for (let start = 0; start < left; start += size - left) starts.push(start);
    // Dropping more than half of the lines keeps one end. What lies in the middle is kept by the shorter runs.
    for (const start of starts) {
      for (const across of new Set(isSquareSide(model, variable) ? [start, 0, END] : [start])) {
        for (const dropsCutItems of hasPointLists && sideVariables(model).includes(variable) ? [true, false] : [false])
          yield () =>
            mend(model, resize(model, values, new Map([[variable, left]]), cutAt(start, across), dropsCutItems), [
              variable,
            ]);
      }
    }
  }
};

/** Mirrors the boards, which may bring points nearer to the first cell. */
export const mirror: CasePass = function* ({ model, values }) {
  for (const mirrored of ['rows', 'cols', 'layers']) {
    yield () =>
      mend(
        model,
        moveCase(model, values, (_, axis, length) =>
          axis === mirrored ? reversed(length) : dropping(length, length, 0),
        ),
      );
  }
};

/** Drops a line and changes a cell, which mends a wall that the cut has broken. */
export const dropLineAndChange: CasePass = function* ({ model, values }) {
  if (model.grids.length === 0 || countCells(model, values) > SMALL_AREA) return;
  const last = model.grids.length - 1;
  const set = cellSetOf(model.grids[last], environmentOf(values));
  for (const variable of sideVariables(model)) {
    const size = sizeIn(values, variable);
    for (let line = 0; size > model.ranges.least[variable.index] && line < size; line++) {
      const draft = resize(model, values, new Map([[variable, size - 1]]), cutAt(line));
      const table = draft.tables[last];
      for (const [cell, value] of table.cells.entries()) {
        const cells = table.cells.with(cell, valueAt(set, value === valueAt(set, 0) ? 1 : 0));
        yield () => mend(model, { ...draft, tables: draft.tables.with(last, { ...table, cells }) }, [variable]);
      }
    }
  }
};
