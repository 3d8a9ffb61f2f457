import type { Report } from '../model/report.ts';
import { cut } from '../model/wording.ts';
import { headline } from './phrases.ts';
import { inertInLogs, visible } from './safe-text.ts';
import { findingText } from './text-finding.ts';

const percentEncoded = (text: string, special: RegExp): string =>
  inertInLogs(visible(text)).replace(special, encodeURIComponent);

/** One GitHub Actions command for each finding. `locate` gives a file's path within the repository. */
export function annotations(report: Report, locate: (file: string) => string): string {
  const lines = report.problems.flatMap((problem) =>
    problem.findings.map((finding) => {
      const properties = {
        ...(problem.file === null ? {} : { file: locate(problem.file) }),
        title: `${problem.name}: ${headline(finding)}`,
      };
      const list = Object.entries(properties).map(([name, value]) => `${name}=${percentEncoded(value, /[%\n:,]/g)}`);
      const message = cut(findingText(problem, finding, undefined, 'report.json').slice(2).join('\n'), 4000);
      return `::${finding.severity} ${list.join(',')}::${percentEncoded(message, /[%\n]/g)}\n`;
    }),
  );
  return lines.join('');
}
