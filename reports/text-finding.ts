import { lawNamed } from '../model/law.ts';
import { type Finding, isError, type ProblemReport } from '../model/report.ts';
import { cut } from '../model/wording.ts';
import { headline, remarksOf, UNKNOWN_ANSWER, warningsText } from './phrases.ts';
import { oneLine, visible } from './safe-text.ts';
import { type Colours, NO_COLOURS, SCREEN_WIDTH, wrapped } from './screen.ts';
import { fitsInFull } from './text-frame.ts';
import { keyTo, layOut, panelsOf, partsText } from './text-picture.ts';

const LABEL_WIDTH = 14;
const MOST_ANSWER_LINES = 8;
const LONGEST_ANSWER = 240;
const LONGEST_INPUT = { lines: 40, characters: 4000 };
/** GitHub drops a summary of more than 1 MB, so even an input that is kept nowhere else has a limit. */
const LONGEST_ANYWHERE = 100_000;

function labelled(label: string, lines: readonly string[], colours: Colours): string[] {
  return lines.map(
    (line, index) =>
      `  ${index === 0 ? colours.bold(`${label}:`.padEnd(LABEL_WIDTH)) : ' '.repeat(LABEL_WIDTH)}${line}`,
  );
}

function answerLines(answer: string): string[] {
  if (answer === '') return ['(nothing)'];
  const lines = visible(cut(answer, LONGEST_ANSWER)).split('\n');
  return lines.length <= MOST_ANSWER_LINES
    ? lines
    : [...lines.slice(0, MOST_ANSWER_LINES - 2), '[… lines cut …]', ...lines.slice(-1)];
}

/** A compact picture does not show exactly where a cell is, so the first few are named. */
function keyToHighlights({ picture, cellsThatMatter: cells }: Finding, colours: Colours): string {
  const meaning = 'flipping this cell makes the failure go away';
  if (fitsInFull(picture)) return `${colours.magenta('[ ]')} ${meaning}`;
  const places = cells
    .slice(0, 3)
    .map((cell) => `(${Math.floor(cell / picture.cols) + 1}, ${(cell % picture.cols) + 1})`);
  return `${colours.magenta('!')} ${meaning}: row and column ${places.join(' ')}${cells.length > 3 ? ' …' : ''}`;
}

function pictureLines(finding: Finding, colours: Colours): string[] {
  const { picture, explanation, cellsThatMatter, relatedAnswers = [] } = finding;
  const highlightKey = cellsThatMatter.length > 0 ? [keyToHighlights(finding, colours)] : [];
  const indented = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);
  if (finding.parts) return indented([...partsText(finding.parts, colours, cellsThatMatter), ...highlightKey]);
  const grids = [
    ...panelsOf(picture, colours, cellsThatMatter, 'the grid'),
    ...relatedAnswers.flatMap((related, index) => panelsOf(related.picture, colours, [], `related ${index + 1}`)),
  ];
  // For a law over several grids, they and their answers are the explanation.
  const why = relatedAnswers.length === 0 && explanation ? explanation : undefined;
  const frames = why ? panelsOf(why, colours) : [];
  return indented([
    ...layOut(grids, frames, picture.rows <= 6 ? 2 : 1),
    ...keyTo(why ?? picture, [...grids, ...frames], colours),
    ...highlightKey,
  ]);
}

/** Grids are drawn side by side, where every cell can be shown. */
function expectedAndActual(
  { expected, actual, answerGrids, beyondOracle, withoutOracle }: Finding,
  colours: Colours,
): string[] {
  if (answerGrids?.every(({ picture }) => fitsInFull(picture))) {
    const panels = answerGrids.flatMap(({ title, picture, differing }) =>
      panelsOf(picture, colours, differing, oneLine(title)),
    );
    return [
      '',
      ...[...layOut(panels, [], 1), `${colours.magenta('[ ]')} the answers differ here`].map(
        (line) => line && `  ${line}`,
      ),
      '',
    ];
  }
  return [
    ...(withoutOracle ? [] : labelled('expected', answerLines(beyondOracle ? UNKNOWN_ANSWER : expected), colours)),
    ...labelled('actual', answerLines(actual), colours),
  ];
}

/** Inputs are not indented, so that they can be pasted. A long one that is kept elsewhere is only pointed to. */
function inputLines(finding: Finding, colours: Colours, keptIn: string | undefined): string[] {
  const elsewhere =
    finding.files?.input ??
    finding.stored ??
    keptIn ??
    (finding.input.length > LONGEST_ANYWHERE ? 'the JSON report' : undefined);
  const isShort =
    finding.input.length <= LONGEST_INPUT.characters && finding.input.split('\n').length <= LONGEST_INPUT.lines;
  if (elsewhere && !((finding.parts || fitsInFull(finding.picture)) && isShort))
    return labelled('input', [`too long to show; it is in ${oneLine(elsewhere)}`], colours);
  const related = finding.related ?? [];
  const shown = elsewhere && related.length > 2 ? [] : related;
  return [finding.input, ...shown].flatMap((input, index) => [
    `  ${colours.bold(index === 0 ? 'input:' : `related ${index}:`)}`,
    ...visible(input).trimEnd().split('\n'),
  ]);
}

/** A finding on one screen. `keptIn` names a file that holds the input, if there is one. */
export function findingText(problem: ProblemReport, finding: Finding, colours = NO_COLOURS, keptIn?: string): string[] {
  const { detail, command, relatedAnswers = [], verdict } = finding;
  const paint = isError(finding) ? colours.red : colours.yellow;
  const prose = (text: string): string[] => wrapped(oneLine(cut(text, 600)), SCREEN_WIDTH - LABEL_WIDTH - 2);
  const statement = lawNamed(problem.laws, finding.law)?.statement ?? '';
  const short = (answer: string): string => oneLine(cut(answer, 60));
  return [
    colours.bold(`${paint(`${finding.severity}:`)} ${headline(finding)}`),
    '',
    ...pictureLines(finding, colours),
    '',
    ...inputLines(finding, colours, keptIn),
    ...(verdict === 'broken-law' ? labelled('law', prose(statement), colours) : []),
    ...expectedAndActual(finding, colours),
    ...relatedAnswers.flatMap((related, index) =>
      labelled(
        `related ${index + 1}`,
        [`${finding.withoutOracle ? '' : `expected ${short(related.expected)}, `}actual ${short(related.actual)}`],
        colours,
      ),
    ),
    ...(detail ? labelled('detail', visible(detail).split('\n'), colours) : []),
    ...(finding.log ? labelled('logged', visible(finding.log).split('\n'), colours) : []),
    ...(finding.compilerWarnings ? labelled('compiler', visible(warningsText(finding)).split('\n'), colours) : []),
    ...remarksOf(finding).flatMap(([label, text]) =>
      labelled(label, label === 'stored' || label === 'saved as' ? [oneLine(text)] : prose(text), colours),
    ),
    ...(command ? labelled('reproduce', [oneLine(command)], colours) : []),
    ...(finding.replay ? labelled('replay', [oneLine(finding.replay)], colours) : []),
  ];
}
