import type { Grid } from '../../grid/grid.ts';
import type { GridMistake } from '../../grid/problem.ts';
import { cellAt, crop, paint, quartersOf, wholeOf } from '../../grid/transform.ts';
import type { Box } from '../../model/picture.ts';
import { sharedMistakes } from '../shared/mistakes.ts';

/** The steps of a usual solution, any of which a mistake replaces. */
interface Steps {
  isUniform(block: Grid): boolean;
  split(box: Box): Box[];
  join(codes: string[]): string;
}

const isUniform = ({ cells }: Grid): boolean => !cells.includes(1 - cells[0]);
const group = (codes: string[]): string => `(${codes.join('')})`;

function compressingWith(faulty: Partial<Steps>): (grid: Grid) => string {
  const steps: Steps = { isUniform, split: quartersOf, join: group, ...faulty };
  const compress = (grid: Grid, box: Box): string =>
    box.rows === 1 || steps.isUniform(crop(grid, box))
      ? String(cellAt(grid, box.top, box.left))
      : steps.join(steps.split(box).map((part) => compress(grid, part)));
  return (grid) => compress(grid, wholeOf(grid));
}

const rightly = compressingWith({});

function withoutLeadingZeros(grid: Grid): Grid {
  const zeros = grid.toArrays().map((row) => Math.max(0, row.indexOf('1')));
  return paint(grid, grid.symbols, (row, col) => Number(grid.at(row, col + zeros[row]) ?? 0));
}

/** Rewrites every group of a code, from the innermost out. `change` gets the codes within a group. */
function rewriteGroups(code: string, change: (parts: string[]) => string): string {
  const open: string[][] = [[]];
  for (const character of code) {
    if (character === '(') open.push([]);
    else {
      const part = character === ')' ? change(open.pop() as string[]) : character;
      open[open.length - 1].push(part);
    }
  }
  if (open.length !== 1) throw new Error('a parenthesis is not closed');
  return open[0].join('');
}

const inSortedOrder = (code: string): string => rewriteGroups(code, (parts) => group(parts.sort()));

const withoutNeedlessGroups = (code: string): string =>
  rewriteGroups(code, (parts) =>
    parts.length === 1 || /^(0000|1111)$/.test(parts.join('')) ? parts[0] : group(parts),
  );

const digitsOf = (code: string): string => code.replace(/[()]/g, '');

/** A buffer of fewer characters would be no buffer for a code, and a short answer may start the right one by chance. */
const LEAST_BUFFER = 60;

const eachAnswer =
  (fits: (actual: string, expected: string) => boolean): GridMistake['fits'] =>
  (answers) =>
    answers.every(({ actual, expected }) => actual === expected || fits(actual, expected));

export const quadtreeMistakes: GridMistake[] = [
  {
    name: 'quarters-column-by-column',
    advice: 'The order is upper-left, upper-right, lower-left, lower-right: check whether x and y are swapped.',
    solve: compressingWith({ join: ([a, b, c, d]) => group([a, c, b, d]) }),
  },
  {
    name: 'quarters-clockwise',
    advice: 'The lower-left quarter comes before the lower-right one.',
    solve: compressingWith({ join: ([a, b, c, d]) => group([a, b, d, c]) }),
  },
  {
    name: 'quarters-in-another-order',
    advice: 'The order of the quarters is upper-left, upper-right, lower-left, lower-right, at every depth.',
    solve: compressingWith({ join: ([a, b, c, d]) => group([c, d, a, b]) }),
    fits: eachAnswer((actual, expected) => inSortedOrder(actual) === inSortedOrder(expected)),
  },
  {
    name: 'needless-parentheses',
    advice: 'A uniform block, even the whole image, is one digit: put parentheses only round a block that is mixed.',
    solve: (grid) => (isUniform(grid) ? group([rightly(grid)]) : rightly(grid)),
    fits: eachAnswer((actual, expected) => withoutNeedlessGroups(actual) === expected),
  },
  {
    name: 'no-parentheses',
    advice: 'Put "(" and ")" round the four codes of every block that is split.',
    solve: compressingWith({ join: (codes) => codes.join('') }),
    fits: eachAnswer((actual, expected) => actual.length < expected.length && digitsOf(actual) === digitsOf(expected)),
  },
  {
    name: 'uniform-2x2-wrapped',
    advice: 'Test the whole image for uniformity first, also when N is 2.',
    solve: (grid) => (grid.rows === 2 ? group(grid.toArrays().flat()) : rightly(grid)),
  },
  {
    name: 'one-pixel-crashes',
    advice: 'N can be 1: a single pixel is its digit, and has no quarters.',
    solve(grid) {
      if (grid.rows === 1) throw new RangeError('index out of range');
      return rightly(grid);
    },
  },
  {
    name: 'every-block-split',
    advice: 'A uniform block is one digit, whatever its size: split only mixed blocks.',
    solve: compressingWith({ isUniform: () => false }),
  },
  {
    name: 'row-read-as-integer',
    advice: 'Read each row as text: as a number it loses its leading zeros.',
    solve: (grid) => rightly(withoutLeadingZeros(grid)),
  },
  {
    name: 'midpoint-ignores-offset',
    advice: "A block's midpoint is its own start plus half its side, not half its side alone.",
    solve: compressingWith({
      split: (box) =>
        quartersOf(wholeOf(box)).map((part) => ({ ...part, top: part.top || box.top, left: part.left || box.left })),
    }),
  },
  {
    name: 'quarters-ignore-offset',
    advice: "Add the block's own row and column to those of its quarters.",
    solve: compressingWith({ split: (box) => quartersOf(wholeOf(box)) }),
  },
  {
    name: 'equal-quarters-merged',
    advice: 'Merge four equal codes only if they are a single digit.',
    solve: compressingWith({ join: (codes) => (new Set(codes).size === 1 ? codes[0] : group(codes)) }),
  },
  {
    name: 'only-corners-compared',
    advice: 'A block is uniform only if all its pixels agree, not just its corners.',
    solve: compressingWith({
      isUniform: ({ cells, cols }) =>
        [cols - 1, cells.length - cols, cells.length - 1].every((cell) => cells[cell] === cells[0]),
    }),
  },
  {
    name: 'row-kept-in-32-bits',
    advice: 'A row has up to 64 pixels, so a bit mask for it needs 64 bits.',
    solve: (grid) => rightly(paint(grid, grid.symbols, (row, col) => cellAt(grid, row, col % 32))),
  },
  {
    name: 'code-buffer-too-short',
    advice: 'A code can be 6,826 characters long, which is more than N × N.',
    solve: (grid) => rightly(grid).slice(0, 4096),
    fits: eachAnswer((actual, expected) => actual.length >= LEAST_BUFFER && expected.startsWith(actual)),
  },
  ...sharedMistakes(rightly, '(0(0011)(0(0111)01)1)'),
];
