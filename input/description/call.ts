/** The `call` line of a description. With it, the layout only declares the values, and the arguments are the input. */
import type { Call, Parameter } from '../../model/call.ts';
import { type Expression, type Origin, variableAt } from '../expression.ts';
import { type InputModel, listOf, sidesOf, type Variable } from '../model.ts';
import type { Names } from './names.ts';
import { DescriptionError, type ParsedLine } from './parse.ts';
import { isLayout, type Name, type Setting, type Term } from './syntax.ts';

type CallLine = ParsedLine<Extract<Setting, { is: 'call' }>>;

function namesIn(term: Term): Name[] {
  if ('left' in term) return [...namesIn(term.left), ...namesIn(term.right)];
  return term.op === 'name' ? [term.name] : [];
}

/** A size such as the `m` of `grid m x n` needs no line of its own, since it follows from the argument. */
export function declareSizes(names: Names, lines: readonly ParsedLine[]): void {
  const fields = lines.flatMap(({ statement }) => (statement.is === 'values' ? statement.fields : []));
  const declared = new Set(fields.flatMap((field) => ('text' in field ? field.text : [])));
  for (const { statement, origin } of lines) {
    if (!isLayout(statement)) continue;
    const lists = statement.is === 'values' ? statement.fields : statement.is === 'list' ? [statement] : [];
    const sizes =
      statement.is === 'grid' ? statement.sides : lists.flatMap((field) => ('length' in field ? field.length : []));
    for (const name of sizes.flatMap(namesIn)) {
      if (!declared.has(name.text)) names.declare(name, 'scalar', origin);
      declared.add(name.text);
    }
  }
}

function integerType({ ranges }: InputModel, ends: readonly Expression[]): Parameter['element'] {
  return ends.flatMap((end) => ranges.of(end)).every((end) => end >= -(2 ** 31) && end < 2 ** 31) ? 'int' : 'long';
}

function elementOf(model: InputModel, variables: readonly Variable[], origin: Origin): Parameter['element'] {
  const texts = variables.filter(({ letters, labels }) => letters ?? labels);
  if (texts.length === 0)
    return integerType(
      model,
      variables.map(({ index }) => variableAt(index)),
    );
  if (texts.length === variables.length) return 'string';
  throw new DescriptionError(
    'a list that is passed must hold only numbers or only words: pass its names one by one',
    origin,
  );
}

function toParameter(model: InputModel, { text: name, at }: Name, asStrings: boolean, origin: Origin): Parameter {
  const grid = model.grids.find((one) => one.name === name);
  const areCharacters = grid?.symbols?.every((symbol) => [...symbol].length === 1);
  if (asStrings && !areCharacters)
    throw new DescriptionError(
      'only a grid of quoted characters, such as `of "01"`, can be passed as strings',
      origin,
      at,
    );
  if (grid) {
    const depth = sidesOf(grid).length;
    if (asStrings) return { name, element: 'string', depth: depth - 1 };
    return {
      name,
      depth,
      element: grid.symbols ? (areCharacters ? 'char' : 'string') : integerType(model, grid.cells.flat()),
    };
  }
  const list = model.lists.find((one) => one.name === name);
  if (list)
    return { name, element: elementOf(model, list.variables, origin), depth: Math.min(2, list.variables.length) };
  const variable = model.variables.find((one) => one.name === name);
  if (!variable)
    throw new DescriptionError(
      `${name} is not in the layout. Declare it, as in \`${name}: grid m x n of 0 1\``,
      origin,
      at,
    );
  return { name, element: elementOf(model, [variable], origin), depth: variable.role === 'item' ? 1 : 0 };
}

/** Refuses a value that the function would never get, since the input's text could not hold it. */
function checkAllPassed(model: InputModel, passed: readonly string[], origin: Origin): void {
  const sizes = [...model.grids.flatMap(sidesOf), ...model.lists.map(({ length }) => length)];
  const isKnown = (variable: Variable): boolean =>
    variable.role === 'count' ||
    passed.includes(listOf(model, variable)?.name ?? '') ||
    sizes.some((size) => size.op === 'variable' && size.index === variable.index);
  const missing = [...model.grids, ...model.variables.filter((variable) => !isKnown(variable))].find(
    ({ name }) => !passed.includes(name),
  );
  if (missing) throw new DescriptionError(`${missing.name} is in the layout, so it must be an argument too`, origin);
}

export function toCall(model: InputModel, { statement, origin }: CallLine): Call {
  const parameters = statement.parameters.map(({ name, asStrings }) => toParameter(model, name, asStrings, origin));
  checkAllPassed(
    model,
    parameters.map(({ name }) => name),
    origin,
  );
  if (statement.inPlace && parameters[0].depth === 0)
    throw new DescriptionError('with `in place`, the first argument must be a grid or a list', origin);
  return { name: statement.name.text, parameters, inPlace: statement.inPlace };
}
