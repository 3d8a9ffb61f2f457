import { distinct, type Grid } from '../grid/grid.ts';
import { marksOf } from '../grid/space.ts';
import { writeGrid } from '../grid/write.ts';
import { evenly } from '../model/lists.ts';
import { type Picture, packPicture } from '../model/picture.ts';
import type { Problem } from '../model/problem.ts';
import type { Finding } from '../model/report.ts';
import { cut } from '../model/wording.ts';
import { type Failure, severityOf } from './failure.ts';
import type { Run } from './run.ts';

const MOST_STEPS = 8;
/** Longer than any built-in problem's answer. */
const LONGEST_OUTPUT = 8000;

const pictureOf = (problem: Problem, grid: Grid): Picture => packPicture(grid.rows, grid.cols, problem.draw(grid));

function detailOf({ verdict, detail, ending, actual: [actual], expected: [expected] }: Failure): string | null {
  const inWords = (text: string): string => ` ${text.split(/[\s:=]+/).join(' ')} `;
  if (verdict === 'wrong-answer' && expected !== '' && inWords(actual).includes(inWords(expected))) {
    return 'The right answer is there, among other text. Print nothing else: debugging text belongs on standard error.';
  }
  if (verdict === 'crash' && typeof ending === 'number' && actual === expected && detail !== undefined) {
    return `The answer is right, but a judge also needs exit code 0: no uncaught error, and a main that returns 0. ${cut(detail, LONGEST_OUTPUT)}`;
  }
  return detail === undefined ? null : cut(detail, LONGEST_OUTPUT);
}

/** A failure as plain data for the report. What takes more runs to learn is left at its default. */
export function findingOf(
  { court: { problem, subject }, lenient, ledger }: Run,
  failure: Failure,
  steps: readonly Failure[],
): Finding {
  const { law, verdict, trial, doubtful } = failure;
  const { grid, related, given } = trial;
  const actual = failure.actual.map((output) => cut(output, LONGEST_OUTPUT));
  const answered = verdict === 'wrong-answer' ? failure.actual[0] : undefined;
  const relatedFields = {
    related: related.map((other) => writeGrid(problem, other)),
    relatedAnswers: related.map((other, index) => ({
      expected: failure.expected[index + 1],
      actual: actual[index + 1],
      picture: pictureOf(problem, other),
    })),
  };
  return {
    law,
    severity: severityOf(failure, lenient),
    verdict,
    input: writeGrid(problem, grid),
    expected: failure.expected[0],
    actual: actual[0],
    ...(related.length > 0 ? relatedFields : {}),
    ...(given === undefined ? {} : { given }),
    minimality: 'cut-short',
    searchExecutions: subject.executions + ledger.otherExecutions,
    shrinkExecutions: 0,
    enumerationExecutions: 0,
    confirmed: false,
    doubtful,
    resembles: null,
    advice: null,
    detail: detailOf(failure),
    alsoBroken: [],
    marks: marksOf(problem, grid).marks.length,
    picture: pictureOf(problem, grid),
    cellsThatMatter: [],
    explanation: problem.explain ? packPicture(grid.rows, grid.cols, problem.explain(grid, answered)) : null,
    steps: evenly(distinct(steps.map((step) => step.trial.grid)), MOST_STEPS).map((step) => pictureOf(problem, step)),
    command: null,
    stored: null,
  };
}
