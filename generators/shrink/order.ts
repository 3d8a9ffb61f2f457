import { area, type Grid, keyOf } from '../../grid/grid.ts';
import { nearestBlank, type Space } from '../../grid/space.ts';
import type { InputKind } from '../../model/input-kind.ts';

/**
 * One grid is simpler than another if it has less area, then fewer cells that differ from the blank grid, then
 * fewer rows, then earlier symbols in reading order.
 */
export const gridOrder = (space: Space): Pick<InputKind<Grid>, 'rank' | 'key'> => ({
  rank: (grid) => [area(grid), nearestBlank(space, grid).markCount, grid.rows],
  key: keyOf,
});
