// The problem of version-1/, with its law written for today's library.
// The problem that the files beside it belong to: count the ones.
import { defineProblem, law, symmetriesKeepAnswer } from 'gridproof';

export const count = (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0);

export const definition = {
  name: 'ones',
  aliases: ['111'],
  rows: [1, 3],
  cols: [1, 3],
  symbols: ['0', '1'],
  oracle: count,
  solver: count,
  doubtful: (grid) => count(grid) === 0,
  laws: [
    symmetriesKeepAnswer('mirror'),
    law('a-row-bounds-answer', 'The answer is at least the ones of any row.', {
      given: (grid, random) => ({ row: random.int(0, grid.rows - 1) }),
      holds: (answer, _, { input: grid, given }) =>
        answer >= grid.toArrays()[given.row].filter((cell) => cell === '1').length,
    }),
  ],
  mistakes: [{ name: 'stops-at-two', advice: 'Count them all.', solve: (grid) => Math.min(2, count(grid)) }],
};

export default defineProblem(definition);
