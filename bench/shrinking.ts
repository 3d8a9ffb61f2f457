import fc from 'fast-check';
import { prove } from '../api/prove.ts';
import { fromCanvas } from '../generators/random/canvas.ts';
import { area, type Grid, sizeName } from '../grid/grid.ts';
import type { GridMistake, GridProblem, GridSolver } from '../grid/problem.ts';
import { insideOf } from '../grid/space.ts';
import type { Finding } from '../model/report.ts';
import { problems } from '../properties/problems.ts';
import { isWrongOn, leastArea } from './least-areas.ts';
import { median } from './measure.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1);
const SMALL_AREA = 100;
const STOCK_RUNS = 500;
/** Stock shrinking of a large grid can run for hours. Past this many executions it keeps what it has. */
const STOCK_SHRINKS = 1000;
/** Faults that need more cells than this take seconds each to shrink, so they get fewer seeds and a table of their own. */
const LARGE_AREA = 1000;
const LARGE_SEEDS = SEEDS.slice(0, 3);

interface Result {
  readonly area: number;
  readonly moves: number;
  readonly enumerated: number;
}

/** A copy of the problem has no stored cases. Without its own corner cases, more faults are first met on a generated grid. */
async function findingOf(
  problem: GridProblem,
  mistake: GridMistake,
  seed: number,
  shrinks: boolean,
): Promise<Finding | undefined> {
  const bare = { ...problem, mistakes: [], corners: {} };
  const controller = new AbortController();
  const stoppingAtFailure: GridSolver = (grid) => {
    if (isWrongOn(problem, mistake.solve, grid)) controller.abort();
    return mistake.solve(grid);
  };
  const report = await prove(bare, {
    signal: controller.signal,
    solver: shrinks ? mistake.solve : stoppingAtFailure,
    seed,
    runs: 1000,
    laws: ['matches-oracle'],
    strict: true,
  });
  return report.problems[0].findings.at(0);
}

async function ours(
  problem: GridProblem,
  mistake: GridMistake,
  seed: number,
  shrinks: boolean,
): Promise<Result | undefined> {
  const finding = await findingOf(problem, mistake, seed, shrinks);
  return (
    finding && {
      area: area(finding.picture),
      moves: finding.shrinkExecutions,
      enumerated: finding.enumerationExecutions,
    }
  );
}

function stockGrids(problem: GridProblem): fc.Arbitrary<Grid> {
  const side = (sides: readonly number[]): fc.Arbitrary<number> =>
    fc.nat(sides.length - 1).map((index) => sides[index]);
  return fc.tuple(side(problem.heights), side(problem.widths)).chain(([rows, width]) => {
    const size = { rows, cols: problem.square ? rows : width };
    const length = area(insideOf(problem, size));
    return fc
      .array(fc.nat(1), { minLength: length, maxLength: length })
      .map((cells) => fromCanvas(problem, size, (canvas) => canvas.cells.set(cells)));
  });
}

function stock(problem: GridProblem, mistake: GridMistake, seed: number, shrinks: boolean): Result | undefined {
  let last: Grid | undefined;
  let moves = 0;
  const budgetSpent = new Error('enough');
  const holds = (grid: Grid): boolean => {
    if (last) moves++;
    if (!isWrongOn(problem, mistake.solve, grid)) return true;
    last = grid;
    return false;
  };
  const bounded = stockGrids(problem).map((grid) => {
    if (moves >= STOCK_SHRINKS) throw budgetSpent;
    return grid;
  });
  try {
    fc.check(fc.property(bounded, holds), { seed, numRuns: STOCK_RUNS, endOnFailure: !shrinks });
  } catch (thrown) {
    if (thrown !== budgetSpent) throw thrown;
  }
  return last && { area: area(last), moves, enumerated: 0 };
}

interface Trial {
  readonly least: number | undefined;
  readonly result: Result | undefined;
}

function summary(name: string, trials: readonly Trial[]): string {
  const share = (some: readonly Trial[], test: (trial: Trial) => boolean): string =>
    `${some.filter(test).length} of ${some.length}`;
  const known = trials.filter(({ least }) => least !== undefined);
  const small = known.flatMap(({ least = 0, result }) => (least <= SMALL_AREA && result ? [result] : []));
  const found = share(trials, ({ result }) => result !== undefined);
  const least = share(known, (trial) => trial.result?.area === trial.least);
  return `| ${name} | ${found} | ${least} | ${median(small.map(({ moves }) => moves))} | ${median(small.map(({ moves, enumerated }) => moves + enumerated))} |`;
}

async function largeFault(problem: GridProblem, mistake: GridMistake): Promise<string> {
  const findings: Finding[] = [];
  for (const seed of LARGE_SEEDS) {
    const finding = await findingOf(problem, mistake, seed, true);
    if (finding) findings.push(finding);
  }
  const each = (read: (finding: Finding) => unknown): string => [...new Set(findings.map(read))].join(', ');
  const columns = [
    `${problem.name} ${mistake.name}`,
    each(({ picture }) => sizeName(picture)),
    each(({ marks }) => marks),
    each(({ minimality }) => minimality),
    median(findings.map(({ shrinkExecutions }) => shrinkExecutions)),
  ];
  return `| ${columns.join(' | ')} |`;
}

export async function* shrinking(): AsyncGenerator<string> {
  const trials: Record<'gridproof' | 'stock', Trial[]> = { gridproof: [], stock: [] };
  const large: string[] = [];
  let worst = { name: '', moves: 0 };
  for (const problem of problems) {
    for (const mistake of problem.mistakes) {
      console.error(`${problem.name} ${mistake.name}`);
      const known = leastArea(problem, mistake);
      const shrinks = known !== undefined && known <= LARGE_AREA;
      const least = shrinks ? known : undefined;
      // The fast solver stands in for the oracle: only executions are counted here, not time.
      const quick = { ...problem, oracle: problem.solver as GridSolver };
      for (const seed of SEEDS) {
        trials.gridproof.push({ least, result: await ours(quick, mistake, seed, shrinks) });
        trials.stock.push({ least, result: stock(quick, mistake, seed, shrinks) });
      }
      if (!shrinks) large.push(await largeFault(quick, mistake));
      const moves = median(trials.gridproof.slice(-SEEDS.length).map(({ result }) => result?.moves ?? 0));
      if ((least ?? Infinity) <= SMALL_AREA && moves > worst.moves) worst = { name: mistake.name, moves };
    }
  }
  yield '\n| Shrinker | Found | At the least area | Median shrink executions | With the smaller grids run afterwards |';
  yield '| --- | --- | --- | --- | --- |';
  yield summary('gridproof', trials.gridproof);
  yield summary('stock fast-check', trials.stock);
  yield `\nThe highest median of any one small fault is ${worst.moves}, for ${worst.name}.`;
  yield '\n| Large fault | Shrunk to | Marked cells | Minimality | Median shrink executions |';
  yield '| --- | --- | --- | --- | --- |';
  yield* large;
}
