import { drawSize } from '../generators/draw-grid.ts';
import { countOfSize, everyGrid } from '../generators/enumerate.ts';
import { compare } from '../generators/shrink/order.ts';
import { shrinkGrid } from '../generators/shrink/shrink-grid.ts';
import type { GridList } from '../generators/sweeps.ts';
import { area, distinct, type Grid, longestSide, type Size, sizeName } from '../grid/grid.ts';
import { hasLegalSize, leastSize, limitedTo, marksOf, obeysRule, sizesUpTo } from '../grid/space.ts';
import { gridsOf, type Law } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom } from '../model/random.ts';
import type { Minimality } from '../model/report.ts';
import { Budget } from './budget.ts';
import { type Failure, lawOf } from './failure.ts';
import { type Judgement, judge, type Suspicion } from './judge.ts';
import type { Run } from './run.ts';
import { isDoubtful, keyOfTrial, type SaltedTrial, trialsOn } from './trial.ts';

/** Counts end the work on a quick subject, so that its result depends on no clock. Milliseconds end it on a slow one. */
const BUDGETS = {
  program: { moves: 15_000, enumeration: 8000, grids: 10_000 },
  other: { moves: 20_000, enumeration: 20_000, grids: 150_000 },
};
const MOST_CELLS = 8_000_000;
const MOST_CANDIDATES = 5000;
/** Where not all smaller grids can be run, this many of the smallest are, and as many generated ones. */
const FEW_GRIDS = 1000;
const SAMPLED_AREA = 200;
/** With more marks than this, the grid's own size is sampled too. */
const FEW_MARKS = 12;
const SALTS_PER_GRID = 6;
const SALTS_AT_THE_END = 40;

export const hasLeastArea = (problem: Problem, grid: Grid): boolean => area(grid) === area(leastSize(problem));

/** Walks from a failure to the simplest one of the same law, verdict and doubt. It can be read at any time. */
export class Shrinker {
  /** The first failure, then each simpler one. */
  readonly steps: Failure[];
  moveExecutions = 0;
  enumerationExecutions = 0;
  private settled: Minimality = 'cut-short';
  private readonly run: Run;
  private readonly law: Law;
  private readonly space: Problem;
  private readonly budget: typeof BUDGETS.program;
  private readonly tried = new Set<string>();
  /** Sizes of which every grid has been run without showing the failure. */
  private readonly cleared = new Set<string>();
  private candidates = 0;
  private cells = 0;
  /** A smaller grid hung, so what it would have shown is unknown. */
  private blindSpot = false;

  constructor(run: Run, first: Failure) {
    const { problem, subject } = run.court;
    this.run = run;
    this.steps = [first];
    this.law = lawOf(problem, first);
    this.space = limitedTo(problem, Math.max(run.plan.maxSide, ...gridsOf(first.trial).map(longestSide)));
    this.budget = subject.kind === 'program' ? BUDGETS.program : BUDGETS.other;
    this.tried.add(keyOfTrial(first.trial));
  }

  get best(): Failure {
    return this.steps[this.steps.length - 1];
  }

  private get isSingleGrid(): boolean {
    return this.best.trial.related.length === 0 && this.best.trial.given === undefined;
  }

  get minimality(): Minimality {
    return this.isSingleGrid && hasLeastArea(this.run.court.problem, this.best.trial.grid) ? 'smallest' : this.settled;
  }

  async shrink(): Promise<void> {
    this.settled = 'cut-short';
    const deadline = performance.now() + this.budget.moves;
    const withinBudget = (): boolean =>
      this.cells < MOST_CELLS && this.candidates < MOST_CANDIDATES && performance.now() < deadline;
    const fails = async (grid: Grid): Promise<boolean> =>
      (await this.tryMove(this.trialsOn(grid, SALTS_PER_GRID))).failure !== undefined;
    if (!(await shrinkGrid(this.space, this.best.trial.grid, fails, withinBudget))) return;
    if (!this.isSingleGrid) await this.simplifyRelated();
    this.settled = 'local';
    // Among doubtful grids the walk never looks at ordinary ones, which may be smaller and fail too.
    if (!this.isSingleGrid || this.best.doubtful) return;
    if (await this.findAmongSmaller()) return this.shrink();
    if (this.smallerSizes().length === 0 && !this.blindSpot) this.settled = 'smallest';
  }

  private trialsOn(grid: Grid, saltCount: number): SaltedTrial[] {
    const salts = Array.from({ length: saltCount }, (_, offset) => (this.best.trial.salt ?? 0) + offset);
    const trials = trialsOn(this.space, this.law, grid, salts);
    return trials.filter(
      (trial) => isDoubtful(this.space, trial) === this.best.doubtful && !this.tried.has(keyOfTrial(trial)),
    );
  }

  private async judge(trials: readonly SaltedTrial[]): Promise<Judgement> {
    const { court, settings } = this.run;
    const { verdict, alone, ms } = this.steps[0];
    const wanted = (suspicion: Suspicion): boolean => {
      this.blindSpot ||= suspicion.verdict === 'timeout' && verdict !== 'timeout';
      return suspicion.verdict === verdict && suspicion.alone === alone;
    };
    const timeout = court.pace.patience(settings.timeout, verdict === 'timeout' ? 0 : ms);
    const judgement = await judge(court, this.law, trials, { wanted, timeout });
    if (judgement.failure) this.steps.push(judgement.failure);
    return judgement;
  }

  private async tryMove(trials: readonly SaltedTrial[]): Promise<Judgement> {
    const { subject } = this.run.court;
    const before = subject.executions;
    for (const trial of trials) {
      this.tried.add(keyOfTrial(trial));
      this.candidates++;
      this.cells += area(trial.grid);
    }
    const judgement = await this.judge(trials);
    this.moveExecutions += subject.executions - before;
    return judgement;
  }

  /** Keeps the grid, and looks for simpler grids to relate it to. */
  private async simplifyRelated(): Promise<void> {
    const order = (a: SaltedTrial, b: SaltedTrial): number =>
      a.related.map((grid, index) => compare(this.space, grid, b.related[index] ?? grid)).find((sign) => sign !== 0) ??
      0;
    const { trial } = this.best;
    await this.tryMove(
      this.trialsOn(trial.grid, SALTS_AT_THE_END)
        .filter((other) => order(other, trial) < 0)
        .sort(order),
    );
  }

  private smallerSizes(): Size[] {
    const sizes = sizesUpTo(this.run.court.problem, area(this.best.trial.grid) - 1);
    return sizes.filter((size) => !this.cleared.has(sizeName(size)));
  }

  /** Runs the smaller sizes in full, as far as the budget allows, then a sample of the others. True if a grid fails. */
  private async findAmongSmaller(): Promise<boolean> {
    const open = (): Size[] => this.smallerSizes().filter((size) => hasLegalSize(this.space, size));
    const total = open().reduce((sum, size) => sum + countOfSize(this.space, size), 0);
    const before = this.best;
    const budget = new Budget(total <= this.budget.grids ? total : FEW_GRIDS, this.budget.enumeration);
    for (const size of open()) {
      if (!(await this.passesAll(everyGrid(this.space, size), budget))) break;
      this.cleared.add(sizeName(size));
    }
    const { grid } = before.trial;
    const isCluttered = marksOf(this.space, grid).marks.length > FEW_MARKS;
    const sizes = [...open(), ...(isCluttered ? [grid] : [])].filter((size) => area(size) <= SAMPLED_AREA);
    if (this.best === before && sizes.length > 0) {
      await this.passesAll(sampleOf(this.space, sizes), new Budget(FEW_GRIDS, this.budget.enumeration / 4));
    }
    return this.best !== before;
  }

  /** False if a grid fails, or the budget does not reach to the end. */
  private async passesAll({ count, gridAt }: GridList, budget: Budget): Promise<boolean> {
    const { subject } = this.run.court;
    const isSimpler = (grid: Grid): boolean =>
      obeysRule(this.space, grid) && compare(this.space, grid, this.best.trial.grid) < 0;
    for (let from = 0; from < count; ) {
      if (!budget.allows(count - from)) return false;
      const length = budget.take(count - from);
      const grids = Array.from({ length }, (_, offset) => gridAt(from + offset));
      const trials = distinct(grids.filter(isSimpler)).flatMap((grid) => this.trialsOn(grid, 1));
      const before = subject.executions;
      const { failure, costly, reached } = await this.judge(trials);
      this.enumerationExecutions += subject.executions - before;
      for (const trial of trials.slice(0, reached + 1)) this.tried.add(keyOfTrial(trial));
      if (failure || costly) return false;
      from += length;
    }
    return true;
  }
}

/** Generated grids of the given sizes. The greater sizes come more often, since they can show more. */
function sampleOf(space: Problem, sizes: readonly Size[]): GridList {
  return {
    count: FEW_GRIDS,
    gridAt(index) {
      const random = seededRandom(index);
      return drawSize(space, sizes[random.int(random.int(0, sizes.length - 1), sizes.length - 1)], random);
    },
  };
}
