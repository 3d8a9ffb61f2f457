import { basename } from 'node:path';
import type { InputKind, NamedInput } from '../model/input-kind.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import { distinct, range } from '../model/lists.ts';
import { simplestFirst } from '../model/order.ts';
import { seededRandom, seedFrom } from '../model/random.ts';
import { stopIfAborted } from '../model/subject.ts';
import { checkStoredCases } from '../prover/cases/check-stored.ts';
import { startRun } from '../prover/context.ts';
import { firstFailure } from '../prover/run.ts';
import { type ExportFormat, writeTestSet } from '../store/test-set.ts';
import { checkOptions, type Options, toSettings } from './options.ts';
import { type FoundProblem, findProblem } from './target/find-problem.ts';
import { withOracle } from './target/open-oracle.ts';
import { withTarget } from './target/open-target.ts';
import { probeInputs } from './target/program-options.ts';
import { regressionsIn, shippedCases } from './target/stored-cases.ts';
import { newPool } from './worker/pool.ts';

export interface ExportOptions extends Pick<Options, 'strict' | 'regressions' | 'signal'> {
  readonly seed: number;
  readonly out: string;
  readonly format: ExportFormat;
}

const LARGEST_CASES = 5;

function largestCases(kind: InputKind, seed: number): NamedInput[] {
  return range(LARGEST_CASES).map((index) => ({
    name: `largest-${index + 1}`,
    input: kind.generateGreatest(seededRandom(seedFrom(seed, 'export', index))),
  }));
}

/** The first input that each known mistake fails on, and a note for each mistake that has none. */
async function catchMistakes(found: FoundProblem, options: ExportOptions, notes: string[]): Promise<NamedInput[]> {
  const settings = toSettings({ ...options, laws: [MATCHES_ORACLE], runs: 1000 });
  const inputs: NamedInput[] = [];
  const pool = newPool(options);
  try {
    for (const { name } of found.problem.mistakes) {
      const failure = await withTarget({ ...found, mistake: name }, pool, options, (target) => {
        const run = startRun(target, settings);
        run.state.skipsDoubtful = !options.strict;
        return firstFailure(run);
      });
      stopIfAborted(options.signal);
      if (failure) inputs.push({ name: `catches-${name}`, input: failure.case.input });
      else
        notes.push(`No case catches ${name}${options.strict ? '' : '; a doubtful grid may, and --strict adds those'}.`);
    }
  } finally {
    pool.close();
  }
  return inputs;
}

/** Writes a small, strong test set with the oracle's answers. */
export async function exportSet(
  reference: string,
  options: ExportOptions,
): Promise<{ count: number; notes: string[] }> {
  checkOptions(options);
  const found = await findProblem(reference);
  const { problem } = found;
  const kind = problem.kind.limitedTo(problem.kind.generateUpTo);
  kind.checkRules();
  const notes = problem.check
    ? ["The problem has several right answers: the files hold the oracle's, so a judge needs a checker of its own."]
    : [];
  const stored = [...shippedCases(found), ...regressionsIn(problem, options.regressions)];
  const sample = { name: 'sample', input: probeInputs(problem)[0] };
  // Of equal inputs the first is kept, so the more telling names come first.
  const all = [
    sample,
    ...(await catchMistakes(found, options, notes)),
    ...largestCases(kind, options.seed),
    ...stored.map(({ file, input }) => ({ name: basename(file, '.in'), input })),
    ...kind.corners(),
  ];
  const wanted = all.filter(({ input }) => options.strict || !problem.doubtful?.(input));
  const chosen = simplestFirst(
    kind,
    distinct(wanted, ({ input }) => kind.key(input)),
  );
  const answers = await withOracle(found, options, async (oracle) => {
    await checkStoredCases({ problem, oracle }, stored);
    return oracle(chosen.map(({ input }) => input));
  });
  const cases = chosen.map((named, index) => ({
    name: named.name,
    input: kind.write(named.input),
    answer: answers[index].output,
    isSample: named === sample,
  }));
  writeTestSet(options.out, problem, cases, options.format);
  return { count: cases.length, notes };
}
