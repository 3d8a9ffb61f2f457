/** Random cases of a model. Each is structured, and legal by construction. */
import { type CellSet, sizeOf, valueAt, without } from '../../input/cell-set.ts';
import type { Limit } from '../../input/expression.ts';
import { type GridField, type InputModel, rulesOf } from '../../input/model.ts';
import { forEachNeighbour } from '../../input/paths.ts';
import type { Ranges } from '../../input/ranges.ts';
import { limitText, shapeVariables, sideVariables } from '../../input/sizes.ts';
import { newTable, type Shape, type Table, type Values, volumeOf } from '../../input/values.ts';
import type { Scale } from '../../model/input-kind.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { buildCase } from './build.ts';
import { anyFilling, aroundNumbers, type Filling, isScarce } from './fill.ts';
import { anyMagnitude, valueWishes } from './value-wishes.ts';

/** The values that patterns are drawn in. */
export function plentifulCells({ counts }: GridField, shape: Shape, set: CellSet, ranges: Ranges): CellSet {
  const scarce = counts.filter(({ variable }) => isScarce(ranges.most[variable.index], volumeOf(shape)));
  const rest = without(
    set,
    scarce.flatMap(({ cells }) => cells),
  );
  return rest.length > 0 ? rest : set;
}

/** A table of `background`, in which each layer is filled up to its border, if it has one. */
export function filledTable(
  grid: GridField,
  shape: Shape,
  set: CellSet,
  background: number,
  fillingOf: (inside: Size, layer: number) => Filling,
): Table {
  const table = newTable(shape, set);
  table.cells.fill(background);
  const margin = rulesOf(grid, 'border').length > 0 && shape.rows > 2 && shape.cols > 2 ? 1 : 0;
  const inside = { rows: shape.rows - 2 * margin, cols: shape.cols - 2 * margin };
  for (let layer = 0; layer < shape.layers; layer++) {
    const filling = fillingOf(inside, layer);
    for (let row = 0; row < inside.rows; row++) {
      const start = (layer * shape.rows + row + margin) * shape.cols + margin;
      for (let col = 0; col < inside.cols; col++) table.cells[start + col] = filling(row, col);
    }
  }
  return table;
}

/** `numbers` are the case's scalars that cells may be compared with. */
function anyTable(
  grid: GridField,
  shape: Shape,
  set: CellSet,
  ranges: Ranges,
  numbers: readonly number[],
  random: Random,
): Table {
  const plentiful = plentifulCells(grid, shape, set, ranges);
  const followsNumbers = numbers.length > 0 && !grid.symbols && sizeOf(plentiful) > 4 && random.chance(0.2);
  let filling: Filling;
  return filledTable(grid, shape, set, valueAt(plentiful, 0), (inside, layer) => {
    if (layer === 0 && followsNumbers) filling = aroundNumbers(inside, plentiful, numbers, random);
    else if (layer === 0 || random.chance(0.7)) filling = anyFilling(inside, plentiful, random);
    return filling;
  });
}

/** Surrounds a marker or a point with one value, which walls it in if that value is a wall. */
function wallIn(model: InputModel, values: Values, random: Random): Values {
  const tables = model.grids.map((grid, index) => {
    const table = { ...values.tables[index], cells: values.tables[index].cells.slice() };
    const marked = [
      ...grid.counts.map(({ cells }) => table.cells.indexOf(cells[0][0])),
      ...model.points
        .filter(({ board }) => board === grid)
        .map(
          ({ row, col, base }) =>
            (Number(values.columns[row.index][0]) - base) * table.cols + Number(values.columns[col.index][0]) - base,
        ),
    ].filter((cell) => cell >= 0);
    const walls = without(
      grid.cells.map((ends) => ends.map((end) => model.ranges.of(end)[0]) as [number, number]),
      grid.counts.flatMap(({ cells }) => cells),
    );
    if (marked.length === 0 || sizeOf(walls) < 1) return table;
    const wall = valueAt(walls, random.int(0, sizeOf(walls) - 1));
    forEachNeighbour(table, random.pick(marked), (cell) => {
      table.cells[cell] = wall;
    });
    return table;
  });
  return { ...values, tables };
}

/** One try at a case, within `limits` besides the model's. `isLegal` has the last word. */
export function tryCase(
  model: InputModel,
  scale: Scale,
  random: Random,
  isLegal: (values: Values) => boolean,
  limits: readonly Limit[] = [],
): Values | undefined {
  const sizes = shapeVariables(model);
  const leading = sizes.length > 0 ? random.pick([...sizes, ...sideVariables(model)]) : undefined;
  const parameters = model.variables.filter(
    (variable) =>
      variable.role === 'scalar' &&
      !variable.letters &&
      !variable.labels &&
      !sizes.includes(variable) &&
      !model.points.some(({ row, col }) => row === variable || col === variable),
  );
  const values = buildCase(
    model,
    {
      first: leading && [leading],
      limits: [...limits, ...limitText(model, 'widest')],
      value: valueWishes(model, scale, leading, random),
      table(grid, shape, set, ranges, columns) {
        const numbers = parameters.map(({ index }) => columns[index][0] as number);
        return anyTable(grid, shape, set, ranges, numbers, random);
      },
      count(actual, [least, most]) {
        const keepsPattern = actual > 0 && random.chance(0.9);
        return keepsPattern
          ? actual
          : random.pick([least, least, most, anyMagnitude(least, most, random), anyMagnitude(least, most, random)]);
      },
    },
    random,
  );
  const candidates = values && random.chance(0.12) ? [wallIn(model, values, random), values] : [values];
  return candidates.find((candidate) => candidate && isLegal(candidate));
}
