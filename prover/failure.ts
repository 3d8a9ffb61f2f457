import { revive } from '../grid/grid.ts';
import { type Law, lawNamed } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import type { Severity, Verdict } from '../model/report.ts';
import type { Breakdown } from '../model/subject.ts';
import { readingOnly, type SaltedTrial } from './trial.ts';

/** One case that failed. It is plain data, so that a job can send it. */
export interface Failure {
  readonly law: string;
  /** It concerns one of the law's grids alone: a breakdown, or an answer that cannot be read. */
  readonly alone: boolean;
  readonly trial: SaltedTrial;
  readonly verdict: Verdict;
  /** For each of the trial's grids. */
  readonly actual: readonly string[];
  readonly expected: readonly string[];
  readonly detail?: string;
  /** How a crashed process ended. */
  readonly ending?: Breakdown['ending'];
  readonly doubtful: boolean;
  readonly ms: number;
}

/** A failure before the oracle has been asked about it. */
export type Suspicion = Omit<Failure, 'expected'>;

/** The law that shows the failure again. */
export function lawOf(problem: Problem, { law: name, alone }: Failure): Law {
  const law = lawNamed(problem.laws, name) as Law;
  return alone ? readingOnly(law) : law;
}

/** `lenient`: doubt excuses a failure. */
export function severityOf({ doubtful }: Pick<Failure, 'doubtful'>, lenient: boolean): Severity {
  return doubtful && lenient ? 'warning' : 'error';
}

/** Failures of one kind make one finding. Each broken law counts as a kind, so that it gets listed. */
export function kindOf(failure: Pick<Failure, 'law' | 'verdict' | 'doubtful'>, lenient: boolean): string {
  return [failure.verdict, severityOf(failure, lenient), failure.verdict === 'broken-law' ? failure.law : ''].join();
}

/** The subject answered, and the answer is the fault. */
export const isAboutAnswers = (verdict: Verdict): boolean => verdict === 'wrong-answer' || verdict === 'broken-law';

/** Each execution that ends like this takes long. */
export const isCostly = (verdict: Verdict): boolean => verdict === 'timeout' || verdict === 'memory-limit';

export function reviveFailure(failure: Failure): Failure {
  const { trial } = failure;
  return { ...failure, trial: { ...trial, grid: revive(trial.grid), related: trial.related.map(revive) } };
}
