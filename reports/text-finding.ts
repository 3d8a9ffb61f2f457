import { cutToDifference } from '../model/difference.ts';
import type { InputParts } from '../model/input-kind.ts';
import { lawNamed } from '../model/law.ts';
import { type Finding, isError, type ProblemReport } from '../model/report.ts';
import { cut } from '../model/wording.ts';
import { focusBoxes } from './crop.ts';
import { type FindingInput, inputsWrongFirst, inShownOrder, nameInput } from './finding-inputs.ts';
import { remarksOf, warningsText, whatHappened } from './phrases.ts';
import { oneLine, spelledOut, visible } from './safe-text.ts';
import { type Colours, indented, LABEL_WIDTH, labelled, NO_COLOURS, SCREEN_WIDTH, wrapped } from './screen.ts';
import { ONLY_A_HINT, quoteLine, suspectGroups } from './source-lines.ts';
import { answerLines } from './text-answers.ts';
import { cropFor, cropNotes, keyTo, keyToMarks, layOut, panelsOf, partsText } from './text-picture.ts';

/** Two answers of this length fit on one line. */
const LONGEST_OTHER = 30;
const LONGEST_INPUT = { lines: 40, characters: 4000 };
/** GitHub drops a summary of more than 1 MB, so even an input that is kept nowhere else has a limit. */
const LONGEST_ANYWHERE = 100_000;

const FLIPPING = {
  ofOne: 'flipping this cell makes the failure go away',
  ofMost: 'Flipping almost any one cell makes the failure go away.',
};

const prose = (text: string): string[] => wrapped(oneLine(cut(text, 600)), SCREEN_WIDTH - LABEL_WIDTH - 2);

const titleInput = (finding: Finding, input: FindingInput): string =>
  `${nameInput(finding, input)}${input.isWrong ? ' (wrong answer)' : ''}`;

/** A single input, with the cells that matter and the reason for the expected answer. */
function pictureLines({ picture, parts, explanation, cellsThatMatter: marks }: Finding, colours: Colours): string[] {
  const key = keyToMarks(picture, marks, FLIPPING, colours);
  if (parts) return [...partsText(parts, colours, { marks }), ...key];
  const focus = explanation ? focusBoxes(explanation) : [];
  const crop = cropFor(picture, marks, focus);
  const grid = panelsOf(picture, colours, { title: 'the grid', marks, crop });
  // The explanation shows the same part as the grid, unless its caption speaks of a box.
  const frames = explanation ? panelsOf(explanation, colours, focus.length > 0 ? {} : { crop }) : [];
  return [
    ...layOut(grid, frames, picture.rows <= 6 ? 2 : 1),
    ...cropNotes([...grid, ...frames]),
    ...keyTo(explanation ?? picture, colours),
    ...key,
  ];
}

/** The inputs of a law over several. They and their answers are the explanation. */
function lawPictureLines(finding: Finding, inputs: readonly FindingInput[], colours: Colours): string[] {
  if (inputs.every(({ parts }) => parts)) {
    return inputs.flatMap((input, index) => [
      ...(index > 0 ? [''] : []),
      colours.bold(titleInput(finding, input)),
      ...partsText(input.parts as InputParts, colours),
    ]);
  }
  const panels = inputs.flatMap((input) => panelsOf(input.picture, colours, { title: titleInput(finding, input) }));
  return [...layOut(panels, [], 1), ...cropNotes(panels), ...keyTo(inputs[0].picture, colours)];
}

/** The answers for one of a law's other inputs, on one line. */
function otherAnswers({ beyondOracle, withoutOracle }: Finding, { expected, actual, isWrong }: FindingInput): string {
  const short = (answer: string): string => oneLine(spelledOut(answer)) || '(nothing)';
  if (!isWrong) return `${short(cut(actual, LONGEST_OTHER))}${beyondOracle || withoutOracle ? '' : ', which is right'}`;
  const [right, own] = cutToDifference(expected, actual, LONGEST_OTHER).map(short);
  return `expected ${right}, actual ${own}`;
}

/** Inputs are not indented, so that they can be pasted. A long one that is kept elsewhere is only pointed to. */
function inputLines(finding: Finding, colours: Colours, keptIn: string | undefined): string[] {
  const elsewhere =
    finding.files?.input ??
    finding.stored ??
    keptIn ??
    (finding.input.length > LONGEST_ANYWHERE ? 'the JSON report' : undefined);
  const isShort = ({ input }: FindingInput): boolean =>
    input.length <= LONGEST_INPUT.characters && input.split('\n').length <= LONGEST_INPUT.lines;
  const inputs = inputsWrongFirst(finding);
  if (elsewhere && !isShort(inputs[0])) {
    // A case's .in file holds only the original input.
    const others =
      inputs.length > 1 && elsewhere.endsWith('.in') ? ', and the related ones in the .json beside it' : '';
    return labelled('input', [`too long to show; it is in ${oneLine(elsewhere)}${others}`], colours);
  }
  const shown = elsewhere && (inputs.length > 3 || !inputs.every(isShort)) ? inputs.slice(0, 1) : inputs;
  return inShownOrder(finding, shown).flatMap((one) => [
    `  ${colours.bold(`${inputs.length > 1 ? nameInput(finding, one) : 'input'}:`)}`,
    ...visible(one.input).trimEnd().split('\n'),
  ]);
}

/** The lines of the solution that set the counterexample apart, under the name of their file. */
function suspectLines({ source }: ProblemReport, finding: Finding): string[] {
  if (!finding.lines?.length) return [];
  const digits = Math.max(...finding.lines.map(({ line }) => String(line).length));
  const groups = suspectGroups(finding).flatMap(({ lines, reason }) => [
    ...lines.map(({ line, code }) => quoteLine(line, code, digits)),
    ...prose(reason),
  ]);
  return [...(source ? [oneLine(source.file)] : []), ...groups, ONLY_A_HINT];
}

/** A finding on one screen. `keptIn` names a file that holds the input, if there is one. */
export function findingText(problem: ProblemReport, finding: Finding, colours = NO_COLOURS, keptIn?: string): string[] {
  const { detail, command, verdict } = finding;
  const inputs = inputsWrongFirst(finding);
  const [leading, ...others] = inputs;
  const paint = isError(finding) ? colours.red : colours.yellow;
  const statement = lawNamed(problem.laws, finding.law)?.statement ?? '';
  return [
    colours.bold(`${paint(`${finding.severity}:`)} ${whatHappened(finding)}`),
    '',
    ...indented(
      others.length > 0
        ? lawPictureLines(finding, inShownOrder(finding, inputs), colours)
        : pictureLines(finding, colours),
    ),
    '',
    ...inputLines(finding, colours, keptIn),
    ...(verdict === 'broken-law' ? labelled('law', prose(statement), colours) : []),
    ...(others.length > 0 ? labelled('answer for', [nameInput(finding, leading)], colours) : []),
    ...answerLines(finding, leading, colours),
    ...others.flatMap((other) => labelled(nameInput(finding, other), [otherAnswers(finding, other)], colours)),
    ...(detail ? labelled('detail', visible(detail).split('\n'), colours) : []),
    ...(finding.log ? labelled('logged', visible(finding.log).split('\n'), colours) : []),
    ...(finding.compilerWarnings ? labelled('compiler', visible(warningsText(finding)).split('\n'), colours) : []),
    ...labelled('look at', suspectLines(problem, finding), colours),
    ...remarksOf(finding).flatMap(([label, text]) =>
      labelled(label, label === 'stored' || label === 'saved as' ? [oneLine(text)] : prose(text), colours),
    ),
    ...(command ? labelled('reproduce', [oneLine(command)], colours) : []),
    ...(finding.replay ? labelled('replay', [oneLine(finding.replay)], colours) : []),
  ];
}
