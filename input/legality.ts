/** Checks one case against every rule of its model. Generators build legal cases, and this has the last word. */
import { type CellSet, contains } from './cell-set.ts';
import { type Environment, evaluateCount, holds, type Limit, type Origin, variablesIn } from './expression.ts';
import {
  type CellRule,
  type GridField,
  type InputModel,
  type ListField,
  type Position,
  rulesOf,
  type Variable,
} from './model.ts';
import { flood, wayFinder } from './paths.ts';
import { firstLine } from './text/write.ts';
import {
  borderCells,
  cellSetOf,
  cellsAt,
  enterItem,
  environmentOf,
  lengthOf,
  numberOf,
  shapeOf,
  type Table,
  type Value,
  type Values,
} from './values.ts';

/** A rule that a case breaks, and the values that break it. */
export interface Violation {
  readonly origin: Origin;
  readonly found?: string;
}

export function countCellsIn({ cells }: Table, set: CellSet): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (contains(set, cells[cell])) count++;
  return count;
}

export const nameOf = ({ name, letters }: Variable): string => (letters ? `length(${name})` : name);

export function checkLimits(
  model: InputModel,
  limits: readonly Limit[],
  environment: Environment,
): Violation | undefined {
  const broken = limits.find((limit) => !holds(limit, environment));
  if (!broken) return undefined;
  const named = variablesIn(broken.left, broken.right).map(
    (index) => `${nameOf(model.variables[index])} = ${environment[index]}`,
  );
  return { origin: broken.origin, found: named.join(', ') };
}

export function isAllowed({ choices, letters }: Variable, value: Value): boolean {
  if (letters) return typeof value === 'string' && [...value].every((letter) => letters.includes(letter));
  return Number.isSafeInteger(value) && (choices?.includes(numberOf(value)) ?? true);
}

function checkList(
  model: InputModel,
  list: ListField,
  values: Values,
  environment: Environment,
): Violation | undefined {
  const length = evaluateCount(list.length, environment);
  const misfit = list.variables.find(({ index }) => values.columns[index].length !== length);
  if (misfit)
    return { origin: misfit.origin, found: `${values.columns[misfit.index].length} items in place of ${length}` };
  for (let item = 0; item < length; item++) {
    enterItem(environment, list, values, item);
    const violation = checkLimits(model, list.limits, environment);
    if (violation) return { ...violation, found: `${violation.found} in item ${item + 1}` };
  }
  for (const { variables, origin } of list.distinct) {
    const seen = new Set<string>();
    for (let item = 0; item < lengthOf(list, values); item++) {
      const key = variables.map(({ index }) => values.columns[index][item]).join(' ');
      if (seen.has(key)) return { origin, found: `${key} twice` };
      seen.add(key);
    }
  }
  return undefined;
}

/** The end of a way must be one of the way's cells too, unless a rule says what it holds. */
export const isHeld = (grid: GridField, position: Position): boolean =>
  rulesOf(grid, 'holds').some(
    ({ at }) => JSON.stringify([at.row, at.col]) === JSON.stringify([position.row, position.col]),
  );

/** The first and the last cell of each way that a `reaches` rule asks for. */
export function endsOf(
  rule: Extract<CellRule, { rule: 'reaches' }>,
  values: Pick<Values, 'columns'>,
  table: Table,
): [number, number][] {
  const [starts, goals] = [rule.from, rule.to].map((end) =>
    cellsAt(end, values, table, rule.from.list ?? rule.to.list),
  );
  return starts.map((start, item) => [start, goals[item]]);
}

function obeys(rule: CellRule, grid: GridField, table: Table, values: Values): boolean {
  const { cells } = table;
  if (rule.rule === 'distinct') return new Set(cells).size === cells.length;
  const isIn = (cell: number): boolean => contains(rule.cells, cells[cell]);
  switch (rule.rule) {
    case 'border':
      return borderCells(table).every(isIn);
    case 'holds':
      return cellsAt(rule.at, values, table).every(isIn);
    case 'connected': {
      const first = cells.findIndex((value) => contains(rule.cells, value));
      return first < 0 || flood(table, [first], isIn).length === countCellsIn(table, rule.cells);
    }
    case 'reaches': {
      const hasWay = wayFinder(table, isIn);
      const [holdsStart, holdsGoal] = [isHeld(grid, rule.from), isHeld(grid, rule.to)];
      return endsOf(rule, values, table).every(
        ([start, goal]) => (holdsStart || isIn(start)) && (holdsGoal || isIn(goal)) && hasWay(start, goal),
      );
    }
  }
}

/** The first rule that a case breaks, if any. */
export function findViolation(model: InputModel, values: Values): Violation | undefined {
  for (const variable of model.variables) {
    const bad = values.columns[variable.index].find((value) => !isAllowed(variable, value));
    if (bad !== undefined) return { origin: variable.origin, found: `${variable.name} = ${bad}` };
  }
  const environment = environmentOf(values);
  for (const [index, grid] of model.grids.entries()) {
    const table = values.tables[index];
    const { layers, rows, cols } = shapeOf(grid, environment);
    if (layers !== table.layers || rows !== table.rows || cols !== table.cols)
      return { origin: grid.origin, found: `a grid of ${table.rows}×${table.cols}` };
    if (countCellsIn(table, cellSetOf(grid, environment)) < table.cells.length)
      return { origin: grid.origin, found: 'a cell with another value' };
    for (const { variable, cells } of grid.counts) environment[variable.index] = countCellsIn(table, cells);
  }
  let violation = checkLimits(model, model.limits, environment);
  for (const list of model.lists) violation ??= checkList(model, list, values, environment);
  for (const [index, grid] of model.grids.entries()) {
    violation ??= grid.rules.find((rule) => !obeys(rule, grid, values.tables[index], values));
  }
  if (!violation && model.closing && firstLine(model, values) === model.closing.line)
    return { origin: model.closing.origin, found: 'a case that starts with the closing line' };
  return violation;
}

export const describeViolation = ({ origin, found }: Violation): string =>
  `it breaks the rule \`${origin.text}\`${found ? `, with ${found}` : ''}`;
