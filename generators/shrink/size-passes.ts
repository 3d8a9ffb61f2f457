import { area, type Grid } from '../../grid/grid.ts';
import { blanksOf, leastSize } from '../../grid/space.ts';
import { transpose } from '../../grid/symmetries.ts';
import { cellAt, crop, flip, paint } from '../../grid/transform.ts';
import type { Box, Size } from '../../model/picture.ts';
import { seededRandom } from '../../model/random.ts';
import { squareAt, withoutBorder } from '../random/canvas.ts';
import { generateGrid } from '../random/generate-grid.ts';
import type { GridView, ShrinkPass } from './grid-view.ts';
import { halvings, type Proposal } from './pass.ts';

/** Above this, trying every line with a flip costs too much, and other passes still have room. */
const SMALL_AREA = 144;
const FRESH_GRIDS = 160;

/** Crops or pads to a size, keeping each of the four corners in turn. */
function* refit(grid: Grid, size: Size): Generator<Proposal<Grid>> {
  for (const top of [0, grid.rows - size.rows]) {
    for (const left of [0, grid.cols - size.cols]) yield () => crop(grid, { ...size, top, left });
  }
}

export const tryLeastSize: ShrinkPass = function* ({ source, grid, heights, widths }) {
  for (const blank of blanksOf(source, leastSize(source))) yield () => withoutBorder(source, blank);
  yield* refit(grid, { rows: heights[0], cols: widths[0] });
};

/** The least legal box that holds every mark. */
export const cropToMarks: ShrinkPass = function* ({ source, grid, marks, heights, widths }) {
  if (marks.length === 0) return;
  const span = (places: Uint32Array): [number, number] => {
    const first = places.reduce((a, b) => Math.min(a, b));
    return [first, places.reduce((a, b) => Math.max(a, b)) - first + 1];
  };
  const [top, height] = span(marks.map((cell) => Math.floor(cell / grid.cols)));
  const [left, width] = span(marks.map((cell) => cell % grid.cols));
  const fit = (sides: readonly number[], needed: number): number =>
    sides.find((side) => side >= (source.square ? Math.max(height, width) : needed)) as number;
  const rows = fit(heights, height);
  const cols = fit(widths, width);
  const box: Box = { top: Math.min(top, grid.rows - rows), left: Math.min(left, grid.cols - cols), rows, cols };
  yield () => crop(grid, box);
};

/** A quarter, or a ninth in base three. */
export const takeBlock: ShrinkPass = function* ({ source, grid }) {
  const parts = source.base ?? 2;
  const rows = Math.ceil(grid.rows / parts);
  const cols = Math.ceil(grid.cols / parts);
  for (let top = 0; top < grid.rows; top += rows) {
    for (let left = 0; left < grid.cols; left += cols) yield () => crop(grid, { top, left, rows, cols });
  }
  // A feature that crosses the blocks' edges is cut in each of them, so the middle is tried too.
  if (source.square) yield () => crop(grid, squareAt((grid.rows - rows) >> 1, (grid.cols - cols) >> 1, rows));
};

/** Lowers the resolution: each block becomes one of its cells, or its last symbol, or its first. */
export const halve: ShrinkPass = function* ({ source, grid }) {
  const factor = source.base ?? 2;
  const size = { rows: Math.floor(grid.rows / factor), cols: Math.floor(grid.cols / factor) };
  const offsets = Array.from({ length: factor * factor }, (_, offset) => offset);
  const sample = (row: number, col: number, offset: number): number =>
    cellAt(grid, row * factor + Math.floor(offset / factor), col * factor + (offset % factor));
  for (const pool of [Math.max, Math.min]) {
    const pooled = (row: number, col: number): number =>
      offsets.reduce((own, offset) => pool(own, sample(row, col, offset)), sample(row, col, 0));
    yield () => paint(size, grid.symbols, pooled);
  }
  for (const offset of offsets) yield () => paint(size, grid.symbols, (row, col) => sample(row, col, offset));
};

function without(grid: Grid, { top, left, rows, cols }: Box): Grid {
  return paint({ rows: grid.rows - rows, cols: grid.cols - cols }, grid.symbols, (row, col) =>
    cellAt(grid, row < top ? row : row + rows, col < left ? col : col + cols),
  );
}

/** The runs of lines whose removal leaves a legal side, longest first. */
function* runsToDrop(side: number, legal: readonly number[]): Generator<[start: number, length: number]> {
  const lengths = new Set([
    side - legal[0],
    ...halvings(side - legal[0]),
    side - (legal[legal.indexOf(side) - 1] ?? side),
  ]);
  for (const length of lengths) {
    if (length === 0 || !legal.includes(side - length)) continue;
    yield [side - length, length];
    for (let start = 0; start < side - length; start += length) yield [start, length];
  }
}

/** Drops runs of rows or of columns. A square loses both at once. */
export const dropLines: ShrinkPass = function* ({ source, grid, heights, widths }) {
  const drop =
    (box: Box): Proposal<Grid> =>
    () =>
      without(grid, box);
  const rowRuns = [...runsToDrop(grid.rows, heights)];
  if (source.square) {
    for (const [top, length] of rowRuns) {
      for (const left of new Set([top, 0, grid.cols - length])) yield drop(squareAt(top, left, length));
    }
    return;
  }
  const boxes: Box[] = [
    ...rowRuns.map(([top, rows]) => ({ top, rows, left: 0, cols: 0 })),
    ...[...runsToDrop(grid.cols, widths)].map(([left, cols]) => ({ top: 0, rows: 0, left, cols })),
  ];
  yield* boxes.sort((a, b) => b.rows + b.cols - a.rows - a.cols).map(drop);
};

/** Drops a line and flips a cell beside the cut, which mends a wall that the cut has broken. */
export const dropLineAndFlip: ShrinkPass = function* ({ grid, heights, widths }) {
  if (area(grid) > SMALL_AREA) return;
  const views = [
    { view: grid, legal: heights, back: (result: Grid): Grid => result },
    { view: transpose(grid), legal: widths, back: transpose },
  ];
  for (const { view, legal, back } of views) {
    if (!legal.includes(view.rows - 1)) continue;
    for (let top = 0; top < view.rows; top++) {
      const rest = without(view, { top, rows: 1, left: 0, cols: 0 });
      const end = Math.min(top + 1, rest.rows) * rest.cols;
      for (let cell = Math.max(top - 1, 0) * rest.cols; cell < end; cell++) yield () => back(flip(rest, cell));
    }
  }
};

/** For each height, the widest size of less area. The greatest come first. */
function sizesJustBelow({ source, grid, heights, widths }: GridView): Size[] {
  const fullArea = ({ rows, cols }: Size): number => (rows + 2 * source.frame) * (cols + 2 * source.frame);
  return heights
    .map((rows) => ({ rows, cols: widths.findLast((cols) => fullArea({ rows, cols }) < fullArea(grid)) ?? 0 }))
    .filter((size) => size.cols > 0)
    .sort((a, b) => fullArea(b) - fullArea(a));
}

/** Trades rows for columns, for a fault that needs a number of cells more than a shape. */
export const reshape: ShrinkPass = function* (view) {
  const { source, grid } = view;
  if (source.square) return;
  const sizes = sizesJustBelow(view);
  for (const place of halvings(sizes.length)) {
    for (const size of sizes.slice(place - 1, place + 1)) {
      yield* refit(grid, size);
      yield* refit(transpose(grid), size);
    }
  }
};

/** Unrelated small grids, to leave a local minimum. Only those of less area are proposed. */
export const trySmallGrids: ShrinkPass = function* ({ source, grid }) {
  for (let seed = 0; seed < FRESH_GRIDS; seed++) {
    yield () => {
      const fresh = withoutBorder(source, generateGrid(source, seed % 4 === 3 ? 'small' : 'tiny', seededRandom(seed)));
      return area(fresh) < area(grid) ? fresh : undefined;
    };
  }
};
