import { compareRanks, type Rank } from '../generators/shrink/order.ts';
import { GridproofError } from '../grid/error.ts';
import { area } from '../grid/grid.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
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
import { readReport } from './read-report.ts';

interface Part {
  readonly folder: string;
  readonly report: Report;
}

const FLAGS = {
  runs: '--runs',
  time: '--time',
  maxSize: '--max-size',
  laws: '--law',
  deep: '--deep',
  strict: '--strict',
  keepGoing: '--keep-going',
};

/** All that shards of one run have in common, by the name that an error gives it. */
function traitsOf({ seed, shard, settings, problems }: Report): Record<string, unknown> {
  return {
    'number of shards': shard?.count,
    seed,
    ...Object.fromEntries(Object.entries(FLAGS).map(([field, flag]) => [flag, settings[field as keyof typeof FLAGS]])),
    'list of problems': problems.map((problem) => problem.name),
    ...Object.fromEntries(
      problems.map((problem, index) => [`subject ${index + 1} (${problem.name}), by its content`, problem.fingerprint]),
    ),
    'list of laws': problems.map((problem) => problem.laws.map((law) => law.name)),
  };
}

function checkParts(parts: readonly Part[]): void {
  const seen = new Map<number, string>();
  const expected = traitsOf(parts[0].report);
  for (const { folder, report } of parts) {
    if (!report.shard) throw new GridproofError(`${folder} is no shard: its run had no --shard`);
    const name = `shard ${report.shard.index}/${report.shard.count}`;
    if (report.interrupted) throw new GridproofError(`${name} in ${folder} was interrupted`);
    if (report.error !== null) throw new GridproofError(`${name} in ${folder} could not check: ${report.error}`);
    for (const [trait, value] of Object.entries(traitsOf(report))) {
      const [own, first] = [value, expected[trait]].map((one) => JSON.stringify(one));
      if (own !== first)
        throw new GridproofError(`${folder} has another ${trait} than ${parts[0].folder}: ${own}, not ${first}`);
    }
    if (seen.has(report.shard.index))
      throw new GridproofError(`${name} is repeated: in ${seen.get(report.shard.index)} and in ${folder}`);
    seen.set(report.shard.index, folder);
  }
  const count = parts[0].report.shard?.count ?? 0;
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !seen.has(index));
  if (missing.length > 0)
    throw new GridproofError(`missing: shard ${missing.map((index) => `${index}/${count}`).join(', ')}`);
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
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
  checkParts(parts);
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
