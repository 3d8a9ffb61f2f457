/** Hands a report to GitHub Actions, as annotations and as the step's summary. */
import { appendFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { fileError } from '../model/error.ts';
import type { Report } from '../model/report.ts';
import { annotations } from '../reports/annotations.ts';
import { markdownWithin } from '../reports/markdown.ts';
import { printError } from './output.ts';

/** GitHub drops a step's whole summary if it is larger. */
const MOST_SUMMARY_BYTES = 1024 * 1024;

function appendSummary(report: Report, file: string): void {
  const used = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  // One byte goes to the blank line after the report, and one keeps the file below the limit.
  const text = markdownWithin(report, MOST_SUMMARY_BYTES - used - 2);
  if (text === undefined) printError("the step's summary is full, so this report is only in summary.md");
  else appendFileSync(file, `${text}\n`);
}

export function tellGitHub(report: Report, printsJson = false): void {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE = '.' } = process.env;
  if (GITHUB_ACTIONS === 'true') {
    // The runner reads both streams, and standard output may be promised to the JSON.
    const stream = printsJson ? process.stderr : process.stdout;
    stream.write(annotations(report, (file) => relative(GITHUB_WORKSPACE, file)));
  }
  if (!GITHUB_STEP_SUMMARY) return;
  try {
    appendSummary(report, GITHUB_STEP_SUMMARY);
  } catch (thrown) {
    printError(fileError('write', GITHUB_STEP_SUMMARY, thrown).message);
  }
}
