import { isLegal, marksOf } from '../grid/space.ts';
import { flip } from '../grid/transform.ts';
import { type Failure, isCostly, lawOf } from './failure.ts';
import { judge } from './judge.ts';
import type { Run } from './run.ts';
import { makeTrial } from './trial.ts';

/** In a larger grid, only the cells that differ from the blank one are tried. */
const MOST_CELLS = 256;
const MOST_TIME = 3000;
const BATCH = 16;

/** The cells of which any one, flipped, makes the case pass. For a slow subject, those found in a few seconds. */
export async function cellsThatMatter({ court, settings }: Run, failure: Failure): Promise<number[]> {
  const { problem, pace } = court;
  const { grid, related, given } = failure.trial;
  if (related.length > 0 || given !== undefined || isCostly(failure.verdict)) return [];
  const law = lawOf(problem, failure);
  const cells =
    grid.cells.length <= MOST_CELLS ? [...grid.cells.keys()] : marksOf(problem, grid).marks.slice(0, MOST_CELLS / 4);
  const flips = cells.flatMap((cell) => {
    const flipped = flip(grid, cell);
    const trial = isLegal(problem, flipped) ? makeTrial(problem, law, flipped, 0) : undefined;
    return trial ? [{ cell, trial }] : [];
  });

  const mattering: number[] = [];
  const timeout = pace.patience(settings.timeout, failure.ms);
  const deadline = performance.now() + MOST_TIME;
  while (flips.length > 0 && performance.now() < deadline) {
    const failing = new Set<number>();
    const wanted = (_: unknown, index: number): boolean => !failing.add(index);
    const { reached } = await judge(
      court,
      law,
      flips.slice(0, BATCH).map(({ trial }) => trial),
      { wanted, timeout },
    );
    mattering.push(
      ...flips
        .splice(0, reached)
        .filter((_, index) => !failing.has(index))
        .map(({ cell }) => cell),
    );
  }
  return mattering;
}
