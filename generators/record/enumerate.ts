/** Every case of one size, numbered. A wide range gives only a few of its values, and the list then names them. */
import {
  type CellSet,
  contains,
  lowered,
  simplestOf,
  sizeOf,
  toCellSet,
  valueAt,
  without,
} from '../../input/cell-set.ts';
import { evaluateCount, variablesIn } from '../../input/expression.ts';
import { type GridField, type InputModel, listOf, rulesOf, type Variable } from '../../input/model.ts';
import type { Ranges } from '../../input/ranges.ts';
import {
  borderCells,
  cellSetOf,
  cellsAt,
  environmentOf,
  newTable,
  shapeOf,
  type Table,
  type Value,
  type Values,
  volumeOf,
} from '../../input/values.ts';
import type { InputList } from '../../model/input-kind.ts';
import { range } from '../../model/lists.ts';
import { figure } from '../../model/wording.ts';

/** Some of the cases may break a rule, and some numbers give none. */
export interface CaseList extends InputList<Values | undefined> {
  /** For each value or grid of which only some values are taken, those in words: "in {0, 1, 100}". */
  readonly restrictions: ReadonlyMap<string, string>;
}

/** A range with more values than this is wide. */
const MOST_CHOICES = 8;
const MOST_WORDS = 40;
const MOST_MARKERS = 4;

/** Hands out the digits of a number in a mixed base. */
type NextDigit = (base: number) => number;

/** The values that stand for a wide set: the simplest, the one after it, and both ends. */
function fewValues(set: CellSet): number[] {
  const simplest = simplestOf(set);
  const next = [simplest + 1, simplest - 1, valueAt(set, 1)].find(
    (value) => contains(set, value) && lowered(set, value, 1) !== undefined,
  );
  return [...new Set([simplest, next ?? simplest, Math.min(...set.flat()), Math.max(...set.flat())])].sort(
    (a, b) => a - b,
  );
}

function wordChoices(letters: readonly string[], least: number, most: number): { words: string[]; longest: number } {
  let words = [''];
  const all: string[] = [];
  for (let length = 1; length <= most; length++) {
    if (words.length * letters.length > (length <= least ? 10_000 : MOST_WORDS - all.length))
      return { words: all, longest: length - 1 };
    words = words.flatMap((word) => letters.map((letter) => word + letter));
    if (length >= least) all.push(...words);
  }
  return { words: all, longest: most };
}

function choicesOf(model: InputModel, variable: Variable, ranges: Ranges, restrictions: Map<string, string>): Value[] {
  const { index, name, letters, choices, labels } = variable;
  if (letters) {
    const { words, longest } = wordChoices(letters, model.ranges.least[index], model.ranges.most[index]);
    if (longest < ranges.most[index]) restrictions.set(name, `of length at most ${longest}`);
    return words;
  }
  const isPlace = model.points.some(({ row, col }) => row === variable || col === variable);
  if (isPlace || ranges.count(index) <= MOST_CHOICES) return ranges.values(index);
  // They are taken from the range in all inputs, so that they are the same at every size.
  const few = choices
    ? model.ranges.values(index, 3)
    : fewValues([[model.ranges.least[index], model.ranges.most[index]]]);
  restrictions.set(name, `in {${few.map((value) => labels?.[value] ?? figure(value).replaceAll(',', '')).join(', ')}}`);
  return few.filter((value) => value >= ranges.least[index] && value <= ranges.most[index]);
}

/** The cells whose value a rule fixes at this size. */
function fixedCells(grid: GridField, ranges: Ranges): Map<number, number> {
  const shape = shapeOf(grid, ranges.least);
  const fixed = new Map<number, number>();
  for (const rule of [...rulesOf(grid, 'border'), ...rulesOf(grid, 'holds')].filter(
    ({ cells }) => sizeOf(cells) === 1,
  )) {
    const isKnown =
      rule.rule === 'border' ||
      (!rule.at.list && variablesIn(rule.at.row, rule.at.col).every((index) => ranges.count(index) === 1));
    if (!isKnown) continue;
    const cells =
      rule.rule === 'border'
        ? borderCells(shape)
        : cellsAt(rule.at, { columns: ranges.least.map((value) => [value]) }, shape);
    for (const cell of cells) fixed.set(cell, rule.cells[0][0]);
  }
  return fixed;
}

/** The greatest set of values that a grid's cells can have within some ranges. */
const widestCells = ({ cells }: GridField, ranges: Ranges): CellSet =>
  toCellSet(cells.map(([least, most]) => [Math.ceil(ranges.of(least)[0]), Math.floor(ranges.of(most)[1])]));

const cellsName = ({ grids }: InputModel, { name }: GridField): string =>
  grids.length > 1 ? `the cells of ${name}` : 'cells';

/** The tables of a grid whose cells are distinct. Of a wide set, only as many values are taken as there are cells. */
function distinctTables(model: InputModel, grid: GridField, ranges: Ranges, restrictions: Map<string, string>) {
  const shape = shapeOf(grid, ranges.least);
  const rising = widestCells(grid, ranges).toSorted((a, b) => a[0] - b[0]);
  const taken = sizeOf(rising) > MOST_CHOICES ? Math.min(sizeOf(rising), volumeOf(shape)) : sizeOf(rising);
  if (taken < sizeOf(rising)) restrictions.set(cellsName(model, grid), 'as the least values in every order');
  return {
    count: range(volumeOf(shape)).reduce((product, cell) => product * Math.max(0, taken - cell), 1),
    make(next: NextDigit, set: CellSet): Table | undefined {
      const unused = range(taken).map((place) => valueAt(rising, place));
      const cells = range(volumeOf(shape)).flatMap(() => unused.splice(next(unused.length), 1));
      const table = newTable(shape, set);
      table.cells.set(cells);
      return cells.every((value) => contains(set, value)) ? table : undefined;
    },
  };
}

/** The tables of a grid. A marker, whose count is fixed, gets a digit for its position and no cell gets it by chance. */
function tablesOf(model: InputModel, grid: GridField, ranges: Ranges, restrictions: Map<string, string>) {
  const shape = shapeOf(grid, ranges.least);
  const fixed = fixedCells(grid, ranges);
  const free = range(volumeOf(shape)).filter((cell) => !fixed.has(cell));
  const exact = grid.counts.filter(
    ({ variable: { index }, cells }) =>
      sizeOf(cells) === 1 && ranges.count(index) === 1 && ranges.most[index] <= MOST_MARKERS,
  );
  const markers = exact.flatMap(({ variable, cells: [[value]] }) => {
    const placed = [...fixed.values()].filter((one) => one === value).length;
    return range(Math.max(0, ranges.most[variable.index] - placed)).map(() => value);
  });
  const rest = without(
    widestCells(grid, ranges),
    exact.flatMap(({ cells }) => cells),
  );
  let values = range(Math.min(sizeOf(rest), MOST_CHOICES)).map((place) => valueAt(rest, place));
  if (sizeOf(rest) > MOST_CHOICES) {
    const named = [...grid.counts, ...grid.rules].flatMap((rule) => ('cells' in rule ? rule.cells[0][0] : []));
    const few = [...new Set([...fewValues(widestCells(grid, model.ranges)), ...named])].sort((a, b) => a - b);
    restrictions.set(cellsName(model, grid), `in {${few.map((value) => grid.symbols?.[value] ?? value).join(', ')}}`);
    values = few.filter((value) => contains(rest, value));
  }
  const placings = markers.reduce((product, _, placed) => product * Math.max(0, free.length - placed), 1);
  return {
    count: placings * values.length ** Math.max(0, free.length - markers.length),
    make(next: NextDigit, set: CellSet): Table | undefined {
      const table = newTable(shape, set);
      const open = [...free];
      let last = -1;
      for (const [cell, value] of fixed) table.cells[cell] = value;
      for (const [place, value] of markers.entries()) {
        const [cell] = open.splice(next(open.length), 1);
        // Equal markers in another order would give the same table again.
        if (markers[place - 1] === value && cell < last) return undefined;
        table.cells[cell] = value;
        last = cell;
      }
      for (const cell of open.reverse()) {
        const value = values[next(values.length)];
        if (!contains(set, value)) return undefined;
        table.cells[cell] = value;
      }
      return table;
    },
  };
}

/** `ranges` has one value for each size. */
export function everyCase(model: InputModel, ranges: Ranges): CaseList {
  const restrictions = new Map<string, string>();
  const slots = model.variables.map((variable) => {
    const list = listOf(model, variable);
    const length = list ? evaluateCount(list.length, ranges.least) : Number(variable.role === 'scalar');
    const own = ranges.copy();
    const choices = length > 0 && own.narrow(list?.limits ?? []) ? choicesOf(model, variable, own, restrictions) : [];
    return { length, choices };
  });
  const tables = model.grids.map((grid) =>
    (rulesOf(grid, 'distinct').length > 0 ? distinctTables : tablesOf)(model, grid, ranges, restrictions),
  );
  const counts = [...slots.map(({ length, choices }) => choices.length ** length), ...tables.map(({ count }) => count)];
  return {
    restrictions,
    count: counts.includes(0) ? 0 : counts.reduce((product, count) => product * count, 1),
    inputAt(index) {
      let rest = index;
      const next: NextDigit = (base) => {
        const digit = rest % base;
        rest = (rest - digit) / base;
        return digit;
      };
      const columns = slots.map(({ length, choices }) => range(length).map(() => choices[next(choices.length)]));
      const environment = environmentOf({ columns });
      const made = tables.map(({ make }, grid) => make(next, cellSetOf(model.grids[grid], environment)));
      return made.every((table) => table !== undefined) ? { columns, tables: made } : undefined;
    },
  };
}
