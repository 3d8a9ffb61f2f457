/** The shrink passes that give a case fewer cells or fewer items. */
import { simplestOf, valueAt } from '../../input/cell-set.ts';
import { variablesIn } from '../../input/expression.ts';
import { boardsOf, type InputModel, type Variable } from '../../input/model.ts';
import { shapeVariables, sideVariables } from '../../input/sizes.ts';
import { cellSetOf, countCells, environmentOf, shapeOf, type Values } from '../../input/values.ts';
import { evenly, range } from '../../model/lists.ts';
import { halvings, type Pass, type Proposal, resuming } from '../shrink/pass.ts';
import { followersOf, moveFollowers } from './followers.ts';
import { type Cut, dropping, mend, moveCase, resize, reversed, withColumns } from './move.ts';
import { countStored } from './order.ts';

export interface CaseView {
  readonly model: InputModel;
  readonly values: Values;
}

export type CasePass = Pass<CaseView, Values>;

/** Above this many cells, trying every line with every changed cell costs too much. */
const SMALL_AREA = 40;
/** For each length of run, candidates of about this many values in all are made. A large case gets only a few. */
const VALUES_PER_LENGTH = 40_000;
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

/** The ways to drop `length` lines or items of one size, from each of `starts` on. */
function* dropRun(
  { model, values }: CaseView,
  variable: Variable,
  length: number,
  starts: readonly number[],
): Generator<Proposal<Values>> {
  const wish = sizeIn(values, variable) - length;
  const sizes = new Map([[variable, model.ranges.nearest(variable.index, wish)]]);
  const cutsItems = model.points.some(({ row }) => row.role === 'item') && sideVariables(model).includes(variable);
  const isPossible = wish >= model.ranges.least[variable.index];
  const followers = followersOf(model, variable);
  for (const start of starts) {
    if (followers.length > 0 && start !== END) {
      const target = (line: number): number => Math.min(line, Math.max(start, line - length));
      const draft = (): Values => moveFollowers(model, resize(model, values, sizes, cutAt(start)), followers, target);
      yield () => (isPossible ? mend(model, draft(), [variable]) : undefined);
    }
    for (const across of new Set(isSquareSide(model, variable) ? [start, 0, END] : [start])) {
      for (const dropsCutItems of cutsItems ? [true, false] : [false]) {
        yield () =>
          isPossible
            ? mend(model, resize(model, values, sizes, cutAt(start, across), dropsCutItems), [variable])
            : undefined;
      }
    }
  }
}

/** Each size alone at its least. */
export const tryLeastOfEach: CasePass = function* (view) {
  for (const variable of shapeVariables(view.model)) {
    const room = sizeIn(view.values, variable) - view.model.ranges.least[variable.index];
    if (room > 0) yield* dropRun(view, variable, room, [END, 0]);
  }
};

/** Bisects each size from both ends. The lengths come from the limits, so that they stay in place as the case shrinks. */
export const dropEnds: CasePass = resuming(function* (view) {
  const { ranges } = view.model;
  const sizes = shapeVariables(view.model);
  for (const length of halvings(Math.max(0, ...sizes.map(({ index }) => ranges.most[index] - ranges.least[index])))) {
    for (const variable of sizes) yield* dropRun(view, variable, length, [END, 0]);
  }
});

/** Drops runs of lines or items from the middle, the longest runs first. */
export const dropRuns: CasePass = resuming(function* (view) {
  const { model, values } = view;
  const mostStarts = Math.max(2, Math.floor(VALUES_PER_LENGTH / countStored(values)));
  const runs = shapeVariables(model).flatMap((variable) => {
    const size = sizeIn(values, variable);
    return [...halvings(size - model.ranges.least[variable.index])].map((length) => ({ variable, size, length }));
  });
  for (const { variable, size, length } of runs.sort((a, b) => b.length / b.size - a.length / a.size)) {
    const starts = range(Math.max(0, Math.ceil(size / length) - 2)).map((run) => (run + 1) * length);
    yield* dropRun(view, variable, length, evenly(starts, mostStarts));
  }
});

/** Drops a line and fills the grid with one end of its range. A sum that overflows then needs the fewest cells. */
export const dropLineAndFill: CasePass = function* ({ model, values }) {
  for (const [index, grid] of model.grids.entries()) {
    const set = cellSetOf(grid, environmentOf(values));
    const table = values.tables[index];
    for (const end of [Math.max(...set.flat()), Math.min(...set.flat())].filter((end) => end !== simplestOf(set))) {
      const tables = values.tables.with(index, { ...table, cells: table.cells.slice().fill(end) });
      for (const variable of sideVariables(model))
        yield* dropRun({ model, values: { ...values, tables } }, variable, 1, [END]);
    }
  }
};

/** Mirrors the boards, which may bring points nearer to the first cell. */
export const mirror: CasePass = function* ({ model, values }) {
  for (const mirrored of ['rows', 'cols', 'layers'] as const) {
    const draft = (): Values =>
      moveCase(model, values, (_, axis, length) =>
        axis === mirrored ? reversed(length) : dropping(length, length, 0),
      );
    yield () => mend(model, draft());
    const side = model.grids.at(-1)?.[mirrored];
    if (side?.op !== 'variable') continue;
    const size = model.variables[side.index];
    const followers = followersOf(model, size);
    if (followers.length > 0)
      yield () => mend(model, moveFollowers(model, draft(), followers, reversed(sizeIn(values, size)).target));
  }
};

/** The case without each of its lines in turn, not yet mended, and the side that became shorter. */
function* withoutEachLine(model: InputModel, values: Values): Generator<{ draft: Values; variable: Variable }> {
  for (const variable of sideVariables(model)) {
    const size = sizeIn(values, variable);
    for (let line = 0; size > model.ranges.least[variable.index] && line < size; line++)
      yield { draft: resize(model, values, new Map([[variable, size - 1]]), cutAt(line)), variable };
  }
}

/** Drops a line and changes a cell, which mends a wall that the cut has broken. */
export const dropLineAndChange: CasePass = function* ({ model, values }) {
  if (model.grids.length === 0 || countCells(model, values) > SMALL_AREA) return;
  const last = model.grids.length - 1;
  const set = cellSetOf(model.grids[last], environmentOf(values));
  for (const { draft, variable } of withoutEachLine(model, values)) {
    const table = draft.tables[last];
    for (const [cell, value] of table.cells.entries()) {
      const cells = table.cells.with(cell, valueAt(set, value === valueAt(set, 0) ? 1 : 0));
      yield () => mend(model, { ...draft, tables: draft.tables.with(last, { ...table, cells }) }, [variable]);
    }
  }
};

/** Drops a line and moves a point to a corner, which makes up for the way that the cut has shortened. */
export const dropLineAndMovePoint: CasePass = function* ({ model, values }) {
  const points = model.points.filter(({ row }) => row.role === 'scalar');
  if (points.length === 0 || countCells(model, values) > SMALL_AREA) return;
  for (const { draft, variable } of withoutEachLine(model, values)) {
    for (const { row, col, base, board } of points) {
      const { rows, cols } = shapeOf(board, environmentOf(draft));
      for (const top of [0, rows - 1]) {
        for (const left of [0, cols - 1]) {
          yield () =>
            mend(
              model,
              withColumns(draft, [
                [row, [base + top]],
                [col, [base + left]],
              ]),
              [variable],
            );
        }
      }
    }
  }
};
