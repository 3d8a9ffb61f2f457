import { drawSize } from '../generators/draw-grid.ts';
import { countOfSize, everyGrid } from '../generators/enumerate.ts';
import type { GridList } from '../generators/grid-list.ts';
import { compare } from '../generators/shrink/order.ts';
import { area, distinct, type Grid, type Size, sizeName } from '../grid/grid.ts';
import { hasLegalSize, marksOf, obeysRule, sizesUpTo } from '../grid/space.ts';
import { sum } from '../model/lists.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom } from '../model/random.ts';
import { Budget } from './budget.ts';
import type { Descent } from './descent.ts';

/** Where not all smaller grids can be run, this many of the smallest are, and as many generated ones. */
const FEW_GRIDS = 1000;
const SAMPLED_AREA = 200;
/** With more marks than this, the grid's own size is sampled too. */
const FEW_MARKS = 12;

/** How many grids may be enumerated, and for how many milliseconds. */
export interface Allowance {
  readonly grids: number;
  readonly time: number;
}

/** Looks for the failure among the grids of less area, which the moves have not reached. */
export class SmallerGrids {
  private readonly problem: Problem;
  private readonly descent: Descent;
  private readonly allowance: Allowance;
  /** Sizes of which every grid has been run without showing the failure. */
  private readonly cleared = new Set<string>();

  constructor(problem: Problem, descent: Descent, allowance: Allowance) {
    this.problem = problem;
    this.descent = descent;
    this.allowance = allowance;
  }

  /** Whether every one of them has been run to its end, those above --max-size too. */
  get areCleared(): boolean {
    return this.sizesLeft().length === 0 && !this.descent.hasBlindSpot;
  }

  /** Runs whole sizes as far as the allowance goes, then a sample of the others. True if a grid fails. */
  async search(): Promise<boolean> {
    const { space, best: start } = this.descent;
    const { grids, time } = this.allowance;
    const open = (): Size[] => this.sizesLeft().filter((size) => hasLegalSize(space, size));
    const total = sum(open().map((size) => countOfSize(space, size)));
    const budget = new Budget(total <= grids ? total : FEW_GRIDS, time);
    for (const size of open()) {
      if (!(await this.passesAll(everyGrid(space, size), budget))) break;
      this.cleared.add(sizeName(size));
    }
    if (this.descent.best !== start) return true;

    const { grid } = start.trial;
    const isCluttered = marksOf(space, grid).marks.length > FEW_MARKS;
    const sizes = [...open(), ...(isCluttered ? [grid] : [])].filter((size) => area(size) <= SAMPLED_AREA);
    if (sizes.length > 0) await this.passesAll(sampleOf(space, sizes), new Budget(FEW_GRIDS, time / 4));
    return this.descent.best !== start;
  }

  private sizesLeft(): Size[] {
    const sizes = sizesUpTo(this.problem, area(this.descent.best.trial.grid) - 1);
    return sizes.filter((size) => !this.cleared.has(sizeName(size)));
  }

  /** False if a grid fails, or the budget does not reach to the end. */
  private async passesAll({ count, gridAt }: GridList, budget: Budget): Promise<boolean> {
    const { descent } = this;
    const isSimpler = (grid: Grid): boolean =>
      obeysRule(descent.space, grid) && compare(descent.space, grid, descent.best.trial.grid) < 0;
    for (let from = 0; from < count; ) {
      if (!budget.allows(count - from)) return false;
      const length = budget.take(count - from);
      const grids = Array.from({ length }, (_, offset) => gridAt(from + offset));
      const trials = distinct(grids.filter(isSimpler)).flatMap((grid) => descent.trialsOn(grid, 1));
      const { failure, costly } = await descent.attempt(trials, 'enumeration');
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
