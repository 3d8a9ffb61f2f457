import { drawGrid } from '../generators/draw-grid.ts';
import { distinct, type Grid } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { writeGrid } from '../grid/write.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom } from '../model/random.ts';
import type { Oracle } from '../model/subject.ts';
import { functionOracle, programOracle } from '../runners/oracles.ts';
import { readSource } from '../runners/source-file.ts';
import { jobsOf, type ProveOptions } from './options.ts';

/** A short --timeout is meant for the subject: the oracle is naive on purpose. */
const LEAST_TIMEOUT = 10_000;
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

/** Lends out a problem's oracle. One that is a program is built first, and ended afterwards. */
export async function withOracle<T>(
  problem: Problem,
  options: ProveOptions,
  use: (oracle: Oracle) => Promise<T>,
): Promise<T> {
  const timeout = Math.max(options.timeout ?? 0, LEAST_TIMEOUT);
  if (typeof problem.oracle === 'function') return use(functionOracle(problem.oracle, timeout));
  const { fileSubject } = await import('../runners/program-subject.ts');
  const program = await fileSubject(readSource(problem.oracle.file), problem, {
    probes: probeGrids(problem, options.maxSize).map((grid) => ({ input: writeGrid(problem, grid) })),
    jobs: jobsOf(options),
    fresh: options.fresh ?? false,
    sanitize: false,
    signal: options.signal,
    timeout,
  });
  try {
    return await use(programOracle(program));
  } finally {
    program.close();
  }
}
