import { canonicalCode } from '../../generators/quadtree.ts';
import type { Grid } from '../../grid/grid.ts';
import type { GridLaw } from '../../grid/problem.ts';
import { mirror, transpose } from '../../grid/symmetries.ts';
import { cellAt, crop, invert, paint, quartersOf, wholeOf } from '../../grid/transform.ts';
import { cut } from '../../model/wording.ts';
import { decode } from '../../solvers/quadtree-decode.ts';
import { law } from '../define/law.ts';
import { imageOf, parseTree, reordered } from './tree.ts';

export interface QuadtreeInternals {
  encode(grid: Grid): string;
  decode(code: string, size: number): Grid;
}

function wellFormed(code: string): string {
  parseTree(code);
  return code;
}

const count = (code: string, pattern: RegExp): number => code.match(pattern)?.length ?? 0;

export const quadtreeLaws: GridLaw[] = [
  // The built-in solver brings its own decode, which is checked with it. Any other subject borrows that one.
  law('decode-encode-round-trip', "Decoding an image's code gives the image back.", {
    inspect: (solver: QuadtreeInternals, grid) =>
      solver.decode(solver.encode(grid), grid.rows).equals(grid) ? undefined : 'its code decodes to another image',
    read: (code, grid) => decode(code, grid.rows),
    holds: (decoded, _, { input }) => decoded.equals(input),
  }),

  law('encode-decode-round-trip', 'Encoding the image of a canonical code gives the code back.', {
    given: (grid, random) => ({ code: canonicalCode(grid.rows, random) }),
    inspect(solver: QuadtreeInternals, grid, { code }) {
      const again = solver.encode(solver.decode(code, grid.rows));
      return again === code ? undefined : `${cut(code, 80)} comes back as ${cut(again, 80)}`;
    },
    related: (grid, _, { code }) => imageOf(parseTree(code), grid),
    read: wellFormed,
    holds: (_, again, { given }) => again === given.code,
  }),

  law('code-is-canonical', 'A code holds no (0000) or (1111), and has 3 × groups + 1 leaves.', {
    read: wellFormed,
    holds: (code) => !/\((0000|1111)\)/.test(code) && count(code, /[01]/g) === 3 * count(code, /\(/g) + 1,
  }),

  law('doubling-keeps-code', 'Making every pixel 2×2 keeps the code.', {
    related: (grid) =>
      paint({ rows: 2 * grid.rows, cols: 2 * grid.cols }, grid.symbols, (row, col) => cellAt(grid, row >> 1, col >> 1)),
    read: wellFormed,
    holds: (code, doubled) => doubled === code,
  }),

  law('inverting-swaps-digits', "Inverting the image swaps the code's digits.", {
    related: (grid) => invert(grid),
    read: wellFormed,
    holds: (code, inverted) => inverted === code.replace(/[01]/g, (digit) => (digit === '0' ? '1' : '0')),
  }),

  law('quarters-compose', 'Four images as quarters give (abcd), or one digit when all four codes are that digit.', {
    applies: (grid) => grid.rows > 1,
    related: (grid) => quartersOf(wholeOf(grid)).map((quarter) => crop(grid, quarter)),
    read: wellFormed,
    holds: (whole, first, { answers }) =>
      whole === (first.length === 1 && answers.every((code) => code === first) ? first : `(${answers.join('')})`),
  }),

  law('mirroring-permutes-children', 'Mirroring the image turns every group (abcd) into (badc).', {
    related: (grid) => mirror(grid),
    read: wellFormed,
    holds: (code, mirrored) => mirrored === reordered(parseTree(code), [1, 0, 3, 2]),
  }),

  law('transposing-permutes-children', 'Transposing the image turns every group (abcd) into (acbd).', {
    related: (grid) => transpose(grid),
    read: wellFormed,
    holds: (code, transposed) => transposed === reordered(parseTree(code), [0, 2, 1, 3]),
  }),
];
