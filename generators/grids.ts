import { isAsyncFunction } from 'node:util/types';
import type { Arbitrary } from 'fast-check';
import { defineSizes, defineSpace, type SizeLimits, type SpaceDefinition } from '../grid/define-space.ts';
import { Grid, keyOf } from '../grid/grid.ts';
import { IntGrid } from '../grid/int-grid.ts';
import { type Family, type GridProblem, isGridProblem } from '../grid/problem.ts';
import { isLegal, limitedTo } from '../grid/space.ts';
import type { GridsField, IntSpace } from '../input/fields/fields.ts';
import { modelOf } from '../input/fields/model-of.ts';
import { fromRecord, toRecord } from '../input/record.ts';
import type { Values } from '../input/values.ts';
import { GridproofError } from '../model/error.ts';
import { refuseUnknown } from '../model/option-names.ts';
import { KindArbitrary } from './kind-arbitrary.ts';
import { generateGrid, type Source } from './random/generate-grid.ts';
import { gridOrder } from './shrink/order.ts';
import { simplerGrids } from './shrink/simpler-grids.ts';
import { modelKind } from './typed/model-kind.ts';

/** The legal grids, and any families of your own to draw beside the common ones. */
export type GridsOptions<S extends string = string> = SpaceDefinition<S> & { families?: Record<string, Family> };

/** The legal grids of integers. Shrinking moves each towards 0. */
export type IntGridsOptions = SizeLimits & Pick<IntSpace, 'values' | 'legal'> & { powersOf?: number };

const SIZE_OPTIONS = ['rows', 'cols', 'side', 'powersOf'];
const OPTIONS = [...SIZE_OPTIONS, 'symbols', 'values', 'border', 'counts', 'legal', 'blanks', 'families'];

function checkOptions(options: IntGridsOptions | GridsOptions | GridProblem): void {
  if (isGridProblem(options)) {
    const added = [...SIZE_OPTIONS, 'border', 'counts'].find((name) => name in options);
    if (added)
      throw new GridproofError(
        `grids(problem) cannot change \`${added}\`: give it defineProblem({ ...problem, ${added} })`,
      );
  } else if (!('name' in options)) {
    // A problem's definition, which has a name and other fields, may be given as it is.
    refuseUnknown(options, OPTIONS, 'grids(…)');
  }
  const { legal } = options;
  if (legal && (typeof legal !== 'function' || isAsyncFunction(legal)))
    throw new GridproofError('`legal` in grids(…) must be a function that is not async');
}

function symbolGrids(space: Source): Arbitrary<Grid> {
  return new KindArbitrary<Grid, Grid>({
    ...gridOrder(space),
    generate: (scale, random) => generateGrid(space, scale, random),
    isLegal: (grid) => isLegal(space, grid),
    key: keyOf,
    simpler: (grid, resume) => simplerGrids(space, grid, resume),
    toValue: (grid) => grid.copy(),
    toInput: (value) => (value instanceof Grid && String(value.symbols) === String(space.symbols) ? value : undefined),
    show: String,
  });
}

function integerGrids(options: IntGridsOptions): Arbitrary<IntGrid> & GridsField {
  const { values, legal } = options;
  const other = ['symbols', 'counts', 'border', 'families', 'blanks'].find((name) => name in options);
  if (other) throw new GridproofError(`\`${other}\` is for grids of symbols, and cannot go with \`values\``);
  if (!(Array.isArray(values) && values.length === 2 && values.every(Number.isSafeInteger) && values[0] <= values[1]))
    throw new GridproofError('`values` must be [min, max], two whole numbers within ±9 × 10^15');
  const field = { space: { ...defineSizes(options), values, legal }, ignored: [] };
  const model = modelOf({ grid: field }, {});
  const toValue = (input: Values): IntGrid => toRecord(model, input).grid as IntGrid;
  const arbitrary = new KindArbitrary<Values, IntGrid>({
    ...modelKind(model, legal && ((input) => legal(toValue(input)))),
    toValue,
    toInput: (grid) => (grid instanceof IntGrid && grid.rows > 0 ? fromRecord(model, { grid }) : undefined),
    show: (input) => String(toValue(input)),
  });
  return Object.assign(arbitrary, field);
}

/**
 * Grids of integers: a fast-check arbitrary, and a field of a problem's `input`.
 * @example
 * grids({ rows: [1, 50], cols: [1, 50], values: [-1000, 1000] })
 */
export function grids(options: IntGridsOptions): Arbitrary<IntGrid>;
/**
 * Structured grids, within the given limits or a problem's: a fast-check arbitrary, and a field of a problem's
 * `input`. It shrinks in two dimensions, and a failure prints as a picture.
 * @example
 * await fc.assert(fc.property(grids({ rows: [1, 20], cols: [1, 20], symbols: ['.', '#'] }), (grid) => ...));
 */
export function grids<const S extends string>(options: GridsOptions<S> | GridProblem<S>): Arbitrary<Grid<S>>;
export function grids(options: IntGridsOptions | GridsOptions | GridProblem): Arbitrary<unknown> {
  if (typeof options !== 'object' || options === null)
    throw new GridproofError('write grids({ rows, cols, symbols }) or grids({ rows, cols, values })');
  checkOptions(options);
  if ('values' in options) return integerGrids(options);
  const space = isGridProblem(options)
    ? limitedTo(options, options.generateUpTo)
    : { ...defineSpace(options), families: options.families ?? {} };
  const ignored = isGridProblem(options) ? [] : ['blanks'].filter((name) => name in options);
  return Object.assign(symbolGrids(space), { space, ignored } satisfies GridsField);
}
