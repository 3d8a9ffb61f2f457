import { drawGrid } from '../generators/draw-grid.ts';
import { distinct, type Grid } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { writeGrid } from '../grid/write.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom } from '../model/random.ts';
import type { Oracle } from '../model/subject.ts';
import type { ProgramOptions } from '../runners/program-subject.ts';
import { jobsOf, type ProveOptions, settingsOf } from './options.ts';

const PROBES = 4;

/** A few small, ordinary grids, the same in every run. */
export function probeGrids(problem: Problem, maxSize = problem.generateUpTo): Grid[] {
  const random = seededRandom(0);
  const grids = Array.from({ length: 4 * PROBES }, (_, index) =>
    drawGrid(limitedTo(problem, maxSize), index % 2 ? 'small' : 'tiny', random),
  );
  const ordinary = distinct(grids.filter((grid) => !problem.doubtful?.(grid)));
  return (ordinary.length > 0 ? ordinary : grids).slice(0, PROBES);
}

/** How a program is to be run. Without an oracle, its probes have no expected answers. */
export async function programOptions(
  problem: Problem,
  options: ProveOptions,
  oracle?: Oracle,
): Promise<ProgramOptions> {
  const grids = probeGrids(problem, options.maxSize);
  const expected = await oracle?.(grids);
  return {
    probes: grids.map((grid, index) => ({ input: writeGrid(problem, grid), expected: expected?.[index] })),
    jobs: jobsOf(options),
    timeout: settingsOf(options).timeout,
    fresh: options.fresh ?? false,
    sanitize: options.sanitize ?? true,
    signal: options.signal,
  };
}
