/** Mutants on a line that give the same results on every legal input, and why. */
export interface Equivalence {
  /** A part of the mutated line. */
  readonly line: string;
  /** A part of each replacement. Without it, every mutant on the line that survives. */
  readonly replacements?: readonly string[];
  readonly why: string;
}

const GUARD = 'It refuses sizes that no legal grid has. tests/solvers/solvers.test.ts checks that.';
const SHORT_CUT = 'Only a short cut is lost, and the longer way gives the same result.';
const UNREAD = 'The extra round writes only what is never read, or is written again first.';

/** By the path of the mutated file. */
export const EQUIVALENT_MUTANTS: Readonly<Record<string, readonly Equivalence[]>> = {
  'solvers/chessboard.ts': [
    { line: 'Math.max(rows, cols) > MAX_SIDE', why: GUARD },
    { line: 'throw new RangeError', why: GUARD },
    {
      line: 'const misses =',
      replacements: ['- SLACK'],
      why: 'There are at most 43 × 43 windows, which still fit.',
    },
    { line: 'col < cols', replacements: ['col <= cols'], why: UNREAD },
    { line: 'left < across', replacements: ['left <= across'], why: UNREAD },
    {
      line: 'four < windows',
      replacements: ['four <= windows'],
      why: 'The extra round has no window to look at.',
    },
    {
      line: 'getInt32(four, true)',
      replacements: ['false'],
      why: 'All four bytes get the same test, so their order is of no account.',
    },
    {
      line: '=== TOP_BITS',
      replacements: ['false', 'bias - word', 'CELLS / EACH_BYTE'],
      why: SHORT_CUT,
    },
    {
      line: 'costOf(window) < cost',
      replacements: ['<= cost'],
      why: 'It picks another window of the same cost.',
    },
    {
      line: 'const startsWhite',
      replacements: [') - window'],
      why: 'A difference is even exactly when the sum is.',
    },
  ],
  'solvers/cheese.ts': [
    { line: 'throw new RangeError', why: GUARD },
    {
      line: 'col < cols',
      replacements: ['col <= cols'],
      why: 'The extra word is only more air beyond the border.',
    },
    {
      line: 'isTouched[word] === 0',
      replacements: ['true'],
      why: 'A word whose cheese gained no side is looked at in vain.',
    },
    {
      line: 'stride < 32',
      replacements: ['false', 'stride <= 32', 'stride >= 32', '{}'],
      why: `${SHORT_CUT} A stride of 32 moves nothing.`,
    },
    {
      line: '& closed[word]) !== 0',
      replacements: ['true', 'false', '=== 0', '{}'],
      why: `${SHORT_CUT} The flood then crosses a word cell by cell.`,
    },
    { line: 'cells < 0', replacements: ['cells <= 0'], why: 'No empty set of cells ever joins.' },
    {
      line: 'melting === 0',
      replacements: ['false'],
      why: 'A word is touched only where cheese is left, and while there is any, some melts each hour.',
    },
  ],
  'solvers/quadtree.ts': [
    { line: 'throw new RangeError', why: GUARD },
    { line: 'row < size', replacements: ['row <= size'], why: UNREAD },
    { line: 'row < side', replacements: ['row <= side'], why: UNREAD },
    { line: 'side > 1', replacements: ['side >= 1'], why: UNREAD },
    {
      line: '(ones + 3)',
      replacements: ['1 + (ones >> 2)'],
      why: 'It differs only for four ones, where it sets a bit that is set already.',
    },
  ],
};
