import { isError, type LawResult, type ProblemReport, type Report } from '../model/report.ts';
import { counted, figure } from '../model/wording.ts';
import { conclusionOf, resultOf, titleOf } from './phrases.ts';
import { describeTargets } from './run-phrases.ts';
import { inertInLogs, oneLine } from './safe-text.ts';
import { type Colours, NO_COLOURS, SCREEN_WIDTH, wrapped } from './screen.ts';
import { unreachedText } from './source-lines.ts';
import { subjectLines } from './subject-lines.ts';
import { problemsInFull } from './subject-table.ts';
import { findingText } from './text-finding.ts';
import { hasOtherError, worstCaseLines } from './worst-case.ts';

/** Laws that were skipped for one reason share a row. */
function lawRows(laws: readonly LawResult[], colours: Colours): string[] {
  const paint = { proved: colours.green, tested: colours.green, failed: colours.red, skipped: colours.dim };
  const alike = (law: LawResult): LawResult[] =>
    laws.filter((other) => other.status === 'skipped' && other.reason === law.reason);
  const rows = laws
    .filter((law) => law.status !== 'skipped' || alike(law)[0] === law)
    .map((law) => ({ name: alike(law).length > 1 ? `${alike(law).length} laws` : law.name, ...resultOf(law) }))
    .sort((a, b) => Number(a.result === 'skipped') - Number(b.result === 'skipped'));
  const width = Math.max(...rows.map((row) => row.name.length));
  return rows.map(
    ({ name, result, extent }) => `  ${name.padEnd(width)}  ${paint[result](result.padEnd(7))}  ${oneLine(extent)}`,
  );
}

function aside(label: string, text: string, colours: Colours): string[] {
  return wrapped(`${label}: ${oneLine(text)}`, SCREEN_WIDTH - 4).map((line, index) =>
    colours.dim(`${index === 0 ? '  ' : '    '}${line}`),
  );
}

function unreachedLines(problem: ProblemReport, colours: Colours): string[] {
  const text = unreachedText(problem);
  if (!text) return [];
  return [...aside('not reached', text.sentence, colours), ...text.quotes.map((quote) => colours.dim(`    ${quote}`))];
}

function problemText(problem: ProblemReport, colours: Colours, keptIn?: string): string[] {
  const labels = Object.entries(problem.labels).map(([label, count]) => `${label} (${figure(count)})`);
  const isClean = problem.laws.every((law) => law.status !== 'failed');
  const wereGenerated = Object.values(problem.sizes).some((count) => count > 0);
  return [
    `${colours.bold(problem.name)}: ${oneLine(problem.subject)}, ${counted(problem.executions, 'execution')}`,
    ...lawRows(problem.laws, colours),
    ...(isClean && wereGenerated && labels.length > 0 ? aside('exercised', labels.join(', '), colours) : []),
    ...describeTargets(problem).flatMap((text) => aside('best targets', text, colours)),
    ...(hasOtherError(problem) ? [] : worstCaseLines(problem, keptIn !== undefined)).flatMap(([label, text]) =>
      aside(label, text, colours),
    ),
    ...unreachedLines(problem, colours),
    ...problem.leftOut.flatMap((text) => aside('left out', text, colours)),
    ...problem.notes.flatMap((text) => aside('note', text, colours)),
    ...problem.findings.toReversed().flatMap((finding) => ['', ...findingText(problem, finding, colours, keptIn)]),
  ];
}

/**
 * The report for a terminal. Its end is what stays on the screen, so warnings come after passes, and errors last.
 * The `ending` is the table of subjects and the conclusion. `keptIn` names the file that holds the JSON report.
 */
export function terminalParts(report: Report, colours: Colours, keptIn?: string): { details: string; ending: string } {
  const paint = report.ok ? colours.green : colours.red;
  const problems = problemsInFull(report);
  const hasError = ({ findings }: ProblemReport): boolean => findings.some(isError);
  const textOf = (some: readonly ProblemReport[]): string[] =>
    some.flatMap((problem) => ['', ...problemText(problem, colours, keptIn)]);
  const details = [
    colours.bold(`gridproof: ${oneLine(titleOf(report))}`),
    ...textOf(problems.filter(({ findings }) => findings.length === 0)),
    ...(report.notes.length > 0 ? ['', ...report.notes.flatMap((text) => aside('note', text, colours))] : []),
    ...textOf(problems.filter((problem) => problem.findings.length > 0 && !hasError(problem))),
    ...textOf(problems.filter(hasError)),
    '',
  ];
  const ending = [...subjectLines(report, colours), colours.bold(paint(conclusionOf(report)))];
  const joined = (lines: readonly string[]): string => inertInLogs(`${lines.join('\n')}\n`);
  return { details: joined(details), ending: joined(ending) };
}

export function terminalReport(report: Report, colours = NO_COLOURS, keptIn?: string): string {
  const { details, ending } = terminalParts(report, colours, keptIn);
  return details + ending;
}
