/** The table of several subjects, drawn for a terminal. */

import type { Report } from '../model/report.ts';
import { oneLine } from './safe-text.ts';
import { type Colours, columnsOf, indented, SCREEN_WIDTH } from './screen.ts';
import { hasSubjectTable, SUBJECT_HEADINGS, skippedGroups, subjectRows, tallyOfRows } from './subject-table.ts';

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

/** Names may hold spaces, so a list that is too long for a line is broken between names only. */
function listLines(heading: string, names: readonly string[]): string[] {
  const line = `${heading} ${names.join(', ')}`;
  return columnsOf(line) <= SCREEN_WIDTH ? [line] : [heading, ...indented(names)];
}

/** The files of a folder that were skipped, then the table if there are several subjects. */
export function subjectLines(report: Report, colours: Colours): string[] {
  const skipped = skippedGroups(report.skipped)
    .flatMap(({ heading, names }) => listLines(oneLine(heading), names.map(oneLine)))
    .map((line) => colours.dim(line));
  return [
    ...skipped,
    ...(skipped.length > 0 ? [''] : []),
    ...(hasSubjectTable(report) ? tableLines(report, colours) : []),
  ];
}
