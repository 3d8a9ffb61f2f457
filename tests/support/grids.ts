import { formOf } from '../../bench/grids.ts';
import { compareInputs } from '../../model/order.ts';

export { drawnGrid, formOf, sampleGrid } from '../../bench/grids.ts';

/** Equal for equal grids, and for no others. */
export const keyOf = (grid) => `${grid.cols}:${Buffer.from(grid.cells).toString('latin1')}`;

export const isLegal = (problem, grid) => formOf(problem).own.kind.isLegal(formOf(problem).fromUser(grid));

export function compare(problem, a, b) {
  const { own, fromUser } = formOf(problem);
  return compareInputs(own.kind, fromUser(a), fromUser(b));
}
