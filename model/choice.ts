/**
 * Values of the user's own fast-check arbitraries. fast-check generates and shrinks them, and gridproof only asks for
 * one step at a time. It calls no runner of fast-check, so none of its global settings and hooks has any effect.
 */
import type { Arbitrary, Random as FastCheckRandom, Value } from 'fast-check';
import { GridproofError, messageOf } from './error.ts';
import { seededRandom } from './random.ts';
import { hasNoClass } from './value-text.ts';

/** A value, and how to make it again. It is plain data, which fast-check's own state for shrinking is not. */
export interface Choice {
  readonly json: string;
  /** The seed of the value that shrinking began with or, if that came from a file or a function, its JSON. */
  readonly start: number | string;
  /** For each shrink step, the place of the candidate that was taken. */
  readonly path: readonly number[];
  /** How many shrink steps led to it in all, those before `start` too. */
  readonly steps: number;
}

type Drawn = Pick<Value<unknown>, 'value' | 'context'>;

/** With this bias factor, about half of fast-check's values are small or at an end of their range. */
const BIAS_FACTOR = 2;

export const isArbitrary = (value: unknown): value is Arbitrary<unknown> =>
  ['generate', 'shrink', 'canShrinkWithoutContext'].every(
    (method) => typeof (value as Record<string, unknown> | null | undefined)?.[method] === 'function',
  );

/**
 * What an arbitrary asks of its source of chance, on gridproof's own generator. These are the methods of fast-check 4,
 * of which 5 keeps some. A clone goes on with the same numbers as its original, which `fc.clone` relies on.
 */
function fastCheckRandom(seed: number, skipped = 0): FastCheckRandom {
  const random = seededRandom(seed, skipped);
  let drawn = skipped;
  function int(min: number, max: number): number {
    drawn++;
    return random.int(min, max);
  }
  const word = (): number => int(0, 2 ** 32 - 1);
  function nextBigInt(min: bigint, max: bigint): bigint {
    let value = BigInt(word());
    for (let rest = max - min; rest > 0n; rest >>= 32n) value = (value << 32n) | BigInt(word());
    return min + (value % (max - min + 1n));
  }
  const methods: Pick<FastCheckRandom, keyof FastCheckRandom> = {
    clone: () => fastCheckRandom(seed, drawn),
    next: (bits) => int(0, 2 ** bits - 1),
    nextBoolean: () => int(0, 1) === 0,
    nextInt: (min: number = -(2 ** 31), max: number = 2 ** 31 - 1) =>
      max - min < 2 ** 32 ? int(min, max) : Number(nextBigInt(BigInt(min), BigInt(max))),
    nextBigInt,
    nextDouble: () => word() / 2 ** 32,
    getState: () => undefined,
  };
  return methods as FastCheckRandom;
}

/**
 * A value as JSON that reads back as the same value. `JSON.stringify` would turn -0 into 0, NaN into null and a Map
 * into {} in silence, and the stored input would then be another one.
 * @throws Error that says what cannot be written.
 */
export function exactJson(value: unknown): string {
  if (Object.is(value, -0)) return '-0';
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return JSON.stringify(value);
  if (Array.isArray(value)) return `[${Array.from(value, exactJson)}]`;
  if (typeof value === 'object' && hasNoClass(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${exactJson(field)}`)}}`;
  }
  const shown = typeof value === 'object' ? `a ${value.constructor.name}` : `the ${typeof value} ${String(value)}`;
  throw new Error(
    `it gives ${value === undefined ? 'undefined' : shown}, which does not survive JSON${adviceOn(value)}`,
  );
}

function adviceOn(value: unknown): string {
  if (typeof value === 'number') return '. Give fc.double or fc.float `noNaN`, `min` and `max`';
  const isGrid = typeof value === 'object' && value !== null && 'toArrays' in value;
  return isGrid ? '. Use grids(…) itself as a field or in listOf, and give it `legal` in place of a filter' : '';
}

/** A fast-check arbitrary as a source of choices. */
export class Choices {
  private readonly arbitrary: Arbitrary<unknown>;
  private readonly name: string;

  /** `name` is what messages call it. */
  constructor(arbitrary: Arbitrary<unknown>, name: string) {
    this.arbitrary = arbitrary;
    this.name = name;
  }

  /** @throws GridproofError if the value does not survive JSON. */
  of(value: unknown): Choice {
    const exact = this.write(value);
    // To negate an integer's 0 gives -0, which an arbitrary of integers does not have.
    const unsigned = JSON.stringify(value);
    const isOwn = (text: string): boolean => this.arbitrary.canShrinkWithoutContext(JSON.parse(text));
    const json = exact !== unsigned && !isOwn(exact) && isOwn(unsigned) ? unsigned : exact;
    return { json, start: json, path: [], steps: 0 };
  }

  draw(seed: number): Choice {
    return { json: this.write(this.generate(seed).value), start: seed, path: [], steps: 0 };
  }

  /** Whether the arbitrary knows the value as one of its own. One made with `map` or `chain` may know none. */
  recognizes({ json }: Choice): boolean {
    return this.arbitrary.canShrinkWithoutContext(JSON.parse(json));
  }

  /** Makes a choice again with this arbitrary, which may differ from its first one. Nothing, if a step is missing here. */
  repeat(choice: Choice): Choice | undefined {
    const drawn = this.follow(choice);
    return drawn && { ...choice, json: this.write(drawn.value) };
  }

  /**
   * fast-check's shrinks of a choice. It remembers the values that passed, and leaves out those below them. Such a
   * value may fail once the grid has shrunk, so the shrinks without that memory follow.
   */
  *simpler(choice: Choice): Generator<Choice> {
    const bare: Choice = { ...choice, start: choice.json, path: [] };
    for (const parent of choice.path.length > 0 ? [choice, bare] : [choice]) {
      const drawn = this.follow(parent);
      let place = 0;
      for (const { value } of drawn ? this.arbitrary.shrink(drawn.value, drawn.context) : []) {
        const next = { ...parent, json: this.write(value), path: [...parent.path, place++], steps: choice.steps + 1 };
        if (next.json !== choice.json) yield next;
      }
    }
    // fast-check never drops the last item of an array that has a least length, unless it drops all before it too.
    const items: unknown = JSON.parse(choice.json);
    if (!Array.isArray(items) || items.length < 2) return;
    const json = this.write(items.slice(0, -1));
    const shorter = { json, start: json, path: [], steps: choice.steps + 1 };
    if (this.recognizes(shorter)) yield shorter;
  }

  private generate(seed: number): Drawn {
    return this.guard(() => this.arbitrary.generate(fastCheckRandom(seed), seed % 3 === 0 ? undefined : BIAS_FACTOR));
  }

  private follow({ start, path }: Choice): Drawn | undefined {
    let drawn: Drawn | undefined =
      typeof start === 'number' ? this.generate(start) : { value: JSON.parse(start), context: undefined };
    if (typeof start === 'string' && !this.arbitrary.canShrinkWithoutContext(drawn.value)) return undefined;
    for (const place of path) if (drawn) [drawn] = this.arbitrary.shrink(drawn.value, drawn.context).drop(place);
    return drawn;
  }

  private write(value: unknown): string {
    return this.guard(() => exactJson(value));
  }

  private guard<T>(use: () => T): T {
    try {
      return use();
    } catch (thrown) {
      throw new GridproofError(`the definition is faulty: ${this.name}: ${messageOf(thrown)}`);
    }
  }
}
