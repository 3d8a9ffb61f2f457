/** Draws one frame of a picture with characters. Colour only repeats what the glyphs say. */

import type { Box, CellClass, Outline, Size } from '../model/picture.ts';
import { oneLine } from './safe-text.ts';
import { type Colours, SCREEN_WIDTH } from './screen.ts';

export interface FrameView extends Size {
  readonly legend: readonly CellClass[];
  readonly cells: Uint8Array;
  readonly boxes: readonly Outline[];
  readonly highlighted: ReadonlySet<number>;
}

/** Lines of one width. `scale` says how it was made to fit, if it was. */
export interface Block {
  readonly lines: string[];
  readonly width: number;
  readonly scale?: string;
}

const FULL = { rows: 16, cols: 20 };
const COMPACT = { rows: 13, cols: 20, colsWhenFlat: 44 };
/** A class that fills more of the grid than this is not rare. */
const COMMON = 0.3;
const TALLEST = 19;
const LONGEST_ALWAYS_IN_FULL = 2;
const WIDEST = SCREEN_WIDTH - 4;
/** By the sides that a line leaves on: 1 up, 2 down, 4 left, 8 right. */
const THIN = ' │││─┘┐┤─└┌├─┴┬┼';
const THICK = ' ┃┃┃━┛┓┫━┗┏┣━┻┳╋';

export function painted(text: string, { tone }: CellClass, colours: Colours): string {
  const paint = {
    empty: colours.dim,
    solid: colours.bold,
    warm: colours.yellow,
    cool: colours.cyan,
    alert: colours.red,
  }[tone];
  return paint(text);
}

export const fitsInFull = ({ rows, cols }: Size): boolean => rows <= FULL.rows && cols <= FULL.cols;

export function drawFrame(view: FrameView, colours: Colours): Block {
  if (fitsInFull(view)) {
    const full = drawInFull(view, colours);
    const hasLongNumbers = view.legend.some(({ glyph }) => glyph.length > LONGEST_ALWAYS_IN_FULL);
    return full.width > WIDEST && hasLongNumbers ? drawCompactly(view, colours) : full;
  }
  const focus = view.boxes.find((box) => box.focus);
  if (!focus || !fitsInFull(focus)) return drawCompactly(view, colours);
  const cells = Uint8Array.from(
    { length: focus.rows * focus.cols },
    (_, cell) => view.cells[(focus.top + Math.floor(cell / focus.cols)) * view.cols + focus.left + (cell % focus.cols)],
  );
  const zoomed = { ...view, ...focus, cells, boxes: [{ ...focus, top: 0, left: 0 }] };
  return { ...drawInFull(zoomed, colours), scale: 'only the boxed part is drawn' };
}

/** Which lines meet at each point between and beside the cells. Cell (r, c) lies at (2r + 1, 2c + 1). */
function strokesOf({ rows, cols }: Size, boxes: readonly Box[]): number[][] {
  const strokes = Array.from({ length: 2 * rows + 1 }, () => new Array<number>(2 * cols + 1).fill(0));
  for (const box of boxes) {
    const [top, left, bottom, right] = [box.top, box.left, box.top + box.rows, box.left + box.cols].map(
      (edge) => 2 * edge,
    );
    for (let y = top; y <= bottom; y++)
      for (const x of [left, right]) strokes[y][x] |= (y > top ? 1 : 0) | (y < bottom ? 2 : 0);
    for (let x = left; x <= right; x++)
      for (const y of [top, bottom]) strokes[y][x] |= (x > left ? 4 : 0) | (x < right ? 8 : 0);
  }
  return strokes;
}

function drawInFull(view: FrameView, colours: Colours): Block {
  const { rows, cols, legend, cells, highlighted } = view;
  const edgesOf = (boxes: readonly Box[]): Set<number> =>
    new Set(boxes.flatMap((box) => [2 * box.top, 2 * (box.top + box.rows)]));
  const focused = view.boxes.filter((box) => box.focus);
  const boxes = rows + edgesOf(view.boxes).size <= TALLEST ? view.boxes : focused;
  const [thin, thick] = [strokesOf(view, boxes), strokesOf(view, focused)];
  const stroke = (y: number, x: number): string =>
    thick[y][x] ? colours.magenta(THICK[thick[y][x]]) : THIN[thin[y][x]];
  const glyphs = legend.map(({ glyph }) => oneLine(glyph));
  const glyphWidth = Math.max(...glyphs.map((glyph) => glyph.length));
  const bracketed = highlighted.size > 0;

  const cellText = (cell: number): string => {
    const glyph = painted(glyphs[cells[cell]].padStart(glyphWidth), legend[cells[cell]], colours);
    if (!bracketed) return glyph;
    return highlighted.has(cell) ? colours.magenta('[') + glyph + colours.magenta(']') : ` ${glyph} `;
  };
  const cellWidth = glyphWidth + (bracketed ? 2 : 0);
  const hasGap = (x: number): boolean => boxes.length > 0 || (!bracketed && x > 0 && x < 2 * cols);
  const xs = [...thin[0].keys()].filter((x) => x % 2 === 1 || hasGap(x));
  const edges = edgesOf(boxes);
  const lines = [...thin.keys()]
    .filter((y) => y % 2 === 1 || edges.has(y))
    .map((y) =>
      xs
        .map((x) =>
          x % 2 === 0
            ? stroke(y, x)
            : y % 2 === 0
              ? stroke(y, x).repeat(cellWidth)
              : cellText((y >> 1) * cols + (x >> 1)),
        )
        .join(''),
    );
  return { lines, width: xs.length + cols * (cellWidth - 1) };
}

/** One character for a block of cells. It shows the block's rarest class, so that a lone cell is never lost. */
function drawCompactly({ rows, cols, legend, cells, highlighted }: FrameView, colours: Colours): Block {
  const down = rows <= FULL.rows ? 1 : Math.ceil(rows / COMPACT.rows);
  const longest = Math.max(...legend.map(({ glyph }) => oneLine(glyph).length));
  // Numbers of several digits would run together without a space.
  const glyphWidth = longest > 1 ? longest + 1 : 1;
  const mostCols = Math.min(down === 1 ? COMPACT.colsWhenFlat : COMPACT.cols, Math.floor(WIDEST / glyphWidth) || 1);
  const across = Math.ceil(cols / mostCols);
  const totals = legend.map(() => 0);
  for (const kind of cells) totals[kind]++;
  // Of equally rare classes the alerting one is shown, since it is a point of the input.
  const rarity = legend.map(({ tone }, kind) => totals[kind] - (tone === 'alert' ? 0.5 : 0));
  const blockText = (top: number, left: number): string => {
    let rarest = cells[top * cols + left];
    let isMixed = false;
    for (let row = top; row < Math.min(rows, top + down); row++) {
      for (let cell = row * cols + left; cell < row * cols + Math.min(cols, left + across); cell++) {
        if (highlighted.has(cell)) return colours.magenta('!'.padStart(glyphWidth));
        isMixed ||= cells[cell] !== rarest;
        if (rarity[cells[cell]] < rarity[rarest]) rarest = cells[cell];
      }
    }
    if (isMixed && totals[rarest] > COMMON * cells.length) return '~'.padStart(glyphWidth);
    return painted(oneLine(legend[rarest].glyph).padStart(glyphWidth), legend[rarest], colours);
  };
  const width = Math.ceil(cols / across);
  const lines = Array.from({ length: Math.ceil(rows / down) }, (_, y) =>
    Array.from({ length: width }, (_, x) => blockText(y * down, x * across)).join(''),
  );
  return {
    lines,
    width: width * glyphWidth,
    scale:
      down * across > 1
        ? `${longest > 1 ? 'an entry' : 'a character'} shows the rarest of ${down}×${across} cells, or ~ for a mix of common ones`
        : undefined,
  };
}
