import { asyncProperty, check } from 'fast-check';
import type { Grid } from '../../grid/grid.ts';
import type { Source } from '../draw-grid.ts';
import { GridArbitrary } from '../grid-arbitrary.ts';

/**
 * Lets fast-check walk from a failing grid to ever simpler ones. `fails` sees each candidate, and keeps what it
 * needs. Resolves to true if the moves stalled, and to false if `withinBudget` ended the walk.
 */
export async function shrinkGrid(
  source: Source,
  start: Grid,
  fails: (candidate: Grid) => Promise<boolean>,
  withinBudget: () => boolean,
): Promise<boolean> {
  // fast-check takes anything that a predicate throws for one more failure, so it is carried past it.
  const thrown: unknown[] = [];
  let stalled = true;
  const goOn = (): boolean => {
    stalled &&= thrown.length === 0 && withinBudget();
    return stalled;
  };
  const arbitrary = new GridArbitrary(source, { goOn });
  const holds = async (grid: Grid): Promise<boolean> =>
    !grid.equals(start) && !(await fails(grid).catch((error: unknown) => void thrown.push(error)));
  // The parameters also undo whatever the caller has configured for fast-check globally.
  await check(asyncProperty(arbitrary, holds), {
    examples: [[start]],
    numRuns: 1,
    endOnFailure: false,
    path: '',
    timeout: undefined,
    interruptAfterTimeLimit: undefined,
    skipAllAfterTimeLimit: undefined,
  });
  if (thrown.length > 0) throw thrown[0];
  return stalled;
}
