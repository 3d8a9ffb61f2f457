import { isAsyncFunction } from 'node:util/types';
import type { Arbitrary } from 'fast-check';
import { Grid } from '../grid/grid.ts';
import { IntGrid } from '../grid/int-grid.ts';
import { type Family, type GridProblem, isGridProblem } from '../grid/problem.ts';
import { defineSizes, defineSpace, type SizeLimits, type SpaceDefinition } from '../grid/space.ts';
import { type BareGrid, bareModel, fromGrid } from '../input/from/bare-grid.ts';
import type { GridsField } from '../input/from/fields/fields.ts';
import type { IntSpace } from '../input/from/grid-space.ts';
import { toRecord } from '../input/record.ts';
import type { Values } from '../input/schema/values.ts';
import { legalText } from '../input/text/legal-text.ts';
import { GridproofError } from '../model/error.ts';
import { refuseUnknown } from '../model/option-names.ts';
import { BARE_MESSAGES, kindOf } from './kind.ts';
import { KindArbitrary } from './kind-arbitrary.ts';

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

/** A grid that is generated and shrunk as a problem's bare grid is. */
function gridArbitrary(
  space: BareGrid & Partial<Pick<GridProblem, 'generateUpTo'>>,
): Arbitrary<Grid | IntGrid> & GridsField {
  const legal = space.legal as ((grid: unknown) => boolean) | undefined;
  const model = bareModel(space);
  const toValue = (values: Values): Grid | IntGrid => toRecord(model, values).grid as Grid | IntGrid;
  const kind = kindOf(model, {
    ...legalText(model, undefined),
    ...BARE_MESSAGES,
    legal: legal && ((values) => legal(toValue(values))),
  });
  const isOwnSort = (value: unknown): boolean =>
    'values' in space
      ? value instanceof IntGrid && value.rows > 0
      : value instanceof Grid && String(value.symbols) === String(space.symbols);
  const arbitrary = new KindArbitrary({
    ...kind.limitedTo(space.generateUpTo ?? Infinity),
    toValue,
    toInput: (value) => (isOwnSort(value) ? fromGrid(model, value) : undefined),
    show: (values) => String(toValue(values)),
  });
  const fits = (side: number): boolean => side <= (space.generateUpTo ?? Infinity);
  return Object.assign(arbitrary, {
    space: { ...space, heights: space.heights.filter(fits), widths: space.widths.filter(fits) },
  });
}

function integerSpace(options: IntGridsOptions): IntSpace {
  const { values, legal } = options;
  const other = ['symbols', 'counts', 'border', 'families', 'blanks'].find((name) => name in options);
  if (other) throw new GridproofError(`\`${other}\` is for grids of symbols, and cannot go with \`values\``);
  if (!(Array.isArray(values) && values.length === 2 && values.every(Number.isSafeInteger) && values[0] <= values[1]))
    throw new GridproofError('`values` must be [min, max], two whole numbers within ±9 × 10^15');
  return { ...defineSizes(options), values, legal };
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
  if ('values' in options) return gridArbitrary(integerSpace(options));
  return gridArbitrary(isGridProblem(options) ? options : { ...defineSpace(options), families: options.families });
}
