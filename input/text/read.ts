/** Reads an input by its layout. Line ends, encodings, blank lines and spacing are forgiven. */
import { MAX_AREA } from '../../grid/define-space.ts';
import { quote } from '../../grid/read.ts';
import { figure } from '../../model/wording.ts';
import { type CellSet, contains } from '../cell-set.ts';
import { type Environment, evaluateCount, variablesIn } from '../expression.ts';
import { checkLimits, describeViolation, isAllowed } from '../legality.ts';
import { type CaseRule, type GridField, type InputModel, isList, type ListField, type Variable } from '../model.ts';
import {
  cellSetOf,
  environmentOf,
  newTable,
  shapeOf,
  type Table,
  type Value,
  type Values,
  volumeOf,
} from '../values.ts';
import type { Lines } from './lines.ts';

const INTEGER = /^[-+]?\d+$/;
const CHARACTER = /\S/gu;

/** A text's place in a list. Letter case is forgiven where it tells no two of them apart. */
function finderFor(texts: readonly string[]): (text: string) => number | undefined {
  const caseMatters = new Set(texts.map((text) => text.toLowerCase())).size < texts.length;
  const places = new Map(texts.map((text, place) => [text, place]));
  const folded = new Map(caseMatters ? [] : texts.map((text, place) => [text.toLowerCase(), place]));
  return (text) => places.get(text) ?? folded.get(text.toLowerCase());
}

function describeAllowed({ labels, letters, choices }: Variable): string {
  if (letters) return `a word of ${quote(letters.join(''))}`;
  const listed = labels ?? choices;
  return listed ? `one of ${listed.slice(0, 12).join(' ')}${listed.length > 12 ? ' …' : ''}` : 'a whole number';
}

function parseValue(variable: Variable, word: string): Value | undefined {
  if (variable.labels) return finderFor(variable.labels)(word);
  const value = variable.letters ? word : INTEGER.test(word) ? Number(word) + 0 : undefined;
  return value !== undefined && isAllowed(variable, value) ? value : undefined;
}

function describeCells({ symbols }: GridField, set: CellSet): string {
  return symbols?.join(' ') ?? set.map(([least, most]) => (least === most ? least : `${least}..${most}`)).join(' ');
}

function readTable(lines: Lines, grid: GridField, environment: Environment): Table {
  const shape = shapeOf(grid, environment);
  if (volumeOf(shape) > MAX_AREA)
    throw lines.error(`the grid would have more than the limit of ${figure(MAX_AREA)} cells`);
  const set = cellSetOf(grid, environment);
  const table = newTable(shape, set);
  const findSymbol = grid.symbols && finderFor(grid.symbols);
  const areCharacters =
    grid.symbols?.every((symbol) => [...symbol].length === 1) ?? set.flat().every((end) => end >= 0 && end <= 9);
  const height = shape.layers * shape.rows;
  for (let row = 0, cell = 0; row < height; row++) {
    const line = lines.take(`row ${row + 1} of ${height}`);
    // Where each cell is one character, it does not matter whether spaces stand between them.
    const unit = areCharacters ? CHARACTER : /\S+/g;
    const texts = line.match(unit) as string[];
    for (const [col, text] of texts.entries()) {
      if (col === shape.cols) throw lines.tooLong(`the row is too long: expected ${shape.cols} cells`, col, unit);
      const value = findSymbol ? findSymbol(text) : INTEGER.test(text) ? Number(text) + 0 : undefined;
      if (value === undefined || !contains(set, value))
        throw lines.error(`wrong cell ${quote(text)}: a cell is one of ${describeCells(grid, set)}`, col, unit);
      table.cells[cell++] = value;
    }
    if (texts.length < shape.cols)
      throw lines.error(`the row is too short: expected ${shape.cols} cells, found ${texts.length}`, Infinity);
  }
  return table;
}

/** Reads one case. It checks each value and the limits on sizes; `findViolation` checks the other rules. */
export function readCase(model: InputModel, lines: Lines): Values {
  const columns: Value[][] = model.variables.map(() => []);
  const tables: Table[] = [];
  const environment = (): Environment => environmentOf({ columns });
  const isKnown = (index: number): boolean => model.variables[index].role === 'scalar' && columns[index].length > 0;

  /** A size is checked as soon as it is read, before anything is made to that size. */
  function checkScalars(place: number): void {
    const known = model.limits.filter(({ left, right }) => variablesIn(left, right).every(isKnown));
    const violation = checkLimits(model, known, environment());
    if (violation) throw lines.error(describeViolation(violation), place);
  }

  function readLine(fields: readonly (Variable | ListField)[]): void {
    const lengthIn = (list: ListField): number => evaluateCount(list.length, environment());
    // A line with nothing on it has been skipped as blank.
    if (fields.every((field) => isList(field) && lengthIn(field) === 0)) return;
    const names = fields.map((field) =>
      isList(field) ? `${field.variables.map(({ name }) => name).join(' ')} …` : field.name,
    );
    const words = lines.take(`the line \`${names.join(' ')}\``).split(/\s+/);
    let place = 0;
    const readValue = (variable: Variable): void => {
      if (place === words.length)
        throw lines.error(`${variable.name} is missing from the line \`${names.join(' ')}\``, Infinity);
      const value = parseValue(variable, words[place]);
      if (value === undefined)
        throw lines.error(`${variable.name} must be ${describeAllowed(variable)}, found ${quote(words[place])}`, place);
      columns[variable.index].push(value);
      if (variable.role === 'scalar') checkScalars(place);
      place++;
    };
    for (const field of fields) {
      if (!isList(field)) readValue(field);
      else for (let left = lengthIn(field); left > 0; left--) field.variables.forEach(readValue);
    }
    if (place < words.length)
      throw lines.tooLong(`extra text after \`${names.join(' ')}\`: ${quote(words[place])}`, place);
  }

  for (const line of model.layout) {
    if (line.is === 'grid') tables.push(readTable(lines, line.grid, environment()));
    else if (line.is === 'values') readLine(line.fields);
    else
      for (let left = evaluateCount(line.list.length, environment()); left > 0; left--) readLine(line.list.variables);
  }
  return { columns, tables };
}

/** Reads several cases, each with `readOne`. */
export function readCases<I>({ form, least, most, closing }: CaseRule, lines: Lines, readOne: () => I): I[] {
  const cases: I[] = [];
  const limits = `the number of cases must be ${most === Infinity ? `at least ${least}` : `from ${least} to ${most}`}`;
  if (form === 'counted') {
    const count = lines.take('the number of cases');
    if (/^\d+\s/.test(count)) throw lines.tooLong(`${limits}, found ${quote(count)}`, 1);
    if (!INTEGER.test(count) || Number(count) < least || Number(count) > most)
      throw lines.error(`${limits}, found ${quote(count)}`);
    while (cases.length < Number(count)) cases.push(readOne());
    return cases;
  }
  const isClosing = (line: string): boolean => form === 'until' && line.split(/\s+/).join(' ') === closing.join(' ');
  for (let line = lines.peek(); line !== undefined && !isClosing(line); line = lines.peek()) cases.push(readOne());
  if (form === 'until') lines.take(`the closing line \`${closing.join(' ')}\``);
  if (cases.length < least) throw lines.error(`${limits}, found ${cases.length}`);
  return cases;
}

export function refuseExtraText(lines: Lines): void {
  if (lines.peek() === undefined) return;
  throw lines.error(`extra text after the end of the input: ${quote(lines.take(''))}`);
}
