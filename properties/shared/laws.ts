import { type Grid, symbolIndex } from '../../grid/grid.ts';
import type { GridLaw } from '../../grid/problem.ts';
import { applySymmetry, placesAfter, SYMMETRIES, type Symmetry } from '../../grid/symmetries.ts';
import { crop } from '../../grid/transform.ts';
import { contains } from '../../input/cell-set.ts';
import type { GridField, InputModel } from '../../input/model.ts';
import { rearrange } from '../../input/rearrange.ts';
import { cellSetOf, environmentOf, type Values } from '../../input/values.ts';
import { GridproofError } from '../../model/error.ts';
import { type Law, readNumber } from '../../model/law.ts';
import { refuseUnknown } from '../../model/option-names.ts';
import type { Random } from '../../model/random.ts';
import { law } from '../define/law.ts';

/** A law for every kind of input. In a record it changes the grids, and the points and boxes move along. */
export type ReadyLaw = GridLaw & Law<never>;

/** How a ready law derives the related inputs of a record. `related` itself is for a bare grid. */
export type RelatedValues = (model: InputModel, values: Values, random: Random) => Values[];

const withRecords = (forGrids: GridLaw, relatedValues: RelatedValues): ReadyLaw =>
  ({ ...forGrids, relatedValues }) as GridLaw as ReadyLaw;

/** Each grid that may hold all these symbols, with the values that stand for them. */
function gridsWith(model: InputModel, values: Values, ...symbols: (string | number)[]): Map<GridField, number[]> {
  const found = model.grids.flatMap((grid): [GridField, number[]][] => {
    const own = symbols.map((symbol) => grid.symbols?.indexOf(String(symbol)) ?? Number(symbol));
    return own.every(
      (value) =>
        contains(cellSetOf(grid, model.ranges.most), value) || contains(cellSetOf(grid, environmentOf(values)), value),
    )
      ? [[grid, own]]
      : [];
  });
  if (found.length === 0) throw new GridproofError(`no grid of the input may hold ${symbols.join(' and ')}`);
  return new Map(found);
}

/** The law that rotations and reflections keep the answer: all of them, or those that are named. */
export function symmetriesKeepAnswer(...only: Symmetry[]): ReadyLaw {
  const chosen = only.length > 0 ? only : (Object.keys(SYMMETRIES) as Symmetry[]);
  const unknown = only.find((name) => !Object.hasOwn(SYMMETRIES, name));
  if (unknown !== undefined)
    throw new GridproofError(`"${unknown}" is no symmetry: choose from ${Object.keys(SYMMETRIES).join(', ')}`);
  const which =
    only.length > 0
      ? `These symmetries keep the answer: ${only.join(', ')}.`
      : 'All 8 rotations and reflections keep the answer.';
  return withRecords(
    law('symmetries-keep-answer', which, {
      read: String,
      related: (grid) => chosen.map((name) => applySymmetry(name, grid)),
      holds: (answer, _, { answers }) => answers.every((other) => other === answer),
    }),
    (model, values) => chosen.map((name) => rearrange(model, values, (size) => placesAfter(name, size))),
  );
}

/** Up to two rows and columns on each side, or nothing if that came to none. */
function choosePadding(random: Random): { top: number; left: number; rows: number; cols: number } | undefined {
  const [above, below, before, after] = [0, 1, 2, 3].map(() => random.int(0, 2));
  if (above + below + before + after === 0) return undefined;
  return { top: above, left: before, rows: above + below, cols: before + after };
}

/** The law that rows and columns of `symbol`, added around the grid, keep the answer. */
export function paddingKeepsAnswer(symbol: string | number): ReadyLaw {
  const forGrids = law('padding-keeps-answer', `Rows and columns of ${symbol} around the grid keep the answer.`, {
    read: String,
    related(grid, random) {
      const added = choosePadding(random);
      if (!added) return undefined;
      const box = { top: -added.top, left: -added.left, rows: grid.rows + added.rows, cols: grid.cols + added.cols };
      return crop(grid, box, symbolIndex(String(symbol), grid.symbols));
    },
    holds: (bare, padded) => padded === bare,
  });
  return withRecords(forGrids, (model, values, random) => {
    const [added, padded] = [choosePadding(random), gridsWith(model, values, symbol)];
    if (!added) return [];
    const place = (row: number, col: number): [number, number] => [row + added.top, col + added.left];
    return [
      rearrange(model, values, ({ rows, cols }, board) => {
        const fill = padded.get(board as GridField)?.[0];
        return fill === undefined ? undefined : { rows: rows + added.rows, cols: cols + added.cols, place, fill };
      }),
    ];
  });
}

export interface Monotonicity {
  /** Some cells that hold `from` are changed to `to`. */
  from: string | number;
  to: string | number;
  answer: 'never-rises' | 'never-falls';
}

/** Changes some of the cells that hold `from`. False if there is none. */
function changeSome(
  cells: Grid['cells'] | Values['tables'][number]['cells'],
  from: number,
  to: number,
  random: Random,
): boolean {
  const places = [...cells.keys()].filter((cell) => cells[cell] === from);
  if (places.length === 0) return false;
  const count = random.chance(0.6) ? 1 : random.int(1, places.length);
  for (let left = count; left > 0; left--) cells[random.pick(places)] = to;
  return true;
}

/** The law that changing cells from one symbol to another moves a numeric answer one way only. */
export function monotone(name: string, statement: string, change: Monotonicity): ReadyLaw {
  if (!change) throw new GridproofError('write monotone(name, statement, { from, to, answer })');
  const { from, to, answer } = change;
  if (answer !== 'never-rises' && answer !== 'never-falls')
    throw new GridproofError(`\`answer\` in the law ${name} must be 'never-rises' or 'never-falls'`);
  refuseUnknown(change, ['from', 'to', 'answer'], `the law ${name}`);
  if (from === undefined || to === undefined || String(from) === String(to))
    throw new GridproofError(`\`from\` and \`to\` in the law ${name} must be two different symbols`);
  const forGrids = law(name, statement, {
    read: (text) => (/^-?\d+$/.test(text) ? BigInt(text) : readNumber(text)),
    related(grid, random) {
      const changed = grid.copy();
      return changeSome(
        changed.cells,
        symbolIndex(String(from), grid.symbols),
        symbolIndex(String(to), grid.symbols),
        random,
      )
        ? changed
        : undefined;
    },
    holds: (before, after) => (answer === 'never-rises' ? after <= before : after >= before),
  });
  return withRecords(forGrids, (model, values, random) => {
    const [grid, [source, target]] = random.pick([...gridsWith(model, values, from, to)]);
    const index = model.grids.indexOf(grid);
    const table = { ...values.tables[index], cells: values.tables[index].cells.slice() };
    return changeSome(table.cells, source, target, random)
      ? [{ ...values, tables: values.tables.with(index, table) }]
      : [];
  });
}
