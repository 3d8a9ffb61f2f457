import type { Report } from '../model/report.ts';
import { cut } from '../model/wording.ts';
import { headline } from './phrases.ts';
import { inertInLogs, visible } from './safe-text.ts';
import { uncheckedResult } from './subject-table.ts';
import { findingText } from './text-finding.ts';

const percentEncoded = (text: string, special: RegExp): string =>
  inertInLogs(visible(text)).replace(special, encodeURIComponent);

function command(severity: string, properties: Record<string, string | number | undefined>, message: string): string {
  const list = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${percentEncoded(String(value), /[%\n:,]/g)}`,
  );
  return `::${severity} ${list.join(',')}::${percentEncoded(cut(message, 4000), /[%\n]/g)}\n`;
}

/** One GitHub Actions command for each finding, and for each file that could not be checked. `locate` gives a file's path within the repository. */
export function annotations(report: Report, locate: (file: string) => string): string {
  const located = (file: string | null): string | undefined => (file === null ? undefined : locate(file));
  const findings = report.problems.flatMap((problem) =>
    problem.findings.map((finding) =>
      command(
        finding.severity,
        { file: located(problem.file), title: `${problem.name}: ${headline(finding)}` },
        findingText(problem, finding, undefined, 'report.json').slice(2).join('\n'),
      ),
    ),
  );
  const unchecked = (report.unchecked ?? [])
    .filter(({ cause }) => cause !== 'interrupted')
    .map((one) =>
      command(
        'error',
        { file: located(one.file), line: one.line, title: `${one.problem}: ${uncheckedResult(one)}` },
        one.error,
      ),
    );
  return [...findings, ...unchecked].join('');
}
