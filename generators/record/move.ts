/** Changes a case's size or orientation. One mapping of rows and columns moves its cells, points and items together. */
import { contains, simplestOf } from '../../input/cell-set.ts';
import { type Expression, evaluateCount } from '../../input/expression.ts';
import type { Board, GridField, InputModel, Variable } from '../../input/model.ts';
import { shapeVariables } from '../../input/sizes.ts';
import { environmentOf, newTable, type Table, type Value, type Values } from '../../input/values.ts';
import { range } from '../../model/lists.ts';
import { seededRandom } from '../../model/random.ts';
import { buildCase } from './build.ts';

/** Which old lines are kept, and in what order. */
export interface LineMap {
  readonly length: number;
  /** The old line that a new one shows. */
  source(line: number): number;
  /** The new line that an old one moves to. A line that is dropped moves to the nearest that is kept. */
  target(line: number): number;
}

export type Axis = 'layers' | 'rows' | 'cols';
export type Mapping = (board: Board, axis: Axis, length: number) => LineMap;

/** Drops lines from `start` on, or as near to that as there is room, until `length` are left. */
export function dropping(before: number, length: number, start: number): LineMap {
  const count = Math.max(0, before - length);
  const first = Math.min(start, before - count);
  return {
    length: before - count,
    source: (line) => (line < first ? line : line + count),
    target: (line) => Math.max(0, Math.min(before - count - 1, line < first ? line : Math.max(first, line - count))),
  };
}

export function reversed(length: number): LineMap {
  const opposite = (line: number): number => length - 1 - line;
  return { length, source: opposite, target: opposite };
}

/** Markers: cells of which every input must have a few, such as a start. They are moved, never dropped. */
export function markerCells(model: InputModel, { counts }: GridField): (readonly [number, number])[] {
  return counts
    .filter(
      ({ variable: { index } }) =>
        model.ranges.least[index] >= 1 && model.ranges.most[index] <= 4 * model.ranges.least[index],
    )
    .flatMap(({ cells }) => cells);
}

function moveTable(model: InputModel, grid: GridField, table: Table, mapping: Mapping): Table {
  const [layers, rows, cols] = (['layers', 'rows', 'cols'] as const).map((axis) => mapping(grid, axis, table[axis]));
  const cells = table.cells.slice(0, layers.length * rows.length * cols.length);
  const sourceCols = range(cols.length).map(cols.source);
  for (let layer = 0, cell = 0; layer < layers.length; layer++) {
    for (let row = 0; row < rows.length; row++) {
      const start = (layers.source(layer) * table.rows + rows.source(row)) * table.cols;
      for (const col of sourceCols) cells[cell++] = table.cells[start + col];
    }
  }
  const markers = markerCells(model, grid);
  for (let cell = 0; markers.length > 0 && cell < table.cells.length; cell++) {
    if (!contains(markers, table.cells[cell])) continue;
    const line = Math.floor(cell / table.cols);
    const row = layers.target(Math.floor(line / table.rows)) * rows.length + rows.target(line % table.rows);
    cells[row * cols.length + cols.target(cell % table.cols)] = table.cells[cell];
  }
  return { layers: layers.length, rows: rows.length, cols: cols.length, cells };
}

/** The case with its tables and points moved. Its sizes are left as they were. */
export function moveCase(model: InputModel, values: Values, mapping: Mapping): Values {
  const environment = environmentOf(values);
  const columns = [...values.columns];
  for (const { row, col, board, base } of model.points) {
    for (const [{ index }, axis] of [
      [row, 'rows'],
      [col, 'cols'],
    ] as const) {
      const { target } = mapping(board, axis, evaluateCount(board[axis], environment));
      columns[index] = values.columns[index].map((place) => target(Number(place) - base) + base);
    }
  }
  return { columns, tables: model.grids.map((grid, index) => moveTable(model, grid, values.tables[index], mapping)) };
}

/** The legal case that is nearest to a draft, in which the `changed` scalars come first. It may be none. */
export function mend(model: InputModel, draft: Values, changed: readonly Variable[] = []): Values | undefined {
  return buildCase(
    model,
    {
      first: changed,
      value: ({ index }, [least], item) => draft.columns[index][item] ?? least,
      table(grid, shape, set) {
        const old = draft.tables[model.grids.indexOf(grid)];
        const table = newTable(shape, set);
        const [simplest, greatest] = [simplestOf(set), Math.max(...set.flat())];
        for (let line = 0; line < shape.layers * shape.rows; line++) {
          const [layer, row] = [Math.floor(line / shape.rows), line % shape.rows];
          for (let col = 0; col < shape.cols; col++) {
            const isOld = layer < old.layers && row < old.rows && col < old.cols;
            const value = isOld ? old.cells[(layer * old.rows + row) * old.cols + col] : simplest;
            table.cells[line * shape.cols + col] = contains(set, value)
              ? value
              : value > greatest
                ? greatest
                : simplest;
          }
        }
        return table;
      },
    },
    seededRandom(0),
  );
}

export const withColumns = (values: Values, changes: Iterable<readonly [Variable, readonly Value[]]>): Values => {
  const columns = [...values.columns];
  for (const [{ index }, column] of changes) columns[index] = column;
  return { ...values, columns };
};

/** Without the items that have a point on a dropped line. Only a list whose length is a name of its own can lose any. */
function withoutCutItems(model: InputModel, values: Values, moved: Values, mapping: Mapping): Values {
  const environment = environmentOf(values);
  const changes = model.lists.flatMap((list): [Variable, Value[]][] => {
    const own = model.points.filter(({ row }) => list.variables.includes(row));
    const count = list.length.op === 'variable' ? model.variables[list.length.index] : undefined;
    const sharesCount = model.lists.some(
      (other) => other !== list && JSON.stringify(other.length) === JSON.stringify(list.length),
    );
    if (
      own.length === 0 ||
      !count ||
      sharesCount ||
      !shapeVariables({ ...model, grids: [], points: [] }).includes(count)
    )
      return [];
    const isKept = (variable: Variable, board: Board, axis: 'rows' | 'cols', base: number, item: number): boolean => {
      const { source, target } = mapping(board, axis, evaluateCount(board[axis], environment));
      const line = Number(values.columns[variable.index][item]) - base;
      return source(target(line)) === line;
    };
    const kept = [...moved.columns[list.variables[0].index].keys()].filter((item) =>
      own.every(
        ({ row, col, board, base }) => isKept(row, board, 'rows', base, item) && isKept(col, board, 'cols', base, item),
      ),
    );
    if (kept.length === 0) return [];
    return [
      [count, [kept.length]],
      ...list.variables.map((variable): [Variable, Value[]] => [
        variable,
        kept.map((item) => moved.columns[variable.index][item]),
      ]),
    ];
  });
  return withColumns(moved, changes);
}

/** Where lines and items are dropped. List items go with the rows. */
export type Cut = Readonly<Record<Axis, number>>;

/** A draft with lower sizes. Every side and list that depends on them loses lines at the cut. */
export function resize(
  model: InputModel,
  values: Values,
  sizes: ReadonlyMap<Variable, number>,
  cut: Cut,
  dropsCutItems = false,
): Values {
  const sized = withColumns(
    values,
    [...sizes].map(([variable, size]) => [variable, [size]]),
  );
  const environment = environmentOf(sized);
  const lengthOf = (side: Expression | undefined): number => (side ? Math.max(1, evaluateCount(side, environment)) : 1);
  const mapping: Mapping = (board, axis, length) => dropping(length, lengthOf(board[axis]), cut[axis]);
  const moved = withColumns(
    moveCase(model, values, mapping),
    [...sizes].map(([variable, size]) => [variable, [size]]),
  );
  if (dropsCutItems) return withoutCutItems(model, values, moved, mapping);
  const shortened = model.lists.flatMap((list) =>
    list.variables.map((variable): [Variable, Value[]] => {
      const column = moved.columns[variable.index];
      const { length, source } = dropping(column.length, evaluateCount(list.length, environment), cut.rows);
      return [variable, range(length).map((item) => column[source(item)])];
    }),
  );
  return withColumns(moved, shortened);
}
