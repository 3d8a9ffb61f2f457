/** What a shrink pass is, and how the passes take turns. */
import type { InputModel } from '../../input/schema/nodes.ts';
import type { Values } from '../../input/schema/values.ts';
import type { Candidate } from '../../model/input-kind.ts';

/** The input to shrink, or one of its items with the model of that item. */
export interface View {
  readonly model: InputModel;
  readonly values: Values;
}

/** Makes a candidate only when it is tried, so that a pass can cheaply skip to where it last helped. */
export type Attempt = () => Values | undefined;

/** Proposes inputs. They need not be legal or simpler: the shrinker checks that. */
export type Pass = ((view: View) => Iterable<Attempt>) & {
  /** After a success it `goes-on` where it was, or `starts-again` before any other pass. Without this, the first pass is next. */
  readonly afterSuccess?: 'goes-on' | 'starts-again';
};

/** For a pass with many candidates. To start again after each cleared block would take quadratic time. */
export const resuming = (pass: Pass): Pass => Object.assign(pass, { afterSuccess: 'goes-on' as const });

/** A pass that may make many like candidates makes those of about this many values in all. A large input gets only a few. */
export const VALUES_PER_PASS = 40_000;

/** For a pass with few candidates, which often helps many times in a row. */
export const repeating = (pass: Pass): Pass => Object.assign(pass, { afterSuccess: 'starts-again' as const });

interface Progress {
  readonly pass: Pass;
  /** The place of the last candidate that has been tried. */
  readonly after: number;
}

/** The candidates of each pass in turn. `resume` comes from the candidate that was accepted last. */
export function* runPasses(passes: readonly Pass[], view: View, resume?: unknown): Generator<Candidate<Values>> {
  const starts = passes.map((pass): Progress => ({ pass, after: -1 }));
  for (const { pass, after } of resume ? [resume as Progress, ...starts] : starts) {
    let place = -1;
    for (const attempt of pass(view)) {
      place++;
      const input = place > after ? attempt() : undefined;
      if (input)
        yield { input, resume: pass.afterSuccess && { pass, after: pass.afterSuccess === 'goes-on' ? place : -1 } };
    }
  }
}

/** The greatest power of two up to `most`, and each half of it down to 1. */
export function* halvings(most: number): Generator<number> {
  if (most < 1) return;
  for (let length = 2 ** Math.floor(Math.log2(most)); length >= 1; length /= 2) yield length;
}
