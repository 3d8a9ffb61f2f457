/** A picture as a figure: whole if it is small, in strips if it is thin, and else a part at full scale and an overview. */

import { sizeName } from '../../grid/grid.ts';
import { wholeOf } from '../../grid/transform.ts';
import { range } from '../../model/lists.ts';
import type { Box, Picture, Size } from '../../model/picture.ts';
import { figure } from '../../model/wording.ts';
import { type Board, boardHtml, placeName } from './board.ts';
import { legendHtml } from './legend.ts';
import { html, type Markup } from './markup.ts';
import { blockOf } from './reduce.ts';
import type { Painter } from './svg.ts';

/** So many cells can be read across a phone. */
const LONGEST_WHOLE_SIDE = 20;
/** A grid within these sides is cut into strips, which then take about as much room as an overview and a part. */
const THIN = { shortSide: 8, longSide: 120 };
/** The side of the part that is shown at full scale. */
const CROP_SIDE = 12;
const MOST_NAMED_CELLS = 3;

export interface FigureOptions {
  readonly title: string;
  /** Cells, by their place in reading order, and what is true of each. */
  readonly marks?: { readonly cells: readonly number[]; readonly meaning: string };
  /** Cells that are not marked, and that a large grid should show at full scale. */
  readonly near?: readonly number[];
  /** What the picture's own outlines stand for. */
  readonly boxMeaning?: string;
  readonly above?: Markup;
  readonly below?: Markup;
}

function stripsOf(size: Size): Box[] {
  const isTall = size.rows > size.cols;
  const length = isTall ? size.rows : size.cols;
  return range(Math.ceil(length / LONGEST_WHOLE_SIDE)).map((strip) => {
    const start = strip * LONGEST_WHOLE_SIDE;
    const count = Math.min(LONGEST_WHOLE_SIDE, length - start);
    return { ...wholeOf(size), ...(isTall ? { top: start, rows: count } : { left: start, cols: count }) };
  });
}

function cropOf(picture: Picture, cells: readonly number[]): Box {
  const [rows, cols] = [Math.min(CROP_SIDE, picture.rows), Math.min(CROP_SIDE, picture.cols)];
  const [cell = 0] = cells;
  const start = (middle: number, side: number, length: number): number =>
    Math.max(0, Math.min(length - side, middle - Math.floor(side / 2)));
  return {
    rows,
    cols,
    top: start(Math.floor(cell / picture.cols), rows, picture.rows),
    left: start(cell % picture.cols, cols, picture.cols),
  };
}

function cellNames({ cols }: Size, cells: readonly number[]): string {
  const names = cells
    .slice(0, MOST_NAMED_CELLS)
    .map((cell) => `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`);
  const more = cells.length - names.length;
  return `${names.join('; ')}${more > 0 ? `; and ${figure(more)} more` : ''}`;
}

export function gridFigure(painter: Painter, picture: Picture, options: FigureOptions): Markup {
  const { title, marks, near = [], boxMeaning = 'a rectangle that the input names', above, below } = options;
  const marked = marks?.cells ?? [];
  const board = (view: Box, rest?: Partial<Board>): Markup =>
    boardHtml(painter, picture, { view, isFullScale: true, marked, ...rest }, title);
  const [shortSide, longSide] = [picture.rows, picture.cols].sort((a, b) => a - b);
  const isSmall = longSide <= LONGEST_WHOLE_SIDE;
  const isThin = shortSide <= THIN.shortSide && longSide <= THIN.longSide;
  const crop = isSmall || isThin ? undefined : cropOf(picture, [...marked, ...near]);
  const { down, across } = blockOf(picture);
  const scale = down * across > 1 && `, scaled down: a dot shows the rarest value among ${down}×${across} cells`;
  const boards = crop
    ? html`<p class="caption">Enlarged: ${placeName(crop)}</p><div class="boards crop">${board(crop)}</div><p class="caption">The whole ${sizeName(picture)} grid${scale}</p><div class="boards overview">${board(wholeOf(picture), { isFullScale: false, dashed: crop })}</div>`
    : html`<div class="boards${!isSmall && ' strips'}">${stripsOf(picture).map((strip) => board(strip))}</div>`;
  const boxes = picture.frames.flatMap((frame) => frame.boxes);
  const legend = legendHtml(picture.legend, {
    marked: marked.length > 0 && `${marks?.meaning}${isSmall ? '' : `: ${cellNames(picture, marked)}`}`,
    box: boxes.some(({ focus }) => !focus) && boxMeaning,
    focus: boxes.some(({ focus }) => focus) && 'the part that the text above is about',
    view: crop !== undefined && 'the enlarged part',
  });
  return html`<figure><h4>${title}</h4>${above}${boards}${legend}${below}</figure>`;
}
