/** Hands a report to all who read it: the terminal, the folder of reports, GitHub Actions and the browser. */
import { appendFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import picocolors from 'picocolors';
import { isCheckout, packagePath } from '../api/installation.ts';
import { fileError, messageOf } from '../model/error.ts';
import type { Report } from '../model/report.ts';
import { annotations } from '../reports/annotations.ts';
import { REPORT_FILES } from '../reports/files.ts';
import { jsonText } from '../reports/json.ts';
import { markdownReport } from '../reports/markdown.ts';
import { inertInLogs, oneLine } from '../reports/safe-text.ts';
import { terminalReport } from '../reports/terminal.ts';
import { claimReportFolder, writeReportFiles } from '../store/report-folder.ts';
import type { Flags } from './flags.ts';
import { EXIT, print, printError, wantsColour } from './output.ts';

export type PublishFlags = Pick<Flags, 'out' | 'json' | 'open'>;

export function outFolder({ out }: PublishFlags): string {
  return out ?? (isCheckout ? relative('.', packagePath('reports/latest')) || '.' : join('.gridproof', 'latest'));
}

/** Refuses a folder that cannot take the reports before the run, not after it. */
export const claimOut = (flags: PublishFlags): void => claimReportFolder(outFolder(flags), REPORT_FILES);

function exitCodeOf(report: Report): number {
  if (report.interrupted) return EXIT.interrupted;
  if (report.error !== null) return EXIT.couldNotCheck;
  return report.ok ? EXIT.held : EXIT.found;
}

function tellGitHub(report: Report, { json }: PublishFlags): void {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE = '.' } = process.env;
  if (GITHUB_ACTIONS === 'true') {
    // The runner reads both streams, and standard output may be promised to the JSON.
    (json ? process.stderr : process.stdout).write(annotations(report, (file) => relative(GITHUB_WORKSPACE, file)));
  }
  try {
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, `${markdownReport(report)}\n`);
  } catch (thrown) {
    printError(fileError('write', GITHUB_STEP_SUMMARY ?? '', thrown).message);
  }
}

async function openInBrowser(page: string): Promise<void> {
  const complain = (thrown: unknown): void => printError(`cannot open ${page}: ${messageOf(thrown)}`);
  try {
    const { default: open } = await import('open');
    (await open(resolve(page))).on('error', complain);
  } catch (thrown) {
    complain(thrown);
  }
}

/** Returns the exit code. `instead` replaces the report on the terminal. */
export async function publish(report: Report, flags: PublishFlags, instead?: string): Promise<number> {
  const folder = outFolder(flags);
  const page = join(folder, 'index.html');
  // The finding is printed first, so that a full disk cannot lose it.
  if (flags.json) print(jsonText(report));
  else if (report.problems.length > 0 || report.interrupted) {
    print(instead ?? terminalReport(report, picocolors.createColors(wantsColour()), join(folder, 'report.json')));
  }
  if (report.error !== null) printError(report.error);
  writeReportFiles(
    folder,
    REPORT_FILES.map((file) => ({ ...file, text: file.render(report) })),
  );
  if (!flags.json && !instead && report.problems.length > 0) print(inertInLogs(`Report: ${oneLine(page)}\n`));
  tellGitHub(report, flags);
  if (flags.open) await openInBrowser(page);
  return exitCodeOf(report);
}
