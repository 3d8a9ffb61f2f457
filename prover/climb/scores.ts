/** Inputs with their scores, and the best of those that a program has met so far. */
import type { Input, InputKind } from '../../model/input-kind.ts';
import { areEqual } from '../../model/order.ts';
import type { Outcome } from '../../model/subject.ts';

export interface Scored {
  readonly input: Input;
  readonly score: number;
}

/** What is measured of each execution of a program. */
const MEASURES = ['ms', 'megabytes'] as const;
export type Measure = (typeof MEASURES)[number];

/** The best different inputs, the very best first. Of two with one score, the earlier in the list wins. */
export function bestOf(kind: InputKind, scored: readonly Scored[], count: number): Scored[] {
  const best: Scored[] = [];
  for (const one of scored.toSorted((a, b) => b.score - a.score)) {
    if (best.length === count) break;
    if (!best.some(({ input }) => areEqual(kind, input, one.input))) best.push(one);
  }
  return best;
}

const LEADERS_PER_SIZE = 3;
/** On inputs below the few greatest classes of size, a measure shows mostly noise and the program's start. */
const SIZES_USED = 3;

/**
 * The slowest and the most memory-hungry inputs so far. Each class of size has its own, since a small input of the
 * worst shape is quicker than a large one of any other, and is still the better one to start from.
 */
export class Leaders {
  /** The least that any case took, which is about what the program needs to start. */
  readonly least: Record<Measure, number> = { ms: Infinity, megabytes: Infinity };
  private readonly kind: InputKind;
  private readonly bySize: Record<Measure, Scored[][]> = { ms: [], megabytes: [] };

  constructor(kind: InputKind) {
    this.kind = kind;
  }

  record(inputs: readonly Input[], outcomes: readonly Outcome[]): void {
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome.ms === undefined) return;
      if (outcome.error) continue;
      const input = inputs[index];
      // A class holds four times as many values as the one before it, so its sides are twice as long.
      const size = Math.floor(Math.log2(1 + this.kind.countValues(input)) / 2);
      for (const measure of MEASURES) {
        const [score, best = []] = [outcome[measure], this.bySize[measure][size]];
        if (score === undefined) continue;
        this.least[measure] = Math.min(this.least[measure], score);
        if (score > (best[LEADERS_PER_SIZE - 1]?.score ?? 0))
          this.bySize[measure][size] = bestOf(this.kind, [...best, { input, score }], LEADERS_PER_SIZE);
      }
    }
  }

  /** The best first. */
  of(measure: Measure): Scored[] {
    return bestOf(this.kind, this.bySize[measure].filter(Boolean).slice(-SIZES_USED).flat(), Infinity);
  }
}
