/** For `export --solver`: finds an input that each wrong solution fails on, and later the case that catches it. */

import { GridproofError } from '../model/error.ts';
import type { Input, NamedInput } from '../model/input-kind.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import { sum } from '../model/lists.ts';
import { type Finding, isError, type Report } from '../model/report.ts';
import { stopIfAborted } from '../model/subject.ts';
import { counted } from '../model/wording.ts';
import { caseOf } from '../prover/cases/case.ts';
import { startRun } from '../prover/context.ts';
import { findFailure } from '../prover/execute/find-failure.ts';
import { VERDICTS } from '../reports/phrases.ts';
import { stemOf } from './folder/files.ts';
import { type Options, toSettings } from './options.ts';
import { type Hooks, runProof } from './run-proof.ts';
import { withTarget } from './target/open-target.ts';
import { selectTargets } from './target/select.ts';
import { optionsOf, type TargetSpec } from './target/spec.ts';
import { newPool } from './worker/pool.ts';

/** What a test set does to one solution. */
export type Catch = { readonly file: string } & (
  | { readonly is: 'caught'; readonly place: number; readonly verdict: string }
  | { readonly is: 'missed'; readonly reason: string }
);

export interface Searched {
  readonly specs: readonly TargetSpec[];
  readonly report: Report;
  readonly counterexamples: readonly NamedInput[];
}

/** A doubtful input is of no use in a set that leaves those out, and white space does not matter to a judge. */
const isUsable = (finding: Finding, { strict }: Options): boolean =>
  (strict || !finding.doubtful) && !finding.onlyWhiteSpace;

/** Searches each solution as `prove` does, under the oracle's law alone, since a test set has only answers. */
export async function searchSolutions(reference: string, options: Options & Hooks): Promise<Searched> {
  const report = await runProof([reference], { ...options, laws: [MATCHES_ORACLE], store: false });
  stopIfAborted(options.signal);
  if (report.problems.length === 0) throw new GridproofError(`nothing was written: ${report.error}`);
  const { specs } = await selectTargets([reference], options);
  const counterexamples = report.problems.flatMap(({ subject, findings }) =>
    findings
      .filter((finding) => isUsable(finding, options))
      .map(({ input }) => ({ name: `catches-${stemOf(subject)}`, input: specs[0].problem.kind.read(input, subject) })),
  );
  return { specs, report, counterexamples };
}

/** Runs the cases as a judge would: each in a new process, on the usual build, up to the first that fails. */
async function firstCatch(spec: TargetSpec, inputs: readonly Input[], options: Options): Promise<Catch | undefined> {
  const own = { ...optionsOf(spec, options), laws: [MATCHES_ORACLE], fresh: true, sanitize: false };
  const pool = newPool(own);
  try {
    return await withTarget(spec, pool, own, async (target) => {
      const run = startRun(target, toSettings(own));
      for (const [place, input] of inputs.entries()) {
        const { failure } = await findFailure(run, run.laws[0], [caseOf(run.problem, input)]);
        if (failure && !failure.onlyWhiteSpace)
          return { file: spec.file as string, is: 'caught', place, verdict: VERDICTS[failure.verdict] };
      }
      return undefined;
    });
  } finally {
    pool.close();
  }
}

function whyMissed(finding: Finding, options: Options): string {
  if (finding.onlyWhiteSpace) return 'only its white space differs, which a judge accepts';
  if (!isUsable(finding, options)) return 'it fails only on a doubtful input, and --strict adds those';
  if (finding.beyondOracle) return 'it fails only on an input that is too large for the oracle';
  if (finding.verdict === 'memory-error') return 'only a sanitizer sees its memory error';
  if (finding.verdict === 'flaky') return 'it fails only now and then';
  if (finding.verdict === 'slow' || (finding.verdict === 'memory-limit' && !isError(finding)))
    return `its answers are right, but the set has an input on which it was over the judge's limit`;
  return `its ${VERDICTS[finding.verdict]} did not repeat on the set`;
}

/** For each solution that could be checked, the first of the set's inputs that catches it, or why none does. */
export async function findCatches(
  { specs, report }: Searched,
  inputs: readonly Input[],
  options: Options,
): Promise<Catch[]> {
  const catches: Catch[] = [];
  for (const { subject: file, findings, laws } of report.problems) {
    const caught = await firstCatch(specs.find((spec) => spec.file === file) as TargetSpec, inputs, options);
    const cases = counted(sum(laws.map((law) => law.cases)), 'case');
    const reason = findings.length > 0 ? whyMissed(findings[0], options) : `no fault was found in ${cases}`;
    catches.push(caught ?? { file, is: 'missed', reason });
  }
  return catches;
}
