import {
  Arbitrary,
  cloneMethod,
  type Random as FastCheckRandom,
  Stream,
  sample,
  toStringMethod,
  Value,
} from 'fast-check';
import { Grid } from '../grid/grid.ts';
import { isLegal } from '../grid/space.ts';
import { seededRandom } from '../model/random.ts';
import { drawGrid, type Source } from './draw-grid.ts';
import { simplerGrids, type Trail } from './shrink/simpler-grids.ts';
import type { Scale } from './sizes.ts';

const MIXED_SCALES: Scale[] = ['tiny', 'tiny', 'tiny', 'tiny', 'small', 'small', 'small', 'medium', 'large', 'largest'];

/** Structured grids, shrunk in two dimensions. */
export class GridArbitrary extends Arbitrary<Grid> {
  private readonly source: Source;
  private readonly scales: readonly Scale[];
  private readonly goOn: () => boolean;

  /** Once `goOn` is false it offers no more candidates. fast-check's own limits would call such a run a success. */
  constructor(source: Source, { scales = MIXED_SCALES, goOn = (): boolean => true } = {}) {
    super();
    this.source = source;
    this.scales = scales;
    this.goOn = goOn;
  }

  override generate(generator: FastCheckRandom): Value<Grid> {
    const random = seededRandom(generator.nextInt());
    return lend({ grid: drawGrid(this.source, random.pick(this.scales), random) });
  }

  override canShrinkWithoutContext(value: unknown): value is Grid {
    return (
      value instanceof Grid && String(value.symbols) === String(this.source.symbols) && isLegal(this.source, value)
    );
  }

  override shrink(value: Grid, context: unknown): Stream<Value<Grid>> {
    const { grid, trail } = (context as Loan | undefined) ?? { grid: value };
    const candidates = new Stream(simplerGrids(this.source, grid, trail));
    return candidates.takeWhile(this.goOn).map(([candidate, next]) => lend({ grid: candidate, trail: next }));
  }
}

interface Loan {
  readonly grid: Grid;
  readonly trail?: Trail;
}

/** A predicate gets a copy. If it changes that, the original is still what is shrunk and printed. */
function lend(loan: Loan): Value<Grid> {
  const copy = (): Grid =>
    Object.defineProperties(loan.grid.copy(), {
      [cloneMethod]: { value: copy },
      [toStringMethod]: { value: () => String(loan.grid) },
    });
  return new Value(copy(), loan);
}

export function sampleGrid(source: Source, scale: Scale, seed: number): Grid {
  return sample(new GridArbitrary(source, { scales: [scale] }), {
    seed,
    numRuns: 1,
    examples: [],
    unbiased: true,
  })[0].copy();
}
