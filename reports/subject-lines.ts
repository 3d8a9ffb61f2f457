/** The table of several subjects, drawn for a terminal. */

import type { Report } from '../model/report.ts';
import { oneLine } from './safe-text.ts';
import { type Colours, SCREEN_WIDTH, wrapped } from './screen.ts';
import { hasSubjectTable, SUBJECT_HEADINGS, skippedLines, subjectRows, tallyOfRows } from './subject-table.ts';

/** Korean, Chinese and Japanese letters, which are common in files' names, take two columns. */
const WIDE = /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu;

const columnsOf = (text: string): number => [...text.normalize().replace(WIDE, '..')].length;

function tableLines(report: Report, colours: Colours): string[] {
  const rows = subjectRows(report);
  const cells = [SUBJECT_HEADINGS, ...rows.map((row) => [row.file, row.problem, row.result, row.size].map(oneLine))];
  const widths = SUBJECT_HEADINGS.map((_, column) => Math.max(...cells.map((row) => columnsOf(row[column]))));
  const [heading, ...lines] = cells.map((row) =>
    row
      .map((text, column) => text + ' '.repeat(widths[column] - columnsOf(text)))
      .join('  ')
      .trimEnd(),
  );
  const paint = { passed: colours.green, warning: colours.yellow, unchecked: colours.red, failed: colours.red };
  return [colours.bold(heading), ...lines.map((line, index) => paint[rows[index].status](line)), '', tallyOfRows(rows)];
}

/** The files of a folder that were skipped, then the table if there are several subjects. */
export function subjectLines(report: Report, colours: Colours): string[] {
  const skipped = skippedLines(report.skipped).flatMap((line) =>
    wrapped(oneLine(line), SCREEN_WIDTH - 2).map((part, index) => colours.dim(index === 0 ? part : `  ${part}`)),
  );
  return [
    ...skipped,
    ...(skipped.length > 0 ? [''] : []),
    ...(hasSubjectTable(report) ? tableLines(report, colours) : []),
  ];
}
