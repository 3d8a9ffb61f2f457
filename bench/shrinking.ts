/** Whether each known mistake is found, how small its counterexample gets, and after how many executions. */
import { prove } from '../api/prove.ts';
import { area, type Grid, sizeName } from '../grid/grid.ts';
import type { GridMistake, GridProblem, GridSolver } from '../grid/problem.ts';
import type { Finding } from '../model/report.ts';
import { problems } from '../properties/problems.ts';
import { isWrongOn, leastArea } from './least-areas.ts';
import { median } from './measure.ts';

export const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1);
const SMALL_AREA = 100;
/** Faults that need more cells than this take seconds each to shrink, so they get fewer seeds and a table of their own. */
const LARGE_AREA = 1000;
const LARGE_SEEDS = SEEDS.slice(0, 3);

interface Fault {
  readonly problem: GridProblem;
  readonly mistake: GridMistake;
  /** The least area of a counterexample, unless that is unknown or large. */
  readonly least: number | undefined;
}

export function knownFaults(): Fault[] {
  return problems.flatMap((problem) =>
    problem.mistakes.map((mistake) => {
      const least = leastArea(problem, mistake);
      // The fast solver stands in for the oracle: only executions are counted here, not time.
      const quick = { ...problem, oracle: problem.solver as GridSolver };
      return { problem: quick, mistake, least: least !== undefined && least <= LARGE_AREA ? least : undefined };
    }),
  );
}

/**
 * A copy of the problem has no stored cases. Without its own corner cases, more faults are first met on a generated grid.
 * `isEnough` sees each grid that is run, and can end the run.
 */
export async function searchFor(
  problem: GridProblem,
  mistake: GridMistake,
  seed: number,
  isEnough: (grid: Grid) => boolean = () => false,
): Promise<Finding | undefined> {
  const controller = new AbortController();
  const solver: GridSolver = (grid) => {
    if (isEnough(grid)) controller.abort();
    return mistake.solve(grid);
  };
  const report = await prove(
    { ...problem, mistakes: [], corners: {} },
    { signal: controller.signal, solver, seed, runs: 1000, laws: ['matches-oracle'], strict: true },
  );
  return report.problems[0].findings.at(0);
}

interface Trial extends Fault {
  readonly finding: Finding | undefined;
}

function summary(trials: readonly Trial[]): string[] {
  const share = (some: readonly Trial[], test: (trial: Trial) => boolean): string =>
    `${some.filter(test).length} of ${some.length}`;
  const executions = (some: readonly Trial[]): number =>
    median(some.flatMap(({ finding }) => (finding ? finding.shrinkExecutions + finding.enumerationExecutions : [])));
  const known = trials.filter(({ least }) => least !== undefined);
  const small = known.filter(({ least = 0 }) => least <= SMALL_AREA);
  const [worst] = [...new Set(small.map(({ mistake }) => mistake))]
    .map((mistake) => ({ mistake, count: executions(small.filter((trial) => trial.mistake === mistake)) }))
    .sort((a, b) => b.count - a.count);
  const found = share(trials, ({ finding }) => finding !== undefined);
  const atLeast = share(known, ({ finding, least }) => finding !== undefined && area(finding.picture) === least);
  return [
    '\n| Found | At the least area | Median executions to shrink | Highest median of one fault |',
    '| --- | --- | --- | --- |',
    `| ${found} | ${atLeast} | ${executions(small)} | ${worst.count} (${worst.mistake.name}) |`,
  ];
}

async function largeFault({ problem, mistake }: Fault): Promise<string> {
  const findings: Finding[] = [];
  for (const seed of LARGE_SEEDS) {
    const finding = await searchFor(problem, mistake, seed);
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
  const faults = knownFaults();
  const trials: Trial[] = [];
  for (const fault of faults) {
    const { problem, mistake, least } = fault;
    // A large fault only has to be found here.
    const isEnough = (grid: Grid): boolean => least === undefined && isWrongOn(problem, mistake.solve, grid);
    for (const seed of SEEDS) trials.push({ ...fault, finding: await searchFor(problem, mistake, seed, isEnough) });
  }
  yield* summary(trials);
  yield '\n| Large fault | Shrunk to | Marked cells | Minimality | Median shrink executions |';
  yield '| --- | --- | --- | --- | --- |';
  for (const fault of faults) if (fault.least === undefined) yield await largeFault(fault);
}
