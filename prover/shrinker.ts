import { compare } from '../generators/shrink/order.ts';
import { shrinkGrid } from '../generators/shrink/shrink-grid.ts';
import { area, type Grid } from '../grid/grid.ts';
import { leastSize } from '../grid/space.ts';
import type { Trial } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import type { Minimality } from '../model/report.ts';
import type { Court } from './court.ts';
import type { Descent } from './descent.ts';
import { SmallerGrids } from './smaller-grids.ts';
import type { SaltedTrial } from './trial.ts';

/** Counts end the work on a quick subject, so that its result depends on no clock. Milliseconds end it on a slow one. */
const BUDGETS = {
  program: { moveTime: 15_000, smaller: { time: 8000, grids: 10_000 } },
  other: { moveTime: 20_000, smaller: { time: 20_000, grids: 150_000 } },
};
const MOST_CELLS = 8_000_000;
const MOST_CANDIDATES = 5000;
const DRAWS_PER_GRID = 6;
const DRAWS_AT_THE_END = 40;

const isSingleGrid = ({ related, given }: Trial): boolean => related.length === 0 && given === undefined;

/** A single grid of the least area is the smallest, however far the shrinking came. */
export function minimalityOf(problem: Problem, trial: Trial, reached: Minimality = 'cut-short'): Minimality {
  return isSingleGrid(trial) && area(trial.grid) === area(leastSize(problem)) ? 'smallest' : reached;
}

/** Takes a descent as far as it goes: by moves, then through the smaller grids, and by moves again. */
export async function shrink({ problem, subject }: Court, descent: Descent): Promise<Minimality> {
  const budget = subject.kind === 'program' ? BUDGETS.program : BUDGETS.other;
  const smaller = new SmallerGrids(problem, descent, budget.smaller);
  const spent = { candidates: 0, cells: 0 };
  const fails = async (grid: Grid): Promise<boolean> => {
    const trials = descent.trialsOn(grid, DRAWS_PER_GRID);
    spent.candidates += trials.length;
    spent.cells += trials.length * area(grid);
    return (await descent.attempt(trials, 'moves')).failure !== undefined;
  };
  do {
    const deadline = performance.now() + budget.moveTime;
    const withinBudget = (): boolean =>
      spent.cells < MOST_CELLS && spent.candidates < MOST_CANDIDATES && performance.now() < deadline;
    if (!(await shrinkGrid(descent.space, descent.best.trial.grid, fails, withinBudget))) return 'cut-short';
    if (!isSingleGrid(descent.best.trial)) {
      await simplifyRelated(descent);
      return 'local';
    }
    // Among doubtful grids the walk never looks at ordinary ones, which may be smaller and fail too.
    if (descent.best.doubtful) return 'local';
  } while (await smaller.search());
  return smaller.areCleared ? 'smallest' : 'local';
}

/** Keeps the grid, and looks for simpler grids to relate it to. */
async function simplifyRelated(descent: Descent): Promise<void> {
  const order = (a: SaltedTrial, b: SaltedTrial): number => {
    const signs = a.related.map((grid, index) => compare(descent.space, grid, b.related[index] ?? grid));
    return signs.find((sign) => sign !== 0) ?? 0;
  };
  const { trial } = descent.best;
  const simpler = descent.trialsOn(trial.grid, DRAWS_AT_THE_END).filter((other) => order(other, trial) < 0);
  await descent.attempt(simpler.sort(order), 'moves');
}
