import { compareRanks, type Rank } from '../generators/shrink/order.ts';
import { area } from '../grid/grid.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import { sum } from '../model/lists.ts';
import { unpackFrames } from '../model/picture.ts';
import {
  addCounts,
  type Finding,
  isError,
  type LawResult,
  leadingFirst,
  NO_CASE,
  type ProblemReport,
  type Report,
  sealReport,
} from '../model/report.ts';
import { readReport } from '../store/read-report.ts';
import { checkShards } from './check-shards.ts';

const union = <T>(lists: readonly (readonly T[])[]): T[] => [...new Set(lists.flat())];

function mergeLaws(parts: readonly LawResult[]): LawResult {
  const { name, statement, reason } = parts[0];
  const merged = { name, statement, cases: sum(parts.map((law) => law.cases)), proved: null, reason: null };
  if (parts.some((law) => law.status === 'failed')) return { ...merged, status: 'failed' };
  if (merged.cases === 0)
    return { ...merged, status: 'skipped', reason: reason === NO_CASE.inShard ? NO_CASE.atAll : reason };
  const domain = parts[0].share?.domain;
  const cases = sum(parts.map((law) => law.share?.cases ?? 0));
  const isProved = domain !== undefined && cases > 0 && parts.every((law) => law.share?.domain === domain);
  return { ...merged, status: 'held', proved: isProved ? { domain, cases } : null };
}

function rankOf({ picture, marks }: Finding): Rank {
  return { area: area(picture), marks: () => marks, rows: picture.rows, cells: unpackFrames(picture)[0] };
}

/** The simplest finding of each kind. Without --keep-going all errors are one kind, as in one run. */
function mergeFindings(findings: readonly Finding[], keepGoing: boolean): Finding[] {
  const kept = new Map<string, Finding>();
  const isOracles = (finding: Finding): number => Number(finding.law === MATCHES_ORACLE);
  for (const finding of findings.toSorted(
    (a, b) => compareRanks(rankOf(a), rankOf(b)) || isOracles(b) - isOracles(a),
  )) {
    const kind = isError(finding) && !keepGoing ? 'error' : `${finding.verdict} ${finding.severity}`;
    const simplest = kept.get(kind) ?? finding;
    const alsoBroken = union([simplest.alsoBroken, [finding.law], finding.alsoBroken]).filter(
      (law) => law !== simplest.law,
    );
    kept.set(kind, { ...simplest, alsoBroken });
  }
  return leadingFirst([...kept.values()]);
}

function mergeProblems(parts: readonly ProblemReport[], keepGoing: boolean): ProblemReport {
  const totals = (field: 'labels' | 'sizes'): Record<string, number> => {
    const total = {};
    for (const part of parts) addCounts(total, part[field]);
    return total;
  };
  return {
    ...parts[0],
    executions: sum(parts.map((part) => part.executions)),
    laws: parts[0].laws.map((_, index) => mergeLaws(parts.map((part) => part.laws[index]))),
    findings: mergeFindings(
      parts.flatMap((part) => part.findings),
      keepGoing,
    ),
    labels: totals('labels'),
    sizes: totals('sizes'),
    leftOut: union(parts.map((part) => part.leftOut)),
    notes: union(parts.map((part) => part.notes)),
  };
}

/** Joins the reports of all shards of one run into the report that one unsharded run would give. */
export function merge(folders: readonly string[]): Report {
  const parts = folders.map((folder) => ({ folder, report: readReport(folder) }));
  checkShards(parts);
  const reports = parts.map(({ report }) => report).sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const [{ seed, settings, problems }] = reports;
  return sealReport({
    seed,
    interrupted: false,
    error: null,
    shard: null,
    settings,
    problems: problems.map((_, index) =>
      mergeProblems(
        reports.map((report) => report.problems[index]),
        settings.keepGoing,
      ),
    ),
    notes: union(reports.map((report) => report.notes)),
  });
}
