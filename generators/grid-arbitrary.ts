import { Arbitrary, type Random as FastCheckRandom, Stream, sample, Value } from 'fast-check';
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
    return guarded(drawGrid(this.source, random.pick(this.scales), random));
  }

  override canShrinkWithoutContext(value: unknown): value is Grid {
    return (
      value instanceof Grid && String(value.symbols) === String(this.source.symbols) && isLegal(this.source, value)
    );
  }

  override shrink(grid: Grid, trail: unknown): Stream<Value<Grid>> {
    const candidates = new Stream(simplerGrids(this.source, grid, trail as Trail | undefined));
    return candidates.takeWhile(this.goOn).map(([candidate, next]) => guarded(candidate, next));
  }
}

/** A predicate gets a copy, so one that changes its input cannot corrupt the counterexample. */
const guarded = (grid: Grid, trail?: Trail): Value<Grid> => new Value(grid, trail, () => grid.copy());

export function sampleGrid(source: Source, scale: Scale, seed: number): Grid {
  return sample(new GridArbitrary(source, { scales: [scale] }), { seed, numRuns: 1, examples: [], unbiased: true })[0];
}
