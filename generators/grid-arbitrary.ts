/** Grids as a fast-check arbitrary, for users' own properties. The engine does not run through fast-check. */
import { Arbitrary, cloneMethod, type Random as FastCheckRandom, Stream, toStringMethod, Value } from 'fast-check';
import { Grid, keyOf } from '../grid/grid.ts';
import { isLegal } from '../grid/space.ts';
import type { Scale } from '../model/input-kind.ts';
import { compareInputs } from '../model/order.ts';
import { type Random, seededRandom } from '../model/random.ts';
import { generateGrid, type Source } from './random/generate-grid.ts';
import { gridOrder } from './shrink/order.ts';
import { simplerGrids } from './shrink/simpler-grids.ts';

const SMALL_SCALES: Scale[] = ['tiny', 'tiny', 'tiny', 'small'];
const MIXED_SCALES: Scale[] = [...SMALL_SCALES, 'tiny', 'small', 'small', 'medium', 'large', 'largest'];
/** fast-check's bias factor is this in its first nine runs, and grows by one with each further digit. */
const FIRST_BIAS_FACTOR = 2;

/** The first runs are all small. After that one in `biasFactor` is, as in fast-check's own arbitraries. */
function chooseScale(random: Random, biasFactor: number | undefined): Scale {
  const isBiased = biasFactor !== undefined && (biasFactor <= FIRST_BIAS_FACTOR || random.chance(1 / biasFactor));
  return random.pick(isBiased ? SMALL_SCALES : MIXED_SCALES);
}

/** How shrinking came to a grid. fast-check may shrink one value twice, so a step is never changed. */
interface Step {
  readonly grid: Grid;
  readonly parent?: Step;
  /** The keys of the parent's candidates, numbered. Those up to `number` had been tried when this one was taken. */
  readonly offered?: ReadonlyMap<string, number>;
  readonly number?: number;
  readonly resume?: unknown;
}

function wasTried(key: string, last: Step): boolean {
  for (let step: Step | undefined = last; step; step = step.parent) {
    if ((step.offered?.get(key) ?? Infinity) <= (step.number ?? 0)) return true;
  }
  return false;
}

/** A predicate gets a copy. If it changes that, the original is still what is shrunk and printed. */
function toValue(step: Step): Value<Grid> {
  const copy = (): Grid =>
    Object.defineProperties(step.grid.copy(), {
      [cloneMethod]: { value: copy },
      [toStringMethod]: { value: () => String(step.grid) },
    });
  return new Value(copy(), step);
}

/** Structured grids, shrunk in two dimensions. */
export class GridArbitrary extends Arbitrary<Grid> {
  private readonly source: Source;

  constructor(source: Source) {
    super();
    this.source = source;
  }

  override generate(generator: FastCheckRandom, biasFactor: number | undefined): Value<Grid> {
    const random = seededRandom(generator.nextInt());
    return toValue({ grid: generateGrid(this.source, chooseScale(random, biasFactor), random) });
  }

  override canShrinkWithoutContext(value: unknown): value is Grid {
    return (
      value instanceof Grid && String(value.symbols) === String(this.source.symbols) && isLegal(this.source, value)
    );
  }

  override shrink(value: Grid, context: unknown): Stream<Value<Grid>> {
    return new Stream(this.stepsFrom((context as Step | undefined) ?? { grid: value })).map(toValue);
  }

  /** fast-check runs whatever it is offered, so only legal, simpler and new grids are. */
  private *stepsFrom(parent: Step): Generator<Step> {
    const order = gridOrder(this.source);
    const offered = new Map<string, number>();
    for (const { input: grid, resume } of simplerGrids(this.source, parent.grid, parent.resume)) {
      if (!isLegal(this.source, grid) || compareInputs(order, grid, parent.grid) >= 0) continue;
      const key = keyOf(grid);
      if (offered.has(key) || wasTried(key, parent)) continue;
      offered.set(key, offered.size);
      yield { grid, parent, offered, number: offered.size - 1, resume };
    }
  }
}
