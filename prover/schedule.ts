import { MATCHES_ORACLE } from '../model/law.ts';
import type { Shard } from '../model/report.ts';
import type { Chunk, Stream } from './stream.ts';

/** How far a stream has come. */
export interface Cursor {
  readonly stream: Stream;
  next: number;
  cases: number;
  /** In milliseconds. */
  spent: number;
}

/** The next chunk of a stream at or after `from` that is this shard's. Shards take chunks in turn. */
export function chunkAt(stream: Stream, number: number, from: number, shard?: Shard): Chunk | undefined {
  let chunk = Math.floor(from / stream.chunkSize);
  while (shard && (chunk + number) % shard.count !== shard.index - 1) chunk++;
  const start = Math.max(from, chunk * stream.chunkSize);
  return start < stream.count
    ? { stream: number, from: start, to: Math.min(stream.count, (chunk + 1) * stream.chunkSize) }
    : undefined;
}

/** Gives out chunks, starting from where the cursors stand. Chunks that are given out need not be done yet. */
export type Schedule = (cursors: readonly Cursor[], isOpen: (stream: Stream) => boolean) => Generator<Chunk, void>;

/** Each stream's next chunk. Domains build on each other, so only the first unfinished one has any. */
function offers(
  cursors: readonly Cursor[],
  starts: readonly number[],
  isOpen: (stream: Stream) => boolean,
  shard?: Shard,
): Chunk[] {
  const chunks = cursors.flatMap(
    ({ stream }, number) => (isOpen(stream) && chunkAt(stream, number, starts[number], shard)) || [],
  );
  const isDomain = (chunk: Chunk): boolean => cursors[chunk.stream].stream.kind === 'enumeration';
  const firstDomain = chunks.find(isDomain);
  return chunks.filter((chunk) => !isDomain(chunk) || chunk === firstDomain);
}

/** One stream after the other. */
export const inOrder: Schedule = function* (cursors, isOpen) {
  for (const [number, { stream, next }] of cursors.entries()) {
    for (let chunk = chunkAt(stream, number, next); chunk && isOpen(stream); chunk = chunkAt(stream, number, chunk.to))
      yield chunk;
  }
};

/** A chunk of every stream, round after round. The order depends on no clock. */
export const inRounds = (shard?: Shard): Schedule =>
  function* (cursors, isOpen) {
    const starts = cursors.map((cursor) => cursor.next);
    for (
      let round = offers(cursors, starts, isOpen, shard);
      round.length > 0;
      round = offers(cursors, starts, isOpen, shard)
    ) {
      for (const chunk of round) {
        starts[chunk.stream] = chunk.to;
        yield chunk;
      }
    }
  };

const SHARES = { enumeration: 0.35, small: 0.2, large: 0.15, sweep: 0.15, laws: 0.15 };
/** A turn aims at this many milliseconds. */
const TURN = 100;
const FIRST_TURN = 2;

const groupOf = ({ law, kind }: Stream): keyof typeof SHARES =>
  law.name === MATCHES_ORACLE && kind !== 'given' ? kind : 'laws';

/**
 * Shares time out among the kinds of case, so that a slow subject meets them all. Each stream has a first turn
 * even after the deadline, except for other laws' large grids.
 */
export const untilDeadline = (deadline: () => number): Schedule =>
  function* (cursors, isOpen) {
    const starts = cursors.map((cursor) => cursor.next);
    const spentBy = (group: string): number =>
      cursors.reduce((sum, { stream, spent }) => sum + (groupOf(stream) === group ? spent : 0), 0);
    const debt = ({ stream }: Chunk): number =>
      spentBy(groupOf(cursors[stream].stream)) / SHARES[groupOf(cursors[stream].stream)];
    const isOwedATurn = ({ stream, from }: Chunk): boolean =>
      from === 0 && !(groupOf(cursors[stream].stream) === 'laws' && cursors[stream].stream.kind === 'large');
    while (true) {
      const open = offers(cursors, starts, isOpen);
      const late = performance.now() >= deadline();
      const neediest = late
        ? undefined
        : open.toSorted((a, b) => debt(a) - debt(b) || cursors[a.stream].spent - cursors[b.stream].spent)[0];
      const chunk = open.find(isOwedATurn) ?? neediest;
      if (!chunk) return;
      const { stream, next, spent } = cursors[chunk.stream];
      const size = Math.max(FIRST_TURN, Math.min(2 * next, 4096, Math.floor((TURN * next) / (spent || 1))));
      starts[chunk.stream] = Math.min(stream.count, chunk.from + size);
      yield { ...chunk, to: starts[chunk.stream] };
    }
  };
