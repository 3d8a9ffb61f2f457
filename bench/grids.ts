/** The grids of a problem, as the engine makes them. */
import { drawnTable } from '../generators/tables.ts';
import type { Grid } from '../grid/grid.ts';
import type { GridProblem } from '../grid/problem.ts';
import { asGrid, cellSetOf } from '../input/columns.ts';
import type { Values } from '../input/schema/values.ts';
import type { Scale } from '../model/input-kind.ts';
import type { Size } from '../model/picture.ts';
import { seededRandom } from '../model/random.ts';
import { bareForm } from '../properties/define/bare.ts';

const forms = new WeakMap<GridProblem, ReturnType<typeof bareForm>>();

export function formOf(problem: GridProblem): ReturnType<typeof bareForm> {
  if (!forms.has(problem)) forms.set(problem, bareForm(problem));
  return forms.get(problem) as ReturnType<typeof bareForm>;
}

export function sampleGrid(problem: GridProblem, scale: Scale, seed: number, maxSide = Infinity): Grid {
  const { own, toUser } = formOf(problem);
  return toUser(own.kind.limitedTo(maxSide).generate(scale, seededRandom(seed)) as Values);
}

/** A grid whose inside, within the border, is what `draw` leaves on a blank canvas. */
export function drawnGrid(problem: GridProblem, size: Size, draw: (canvas: Grid) => void): Grid {
  const [grid] = formOf(problem).model.grids;
  return asGrid(grid, drawnTable(grid, { ...size, layers: 1 }, cellSetOf(grid, []), draw));
}
