import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tellGitHub } from '../../cli/github.ts';
import { range } from '../../model/lists.ts';
import type { Report, Severity } from '../../model/report.ts';
import { annotations } from '../../reports/annotations.ts';
import { markdownReport, markdownWithin } from '../../reports/markdown.ts';
import { holesReport } from '../support/reports.ts';
import { folder, read } from '../support/run.ts';

const MEBIBYTE = 1024 * 1024;
const holes = await holesReport();

/** A report with one failing file for each severity. The names take more bytes than characters. */
function reportWith(severities: Severity[]): Report {
  const [problem] = holes.problems;
  const problems = severities.map((severity, index) => ({
    ...problem,
    subject: `치즈${index}.py`,
    file: `치즈${index}.py`,
    findings: [{ ...problem.findings[0], severity }],
  }));
  return { ...holes, problems };
}

const commandsOf = (report: Report): string[] =>
  annotations(report, (file) => file)
    .trimEnd()
    .split('\n');

test('ten annotations are all given, errors first', () => {
  const commands = commandsOf(reportWith(range(10).map((index) => (index < 4 ? 'warning' : 'error'))));
  expect(commands.map((line) => line.split(' ')[0])).toEqual([
    ...Array(6).fill('::error'),
    ...Array(4).fill('::warning'),
  ]);
});

test('of more than ten annotations, the tenth names those that were left out', () => {
  const commands = commandsOf(reportWith(range(12).map((index) => (index < 2 ? 'warning' : 'error'))));
  expect(commands.map((line) => line.split(' ')[0])).toEqual([...Array(9).fill('::error'), '::notice']);
  expect(commands[9]).toContain('1 more error and 2 more warnings');
  expect(commands[9].match(/치즈\d+/g)).toEqual(['치즈11', '치즈0', '치즈1']);
});

test('the summary is whole if it fits to the byte, and otherwise loses whole parts and says so', () => {
  const report = reportWith(['error', 'error', 'error']);
  const whole = markdownReport(report);
  const bytes = Buffer.byteLength(whole);
  expect(markdownWithin(report, bytes)).toBe(whole);
  const shorter = markdownWithin(report, bytes - 1) as string;
  expect(shorter).toContain('left out for lack of room');
  expect(shorter.match(/^\| 치즈/gm)).toHaveLength(3);
  expect(shorter.match(/^## /gm)).toHaveLength(2);
});

test.each([
  ['is empty', 0, 1000, true],
  ['is nearly full', MEBIBYTE - 2000, 3, true],
  ['is full', MEBIBYTE - 20, 3, false],
])("a step's summary that %s stays under 1 MiB", (_, used, subjects, hasRoom) => {
  const summary = join(folder(), 'summary');
  writeFileSync(summary, '\n'.repeat(used));
  vi.stubEnv('GITHUB_STEP_SUMMARY', summary);
  onTestFinished(() => void vi.unstubAllEnvs());
  tellGitHub(reportWith(Array(subjects).fill('error')));
  expect(statSync(summary).size).toBeLessThan(MEBIBYTE);
  expect(read(summary).slice(used)).toMatch(hasRoom ? /^<!-- gridproof report -->.*lack of room/s : /^$/);
});
