import { placedTables, withCells } from '../../generators/tables.ts';
import { symbolIndex } from '../../grid/grid.ts';
import type { GridLaw, GridLawRules } from '../../grid/problem.ts';
import { SYMMETRIES, type Symmetry } from '../../grid/symmetries.ts';
import { labelOf } from '../../input/answer-cases.ts';
import { widestCells } from '../../input/columns.ts';
import type { DescribedLaw } from '../../input/from/description/describe.ts';
import { type BoardMap, changeBoards, linesFrom, moveBoards, symmetryMap } from '../../input/move.ts';
import { contains } from '../../input/schema/cell-set.ts';
import { type Board, gridsWithin, type InputModel } from '../../input/schema/nodes.ts';
import type { Shape, Values } from '../../input/schema/values.ts';
import { GridproofError } from '../../model/error.ts';
import { type Law, readNumber } from '../../model/law.ts';
import { range } from '../../model/lists.ts';
import { refuseUnknown } from '../../model/option-names.ts';
import type { Random } from '../../model/random.ts';
import { law } from '../define/law.ts';

/** A law for every kind of input. In a record it changes the grids, and the points and boxes move along. */
export type ReadyLaw = GridLaw & Law<never>;

/** How a ready law derives the related inputs of one case. */
export type RelatedValues = (model: InputModel, values: Values, random: Random) => Values[];

function readyLaw<A>(
  name: string,
  statement: string,
  rules: Pick<GridLawRules<A>, 'read' | 'holds'>,
  relatedValues: RelatedValues,
): ReadyLaw {
  return { ...law(name, statement, rules), relatedValues } as GridLaw as ReadyLaw;
}

/** Each grid that may hold all these symbols, with the values that stand for them. */
function gridsWith(model: InputModel, ...symbols: (string | number)[]): Map<Board, number[]> {
  const found = gridsWithin(model).flatMap((grid): [Board, number[]][] => {
    const own = symbols.map((symbol) => grid.symbols?.indexOf(String(symbol)) ?? Number(symbol));
    return own.every((value) => contains(widestCells(grid, model.ranges), value)) ? [[grid, own]] : [];
  });
  if (found.length > 0) return new Map(found);
  for (const symbol of model.noun ? symbols : []) symbolIndex(String(symbol), model.grids[0].symbols ?? []);
  throw new GridproofError(`no grid of the input may hold ${symbols.join(' and ')}`);
}

const moveAll = (model: InputModel, values: Values, mapOf: Parameters<typeof moveBoards>[2]): Values =>
  changeBoards(model, values, (record, own) => moveBoards(record, own, mapOf));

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
  return readyLaw(
    'symmetries-keep-answer',
    which,
    { read: String, holds: (answer, _, { answers }) => answers.every((other) => other === answer) },
    (model, values) => chosen.map((name) => moveAll(model, values, (_, shape) => symmetryMap(name, shape))),
  );
}

/** The law that rows and columns of `symbol`, added around the grid, keep the answer. Each side gets up to two. */
export const paddingKeepsAnswer = (symbol: string | number): ReadyLaw =>
  readyLaw(
    'padding-keeps-answer',
    `Rows and columns of ${symbol} around the grid keep the answer.`,
    { read: String, holds: (bare, padded) => padded === bare },
    (model, values, random) => {
      const [above, below, before, after] = range(4).map(() => random.int(0, 2));
      const fills = gridsWith(model, symbol);
      const padding = (board: Board, { rows, cols }: Shape): BoardMap | undefined =>
        fills.get(board) && {
          rows: linesFrom(-above, above + rows + below),
          cols: linesFrom(-before, before + cols + after),
          fill: fills.get(board)?.[0],
        };
      return above + below + before + after > 0 ? [moveAll(model, values, padding)] : [];
    },
  );

export interface Monotonicity {
  /** Some cells that hold `from` are changed to `to`. */
  from: string | number;
  to: string | number;
  answer: 'never-rises' | 'never-falls';
}

/** The input with some of the cells that hold `from` changed, in one of its tables. Nothing, if that has none. */
function changeSome(model: InputModel, values: Values, { from, to }: Monotonicity, random: Random): Values[] {
  const grids = gridsWith(model, from, to);
  const placed = random.pick(placedTables(model, values).filter(({ grid }) => grids.has(grid)));
  if (!placed) return [];
  const [source, target] = grids.get(placed.grid) as number[];
  const cells = placed.table.cells.slice();
  const places = range(cells.length).filter((cell) => cells[cell] === source);
  if (places.length === 0) return [];
  for (let left = random.chance(0.6) ? 1 : random.int(1, places.length); left > 0; left--)
    cells[random.pick(places)] = target;
  return [withCells(values, placed, cells)];
}

/** An answer as a number, of any size, and without the label of its case. */
function readExactNumber(answer: string): number | bigint {
  const text = answer.slice(labelOf(answer, 1).length).trim();
  return /^-?\d+$/.test(text) ? BigInt(text) : readNumber(text);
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
  return readyLaw(
    name,
    statement,
    { read: readExactNumber, holds: (before, after) => (answer === 'never-rises' ? after <= before : after >= before) },
    (model, values, random) => changeSome(model, values, change, random),
  );
}

/** The law that a line of a description asks for. */
export function describedLaw({ law: sort, symbols: [first, second] }: DescribedLaw): ReadyLaw {
  // A law's name is in kebab-case, so any other symbol goes by its code point.
  const word = (symbol: string): string =>
    symbol.replace(/[^a-z0-9]/gu, (sign) => `u${sign.codePointAt(0)?.toString(16)}`);
  if (sort === 'symmetries') return symmetriesKeepAnswer();
  if (sort === 'mirror') return { ...symmetriesKeepAnswer('mirror'), name: 'mirror-keeps-answer' };
  if (sort === 'padding') return { ...paddingKeepsAnswer(first), name: `padding-with-${word(first)}-keeps-answer` };
  const answer = sort === 'raises' ? 'never-rises' : 'never-falls';
  const statement = `Changing ${first} to ${second} never ${sort} the answer.`;
  return monotone(`changing-${word(first)}-to-${word(second)}-never-${sort}`, statement, {
    from: first,
    to: second,
    answer,
  });
}
