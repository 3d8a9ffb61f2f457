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
export function offers(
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

const MOST_JOINED = 4;

/** The same cases in the same order, in fewer chunks: those of an enumeration that follow each other are joined. */
export function* joined(chunks: Iterable<Chunk>, streams: readonly Stream[]): Generator<Chunk, void> {
  let open: Chunk | undefined;
  for (const chunk of chunks) {
    const { kind, chunkSize } = streams[chunk.stream];
    const follows = kind === 'enumeration' && open?.stream === chunk.stream && open.to === chunk.from;
    if (open && follows && chunk.to - open.from <= MOST_JOINED * chunkSize) open = { ...open, to: chunk.to };
    else {
      if (open) yield open;
      open = chunk;
    }
  }
  if (open) yield open;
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
    while (true) {
      const round = offers(cursors, starts, isOpen, shard);
      if (round.length === 0) return;
      for (const chunk of round) {
        starts[chunk.stream] = chunk.to;
        yield chunk;
      }
    }
  };
