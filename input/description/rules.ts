/** Adds a description's rules to the model. */
import { range } from '../../model/lists.ts';
import { type CellSet, sizeOf, valueAt } from '../cell-set.ts';
import {
  atMost,
  combine,
  constant,
  type Expression,
  isSameExpression,
  type Limit,
  type Origin,
  variableAt,
  variablesIn,
} from '../expression.ts';
import { type Board, type GridField, listOf, type Position, type Variable } from '../model.ts';
import { fixedSet, integerRanges, ruleCells, symbolsIn } from './cells.ts';
import type { Names } from './names.ts';
import { checkIntegerLimit, checkNumbers, isDecimal, mayPartChains } from './numbers.ts';
import { DescriptionError, type ParsedLine } from './parse.ts';
import type { Cell, Pair, Relation, Rule, Term } from './syntax.ts';

const MOST_CHOICES = 1000;
const ONE_CHAIN_HINT = 'write each chain of limits on a line of its own';

const isNumeric = (term: Term): boolean =>
  'left' in term ? isNumeric(term.left) && isNumeric(term.right) : term.op === 'number';

/** In `1 <= N <= 9, 1 <= M <= 5` the comma parts two chains. A number beside it tells that from `1 <= N, M <= 9`. */
function partsChains(terms: readonly Term[], origin: Origin): boolean {
  if (terms.length === 1 || !terms.some(isNumeric)) return false;
  if (terms.length > 2) throw new DescriptionError(ONE_CHAIN_HINT, origin);
  return true;
}

/** The limits in a chain such as `1 <= N, M <= 50`: each term of one link against each of the next. */
export function chainLimits(
  { first, rest }: Extract<Rule, { is: 'limits' }>,
  origin: Origin,
  resolve: (term: Term) => Expression,
  areIntegers = true,
): Limit[] {
  const compare = (left: Expression, relation: Relation, right: Expression): Limit =>
    relation === '>' || relation === '>='
      ? { left: right, relation: relation === '>' ? '<' : '<=', right: left, origin }
      : { left, relation, right, origin };
  const written = [first, ...rest.map(([, terms]) => terms)];
  for (const term of written.flat()) checkNumbers(term, origin);
  const resolved = written.map((terms) => terms.map(resolve));
  const links = written.map((terms, link) => {
    const all = resolved[link];
    const [before, after] = [rest[link - 1]?.[0], rest[link]?.[0]];
    if (before && after && partsChains(terms, origin)) return { ending: [all[0]], starting: [all[1]] };
    if (before && after && all.length === 2 && mayPartChains(resolved[link - 1][0], all, resolved[link + 1][0]))
      throw new DescriptionError(ONE_CHAIN_HINT, origin);
    if (before === '!=' && after === '!=')
      throw new DescriptionError('this leaves open whether the ends differ: write `a != b, c` and `b != c`', origin);
    if (terms.filter(isNumeric).length > 1 && (before ?? after) !== '!=')
      throw new DescriptionError(
        'a limit is one number, such as 2500 or 2,500. For a choice of values, write `N is one of 1 2 3`',
        origin,
      );
    return { ending: all, starting: all };
  });
  const limits = rest.flatMap(([relation], link) =>
    links[link].starting.flatMap((left) => links[link + 1].ending.map((right) => compare(left, relation, right))),
  );
  const decimals = resolved.flat().filter((_, place) => isDecimal(written.flat()[place]));
  if (areIntegers) for (const limit of limits) checkIntegerLimit(limit, decimals);
  return limits;
}

/** Says what sort of value a name is. These rules come first, since the others depend on them. */
function setSort(names: Names, rule: Extract<Rule, { is: 'power' | 'one-of' | 'word' }>, origin: Origin): void {
  const sort: Pick<Variable, 'choices' | 'labels' | 'letters'> = {};
  if (rule.is === 'power') {
    if (!Number.isInteger(rule.base) || rule.base < 2)
      throw new DescriptionError('the base must be a whole number of at least 2', origin);
    sort.choices = range(54)
      .map((exponent) => rule.base ** exponent)
      .filter(Number.isSafeInteger);
  } else if (rule.is === 'word') {
    sort.letters = symbolsIn(rule.cells, origin);
    if (sort.letters.some((letter) => letter.length > 1))
      throw new DescriptionError('put the letters in quotes: `a word of "UDLR"`', origin);
  } else {
    const integers = integerRanges(rule.cells, (term) => names.resolve(term, origin));
    const set = integers && fixedSet(integers, origin);
    if (set && sizeOf(set) > MOST_CHOICES)
      throw new DescriptionError('write so many values as limits: `1 <= N <= 100`', origin);
    sort.labels = set ? undefined : symbolsIn(rule.cells, origin);
    sort.choices = set
      ? range(sizeOf(set))
          .map((place) => valueAt(set, place))
          .sort((a, b) => a - b)
      : range(sort.labels?.length ?? 0);
  }
  for (const name of rule.names) {
    const variable = names.variable(name, origin);
    const { grids, lists } = names.builder;
    const sizes = [
      ...grids.flatMap(({ layers, rows, cols, cells }) => [layers ?? rows, rows, cols, ...cells.flat()]),
      ...lists.map(({ length }) => length),
    ];
    if (variable.choices || variable.letters)
      throw new DescriptionError(`another rule has said what ${name.text} is`, origin, name.at);
    if ((sort.labels || sort.letters) && variablesIn(...sizes).includes(variable.index))
      throw new DescriptionError(`${name.text} is a size, so it must be a number`, origin, name.at);
    Object.assign(variable, sort);
    if (sort.letters) names.builder.addLimit(atMost(constant(1), variableAt(variable.index), origin));
  }
}

function flatGrid(names: Names, rule: Rule, origin: Origin): GridField {
  const grid = names.grid(rule.grid, origin);
  if (grid.layers)
    throw new DescriptionError('a row and a column name no cell of a grid with layers: give each name limits', origin);
  return grid;
}

/** Refuses a row or a column whose own limits, among those `stated`, count from another number than `base`. */
function checkBase(names: Names, at: Expression[], board: Board, base: number, stated: Limit[], origin: Origin): void {
  const says = (left: Expression, relation: Limit['relation'], right: Expression): boolean =>
    stated.some(
      (limit) =>
        limit.relation === relation && isSameExpression(limit.left, left) && isSameExpression(limit.right, right),
    );
  const { variables, points } = names.builder;
  const [row, col] = at.map((place, side) => (place.op === 'variable' ? variables[place.index].name : 'rc'[side]));
  for (const [place, side] of [
    [at[0], board.rows],
    [at[1], board.cols],
  ]) {
    if (place.op !== 'variable' || variablesIn(board.rows, board.cols).includes(place.index)) continue;
    const { name } = variables[place.index];
    const isOfPoint = points.some((one) => one.base === 0 && [one.row.index, one.col.index].includes(place.index));
    if (base === 1 && isOfPoint)
      throw new DescriptionError(`${name} counts from 0, but this position counts from 1: write ${name} + 1`, origin);
    if (base === 1 && says(constant(0), '<=', place))
      throw new DescriptionError(
        `the limits let ${name} be 0, but rows and columns count from 1. If they count from 0, write \`(${row}, ${col}) is a cell from 0\``,
        origin,
      );
    if (base === 0 && says(constant(1), '<=', place) && says(place, '<=', side))
      throw new DescriptionError(
        `the limits count ${name} from 1, but the point counts from 0. If they are right, write \`(${row}, ${col}) is a cell\``,
        origin,
      );
  }
}

function addPoint(names: Names, rule: Extract<Rule, { is: 'point' }>, stated: Limit[], origin: Origin): void {
  const [row, col] = rule.at.map((term) => {
    if (term.op !== 'name') throw new DescriptionError('a point is two names, such as `(r, c) is a cell`', origin);
    names.resolve(term, origin);
    return names.variable(term.name, origin);
  });
  if (row === col || listOf(names.builder, row) !== listOf(names.builder, col))
    throw new DescriptionError('a point is two single values, or two names of one list', origin);
  const [rows, cols] = rule.sides?.map((side) => names.resolveSize(side, origin)) ?? [];
  const board = rows ? names.builder.boardWith(rows, cols) : flatGrid(names, rule, origin);
  checkBase(names, [variableAt(row.index), variableAt(col.index)], board, rule.base, stated, origin);
  names.builder.addPoint({ row, col, board, base: rule.base }, origin);
}

function addRule(names: Names, rule: Rule, stated: Limit[], origin: Origin): void {
  const { builder } = names;
  const resolve = (term: Term): Expression => names.resolve(term, origin, rule.grid);
  const cellsOf = (cells: Cell[]): CellSet => ruleCells(names.grid(rule.grid, origin), cells, origin, resolve);
  function checkOneList(...expressions: Expression[]): void {
    const speaksOfCount = variablesIn(...expressions).some((index) => builder.variables[index].role === 'count');
    if (builder.listsIn(...expressions).length + Number(speaksOfCount) > 1)
      throw new DescriptionError("a rule on a list's names cannot also speak of another list, or of a count", origin);
  }
  function addLimit(limit: Limit): void {
    checkOneList(limit.left, limit.right);
    builder.addLimit(limit);
  }
  /** A position counts from 1, unless it is a point that counts from 0. */
  function positionOf(pair: Pair): Position {
    const [row, col] = pair.map(resolve);
    const indices = variablesIn(row, col);
    if (indices.some((index) => builder.variables[index].role === 'count'))
      throw new DescriptionError('a position cannot be a count', origin);
    checkOneList(row, col);
    if ([row, col].some((place) => place.op === 'number' && place.value < 1))
      throw new DescriptionError('positions count from 1: the first cell is (1, 1)', origin);
    const point = builder.points.find((one) => indices.includes(one.row.index) && indices.includes(one.col.index));
    const [grid, base] = [flatGrid(names, rule, origin), point?.base ?? 1];
    checkBase(names, [row, col], grid, base, stated, origin);
    return builder.addPosition(row, col, grid, base, origin);
  }

  switch (rule.is) {
    case 'limits':
      chainLimits(rule, origin, resolve).forEach(addLimit);
      return;
    case 'apart': {
      const [down, across] = [0, 1].map((side) => {
        const [a, b] = [resolve(rule.left[side]), resolve(rule.right[side])];
        return combine('max', combine('-', a, b), combine('-', b, a));
      });
      addLimit(atMost(constant(1), combine('max', down, across), origin));
      return;
    }
    case 'distinct': {
      const variables = rule.names.map((name) => names.variable(name, origin));
      const list = listOf(builder, variables[0]);
      if (!list || variables.some((variable) => !list.variables.includes(variable)))
        throw new DescriptionError(
          'only the names of one list can be distinct. For single values, write `a != b`',
          origin,
        );
      return void list.distinct.push({ variables, origin });
    }
    case 'cells-distinct':
      return void names.grid(rule.grid, origin).rules.push({ rule: 'distinct', origin });
    case 'border':
    case 'connected':
      return void names.grid(rule.grid, origin).rules.push({ rule: rule.is, cells: cellsOf(rule.cells), origin });
    case 'holds':
      return void names
        .grid(rule.grid, origin)
        .rules.push({ rule: 'holds', at: positionOf(rule.at), cells: cellsOf(rule.cells), origin });
    case 'reaches': {
      const [from, to] = [rule.from, rule.to].map(positionOf);
      checkOneList(from.row, from.col, to.row, to.col);
      return void names
        .grid(rule.grid, origin)
        .rules.push({ rule: 'reaches', from, to, cells: cellsOf(rule.cells), origin });
    }
  }
}

/** Rules may stand in any order, so the sorts of values are taken first, then the points, and then the rest. */
export function addRules(names: Names, rules: readonly ParsedLine<Rule>[]): void {
  for (const { statement, origin } of rules) {
    if (statement.is === 'power' || statement.is === 'one-of' || statement.is === 'word')
      setSort(names, statement, origin);
  }
  const stated = rules.flatMap(({ statement, origin }) =>
    statement.is === 'limits'
      ? chainLimits(statement, origin, (term) => names.resolve(term, origin, statement.grid))
      : [],
  );
  for (const { statement, origin } of rules) if (statement.is === 'point') addPoint(names, statement, stated, origin);
  for (const { statement, origin } of rules) addRule(names, statement, stated, origin);
}
