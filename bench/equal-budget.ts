/** gridproof and stock fast-check on each known mistake, with the same number of executions to find and to shrink. */

import fc from 'fast-check';
import { area, type Grid } from '../grid/grid.ts';
import type { GridMistake, GridProblem } from '../grid/problem.ts';
import { drawnGrid } from './grids.ts';
import { isWrongOn } from './least-areas.ts';
import { knownFaults, SEEDS, searchFor } from './shrinking.ts';

const EXECUTIONS = 1000;

/** Counts a tool's executions. Both tools are scored alike: by the smallest failing grid that they ran in time. */
class Score {
  leastArea = Infinity;
  private executions = 0;

  get isSpent(): boolean {
    return this.executions >= EXECUTIONS;
  }

  add(grid: Grid, isWrong: boolean): void {
    if (isWrong && !this.isSpent) this.leastArea = Math.min(this.leastArea, area(grid));
    this.executions++;
  }
}

type Tool = (problem: GridProblem, mistake: GridMistake, seed: number, score: Score) => Promise<void> | void;

const ours: Tool = async (problem, mistake, seed, score) => {
  await searchFor(problem, mistake, seed, (grid) => {
    score.add(grid, isWrongOn(problem, mistake.solve, grid));
    return score.isSpent;
  });
};

function stockGrids(problem: GridProblem): fc.Arbitrary<Grid> {
  const side = (sides: readonly number[]): fc.Arbitrary<number> =>
    fc.nat(sides.length - 1).map((index) => sides[index]);
  return fc.tuple(side(problem.heights), side(problem.widths)).chain(([rows, width]) => {
    const size = { rows, cols: problem.square ? rows : width };
    const length = (size.rows - 2 * problem.frame) * (size.cols - 2 * problem.frame);
    return fc
      .array(fc.nat(1), { minLength: length, maxLength: length })
      .map((cells) => drawnGrid(problem, size, (canvas) => canvas.cells.set(cells)));
  });
}

const stock: Tool = (problem, mistake, seed, score) => {
  const holds = (grid: Grid): boolean => {
    const isWrong = isWrongOn(problem, mistake.solve, grid);
    score.add(grid, isWrong);
    return !isWrong;
  };
  // fast-check has no limit on shrinking. An error in the arbitrary, unlike one in the property, ends its run.
  const spent = new Error('the executions are used up');
  const bounded = stockGrids(problem).map((grid) => {
    if (score.isSpent) throw spent;
    return grid;
  });
  try {
    fc.check(fc.property(bounded, holds), { seed, numRuns: EXECUTIONS });
  } catch (thrown) {
    if (thrown !== spent) throw thrown;
  }
};

export async function* equalBudget(): AsyncGenerator<string> {
  const faults = knownFaults();
  yield `\n| With ${EXECUTIONS} executions | Found | At the least area |\n| --- | --- | --- |`;
  for (const [name, tool] of Object.entries({ gridproof: ours, 'stock fast-check': stock })) {
    let [found, atLeast] = [0, 0];
    for (const { problem, mistake, least } of faults) {
      for (const seed of SEEDS) {
        const score = new Score();
        await tool(problem, mistake, seed, score);
        if (score.leastArea < Infinity) found++;
        if (score.leastArea === least) atLeast++;
      }
    }
    const known = faults.filter(({ least }) => least !== undefined);
    yield `| ${name} | ${found} of ${faults.length * SEEDS.length} | ${atLeast} of ${known.length * SEEDS.length} |`;
  }
}
