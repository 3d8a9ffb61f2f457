/** Adds a description's rules to the model. */

import { MAX_AREA } from '../../../grid/space.ts';
import { range } from '../../../model/lists.ts';
import { RULES } from '../../rules/index.ts';
import type { GridSite } from '../../rules/rule.ts';
import { sizeOf, valueAt } from '../../schema/cell-set.ts';
import {
  atMost,
  combine,
  constant,
  type Expression,
  isSameExpression,
  type Limit,
  type Origin,
  plus,
  variableAt,
  variablesIn,
} from '../../schema/expression.ts';
import {
  type Board,
  type GridNode,
  isGrid,
  type Position,
  plainVariable,
  sidesOf,
  type Variable,
  variableOf,
} from '../../schema/nodes.ts';
import { fixedSet, integerRanges, ruleCells, ruleRanges, symbolsIn } from './cells.ts';
import { inRule, type Names } from './names.ts';
import { checkIntegerLimit, checkNumbers, isDecimal, mayPartChains } from './numbers.ts';
import { DescriptionError, type ParsedLine } from './parse.ts';
import {
  type Chain,
  type Name,
  namesInTerm,
  type Pair,
  type Relation,
  type Rule,
  type Term,
  termsOf,
} from './syntax.ts';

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
  { first, rest }: Chain,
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
  const sizes = names.builder.nodes.flatMap((node) => {
    if (node.is === 'grid') return [...sidesOf(node), ...node.cells.flat()];
    return node.is === 'repeat' ? node.length : [];
  });
  for (const name of rule.names) {
    for (const variable of names.variables(name, origin)) {
      if (variable.choices || variable.letters || variable.role === 'counter')
        throw new DescriptionError(`another line has said what ${name.text} is`, origin, name.at);
      if ((sort.labels || sort.letters) && variablesIn(...sizes).includes(variable.index))
        throw new DescriptionError(`${name.text} is a size, so it must be a number`, origin, name.at);
      Object.assign(variable, sort);
      if (sort.letters) names.builder.addLimit(atMost(constant(1), variableAt(variable.index), origin));
    }
  }
}

function flatGrid(names: Names, rule: Rule, origin: Origin): GridNode {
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
  const [row, col] = at.map((place, side) => plainVariable(names.builder, place)?.name ?? 'rc'[side]);
  for (const [place, side] of [
    [at[0], board.rows],
    [at[1], board.cols],
  ]) {
    if (place.op !== 'variable' || variablesIn(board.rows, board.cols).includes(place.index)) continue;
    const { name, point } = variableOf(names.builder, place.index);
    if (base === 1 && point?.base === 0)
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
  if (row === col || row.within !== col.within)
    throw new DescriptionError('a point is two single values, or two names of one list', origin);
  const [rows, cols] = rule.sides?.map((side) => names.resolveSize(side, origin, row.within)) ?? [];
  const board = rows ? names.builder.boardWith(rows, cols, row) : flatGrid(names, rule, origin);
  const at = [variableAt(row.index), variableAt(col.index)];
  names.checkTogether(origin, at, isGrid(board) ? board : undefined);
  checkBase(names, at, board, rule.base, stated, origin);
  names.builder.addPoint({ row, col, board, base: rule.base }, origin);
}

/** A position counts from 1, unless it is a point that counts from 0. */
function positionOf(names: Names, rule: Rule, pair: Pair, stated: Limit[], origin: Origin): Position {
  const { builder } = names;
  const [row, col] = pair.map((term) => names.resolve(term, origin, rule.grid));
  const variables = variablesIn(row, col).map((index) => variableOf(builder, index));
  if (variables.some(({ role }) => role === 'total'))
    throw new DescriptionError('a position cannot be a count', origin);
  if ([row, col].some((place) => place.op === 'number' && place.value < 1))
    throw new DescriptionError('positions count from 1: the first cell is (1, 1)', origin);
  const point = variables.find((one) => one.point?.row === one && variables.includes(one.point.col))?.point;
  const [grid, base] = [flatGrid(names, rule, origin), point?.base ?? 1];
  names.checkTogether(origin, [row, col], grid);
  checkBase(names, [row, col], grid, base, stated, origin);
  return builder.addPosition(row, col, grid, base, origin);
}

/** Where a rule is added. Only a rule that asks for the grid needs one. */
const siteOf = (names: Names, rule: Rule, origin: Origin): GridSite => ({
  builder: names.builder,
  origin,
  get grid() {
    return names.grid(rule.grid, origin);
  },
});

/** Resolves the arguments of a statement, and calls the function of input/rules that it names. */
function callRule(names: Names, rule: Extract<Rule, { is: 'rule' }>, stated: Limit[], origin: Origin): void {
  const resolve = (term: Term): Expression => names.resolve(term, origin, rule.grid);
  const site = siteOf(names, rule, origin);
  const [at, from, to] = [rule.at, rule.from, rule.to].map(
    (pair) => pair && positionOf(names, rule, pair, stated, origin),
  );
  const together = rule.variables?.map((name) => names.variable(name, origin));
  const places = [from, to].flatMap((end) => (end ? [end.row, end.col] : []));
  names.checkTogether(origin, [...places, ...(together ?? []).map(({ index }) => variableAt(index))]);
  const given = {
    ...rule,
    ...{ at, from, to },
    cells: rule.cells && ruleCells(site.grid, rule.cells, origin, resolve),
    ranges: rule.ranges && ruleRanges(site.grid, rule.ranges, origin, resolve),
    line: rule.line && resolve(rule.line),
    variables: together ?? rule.each?.flatMap((name) => names.variables(name, origin)),
  };
  inRule(origin, () => (RULES[rule.rule] as (site: GridSite, given: object) => void)(site, given));
}

/** `1 <= count(#) <= K in each row`. The count must stand alone in each comparison, which then gives one of its ends. */
function addLineCount(names: Names, rule: Extract<Rule, { is: 'line-count' }>, origin: Origin): void {
  const counts = termsOf(rule).filter((term) => term.op === 'count');
  const resolve = (term: Term): Expression => names.resolveSize(term, origin, names.grid(rule.grid, origin).within);
  const refuse = (): never => {
    throw new DescriptionError('compare one count by itself, as in `1 <= count(#) <= K in each row`', origin);
  };
  if (counts.length !== 1) refuse();
  const site = siteOf(names, { ...rule, grid: counts[0].grid ?? rule.grid }, origin);
  // It stands for the count, and is told from the other sides by its identity.
  const count = constant(Number.NaN);
  let [least, most] = [constant(0), constant(MAX_AREA)];
  for (const { left, relation, right } of chainLimits(rule, origin, (term) =>
    term === counts[0] ? count : resolve(term),
  )) {
    if (relation === '!=' || (left !== count && right !== count)) refuse();
    const other = left === count ? right : left;
    // A count is an integer, so `<` is `<=` with the next integer.
    const floor = (value: Expression): Expression => combine('//', value, constant(1));
    const negated = (value: Expression): Expression => combine('-', constant(0), value);
    if (right === count || relation === '=')
      least = combine('max', least, relation === '<' ? plus(floor(other), 1) : other);
    if (left === count || relation === '=')
      most = combine('min', most, relation === '<' ? plus(negated(floor(negated(other))), -1) : other);
  }
  const cells = ruleCells(site.grid, counts[0].cells, origin, resolve);
  inRule(origin, () =>
    RULES.countInLine(site, { cells, least, most, side: rule.side, line: rule.line && resolve(rule.line) }),
  );
}

function addLimit(names: Names, limit: Limit): void {
  names.checkTogether(limit.origin, [limit.left, limit.right]);
  names.builder.addLimit(limit);
}

function addApart(names: Names, { left, right, grid }: Extract<Rule, { is: 'apart' }>, origin: Origin): void {
  const [down, across] = [0, 1].map((side) => {
    const [a, b] = [left[side], right[side]].map((term) => names.resolve(term, origin, grid));
    return combine('max', combine('-', a, b), combine('-', b, a));
  });
  addLimit(names, atMost(constant(1), combine('max', down, across), origin));
}

/** The names that a rule speaks of together. */
function namesOfRule(rule: Rule): Name[] {
  if (rule.is === 'apart') return [...rule.left, ...rule.right].flatMap(namesInTerm);
  if (rule.is === 'point') return rule.at.flatMap(namesInTerm);
  if (rule.is !== 'rule') return [];
  const { at = [], from = [], to = [], variables = [] } = rule;
  return [...[...at, ...from, ...to].flatMap(namesInTerm), ...variables];
}

/** Rules may stand in any order, so the sorts of values are taken first, then the points, and then the rest. */
export function addRules(names: Names, rules: readonly ParsedLine<Rule>[]): void {
  for (const { statement, origin } of rules) {
    if ('line' in statement && statement.line?.op === 'number' && statement.line.value < 1)
      throw new DescriptionError('rows and columns count from 1: the first is `row 1`', origin);
    if (statement.is === 'power' || statement.is === 'one-of' || statement.is === 'word')
      setSort(names, statement, origin);
  }
  const stated = rules
    .flatMap(({ statement, origin }) =>
      statement.is === 'limits'
        ? chainLimits(statement, origin, (term) => names.resolve(term, origin, statement.grid))
        : [],
    )
    .flatMap((limit) => names.inEachShape(limit));
  const isPoint = ({ statement }: ParsedLine): boolean => statement.is === 'point';
  for (const { statement, origin } of [...rules.filter(isPoint), ...rules.filter((line) => !isPoint(line))]) {
    for (const limit of stated.filter((one) => one.origin === origin)) addLimit(names, limit);
    names.forEachShape(namesOfRule(statement), origin, () => {
      if (statement.is === 'point') addPoint(names, statement, stated, origin);
      else if (statement.is === 'apart') addApart(names, statement, origin);
      else if (statement.is === 'line-count') addLineCount(names, statement, origin);
      else if (statement.is === 'rule') callRule(names, statement, stated, origin);
    });
  }
}
