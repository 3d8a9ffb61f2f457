/** A sample input as lines of words, and the test of whether a guessed layout fits it. */
import { sum } from '../../model/lists.ts';
import { Lines } from '../text/lines.ts';

export interface SampleLine {
  readonly words: readonly string[];
  /** The number of its characters, if it is one word. Otherwise 0. */
  readonly letters: number;
  readonly followsBlank: boolean;
  /** How many lines from this one on have as many words, and how many have as many letters. */
  sameWords: number;
  sameLetters: number;
}

/** A size is one of the case's single values, by its place among them, or its square. Or else it is always the same. */
export type Size = { readonly scalar: number; readonly isSquared?: true } | { readonly fixed: number };

export type Part =
  /** A line of `scalars` single values, and then perhaps a list whose items have `width` values each. */
  | { readonly is: 'values'; readonly scalars: number; readonly list?: { length: Size; width: number } }
  | { readonly is: 'list'; readonly length: Size; readonly width: number }
  /** Lines of different lengths. A `counted` line starts with the number of its items, and each of `shapes` with its tag. */
  | { readonly is: 'triangle' | 'counted' | 'shapes'; readonly length: Size; readonly width: number }
  | { readonly is: 'grid'; readonly sides: readonly Size[]; readonly spaced: boolean };

export interface Guess {
  readonly cases?: 'counted' | 'until' | 'end';
  readonly parts: readonly Part[];
}

/** One case: its single values, and the line at which each part starts. The last of `starts` is its end. */
export interface SampleCase {
  readonly lines: readonly SampleLine[];
  readonly scalars: readonly string[];
  readonly starts: readonly number[];
}

/** A word such as 0110 is no integer here, since no judge writes one so. */
export const isInteger = (word: string): boolean => /^(0|-?[1-9]\d{0,14})$/.test(word);

export function readSample(input: string | Uint8Array, source: string): SampleLine[] {
  const text = new Lines(input, source);
  const lines: SampleLine[] = [];
  while (text.peek() !== undefined) {
    const followsBlank = text.isNextBlank();
    const words = text.take().split(/\s+/);
    const letters = words.length === 1 ? [...words[0]].length : 0;
    lines.push({ words, letters, followsBlank, sameWords: 1, sameLetters: 1 });
  }
  for (let at = lines.length - 2; at >= 0; at--) {
    const [line, next] = [lines[at], lines[at + 1]];
    if (line.words.length === next.words.length) line.sameWords += next.sameWords;
    if (line.letters === next.letters) line.sameLetters += next.sameLetters;
  }
  return lines;
}

/** NaN, if the value is no integer. */
export function sizeIn(scalars: readonly string[], size: Size): number {
  if ('fixed' in size) return size.fixed;
  return isInteger(scalars[size.scalar]) ? Number(scalars[size.scalar]) ** (size.isSquared ? 2 : 1) : Number.NaN;
}

export function sizesOf(part: Part): readonly Size[] {
  if (part.is === 'values') return part.list ? [part.list.length] : [];
  return part.is === 'grid' ? part.sides : [part.length];
}

/** What tells the shapes of lines apart: a digit, a word or a sign. */
const TAG = /^(\d|[a-z_]+|[-+?!])$/i;
const MOST_SHAPES = 8;
/** The most values on a line that get names of their own. */
export const MOST_NAMES = 8;

/** Whether `length` lines from `start` on are those of a part whose lines differ in length. */
function fitsUneven(
  is: Part['is'],
  width: number,
  lines: readonly SampleLine[],
  start: number,
  length: number,
): boolean {
  const widths = new Map<string, number>();
  for (let item = 0; item < length; item++) {
    const { words } = lines[start + item];
    const [first] = words;
    if (is === 'triangle' && words.length !== item + 1) return false;
    if (is === 'counted' && words.length !== 1 + Number(first) * width) return false;
    if (is !== 'shapes') continue;
    if (!widths.has(first)) widths.set(first, words.length);
    if (!TAG.test(first) || widths.get(first) !== words.length) return false;
    if (widths.size > MOST_SHAPES || words.length > MOST_NAMES) return false;
  }
  return true;
}

/** How many lines a part takes where a case has got to, or nothing if it does not fit there. `scalars` includes its own. */
function countLines(part: Part, one: SampleCase, scalars: readonly string[]): number | undefined {
  const line = one.lines[endOf(one)] as SampleLine | undefined;
  const sizes = sizesOf(part).map((size) => sizeIn(scalars, size));
  if (part.is === 'values') {
    const words = part.scalars + sum(sizes) * (part.list?.width ?? 0);
    if (words < part.scalars) return undefined;
    if (words === 0) return 0;
    return words === line?.words.length ? 1 : undefined;
  }
  if (part.is !== 'grid' && sizes[0] === 0) return 0;
  if (part.is !== 'grid' && part.is !== 'list') {
    const [length] = sizes;
    const hasRoom = length > 0 && endOf(one) + length <= one.lines.length;
    return hasRoom && fitsUneven(part.is, part.width, one.lines, endOf(one), length) ? length : undefined;
  }
  const width = part.is === 'list' ? part.width : sizes.pop();
  const height = sizes.reduce((product, side) => product * side);
  if (!line || !width || !sizes.every((side) => side >= 1)) return undefined;
  const isSpaced = part.is === 'list' || part.spaced;
  const [found, alike] = isSpaced ? [line.words.length, line.sameWords] : [line.letters, line.sameLetters];
  return found === width && height <= alike ? height : undefined;
}

export const emptyCase = (lines: readonly SampleLine[], start: number): SampleCase => ({
  lines,
  scalars: [],
  starts: [start],
});

export const endOf = ({ starts }: SampleCase): number => starts[starts.length - 1];

/** The case with one more part, if that fits the lines that follow. */
export function withPart(one: SampleCase, part: Part): SampleCase | undefined {
  const line = one.lines[endOf(one)] as SampleLine | undefined;
  const scalars = part.is === 'values' ? [...one.scalars, ...(line?.words.slice(0, part.scalars) ?? [])] : one.scalars;
  const count = countLines(part, one, scalars);
  return count === undefined ? undefined : { lines: one.lines, scalars, starts: [...one.starts, endOf(one) + count] };
}

/** The lines that a part takes in a case. */
export const linesIn = ({ lines, starts }: SampleCase, place: number): SampleLine[] =>
  lines.slice(starts[place], starts[place + 1]);

/** Whether a part is a grid with several layers in a case, and blank lines stand between them and nowhere else in it. */
export function hasLayerGaps(part: Part, one: SampleCase, place: number): boolean {
  if (part.is !== 'grid' || part.sides.length < 3) return false;
  const [layers, rows] = part.sides.map((side) => sizeIn(one.scalars, side));
  return layers > 1 && linesIn(one, place).every((line, row) => row === 0 || line.followsBlank === (row % rows === 0));
}

/** A line such as `0 0`, `-1` or `END`. */
const mayClose = ({ words }: SampleLine): boolean =>
  words.length <= 4 && words.every((word) => /^(0|-1|#|\*|end)$/i.test(word));

/** The lines that hold the cases, without the number of cases and the closing line. Nothing, if the form does not fit. */
export function caseLines(lines: readonly SampleLine[], cases: Guess['cases']): [number, number] | undefined {
  if (cases === 'counted') return /^[1-9]\d*$/.test(lines[0].words.join(' ')) ? [1, lines.length] : undefined;
  if (cases === 'until') return mayClose(lines[lines.length - 1]) ? [0, lines.length - 1] : undefined;
  return [0, lines.length];
}

/** The cases of a sample, if the guess accounts for all its lines. */
export function splitCases(lines: readonly SampleLine[], { cases, parts }: Guess): SampleCase[] | undefined {
  const [start, end] = caseLines(lines, cases) ?? [0, 0];
  const wanted = cases === 'counted' ? Number(lines[0].words[0]) : cases ? undefined : 1;
  const found: SampleCase[] = [];
  let at = start;
  while (at < end && found.length !== wanted) {
    const one = parts.reduce<SampleCase | undefined>(
      (before, part) => before && withPart(before, part),
      emptyCase(lines, at),
    );
    if (!one) return undefined;
    found.push(one);
    at = endOf(one);
  }
  return at === end && found.length === (wanted ?? Math.max(1, found.length)) ? found : undefined;
}
