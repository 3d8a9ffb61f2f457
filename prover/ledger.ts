import { sideRanges } from '../generators/sizes.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import { addCounts, type Finding, isError } from '../model/report.ts';
import { type Failure, kindOf } from './failure.ts';
import type { Known } from './run-chunk.ts';
import type { JobResult } from './search.ts';
import type { Stream } from './stream.ts';

/** With --keep-going, the run ends after this many more hangs. */
const MOST_COSTLY_REPEATS = 10;

export interface LedgerOptions {
  readonly lenient: boolean;
  readonly keepGoing: boolean;
  /** The time-out to use once a hang is known. */
  readonly patience: () => number;
}

const zeros = (names: readonly string[]): Record<string, number> => Object.fromEntries(names.map((name) => [name, 0]));

/** What one subject's run has counted and found so far. */
export class Ledger {
  readonly findings: Finding[] = [];
  readonly cases: Record<string, number>;
  readonly labels: Record<string, number>;
  readonly sizes: Record<string, number>;
  readonly failedLaws = new Set<string>();
  readonly notes: string[] = [];
  /** Executions that the subject itself has not counted: those in jobs, and of the sanitized build. */
  otherExecutions = 0;
  skipsDoubtful = false;
  interrupted = false;
  private readonly kinds = new Set<string>();
  private costlyRepeats = 0;
  private latest: Finding | undefined;
  private readonly options: LedgerOptions;

  constructor(problem: Problem, options: LedgerOptions) {
    this.options = options;
    this.cases = zeros(problem.laws.map((law) => law.name));
    this.labels = zeros(Object.keys(problem.labels));
    this.sizes = zeros(sideRanges(problem).map((range) => range.name));
  }

  /** Why the run ends before its plan does, if it does. */
  get whyOver(): string | undefined {
    if (this.interrupted) return 'the run was interrupted';
    if (!this.options.keepGoing && this.findings.some(isError)) return 'the run ended at its first error';
    return this.costlyRepeats >= MOST_COSTLY_REPEATS ? 'the subject kept running into a limit' : undefined;
  }

  get isOver(): boolean {
    return this.whyOver !== undefined;
  }

  /** Other kinds of failure show under the oracle's law, so only that goes on once it has failed. */
  isOpen(law: string): boolean {
    return law === MATCHES_ORACLE || !this.failedLaws.has(law);
  }

  known(): Known {
    const { lenient, patience } = this.options;
    const hangs = this.findings.some((finding) => finding.verdict === 'timeout' && !finding.doubtful);
    return {
      kinds: [...this.kinds],
      skipDoubtful: this.skipsDoubtful,
      lenient,
      timeout: hangs ? patience() : undefined,
    };
  }

  isKnown(failure: Pick<Failure, 'law' | 'verdict' | 'doubtful'>): boolean {
    return this.kinds.has(kindOf(failure, this.options.lenient));
  }

  count(law: string, cases: number): void {
    this.cases[law] += cases;
  }

  take(stream: Stream, result: JobResult): void {
    addCounts(this.labels, result.labels);
    addCounts(this.sizes, result.sizes);
    this.otherExecutions += result.executions;
    if (result.failedAgain) this.failedLaws.add(stream.law.name);
    if (result.costly) this.costlyRepeats++;
  }

  /** Stops the search from reporting this kind of failure again. */
  remember(failure: Pick<Failure, 'law' | 'verdict' | 'doubtful'>): void {
    this.kinds.add(kindOf(failure, this.options.lenient));
    this.skipsDoubtful ||= failure.doubtful;
  }

  /** Adds a finding, or lists its laws beneath the one with the same verdict and severity. */
  add(finding: Finding): void {
    const alike = this.findings.find(
      ({ verdict, severity }) => verdict === finding.verdict && severity === finding.severity,
    );
    if (!alike) this.findings.push(finding);
    this.latest = alike ?? finding;
    this.addToLatest(finding.law, ...finding.alsoBroken);
  }

  /** Lists laws beneath the finding that was added last. */
  addToLatest(...laws: string[]): void {
    const finding = this.latest as Finding;
    if (isError(finding)) for (const law of laws) this.failedLaws.add(law);
    finding.alsoBroken = [...new Set([...finding.alsoBroken, ...laws])].filter((law) => law !== finding.law);
  }
}
