/** The judge's limits on time and memory. A program over one is warned, and only after two fresh runs agree. */
import { haveSameTokens } from '../../model/answer.ts';
import type { Input } from '../../model/input-kind.ts';
import { isRight } from '../../model/problem.ts';
import { failureKey, type Minimality } from '../../model/report.ts';
import type { Outcome } from '../../model/subject.ts';
import { figure, seconds } from '../../model/wording.ts';
import { type Case, caseOf } from '../cases/case.ts';
import { Stopwatch } from '../clock.ts';
import { countExecutions, type Run } from '../context.ts';
import { hasLateRules, refusals } from '../execute/admit.ts';
import type { FindResult } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { makeFailure } from '../execute/run-batch.ts';
import { judgedTime } from '../execute/timings.ts';
import { explain } from '../failure/explain.ts';
import type { Failure } from '../failure/failure.ts';
import { buildFinding } from '../failure/finding.ts';
import { runPasses } from '../failure/shrink.ts';
import { Shrinker } from '../failure/shrinker.ts';
import { measure } from './worst-case.ts';

/** A shrunk input takes this many times the limit, so that it is over on the next run too. */
const CLEARLY = 1.25;
/** A step can cost more than the judge's whole time, so shrinking ends after this many milliseconds, or this part of --time. */
const SHRINK_TIME = 5000;
const SHRINK_PART = 0.5;

/** The failure of an outcome that is over a limit, unless its answer is wrong: that is for the other checks to find. */
async function overLimit(
  run: Run,
  input: Input,
  outcome: Outcome,
  verdict: Failure['verdict'],
  what: string,
): Promise<Failure | undefined> {
  const { problem } = run;
  const [expected] = await run.oracle([input]);
  if (!haveSameTokens(outcome.output, expected.output) && !(await isRight(problem, input, outcome, expected)))
    return undefined;
  return {
    ...makeFailure(run, run.laws[0], caseOf(problem, input), [outcome], [expected]),
    verdict,
    severity: run.plan.strict ? 'error' : 'warning',
    detail: `It ${expected.isUnknown ? '' : 'is right, but '}${what}.`,
  };
}

/** What `measure` gave for an input. It is run only if that is not known yet. */
async function measureOnce(run: Run, input: Input): Promise<Outcome> {
  const outcome = run.timings.fresh.get(input) ?? (await measure(run, input));
  run.timings.fresh.set(input, outcome);
  return outcome;
}

/** One of the judge's limits. */
interface Limit {
  /** The failure of an input that is over it in two fresh runs. */
  confirm(run: Run, input: Input): Promise<Failure | undefined>;
  /** Whether an input is so far over it that noise cannot be the cause. Its answer is not looked at. */
  isClearlyOver(run: Run, input: Input): Promise<boolean>;
}

const TIME: Limit = {
  async confirm(run, input) {
    const allowed = run.subject.allowedTime ?? Infinity;
    const isLate = (outcome: Outcome): boolean => !outcome.error && judgedTime(outcome) > allowed;
    const first = await measureOnce(run, input);
    if (!isLate(first)) return undefined;
    const second = await measure(run, input);
    if (!isLate(second)) {
      // The first run was noise, which must not stand in the report as the worst case.
      run.timings.fresh.set(input, second);
      return undefined;
    }
    const times = [first, second].map((outcome) => seconds(judgedTime(outcome))).join(' and ');
    return overLimit(run, input, first, 'slow', `took ${times}, where the judge allows ${seconds(allowed)}`);
  },
  async isClearlyOver({ subject, plan }, input) {
    // The case is stopped as soon as the result is known.
    const clearly = CLEARLY * (subject.allowedTime ?? Infinity);
    const [outcome] = await subject.answer([input], { fresh: true, timeout: Math.min(plan.timeout, clearly) });
    return (!outcome.error || outcome.error.verdict === 'timeout') && judgedTime(outcome) > clearly;
  },
};

const MEMORY: Limit = {
  async confirm(run, input) {
    const allowed = run.subject.allowedMemory ?? Infinity;
    const outcome = await measureOnce(run, input);
    const { megabytes = 0 } = outcome;
    if (outcome.error || megabytes <= allowed) return undefined;
    const what = `used ${figure(Math.ceil(megabytes))} MB, where the judge allows ${figure(allowed)} MB`;
    return overLimit(run, input, outcome, 'memory-limit', what);
  },
  async isClearlyOver(run, input) {
    const { error, megabytes = 0 } = await measure(run, input);
    return !error && megabytes > CLEARLY * (run.subject.allowedMemory ?? Infinity);
  },
};

/** Runs the shrinker's candidates up to the first that is legal and clearly over the limit. */
async function findClearlyOver(run: Run, limit: Limit, like: Failure, cases: readonly Case[]): Promise<FindResult> {
  const rest = { unwanted: new Map(), unchecked: new Map(), stoppedAtLimit: false };
  for (const [ran, one] of cases.entries()) {
    const [refusal] = hasLateRules(run) ? await refusals(run, [one.input]) : [];
    if (!refusal && (await limit.isClearlyOver(run, one.input)))
      return { ...rest, ran, failure: { ...like, case: one } };
  }
  return { ...rest, ran: cases.length };
}

/** Shrinks a failure while it stays clearly over the limit. If the result is not confirmed, the first failure stands. */
async function report(run: Run, limit: Limit, first: Failure): Promise<void> {
  const search = countExecutions(run);
  run.onProgress(`shrinking a failure (${first.verdict})`);
  const shrinker = new Shrinker(run, { ...first, isOfOneInput: true }, (cases) =>
    findClearlyOver(run, limit, first, cases),
  );
  const time = Math.min(SHRINK_TIME, SHRINK_PART * (run.plan.time ?? Infinity));
  const isFinished = await unlessInterrupted(() => runPasses(shrinker, new Stopwatch(run.clock), time));
  const isShrunk = shrinker.steps.length > 1;
  const last = isShrunk ? await unlessInterrupted(() => limit.confirm(run, shrinker.best.case.input)) : first;

  const failure = last ?? first;
  // Inputs that are only just over the limit were passed by, so the result is never called the smallest.
  const minimality: Minimality = last && isFinished ? 'local' : 'cut-short';
  const reportable = { failure, steps: last ? shrinker.steps : [first], minimality, confirmed: true };
  // More runs around it would not show it, so it is explained as an unconfirmed failure is: by its picture alone.
  const explanation = await explain(run, { ...reportable, confirmed: false });
  const finding = buildFinding(run.problem, reportable, { search, ...shrinker.executions }, explanation);
  run.state.addResolution({ is: 'reported', findings: [{ key: failureKey(failure), finding, otherCases: {} }] });
}

async function reportFirst(run: Run, inputs: readonly Input[], limit: Limit): Promise<void> {
  for (const input of inputs) {
    const failure = await limit.confirm(run, input);
    if (failure) return report(run, limit, failure);
  }
}

export const checkSpeed = (run: Run): Promise<void> => reportFirst(run, run.timings.slowInputs, TIME);

export const checkMemory = (run: Run): Promise<void> => reportFirst(run, run.timings.heavyInputs, MEMORY);
