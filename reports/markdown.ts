import type { ProblemReport, Report } from '../model/report.ts';
import { counted } from '../model/wording.ts';
import { conclusionOf, resultOf, titleOf } from './phrases.ts';
import { describeTargets } from './run-phrases.ts';
import { inertInLogs, oneLine, visible } from './safe-text.ts';
import {
  hasSubjectTable,
  problemsInFull,
  SUBJECT_HEADINGS,
  skippedLines,
  subjectRows,
  tallyOfRows,
  worstFirst,
} from './subject-table.ts';
import { findingText } from './text-finding.ts';
import { worstCaseLines } from './worst-case.ts';

/** More backticks than the text has in a row, so that nothing in it ends the code. */
function backticksFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

function code(text: string): string {
  const ticks = backticksFor(text, 1);
  return `${ticks} ${oneLine(text)} ${ticks}`;
}

function fenced(text: string): string {
  const fence = backticksFor(text, 3);
  return `${fence}text\n${visible(text)}\n${fence}`;
}

const prose = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');

function problemMarkdown(problem: ProblemReport): string[] {
  const rows = problem.laws.map((law) => {
    const { result, extent } = resultOf(law);
    return `| ${prose(law.name)} | ${result === 'failed' ? '**failed**' : result} | ${prose(extent)} |`;
  });
  const asides = [
    ...describeTargets(problem).map((text) => `best targets: ${text}`),
    ...worstCaseLines(problem, true).map(([label, text]) => `${label}: ${text}`),
    ...problem.leftOut.map((text) => `left out: ${text}`),
    ...problem.notes.map((text) => `note: ${text}`),
  ];
  return [
    `## ${prose(problem.name)}: ${code(problem.subject)}`,
    ...problem.findings.map((finding) => fenced(findingText(problem, finding).join('\n'))),
    ['| Law | Result | Extent |', '| --- | --- | --- |', ...rows].join('\n'),
    `${counted(problem.executions, 'execution')}.`,
    ...(asides.length > 0 ? [fenced(asides.join('\n'))] : []),
  ];
}

function subjectTable(report: Report): string[] {
  const rows = subjectRows(report);
  const cells = worstFirst(rows).map(({ file, problem, status, result, size }) => [
    prose(file),
    prose(problem),
    status === 'passed' ? prose(result) : `**${prose(result)}**`,
    prose(size),
  ]);
  const table = [SUBJECT_HEADINGS, SUBJECT_HEADINGS.map(() => '---'), ...cells];
  return [tallyOfRows(rows), table.map((row) => `| ${row.join(' | ')} |`).join('\n')];
}

export function markdownReport(report: Report): string {
  const asides = [...(report.error === null ? [] : [report.error]), ...report.notes, ...skippedLines(report.skipped)];
  const blocks = [
    '<!-- gridproof report -->',
    `# gridproof: ${code(titleOf(report))}`,
    `**${prose(conclusionOf(report))}**`,
    ...(hasSubjectTable(report) ? subjectTable(report) : []),
    ...(asides.length > 0 ? [fenced(asides.join('\n'))] : []),
    ...problemsInFull(report).flatMap(problemMarkdown),
  ];
  return inertInLogs(`${blocks.join('\n\n')}\n`);
}
