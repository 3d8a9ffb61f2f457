import { basename } from 'node:path';
import { cornerCases, type NamedGrid } from '../generators/corners.ts';
import { checkRule } from '../generators/draw-grid.ts';
import { sampleGrid } from '../generators/grid-arbitrary.ts';
import { simplestFirst } from '../generators/shrink/order.ts';
import { keyOf } from '../grid/grid.ts';
import { greatestSize, limitedTo } from '../grid/space.ts';
import { writeGrid } from '../grid/write.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import { seedFrom } from '../model/random.ts';
import { checkStoredCases } from '../prover/check-stored-cases.ts';
import { firstFailure } from '../prover/first-failure.ts';
import { type ExportFormat, writeTestSet } from '../store/test-set.ts';
import { checkOptions } from './check-options.ts';
import { type FoundProblem, findProblem } from './find-problem.ts';
import { newPool } from './jobs.ts';
import { withOracle } from './open-oracle.ts';
import { withParties } from './open-subject.ts';
import { type ProveOptions, settingsOf } from './options.ts';
import { probeGrids } from './program-options.ts';
import { regressionsIn, shippedCases } from './stored-cases.ts';

export interface ExportOptions extends Pick<ProveOptions, 'strict' | 'regressions' | 'signal'> {
  readonly seed: number;
  readonly out: string;
  readonly format: ExportFormat;
}

const LARGEST_CASES = 5;

function largestCases(space: Problem, seed: number): NamedGrid[] {
  const { rows, cols } = greatestSize(space);
  const largest = { ...space, heights: [rows], widths: [cols] };
  return Array.from({ length: LARGEST_CASES }, (_, index) => ({
    name: `largest-${index + 1}`,
    grid: sampleGrid(space.legal ? space : largest, 'largest', seedFrom(seed, 'export', index)),
  }));
}

/** The first grid that each known mistake fails on, and a note for each mistake that has none. */
async function catchers(found: FoundProblem, options: ExportOptions, notes: string[]): Promise<NamedGrid[]> {
  const settings = settingsOf({ ...options, laws: [MATCHES_ORACLE], runs: 1000 });
  const grids: NamedGrid[] = [];
  const pool = newPool(options);
  try {
    for (const { name } of found.problem.mistakes) {
      const failure = await withParties({ ...found, who: { mistake: name } }, pool, options, (parties) =>
        firstFailure({ ...parties, cases: [] }, settings, !options.strict),
      );
      if (failure) grids.push({ name: `catches-${name}`, grid: failure.trial.grid });
      else
        notes.push(`No case catches ${name}${options.strict ? '' : '; a doubtful grid may, and --strict adds those'}.`);
    }
  } finally {
    pool.close();
  }
  return grids;
}

/** Writes a small, strong test set with the oracle's answers. */
export async function exportSet(
  reference: string,
  options: ExportOptions,
): Promise<{ count: number; notes: string[] }> {
  checkOptions(options);
  const found = await findProblem(reference);
  const { problem } = found;
  const space = limitedTo(problem, problem.generateUpTo);
  checkRule(space);
  const notes = problem.check
    ? ["The problem has several right answers: the files hold the oracle's, so a judge needs a checker of its own."]
    : [];
  const stored = [...shippedCases(problem), ...regressionsIn(problem, options.regressions)];
  const sample = { name: 'sample', grid: probeGrids(problem)[0] };
  const all = [
    ...cornerCases(space),
    ...stored.map(({ file, grid }) => ({ name: basename(file, '.in'), grid })),
    ...largestCases(space, options.seed),
    ...(await catchers(found, options, notes)),
    sample,
  ];
  const wanted = all.filter(({ grid }) => options.strict || !problem.doubtful?.(grid));
  const chosen = simplestFirst(
    problem,
    [...new Map(wanted.map((named) => [keyOf(named.grid), named])).values()],
    ({ grid }) => grid,
  );
  const answers = await withOracle(problem, options, async (oracle) => {
    await checkStoredCases({ problem, oracle }, stored);
    return oracle(chosen.map(({ grid }) => grid));
  });
  const cases = chosen.map((named, index) => ({
    name: named.name,
    input: writeGrid(problem, named.grid),
    answer: answers[index],
    isSample: named === sample,
  }));
  writeTestSet(options.out, problem, cases, options.format);
  return { count: cases.length, notes };
}
