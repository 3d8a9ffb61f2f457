/** The sentences in which a report says what a run did not do. */

import type { Shortfall } from '../model/input-kind.ts';
import { isError, type LawResult, type ProblemReport, type SkipCause } from '../model/report.ts';
import type { OracleReach } from '../model/subject.ts';
import { counted, figure } from '../model/wording.ts';

export const SKIP_REASONS: Readonly<Record<SkipCause, string>> = {
  interrupted: 'the run was interrupted',
  'first-error': 'the run ended at its first error',
  'repeated-limits': 'the solution kept running into a limit',
  'not-chosen': 'not chosen by --law',
  'needs-internals': "needs the solver's internals",
  'no-case': 'no legal case within the size limit',
  'not-in-shard': 'none of its cases is in this shard',
  'not-on-input': 'not run on this input',
};

export const skippedFor = (cause: SkipCause): Pick<LawResult, 'status' | 'reason' | 'cause'> => ({
  status: 'skipped',
  reason: SKIP_REASONS[cause],
  cause,
});

/** The greatest value of each target, as one text. There is none without targets, or once an error has cut the climb short. */
export function describeTargets({ targets, findings }: ProblemReport): string[] {
  const values = Object.entries(targets ?? {}).map(([name, value]) => `${name} ${value ?? 'had no value'}`);
  return values.length > 0 && !findings.some(isError) ? [values.join(', ')] : [];
}

/** Says that the rules kept large inputs from being generated, and which sizes were. */
export function describeShortfall(
  { cause, advice }: Shortfall,
  ranges: readonly string[],
  sizes: Readonly<Record<string, number>>,
): string {
  const reached = ranges.map((range) => `${range}: ${figure(sizes[range] ?? 0)}`).join(', ');
  return `${cause}, so smaller ones were generated in their place (${reached}). A fault that needs a large input may be missed. ${advice}.`;
}

/** Says which sizes got which check, where the oracle was too slow for some. */
export function describeReach(
  { leastTooSlow, largestAnswered }: OracleReach,
  cases: number,
  hasPromise: boolean,
): string {
  const rest = hasPromise
    ? 'left out, since only the oracle can tell whether they are legal'
    : 'run without it, for crashes, time, memory and laws';
  return (
    `The oracle was too slow on an input of ${figure(leastTooSlow)} values. Below that size, answers were compared on inputs of up to ${figure(largestAnswered)} values. ` +
    `${counted(cases, 'large input')} ${cases === 1 ? 'was' : 'were'} ${rest}. A longer --timeout waits for the oracle.`
  );
}

export const describeFewCases = (cases: number): string =>
  `Only ${counted(cases, 'case')} fitted in the time, so a wrong solution may well pass. Give it more with --time.`;
