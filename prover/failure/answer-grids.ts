/** Where the answers are grids, they are drawn side by side, with the cells in which they differ. */
import { haveSameTokens, tokensOf } from '../../model/answer.ts';
import { type CellClass, packPicture } from '../../model/picture.ts';
import type { AnswerGrid } from '../../model/report.ts';
import type { Failure } from './failure.ts';

const MOST_CELLS = 10_000;
const MOST_VALUES = 200;
const LONGEST_VALUE = 20;

/** The rows of spaced values in an answer, if they are a rectangle that can be drawn. */
function tableOf(answer: string): string[][] | undefined {
  if (answer.length > MOST_CELLS * LONGEST_VALUE) return undefined;
  const rows = answer.split('\n').map(tokensOf);
  const fits = (row: string[]): boolean =>
    row.length === rows[0].length && row.every(({ length }) => length <= LONGEST_VALUE);
  return rows[0].length > 0 && rows.length * rows[0].length <= MOST_CELLS && rows.every(fits) ? rows : undefined;
}

export function drawAnswers({ verdict, expected, actual, expectsTable }: Failure): AnswerGrid[] | undefined {
  if (verdict !== 'wrong-answer' || haveSameTokens(expected[0], actual[0])) return undefined;
  const [right, own] = [tableOf(expected[0]), tableOf(actual[0])];
  // A program's single row or column of values is more often a list.
  if (!right || !own || !(expectsTable || (right.length > 1 && right[0].length > 1))) return undefined;
  const values = [...new Set([right, own].flat(2))].sort();
  if (values.length > MOST_VALUES) return undefined;
  const legend = values.map((glyph, place): CellClass => ({ glyph, label: '', tone: place === 0 ? 'empty' : 'cool' }));
  const draw = (title: string, table: string[][], other: string[][]): AnswerGrid => {
    const size = { rows: table.length, cols: table[0].length };
    const cells = table.flat();
    return {
      title,
      picture: packPicture(size, {
        legend,
        frames: [{ caption: title, cells: cells.map((value) => values.indexOf(value)) }],
      }),
      differing: [...cells.keys()].filter(
        (cell) => cells[cell] !== other[Math.floor(cell / size.cols)]?.[cell % size.cols],
      ),
    };
  };
  return [draw('expected', right, own), draw('actual', own, right)];
}
