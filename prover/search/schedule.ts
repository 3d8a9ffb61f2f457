/** A schedule cuts streams into chunks, and decides their order. */
import { type Cursor, nextSpan, type Span, type Stream } from '../cases/stream.ts';

/** Some cases of one stream, which is named by its place in the phase's list. */
export interface Chunk extends Span {
  readonly stream: number;
  /** No case of it is begun after this many milliseconds. */
  readonly timeLeft?: number;
}

/** Gives out chunks, starting from where the cursors stand. Chunks that are given out need not be done yet. */
export type Schedule = (cursors: readonly Cursor[], isOpen: (stream: Stream) => boolean) => Generator<Chunk, void>;

/** The next chunk of each open stream, from `starts` on. Domains build on each other, so only the first has one. */
export function nextChunks(
  cursors: readonly Cursor[],
  starts: readonly number[],
  isOpen: (stream: Stream) => boolean,
): Chunk[] {
  const chunks: Chunk[] = [];
  let hasDomain = false;
  for (const [number, { stream }] of cursors.entries()) {
    const span = isOpen(stream) && !(stream.isDomain && hasDomain) ? nextSpan(stream, starts[number]) : undefined;
    if (!span) continue;
    chunks.push({ stream: number, ...span });
    if (stream.isDomain) hasDomain = true;
  }
  return chunks;
}

/** One stream after the other. */
export const inOrder: Schedule = function* (cursors, isOpen) {
  for (const [number, { stream, next }] of cursors.entries()) {
    for (let span = nextSpan(stream, next); span && isOpen(stream); span = nextSpan(stream, span.to)) {
      yield { stream: number, ...span };
    }
  }
};

/** A chunk of every stream, round after round. The order depends on no clock. */
export const inRounds: Schedule = function* (cursors, isOpen) {
  const starts = cursors.map((cursor) => cursor.next);
  while (true) {
    const round = nextChunks(cursors, starts, isOpen);
    if (round.length === 0) return;
    for (const chunk of round) {
      starts[chunk.stream] = chunk.to;
      yield chunk;
    }
  }
};

/** Round after round, first without the streams that come late, and then with those alone. */
export const largeLast: Schedule = function* (cursors, isOpen) {
  yield* inRounds(cursors, (stream) => isOpen(stream) && !stream.comesLate);
  yield* inRounds(cursors, (stream) => isOpen(stream) && stream.comesLate === true);
};

const MOST_JOINED = 4;

/** The same cases in the same order, in fewer chunks: those of a domain that follow each other are joined. */
export function* joinChunks(chunks: Iterable<Chunk>, cursors: readonly Cursor[]): Generator<Chunk, void> {
  let open: Chunk | undefined;
  for (const chunk of chunks) {
    const { isDomain, chunkSize } = cursors[chunk.stream].stream;
    const follows = isDomain && open?.stream === chunk.stream && open.to === chunk.from;
    if (open && follows && chunk.to - open.from <= MOST_JOINED * chunkSize) open = { ...open, to: chunk.to };
    else {
      if (open) yield open;
      open = chunk;
    }
  }
  if (open) yield open;
}
