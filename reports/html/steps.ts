/** The grids on the way from the first failing input to the last, each with what changed. */

import { sizeName } from '../../grid/grid.ts';
import { wholeOf } from '../../grid/transform.ts';
import { range } from '../../model/lists.ts';
import { type Box, type Picture, unpackFrames } from '../../model/picture.ts';
import type { Finding } from '../../model/report.ts';
import { counted, inWords } from '../../model/wording.ts';
import { type Board, cellsHtml, shapeStyle } from './board.ts';
import { legendHtml } from './legend.ts';
import { html, type Markup } from './markup.ts';
import type { Painter } from './svg.ts';

/** In a small picture of a grid with a longer side, the values cannot be read. */
const LONGEST_READABLE_SIDE = 16;
/** More marks than this would cover a small picture. */
const MOST_MARKS = 400;
/** How many pairs of cells may be compared to find where a smaller grid lay. That takes some hundredths of a second. */
const MOST_COMPARISONS = 10_000_000;

interface Change {
  readonly words: string;
  /** The cells of the later grid that had another value before. */
  readonly cells: number[];
  /** The part of the earlier grid that the later one is. */
  readonly kept?: Box;
}

/** Tells whether a cell of `after` has the value of the cell of `before` that lies `top` and `left` further on. */
function comparer(before: Picture, after: Picture): (cell: number, top: number, left: number) => boolean {
  const [[earlier], [later]] = [unpackFrames(before), unpackFrames(after)];
  // Each picture has a legend of its own.
  const sameClass = after.legend.map(({ glyph }) => before.legend.findIndex((kind) => kind.glyph === glyph));
  return (cell, top, left) =>
    sameClass[later[cell]] ===
    earlier[(top + Math.floor(cell / after.cols)) * before.cols + left + (cell % after.cols)];
}

/** Where the later grid lies in the earlier one, if it is a part of it. */
function findKept(before: Picture, after: Picture): Box | undefined {
  const isSame = comparer(before, after);
  const area = after.rows * after.cols;
  let comparisons = 0;
  for (let top = 0; top + after.rows <= before.rows; top++) {
    for (let left = 0; left + after.cols <= before.cols && comparisons < MOST_COMPARISONS; left++) {
      let cell = 0;
      while (cell < area && isSame(cell, top, left)) cell++;
      if (cell === area) return { ...wholeOf(after), top, left };
      comparisons += cell + 1;
    }
  }
  return undefined;
}

function changeBetween(before: Picture, after: Picture): Change {
  const sides = [
    { noun: 'row', lost: before.rows - after.rows },
    { noun: 'column', lost: before.cols - after.cols },
  ].filter(({ lost }) => lost !== 0);
  if (sides.length > 0) {
    const words = inWords(
      sides.map(({ noun, lost }) => `${counted(Math.abs(lost), noun)} ${lost > 0 ? 'fewer' : 'more'}`),
    );
    return { words, cells: [], kept: findKept(before, after) };
  }
  const isSame = comparer(before, after);
  const cells: number[] = [];
  let count = 0;
  for (let cell = 0; cell < after.rows * after.cols; cell++) {
    if (isSame(cell, 0, 0)) continue;
    count++;
    if (count <= MOST_MARKS) cells.push(cell);
  }
  const words = count === 0 ? 'other values changed' : `${counted(count, 'cell')} changed`;
  return { words, cells: count <= MOST_MARKS ? cells : [] };
}

export function stepsHtml({ steps, shrinkExecutions }: Finding, painter: Painter): Markup | false {
  if (steps.length < 2 || steps.some(({ rows }) => rows === 0)) return false;
  const first: Change = { words: 'found first', cells: [] };
  const changes = [first, ...range(steps.length - 1).map((index) => changeBetween(steps[index], steps[index + 1]))];
  const items = steps.map((step, index) => {
    const board: Board = {
      view: wholeOf(step),
      isFullScale: Math.max(step.rows, step.cols) <= LONGEST_READABLE_SIDE,
      marked: changes[index].cells,
      dashed: changes[index + 1]?.kept,
    };
    return html`<li style="${shapeStyle(board)}">${cellsHtml(painter, step, board, `Step ${index + 1}`)}${index + 1}. ${sizeName(step)}<small>${changes[index].words}</small></li>`;
  });
  const legend = legendHtml([], {
    marked: changes.some(({ cells }) => cells.length > 0) && 'changed since the step before',
    view: changes.some(({ kept }) => kept) && 'the part that the next step keeps',
  });
  return html`<div class="shrinking"><h4>How the first failing input was made smaller, in ${counted(shrinkExecutions, 'run')}</h4><ol class="steps">${items}</ol>${legend}</div>`;
}
