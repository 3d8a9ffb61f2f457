/** What the words after `of` mean: in a grid's line, and in a rule about its cells. */
import { type CellSet, common, sizeOf, toCellSet } from '../cell-set.ts';
import { constant, type Expression, evaluate, type Origin, variablesIn } from '../expression.ts';
import type { GridField } from '../model.ts';
import type { Interval } from '../ranges.ts';
import { DescriptionError } from './parse.ts';
import type { Cell, Term } from './syntax.ts';

export type Resolve = (term: Term) => Expression;

const MOST_SYMBOLS = 256;
const isInteger = (cell: Cell): boolean => 'least' in cell || ('text' in cell && /^[-+]?\d+$/.test(cell.text));

/** The characters between quotes. `A-Z`, `a-z` and `0-9` and their parts are ranges; any other `-` is itself. */
function expand(characters: string): string[] {
  const expanded = characters.replace(/[A-Z]-[A-Z]|[a-z]-[a-z]|\d-\d/g, (span) => {
    const [first, last] = [span.charCodeAt(0), span.charCodeAt(2)];
    return first > last
      ? span
      : String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
  });
  return [...expanded];
}

/** A range's end as a symbol: the 1 of `1..9`, or the A of `A..Z`. */
function endText(term: Term): string | undefined {
  if (term.op === 'number') return String(term.value);
  return term.op === 'name' ? term.name.text : undefined;
}

const RANGE_HINT = 'write a range with two dots and no spaces or brackets: `of 1..9`';
const QUOTE_HINT =
  'put unspaced characters in double quotes, as in `of ".#"`, and spaces between spaced ones: `of . #`';

/** Any word can be a symbol, so a slip would silently give inputs of another form. These words are taken for slips. */
const SLIPS: readonly [pattern: RegExp, hint: string][] = [
  [/.,|,./, 'write the values without commas: `of 0 1 2`'],
  [/^(or|and)$/, 'list the values with only spaces between them: `of 0 1 2`'],
  [/\.\.|^to$|^(-?\d+[-~]\d+|[A-Z][-~][A-Z]|[a-z][-~][a-z])$/, RANGE_HINT],
  [/^[[{(].|.[\]})]$/, 'write the values without brackets: `of 0 1 2`'],
  [/^".|."$|^'..+'$|^0\d+$/, QUOTE_HINT],
];

function refuseSlips(cells: readonly Cell[], origin: Origin): void {
  for (const [place, cell] of cells.entries()) {
    if (!('text' in cell) || /^'.'$/.test(cell.text)) continue;
    const partsNumbers = cells.length === 3 && place === 1 && isInteger(cells[0]) && isInteger(cells[2]);
    const hint =
      partsNumbers && /^[-~]$/.test(cell.text) ? RANGE_HINT : SLIPS.find(([slip]) => slip.test(cell.text))?.[1];
    if (hint) throw new DescriptionError(hint, origin, cell.at);
  }
}

/** The texts that some cells stand for, each once. */
export function symbolsIn(cells: readonly Cell[], origin: Origin): string[] {
  refuseSlips(cells, origin);
  const symbols = cells.flatMap((cell) => {
    if ('text' in cell) return cell.text.replace(/^'(.+)'$/, '$1');
    if ('characters' in cell) {
      if (/\s/.test(cell.characters))
        throw new DescriptionError(
          'a space cannot be a cell: list the characters without spaces, as in ".#"',
          origin,
          cell.at,
        );
      return expand(cell.characters);
    }
    const span = `${endText(cell.least)}-${endText(cell.most)}`;
    if (span.length !== 3 || expand(span).includes('-'))
      throw new DescriptionError(
        'a range among symbols must be of single digits or letters, such as 1..9',
        origin,
        cell.at,
      );
    return expand(span);
  });
  if (new Set(symbols).size > MOST_SYMBOLS)
    throw new DescriptionError(`there is a limit of ${MOST_SYMBOLS} symbols`, origin);
  return [...new Set(symbols)];
}

/** The ends of each range of integers, or nothing if some cell is no integer. */
export function integerRanges(cells: readonly Cell[], resolve: Resolve): [Expression, Expression][] | undefined {
  if (!cells.every(isInteger)) return undefined;
  return cells.map((cell) => {
    if ('least' in cell) return [resolve(cell.least), resolve(cell.most)];
    const value = constant(Number('text' in cell && cell.text));
    return [value, value];
  });
}

/** Ranges whose ends are numbers. */
export function fixedSet(ranges: readonly (readonly [Expression, Expression])[], origin: Origin): CellSet {
  if (variablesIn(...ranges.flat()).length > 0)
    throw new DescriptionError('the values here must be numbers, not names', origin);
  const set = toCellSet(ranges.map(([least, most]): Interval => [evaluate(least, []), evaluate(most, [])]));
  if (set.flat().some((end) => Math.abs(end) > Number.MAX_SAFE_INTEGER))
    throw new DescriptionError('a cell may be beyond the limit of ±9 × 10^15 for integers: lower its limits', origin);
  if (set.length === 0 || !set.flat().every(Number.isInteger))
    throw new DescriptionError('a range must go from a whole number up to another, such as 1..9', origin);
  return set;
}

export function gridCells(
  cells: readonly Cell[],
  origin: Origin,
  resolve: Resolve,
): Pick<GridField, 'cells' | 'symbols' | 'spaced'> {
  refuseSlips(cells, origin);
  const numbers = integerRanges(cells, resolve);
  // A range of numbers that is empty or has a fraction for an end is refused here.
  for (const ends of numbers ?? []) if (variablesIn(...ends).length === 0) fixedSet([ends], origin);
  if (numbers) return { cells: numbers, spaced: true };
  const symbols = symbolsIn(cells, origin);
  const spaced = !cells.some((cell) => 'characters' in cell);
  if (symbols.length === 1 && [...symbols[0]].length > 1) throw new DescriptionError(QUOTE_HINT, origin, cells[0].at);
  if (!spaced && symbols.some((symbol) => [...symbol].length > 1))
    throw new DescriptionError('cells are either quoted characters or spaced values, not both', origin);
  return { cells: [[constant(0), constant(symbols.length - 1)]], symbols, spaced };
}

/** The values of a grid that a rule speaks of. */
export function ruleCells(grid: GridField, cells: readonly Cell[], origin: Origin, resolve: Resolve): CellSet {
  const refuse = (): never => {
    throw new DescriptionError(`\`${grid.origin.text}\` has no such cell`, origin, cells[0].at);
  };
  if (grid.symbols) {
    const places = symbolsIn(cells, origin).map((symbol) => grid.symbols?.indexOf(symbol) ?? -1);
    return places.includes(-1) ? refuse() : places.map((place) => [place, place]);
  }
  const set = fixedSet(integerRanges(cells, resolve) ?? refuse(), origin);
  if (variablesIn(...grid.cells.flat()).length > 0) return set;
  const held = common(set, fixedSet(grid.cells, grid.origin));
  return sizeOf(held) > 0 ? held : refuse();
}
