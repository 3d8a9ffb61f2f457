// Type-checked and run against the installed package.
import * as fc from 'fast-check';
import { assertProved, cheese, defineProblem, grids, law, prove, type Report, solveCheese } from 'gridproof';

const walls = defineProblem({
  name: 'walls',
  rows: [1, 9],
  cols: [1, 9],
  symbols: ['.', '#'],
  oracle: (grid) =>
    grid
      .toArrays()
      .flat()
      .filter((cell) => cell === '#').length,
  // @ts-expect-error The symbols are inferred, so a mistyped one does not compile.
  doubtful: (grid) => grid.at(0, 0) === 'x',
  laws: [
    law('a-wall-adds-at-most-1', 'One more wall adds at most 1.', {
      related: (grid) => grid.with(0, 0, '#'),
      holds: (before, after) => after - before <= 1,
    }),
  ],
});

const report: Report = await prove(walls, { solver: (grid) => grid.cells.filter(Boolean).length, runs: 20 });
if (!report.ok) throw new Error('a right solver was accused');
await assertProved(cheese, solveCheese, { runs: 20 });
await fc.assert(fc.property(grids({ side: [1, 8], symbols: ['a', 'b'] }), (grid) => grid.rows === grid.cols));
