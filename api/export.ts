import { basename } from 'node:path';
import { GridproofError } from '../model/error.ts';
import type { InputKind, NamedInput, Scale } from '../model/input-kind.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import { distinct, range } from '../model/lists.ts';
import { simplestFirst } from '../model/order.ts';
import { seededRandom, seedFrom } from '../model/random.ts';
import { stopIfAborted } from '../model/subject.ts';
import { counted } from '../model/wording.ts';
import { checkStoredCases } from '../prover/cases/check-stored.ts';
import { startRun } from '../prover/context.ts';
import { refusals } from '../prover/execute/admit.ts';
import { firstFailure } from '../prover/run.ts';
import type { Target } from '../prover/target.ts';
import { skippedLines } from '../reports/subject-table.ts';
import { casePath, type ExportFormat, writeTestSet } from '../store/test-set.ts';
import { checkOptions, type Options, toSettings } from './options.ts';
import type { Hooks } from './run-proof.ts';
import { type FoundProblem, findProblem } from './target/find-problem.ts';
import { withHelpers } from './target/open-helpers.ts';
import { missingOracle, withOracle } from './target/open-oracle.ts';
import { withTarget } from './target/open-target.ts';
import { probeInputs } from './target/program-options.ts';
import { withOracleOption } from './target/select.ts';
import { optionsOf } from './target/spec.ts';
import { regressionsIn, shippedCases } from './target/stored-cases.ts';
import { newPool } from './worker/pool.ts';
import { findCatches, searchSolutions } from './wrong-solutions.ts';

export interface ExportOptions
  extends Pick<
      Options,
      'oracle' | 'validator' | 'strict' | 'regressions' | 'signal' | 'checker' | 'runs' | 'time' | 'timeout'
    >,
    Pick<Hooks, 'onProgress'> {
  /** Solutions, or folders of them, that the set should catch if they are wrong. */
  readonly solver?: readonly string[];
  readonly seed: number;
  readonly out: string;
  readonly format: ExportFormat;
}

export interface Exported {
  readonly count: number;
  readonly notes: string[];
  /** A line for each solution: the case that catches it, or why none does. */
  readonly catches: string[];
  /** Why some of the solutions could not be checked. The set is written all the same. */
  readonly error: string | null;
}

const LARGEST_CASES = 5;
const LARGE_CORNERS = 4;
/** Small inputs with some structure, for a problem that has no known mistakes to choose cases by. */
const SMALL_CASES: readonly Scale[] = [
  'tiny',
  'tiny',
  'tiny',
  'small',
  'small',
  'small',
  'small',
  'medium',
  'medium',
  'large',
];

function smallCases(kind: InputKind, seed: number): NamedInput[] {
  return SMALL_CASES.map((scale, index) => ({
    name: `${scale}-${index + 1}`,
    input: kind.generate(scale, seededRandom(seedFrom(seed, 'small', index))),
  }));
}

/** The inputs that are legal and that the oracle can answer, with their answers. */
async function answerAll(
  target: Pick<Target, 'problem' | 'oracle' | 'validate'>,
  inputs: readonly NamedInput[],
  notes: string[],
): Promise<(NamedInput & { answer: string })[]> {
  const answered: (NamedInput & { answer: string })[] = [];
  let tooLarge = 0;
  for (const named of inputs) {
    const [refusal] = await refusals(target, [named.input]);
    const [reply] = refusal ? [] : await target.oracle([named.input]);
    if (refusal?.is === 'unknown' || reply?.isUnknown) tooLarge++;
    else if (reply) answered.push({ ...named, answer: reply.output });
  }
  if (tooLarge > 0)
    notes.push(`The oracle is too slow for ${counted(tooLarge, 'large case')}, so the set lacks those sizes.`);
  return answered;
}

function largestCases(kind: InputKind, seed: number): NamedInput[] {
  return range(LARGEST_CASES).map((index) => ({
    name: `largest-${index + 1}`,
    input: kind.generateGreatest(seededRandom(seedFrom(seed, 'export', index))),
  }));
}

/** The first input that each known mistake fails on, and a note for each mistake that has none. */
async function catchMistakes(found: FoundProblem, options: ExportOptions, notes: string[]): Promise<NamedInput[]> {
  const settings = toSettings({ ...options, laws: [MATCHES_ORACLE], runs: 1000, time: undefined });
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
export async function exportSet(reference: string, given: ExportOptions): Promise<Exported> {
  checkOptions(given);
  const searched = given.solver && (await searchSolutions(reference, given));
  // The oracle may have been found in the folder of solutions.
  const options = searched ? optionsOf(searched.specs[0], given) : given;
  const found = withOracleOption(await findProblem(reference), options);
  const { problem } = found;
  if (!problem.oracle) throw missingOracle(problem);
  const kind = problem.kind.limitedTo(problem.kind.generateUpTo);
  kind.checkRules();
  const notes =
    problem.check || options.checker
      ? ["The problem has several right answers: the files hold the oracle's, so a judge needs a checker of its own."]
      : [];
  const stored = [...shippedCases(found), ...regressionsIn(problem, options.regressions)];
  const sample = { name: 'sample', input: probeInputs(problem)[0] };
  const largeCorners = kind.largeCorners();
  // Of equal inputs the first is kept, so the more telling names come first.
  const all = [
    sample,
    ...(searched?.counterexamples ?? []),
    ...(await catchMistakes(found, options, notes)),
    ...largestCases(kind, options.seed),
    ...stored.map(({ file, input }) => ({ name: basename(file, '.in'), input })),
    ...kind.corners(),
    ...range(Math.min(LARGE_CORNERS, largeCorners.count)).flatMap((index) => largeCorners.inputAt(index) ?? []),
    ...(problem.mistakes.length === 0 ? smallCases(kind, options.seed) : []),
  ];
  const wanted = all.filter(({ input }) => options.strict || !problem.doubtful?.(input));
  const chosen = simplestFirst(
    kind,
    distinct(wanted, ({ input }) => kind.key(input)),
  );
  const answered = await withHelpers(problem, options, ({ validate, valid }) =>
    withOracle(found, { ...options, valid }, async ({ oracle }) => {
      await checkStoredCases({ problem, oracle, validate }, stored);
      return answerAll({ problem, oracle, validate }, chosen, notes);
    }),
  );
  if (answered.length === 0) throw new GridproofError('nothing was written: no input is legal');
  const shown = answered.find(({ input }) => input === sample.input) ?? answered[0];
  const cases = answered.map((named) => ({ ...named, input: kind.write(named.input), isSample: named === shown }));
  writeTestSet(options.out, problem, cases, options.format);
  if (!searched) return { count: cases.length, notes, catches: [], error: null };
  const results = await findCatches(
    searched,
    answered.map(({ input }) => input),
    given,
  );
  const catches = [
    ...results.flatMap((one) =>
      one.is === 'caught'
        ? `${casePath(cases[one.place], one.place, options.format)}.in catches ${one.file} (${one.verdict})`
        : [],
    ),
    ...results.flatMap((one) => (one.is === 'missed' ? `No case catches ${one.file}: ${one.reason}.` : [])),
  ];
  const { skipped, error } = searched.report;
  return { count: cases.length, notes: [...notes, ...skippedLines(skipped)], catches, error };
}
