/** Mutates one case of a model. `buildCase` makes it from wishes that start from the old case, so the rules hold. */
import { type CellSet, contains, simplestOf, without } from '../../input/cell-set.ts';
import { evaluateCount } from '../../input/expression.ts';
import { type GridField, type InputModel, type ListField, listOf, rulesOf, type Variable } from '../../input/model.ts';
import type { Interval, Ranges } from '../../input/ranges.ts';
import { shapeVariables, sideVariables } from '../../input/sizes.ts';
import {
  environmentOf,
  lengthOf,
  newTable,
  type Shape,
  shapeOf,
  type Table,
  type Value,
  type Values,
} from '../../input/values.ts';
import { range } from '../../model/lists.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { buildCase } from '../record/build.ts';
import { plentifulCells } from '../record/generate.ts';
import { anyMagnitude } from '../record/value-wishes.ts';
import { mutateLayer } from './changes.ts';
import { asShape, mutateItems, mutateShape } from './lists.ts';
import { scaledLine, stretch } from './resize.ts';
import { CHANGES_SIZE, nearbySize } from './sizes.ts';
import { movedLine, mutateTerrain } from './terrain.ts';

/** A field of a case. One of them is changed, and the others follow only a change of size. */
type Field = GridField | ListField | Variable;

/** Grids and lists hold most of a case, so each is chosen this many times as often as a scalar. */
const BULK_WEIGHT = 4;

interface Mutation {
  readonly model: InputModel;
  readonly old: Values;
  readonly field: Field | undefined;
  readonly toGreatest: boolean;
  readonly random: Random;
}

function mutateTable(
  { model, old, field, random }: Mutation,
  grid: GridField,
  shape: Shape,
  set: CellSet,
  ranges: Ranges,
): Table {
  const before = old.tables[model.grids.indexOf(grid)];
  const table = newTable(shape, set);
  const plentiful = plentifulCells(grid, shape, set, ranges);
  const terrain = { set: plentiful, markers: without(set, plentiful), hasBorder: rulesOf(grid, 'border').length > 0 };
  const isResized = shape.rows !== before.rows || shape.cols !== before.cols;
  const area = before.rows * before.cols;
  const onlyLayer = random.chance(0.5) ? random.int(0, shape.layers - 1) : undefined;
  // With one seed for all, layers that were alike stay alike.
  const seed = random.int(0, 2 ** 30);
  for (const [place, source] of stretch(before.layers, shape.layers).entries()) {
    // The values that a cell may hold can depend on a scalar that has changed.
    const cells = new Float64Array(before.cells.subarray(source * area, (source + 1) * area)).map((value) =>
      contains(set, value) ? value : simplestOf(set),
    );
    const layer = { rows: before.rows, cols: before.cols, cells };
    const changes = isResized || (field === grid && (onlyLayer ?? place) === place);
    const next = changes ? mutateTerrain(layer, shape, terrain, seededRandom(seed)) : layer;
    table.cells.set(next.cells, place * shape.rows * shape.cols);
  }
  return table;
}

function mutateWord(
  { field, toGreatest, random }: Mutation,
  variable: Variable,
  word: string,
  [least, most]: Interval,
): string {
  const letters = variable.letters as readonly string[];
  const nearby = field === variable && random.chance(CHANGES_SIZE) ? nearbySize(word.length, random) : word.length;
  const length = toGreatest ? most : Math.max(least, Math.min(most, nearby));
  if (length === 0 || (length === word.length && field !== variable)) return word.slice(0, length);
  const cells = Int32Array.from(word || letters[0], (letter) => letters.indexOf(letter));
  const layer = mutateLayer(
    { rows: 1, cols: cells.length, cells },
    { rows: 1, cols: length },
    [[0, letters.length - 1]],
    random,
  );
  return Array.from(layer.cells, (place) => letters[place]).join('');
}

/** Where a point's row or column lies on the new board. Any other value stays. */
function follower({ model, old }: Mutation, variable: Variable, columns: Values['columns']): (value: Value) => Value {
  const point = model.points.find(({ row, col }) => row === variable || col === variable);
  if (!point) return (value) => value;
  const side = variable === point.row ? 'rows' : 'cols';
  const [before, length] = [old, { columns }].map((values) => shapeOf(point.board, environmentOf(values))[side]);
  return (value) => point.base + scaledLine(Number(value) - point.base, before, length);
}

function mutateScalar(mutation: Mutation, variable: Variable, interval: Interval, columns: Values['columns']): Value {
  const { model, old, field, random } = mutation;
  const [least, most] = interval;
  const value = follower(mutation, variable, columns)(old.columns[variable.index][0]);
  if (typeof value === 'string') return mutateWord(mutation, variable, value, interval);
  const point = model.points.find(({ row, col }) => row === field || col === field);
  if (field !== variable && point?.row !== variable && point?.col !== variable) return value;
  return random.chance(0.8)
    ? least + movedLine(value - least, most - least + 1, random)
    : anyMagnitude(least, most, random);
}

/** The new case may break a rule that is not met by construction. */
export function mutateCase(model: InputModel, old: Values, random: Random, toGreatest: boolean): Values | undefined {
  const [sizes, sides] = [shapeVariables(model), sideVariables(model)];
  const scalars = model.variables.filter((variable) => variable.role === 'scalar' && !sizes.includes(variable));
  const fields: Field[] = [...range(BULK_WEIGHT).flatMap(() => [...model.grids, ...model.lists]), ...scalars];
  const field = random.pick(fields);
  const mutation: Mutation = { model, old, field, toGreatest, random };
  const isEmptyList = model.lists.some((list) => list === field && lengthOf(list, old) === 0);
  const changesSize = field === undefined || isEmptyList || random.chance(CHANGES_SIZE);
  // Where sizes limit each other, the first one to be settled decides the others. Left as it is, it keeps the proportions.
  const leading = sizes.length > 0 ? random.pick(sides.length > 0 && random.chance(0.8) ? sides : sizes) : undefined;
  const hasRoom = (variable: Variable): boolean => old.columns[variable.index][0] !== model.ranges.most[variable.index];
  const keepsLeading = sizes.every(hasRoom) && random.chance(0.2);
  const items = new Map<ListField, Map<Variable, readonly Value[]>>();

  function sizeOf(variable: Variable, [, most]: Interval, columns: Values['columns']): Value {
    const list = model.lists.find(({ length }) => length.op === 'variable' && length.index === variable.index);
    const shape = list && variable !== leading && !sides.includes(variable) && asShape(model, list, old, columns);
    if (list && shape) {
      items.set(list, mutateShape(shape, old, field === list, random));
      return items.get(list)?.get(shape.point.row)?.length ?? most;
    }
    const size = Number(old.columns[variable.index][0]);
    if (toGreatest) return variable === leading && keepsLeading ? size : most;
    return changesSize ? nearbySize(size, random) : size;
  }

  function itemsOf(list: ListField, columns: Values['columns']): Map<Variable, readonly Value[]> {
    const length = evaluateCount(list.length, environmentOf({ columns }));
    const moved = list.variables.map((variable) =>
      old.columns[variable.index].map(follower(mutation, variable, columns)),
    );
    return mutateItems(model, list, moved, length, field === list, random);
  }

  return buildCase(
    model,
    {
      first: leading && [leading],
      value(variable, interval, item, columns) {
        const list = listOf(model, variable);
        if (!list)
          return sizes.includes(variable)
            ? sizeOf(variable, interval, columns)
            : mutateScalar(mutation, variable, interval, columns);
        if (!items.has(list)) items.set(list, itemsOf(list, columns));
        return items.get(list)?.get(variable)?.[item] ?? interval[0];
      },
      table: (grid, shape, set, ranges) => mutateTable(mutation, grid, shape, set, ranges),
      // Markers are not drawn with the terrain, so only this gives a case more or fewer of them.
      count: (actual, [least, most]) =>
        random.chance(0.9) ? actual : random.pick([least, actual + 1, 2 * actual, anyMagnitude(least, most, random)]),
    },
    random,
  );
}
