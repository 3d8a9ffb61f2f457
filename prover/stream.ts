import type { Law } from '../model/law.ts';
import type { SaltedTrial } from './trial.ts';

/** A numbered list of one law's cases. Each case depends on its number alone, whoever makes it and when. */
export interface Stream {
  readonly kind: 'given' | 'small' | 'large' | 'sweep' | 'enumeration';
  /** What it holds, for the note on what was left out. For an enumeration, the domain that it completes. */
  readonly name: string;
  readonly law: Law;
  readonly count: number;
  /** How many cases a job or a shard takes at a time. */
  readonly chunkSize: number;
  /** Its cases run here only to learn about doubt: another shard counts them. */
  readonly uncounted?: boolean;
  /** Nothing, where the law does not apply or the grid is illegal. */
  trialAt(index: number): SaltedTrial | undefined;
}

/** The cases that apply, among a stream's first `most`. */
export function trialsIn({ count, trialAt }: Stream, most = Infinity): SaltedTrial[] {
  return Array.from({ length: Math.min(count, most) }, (_, index) => trialAt(index) ?? []).flat();
}

/** Some of a stream's cases: from `from` up to, not including, `to`. */
export interface Chunk {
  readonly stream: number;
  readonly from: number;
  readonly to: number;
}
