import type { Arbitrary } from 'fast-check';
import { defineSpace, type SpaceDefinition } from '../grid/define-space.ts';
import type { Grid } from '../grid/grid.ts';
import type { Family, GridProblem } from '../grid/problem.ts';
import { isGridProblem } from '../grid/problem.ts';
import { limitedTo } from '../grid/space.ts';
import { GridArbitrary } from './grid-arbitrary.ts';

/** The legal grids, and any families of your own to draw beside the common ones. */
export type GridsOptions<S extends string = string> = SpaceDefinition<S> & { families?: Record<string, Family> };

/**
 * A fast-check arbitrary of structured grids, within the given limits or a problem's. It shrinks in two dimensions,
 * and a failure prints as a picture.
 * @example
 * fc.assert(fc.property(grids({ rows: [1, 20], cols: [1, 20], symbols: ['.', '#'] }), (grid) => ...));
 */
export function grids<const S extends string>(options: GridsOptions<S> | GridProblem<S>): Arbitrary<Grid<S>> {
  const source = isGridProblem(options)
    ? limitedTo(options as GridProblem, options.generateUpTo)
    : { ...defineSpace(options), families: options.families ?? {} };
  const arbitrary: Arbitrary<Grid> = new GridArbitrary(source);
  return arbitrary as Arbitrary<Grid<S>>;
}
