import { decodeData, notText, placeOf, withoutEndMark } from '../model/decode-text.ts';
import { GridproofError, LineTooLong } from '../model/error.ts';
import type { Size } from '../model/picture.ts';
import { brokenCount, countSymbol } from './counts.ts';
import { Grid } from './grid.ts';
import { badBorderCell, greatestSize, obeysRule, type Space } from './space.ts';
import type { TextFormat } from './write.ts';

export const MAX_INPUT_BYTES = 16 * 1024 * 1024;

export type Readable = Space & { readonly format: TextFormat };

/** A run of text, and where in the input it starts. */
interface Piece {
  readonly text: string;
  readonly at: number;
}

/** A fault in the input, at an offset if it has one. */
class Fault extends Error {
  readonly at?: number;
  constructor(message: string, at?: number) {
    super(message);
    this.at = at;
  }
}

/** The line should have ended at the fault's offset. */
class Overrun extends Fault {}

export function tooLarge(source: string): GridproofError {
  return new GridproofError(`${source}: the input is larger than the limit of 16 MB`);
}

/**
 * Reads a problem's input. Line ends, encodings, blank lines, spacing and letter case are forgiven.
 * @param source What to call the input in an error.
 * @throws GridproofError with the cause, and the line and column where there is one.
 */
export function readGrid(problem: Readable, input: string | Uint8Array, source = 'input'): Grid {
  if (typeof problem === 'string') throw new GridproofError('the problem comes first: readGrid(problem, text)');
  const text = inputText(input, source);
  try {
    return parse(problem, text);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    if (fault.at === undefined) throw new GridproofError(`${source}: ${fault.message}`);
    const place = placeOf(text, fault.at);
    const message = `${source}, line ${place.line}, column ${place.column}: ${fault.message}`;
    throw fault instanceof Overrun ? new LineTooLong(message, place) : new GridproofError(message);
  }
}

/** The text of an input, as a person sees it. Web pages bring zero-width spaces and typographic minus signs. */
export function inputText(input: string | Uint8Array, source: string): string {
  if (input.length > MAX_INPUT_BYTES) throw tooLarge(source);
  const text = typeof input === 'string' ? input : decodeData(input, source);
  if (text.includes('\0')) throw notText(source, text, text.indexOf('\0'));
  return withoutEndMark(text)
    .replace(/^\ufeff|\u200b/g, '')
    .replaceAll('−', '-');
}

function* piecesOf({ text, at }: Piece, pattern: RegExp): Generator<Piece, undefined> {
  for (const match of text.matchAll(pattern)) yield { text: match[0], at: at + match.index };
}

function parse(problem: Readable, text: string): Grid {
  const lines = piecesOf({ text, at: 0 }, /\S[^\r\n]*/g);
  const first = lines.next().value;
  if (!first) throw new Fault('the input is empty');
  const cellsOf = cellReader(problem.symbols);
  const { size, rows } =
    problem.format.header === 'none'
      ? measure(problem, first, lines, cellsOf)
      : { size: readHeader(problem, first), rows: lines };

  const table: Uint8Array[] = [];
  const rowLines: Piece[] = [];
  for (const line of rows) {
    if (table.length === size.rows) throw new Fault(`extra text after the last of ${size.rows} rows`, line.at);
    table.push(readRow(line, size.cols, cellsOf));
    rowLines.push(line);
  }
  if (table.length < size.rows) {
    const last = rowLines.at(-1) ?? first;
    const message = `a row is missing: expected ${size.rows} rows, found ${table.length}`;
    throw new Fault(message, last.at + last.text.length);
  }

  const grid = new Grid(size.rows, size.cols, problem.symbols, new Uint8Array(Buffer.concat(table)));
  const breach = badBorderCell(problem, grid);
  if (breach) {
    const message = `the border may hold only ${problem.symbols[0]}, found ${grid.at(breach.row, breach.col)}`;
    throw new Fault(message, [...cellsOf(rowLines[breach.row])][breach.col].at);
  }
  const count = brokenCount(problem.symbolCounts ?? [], grid);
  if (count) {
    const { symbol, least, most } = count;
    const wanted = least === most ? least : `${least} to ${most}`;
    throw new Fault(`${wanted} of the cells must be ${grid.symbols[symbol]}, found ${countSymbol(grid, symbol)}`);
  }
  if (!obeysRule(problem, grid)) throw new Fault("the grid breaks the problem's rule for legal grids");
  return grid;
}

function readHeader(problem: Readable, line: Piece): Size {
  const { header } = problem.format;
  const count = header === 'side' ? 1 : 2;
  const words = take(piecesOf(line, /\S+/g), count + 1);
  const stray = words.find((word) => !/^\d+$/.test(word.text)) ?? words[count];
  if (stray || words.length < count) {
    const wanted = count === 1 ? 'one whole number (the side)' : `two whole numbers (${header})`;
    const Kind = stray && stray === words[count] ? Overrun : Fault;
    throw new Kind(`the first line must hold ${wanted}, found ${quote(line.text.trim())}`, (stray ?? line).at);
  }
  const [rows, cols = rows] = header === 'cols rows' ? words.reverse() : words;
  return checkSize(problem, rows, cols);
}

/** Without a header, the rows give the size. */
function measure(problem: Readable, first: Piece, rest: Iterable<Piece>, cellsOf: CellReader) {
  const rows = [first, ...take(rest, greatestSize(problem).rows)];
  const cols = take(cellsOf(first), greatestSize(problem).cols + 1).length;
  const counted = (count: number): Piece => ({ text: String(count), at: first.at });
  return { size: checkSize(problem, counted(rows.length), counted(cols)), rows };
}

function checkSize({ heights, widths, square, base }: Space, height: Piece, width: Piece): Size {
  const check = (what: string, { text, at }: Piece, legal: readonly number[]): number => {
    const side = Number(text);
    if (legal.includes(side)) return side;
    const range = `from ${legal[0]} to ${legal.at(-1)}`;
    const rule = base === undefined ? range : `a power of ${base === 2 ? 'two' : base} ${range}`;
    throw new Fault(`${square ? 'the side' : what} must be ${rule}, found ${text.slice(0, 20)}`, at);
  };
  const rows = check('the number of rows', height, heights);
  const cols = check('the number of columns', width, widths);
  if (square && rows !== cols) throw new Fault(`the grid must be square, found ${rows}×${cols}`, width.at);
  return { rows, cols };
}

function readRow(line: Piece, cols: number, cellsOf: CellReader): Uint8Array {
  const row = new Uint8Array(cols);
  let count = 0;
  for (const cell of cellsOf(line)) {
    if (count === cols) throw new Overrun(`the row is too long: expected ${cols} cells`, cell.at);
    row[count++] = cell.symbol;
  }
  if (count === cols) return row;
  const end = line.at + line.text.trimEnd().length;
  throw new Fault(`the row is too short: expected ${cols} cells, found ${count}`, end);
}

type CellReader = (line: Piece) => Iterable<{ symbol: number; at: number }>;

function cellReader(symbols: readonly string[]): CellReader {
  const caseMatters = new Set(symbols.map((symbol) => symbol.toLowerCase())).size < symbols.length;
  const fold = (text: string): string => (caseMatters ? text : text.toLowerCase());
  const folded = symbols.map(fold);
  const literals = symbols.map((symbol) => symbol.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = needsSpaces(folded) ? /\S+/g : new RegExp(`${literals.join('|')}|\\S`, caseMatters ? 'gu' : 'giu');
  return function* (line) {
    for (const { text, at } of piecesOf(line, pattern)) {
      const symbol = folded.indexOf(fold(text));
      if (symbol < 0) throw new Fault(`wrong character ${quote(text)}: a cell is ${symbols.join(' or ')}`, at);
      yield { symbol, at };
    }
  };
}

/** Where one symbol starts another (`1` and `10`), only spaces tell cells apart. */
export function needsSpaces(symbols: readonly string[]): boolean {
  return symbols.some((symbol) => symbols.some((other) => other !== symbol && other.startsWith(symbol)));
}

function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) {
    if (taken.push(item) >= count) break;
  }
  return taken;
}

export const quote = (text: string): string => JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
