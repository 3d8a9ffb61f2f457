/** Mutants on a line of a solver that give the same results on every legal grid, and why. */
export interface Equivalence {
  readonly solver: string;
  /** A part of the mutated line. */
  readonly line: string;
  /** A part of each replacement. Without it, every mutant on the line that survives. */
  readonly replacements?: readonly string[];
  readonly why: string;
}

const GUARD = 'It refuses sizes that no legal grid has. tests/solvers.test.ts checks that.';
const SHORT_CUT = 'Only a short cut is lost, and the longer way gives the same result.';
const UNREAD = 'The extra round writes only what is never read, or is written again first.';

export const EQUIVALENT_MUTANTS: readonly Equivalence[] = [
  { solver: 'chessboard', line: 'Math.max(rows, cols) > MAX_SIDE', why: GUARD },
  { solver: 'chessboard', line: 'throw new RangeError', why: GUARD },
  {
    solver: 'chessboard',
    line: 'const misses =',
    replacements: ['- SLACK'],
    why: 'There are at most 43 × 43 windows, which still fit.',
  },
  { solver: 'chessboard', line: 'col < cols', replacements: ['col <= cols'], why: UNREAD },
  { solver: 'chessboard', line: 'left < across', replacements: ['left <= across'], why: UNREAD },
  {
    solver: 'chessboard',
    line: 'four < windows',
    replacements: ['four <= windows'],
    why: 'The extra round has no window to look at.',
  },
  {
    solver: 'chessboard',
    line: 'getInt32(four, true)',
    replacements: ['false'],
    why: 'All four bytes get the same test, so their order is of no account.',
  },
  {
    solver: 'chessboard',
    line: '=== TOP_BITS',
    replacements: ['false', 'bias - word', 'CELLS / EACH_BYTE'],
    why: SHORT_CUT,
  },
  {
    solver: 'chessboard',
    line: 'costOf(window) < cost',
    replacements: ['<= cost'],
    why: 'It picks another window of the same cost.',
  },
  {
    solver: 'chessboard',
    line: 'const startsWhite',
    replacements: [') - window'],
    why: 'A difference is even exactly when the sum is.',
  },

  { solver: 'cheese', line: 'throw new RangeError', why: GUARD },
  {
    solver: 'cheese',
    line: 'col < cols',
    replacements: ['col <= cols'],
    why: 'The extra word is only more air beyond the border.',
  },
  {
    solver: 'cheese',
    line: 'isTouched[word] === 0',
    replacements: ['true'],
    why: 'A word whose cheese gained no side is looked at in vain.',
  },
  {
    solver: 'cheese',
    line: 'stride < 32',
    replacements: ['false', 'stride <= 32', 'stride >= 32', '{}'],
    why: `${SHORT_CUT} A stride of 32 moves nothing.`,
  },
  {
    solver: 'cheese',
    line: '& closed[word]) !== 0',
    replacements: ['true', 'false', '=== 0', '{}'],
    why: `${SHORT_CUT} The flood then crosses a word cell by cell.`,
  },
  { solver: 'cheese', line: 'cells < 0', replacements: ['cells <= 0'], why: 'No empty set of cells ever joins.' },
  {
    solver: 'cheese',
    line: 'melting === 0',
    replacements: ['false'],
    why: 'A word is touched only where cheese is left, and while there is any, some melts each hour.',
  },

  { solver: 'quadtree', line: 'throw new RangeError', why: GUARD },
  { solver: 'quadtree', line: 'row < size', replacements: ['row <= size'], why: UNREAD },
  { solver: 'quadtree', line: 'row < side', replacements: ['row <= side'], why: UNREAD },
  { solver: 'quadtree', line: 'side > 1', replacements: ['side >= 1'], why: UNREAD },
  {
    solver: 'quadtree',
    line: '(ones + 3)',
    replacements: ['1 + (ones >> 2)'],
    why: 'It differs only for four ones, where it sets a bit that is set already.',
  },
];
