import type { Candidate } from '../../model/input-kind.ts';

/** Makes a candidate only when it is tried, so that a pass can cheaply skip to where it last helped. */
export type Proposal<I> = () => I | undefined;

/** Proposes inputs, given a view of the one to shrink. They need not be legal or simpler: the shrinker checks that. */
export type Pass<View, I> = ((view: View) => Iterable<Proposal<I>>) & {
  /** After a success it goes on where it was. To start again after each cleared block would take quadratic time. */
  readonly resumes?: boolean;
};

export const resuming = <View, I>(pass: Pass<View, I>): Pass<View, I> => Object.assign(pass, { resumes: true });

interface Position<View, I> {
  readonly pass: Pass<View, I>;
  readonly after: number;
}

/** The candidates of each pass in turn. `resume` comes from the candidate that was accepted last. */
export function* runPasses<View, I>(
  passes: readonly Pass<View, I>[],
  view: View,
  resume?: unknown,
): Generator<Candidate<I>> {
  const starts = passes.map((pass): Position<View, I> => ({ pass, after: -1 }));
  for (const { pass, after } of resume ? [resume as Position<View, I>, ...starts] : starts) {
    let place = -1;
    for (const propose of pass(view)) {
      place++;
      const input = place > after ? propose() : undefined;
      if (input !== undefined) yield { input, resume: pass.resumes ? { pass, after: place } : undefined };
    }
  }
}

/** The greatest power of two up to `most`, and each half of it down to 1. */
export function* halvings(most: number): Generator<number> {
  if (most < 1) return;
  for (let length = 2 ** Math.floor(Math.log2(most)); length >= 1; length /= 2) yield length;
}
