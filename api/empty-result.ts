import { GridproofError } from '../model/error.ts';
import { isError, type ProblemReport, type Report, type SkippedFile } from '../model/report.ts';
import { skippedLines } from '../reports/subject-table.ts';

export const allSkippedError = (skipped: readonly SkippedFile[]): GridproofError =>
  new GridproofError(['nothing was checked, since every solution was skipped', ...skippedLines(skipped)].join('\n  '));

/** Why a subject cannot be said to have passed, if it has neither an error nor a single counted case. */
export function whyNothingCounts(
  { name, subject, laws, findings }: ProblemReport,
  shard: Report['shard'] | undefined,
): string | undefined {
  if (findings.some(isError) || laws.some((law) => law.cases > 0)) return undefined;
  const reasons = laws.filter((law) => law.cause !== 'not-chosen').map((law) => `${law.name}: ${law.reason}`);
  let why = shard ? 'this shard has no case: use fewer shards' : reasons.join('; ');
  if (findings.some((finding) => finding.doubtful))
    why =
      "every case was doubtful, and a failure on those does not count: narrow the problem's `doubtful`, or add --strict";
  return `nothing was checked of ${subject} on ${name} (${why})`;
}
