import { MATCHES_ORACLE } from './law.ts';
import type { Picture } from './picture.ts';

export type Verdict =
  | 'wrong-answer'
  | 'broken-law'
  | 'crash'
  | 'timeout'
  | 'output-limit'
  | 'memory-limit'
  | 'memory-error'
  | 'flaky'
  | 'slow';

export type Severity = 'error' | 'warning';

/** `smallest`: no legal grid of less area shows the failure. `local`: no move helps. */
export type Minimality = 'smallest' | 'local' | 'cut-short';

/** A failure, and the simplest grid found that shows it. */
export interface Finding {
  law: string;
  severity: Severity;
  verdict: Verdict;
  /** The failing grid, as the subject got it. */
  input: string;
  expected: string;
  actual: string;
  /** For a law over several grids: the others, and the answers for them. */
  related?: string[];
  relatedAnswers?: { expected: string; actual: string; picture: Picture }[];
  /** What else was drawn for the law's case. */
  given?: unknown;
  minimality: Minimality;
  /** Executions before the first failure, in the shrinker's moves, and on smaller grids once those had stalled. */
  searchExecutions: number;
  shrinkExecutions: number;
  enumerationExecutions: number;
  /** Whether the failure was seen again in a fresh run. */
  confirmed: boolean;
  doubtful: boolean;
  /** The known mistake whose very answers the subject gives, and how to mend it. */
  resembles: string | null;
  advice: string | null;
  /** What happened, where expected and actual do not say it all. */
  detail: string | null;
  /** Other laws that fail in the same way. */
  alsoBroken: string[];
  /** How many cells differ from the blank grid. */
  marks: number;
  picture: Picture;
  /** Cells, by their place in reading order. Changing any one makes the failure go away. */
  cellsThatMatter: number[];
  /** Why the expected answer is right. */
  explanation: Picture | null;
  /** Some of the grids on the way from the first failing one to `input`. */
  steps: Picture[];
  /** A command that reproduces it, and the regression file that keeps it. */
  command: string | null;
  stored: string | null;
}

/** A finite domain that was enumerated completely. */
export interface Proof {
  domain: string;
  cases: number;
}

export interface LawResult {
  name: string;
  statement: string;
  status: 'held' | 'failed' | 'skipped';
  cases: number;
  proved: Proof | null;
  /** Why it was skipped. */
  reason: string | null;
  /** A shard's part of a proof. Only `merge` can make a proof of it. */
  share?: Proof;
}

/** One subject, checked against one problem. */
export interface ProblemReport {
  name: string;
  subject: string;
  /** The subject's source file, if it has one. */
  file: string | null;
  /** A hash of the subject's content and of the problem's. */
  fingerprint: string;
  executions: number;
  laws: LawResult[];
  findings: Finding[];
  /** How many generated grids had each label, and each range of longest sides. */
  labels: Record<string, number>;
  sizes: Record<string, number>;
  /** What was planned and not run. */
  leftOut: string[];
  notes: string[];
}

export interface Shard {
  /** From 1 to `count`. */
  index: number;
  count: number;
}

/** The settings that decide which cases are run, and how they are judged. */
export interface ReportSettings {
  runs: number | null;
  time: number | null;
  maxSize: number | null;
  laws: string[];
  deep: boolean;
  strict: boolean;
  keepGoing: boolean;
}

/** The result of a run, as plain data. `report.schema.json` describes it. */
export interface Report {
  version: 1;
  tool: 'gridproof';
  /** The run ended, checked something, and found no error. */
  ok: boolean;
  seed: number;
  interrupted: boolean;
  /** Why the run could not check. */
  error: string | null;
  shard: Shard | null;
  settings: ReportSettings;
  problems: ProblemReport[];
  notes: string[];
}

/** Reasons for which a law has no case. */
export const NO_CASE = { atAll: 'no legal case within the size limit', inShard: 'none of its cases is in this shard' };

export const isError = (finding: Finding): boolean => finding.severity === 'error';

/** Errors first, and among them the oracle's law. */
export function leadingFirst(findings: readonly Finding[]): Finding[] {
  const rank = (finding: Finding): number => (isError(finding) ? 0 : 2) + (finding.law === MATCHES_ORACLE ? 0 : 1);
  return findings.toSorted((a, b) => rank(a) - rank(b));
}

/** Adds the fields that follow from the others. */
export function sealReport({ seed, ...rest }: Omit<Report, 'version' | 'tool' | 'ok'>): Report {
  const clean = !rest.problems.some((problem) => problem.findings.some(isError));
  const ok = clean && rest.problems.length > 0 && !rest.interrupted && rest.error === null;
  return { version: 1, tool: 'gridproof', ok, seed, ...rest };
}

/** Adds one table of counts to another. */
export function addCounts(total: Record<string, number>, counts: Readonly<Record<string, number>>): void {
  for (const [name, count] of Object.entries(counts)) total[name] = (total[name] ?? 0) + count;
}
