/** The grids of less area than a given one, which decide whether it is the smallest. */

import { area, type Grid, sizeName } from '../../grid/grid.ts';
import { blanksOf, leastSize, nearestBlank, sizesUpTo } from '../../grid/space.ts';
import { cellAt } from '../../grid/transform.ts';
import type { InputList } from '../../model/input-kind.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { everyGrid } from '../listed/enumerate.ts';
import { fromCanvas, placeBox, put, withoutBorder } from '../random/canvas.ts';
import { generateOfSize, type Source } from '../random/generate-grid.ts';

/** Greater sizes hold too many grids to run, and a sample of them next to never finds the failure. */
const MOST_AREA = 200;
/** With more marks than this, the grid's own size is sampled too. */
const FEW_MARKS = 12;

/** One list for each lesser size. Below a large grid there are millions of sizes, so one endless list ends them. */
export function smallerGrids(source: Source, grid: Grid): (InputList<Grid> & { name: string })[] {
  const least = leastSize(source);
  if (area(grid) === area(least)) return [];
  const listed = sizesUpTo(source, Math.min(area(grid) - 1, MOST_AREA));
  const lists = listed.map((size) => ({ ...everyGrid(source, size), name: sizeName(size) }));
  const rest = { ...everyGrid(source, least), count: Infinity, name: 'greater sizes' };
  return area(grid) - 1 > MOST_AREA ? [...lists, rest] : lists;
}

/** A blank grid with a few marks, mostly on its edges. The smallest grids that show a fault often look like that. */
function fewMarks(source: Source, size: Size, random: Random): Grid {
  return fromCanvas(source, size, (canvas) => {
    canvas.cells.set(withoutBorder(source, random.pick(blanksOf(source, size))).cells);
    for (let marks = random.int(3, 8); marks > 0; marks--) {
      const { top, left } = placeBox(canvas, { rows: 1, cols: 1 }, random);
      put(canvas, top, left, (cellAt(canvas, top, left) + 1) % canvas.symbols.length);
    }
  });
}

/** Makes grids of the lesser sizes that are not `done`. The greater come more often, since they can show more. */
export function sampleBelow(
  source: Source,
  grid: Grid,
  done: ReadonlySet<string>,
): ((random: Random) => Grid) | undefined {
  const sizes: Size[] = sizesUpTo(source, Math.min(area(grid) - 1, MOST_AREA)).filter(
    (size) => !done.has(sizeName(size)),
  );
  if (area(grid) <= MOST_AREA && nearestBlank(source, grid).markCount > FEW_MARKS) sizes.push(grid);
  if (sizes.length === 0) return undefined;
  const last = sizes.length - 1;
  // A failure often needs both sides to be long enough, so the greatest size within the grid gets half of the sample.
  const within = sizes.findLast(({ rows, cols }) => rows <= grid.rows && cols <= grid.cols);
  return (random) => {
    const size = within && random.chance(0.5) ? within : sizes[random.int(random.int(0, last), last)];
    return (random.chance(0.5) ? fewMarks : generateOfSize)(source, size, random);
  };
}
