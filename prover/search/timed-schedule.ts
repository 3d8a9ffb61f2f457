import { sum } from '../../model/lists.ts';
import type { Cursor } from '../cases/stream.ts';
import type { Stopwatch } from '../clock.ts';
import { type Chunk, nextChunks, type Schedule } from './schedule.ts';

/** A turn aims at this many milliseconds. */
const TURN = 100;
const TURN_SIZES = { least: 2, most: 4096 };

/** The time of a stream's group so far, divided by its share. */
function timeHad(cursors: readonly Cursor[], { stream: { timeShare } }: Cursor): number {
  const group = cursors.filter(({ stream }) => stream.timeShare.group === timeShare.group);
  return sum(group.map(({ spent }) => spent)) / timeShare.part;
}

/** The chunk of the group that is furthest behind its share and, within that, of the stream that has had least. */
function furthestBehind(cursors: readonly Cursor[], chunks: readonly Chunk[]): Chunk | undefined {
  const order = (a: Cursor, b: Cursor): number => timeHad(cursors, a) - timeHad(cursors, b) || a.spent - b.spent;
  return chunks.toSorted((a, b) => order(cursors[a.stream], cursors[b.stream]))[0];
}

/** As many cases as fit in a turn at the stream's pace so far. It grows slowly, since the first cases say little. */
function turnSize({ stream, next, spent }: Cursor): number {
  return Math.max(
    Math.min(stream.chunkSize, TURN_SIZES.least),
    Math.min(2 * next, TURN_SIZES.most, Math.floor((TURN * next) / (spent || 1))),
  );
}

/** Shares `time` out among the groups of streams, so that a slow subject meets every sort of case. */
export const untilDeadline = (stopwatch: Stopwatch, time: number): Schedule =>
  function* (cursors, isOpen) {
    const starts = cursors.map((cursor) => cursor.next);
    while (true) {
      const open = nextChunks(cursors, starts, isOpen);
      const firstTurn = open.find(({ stream, from }) => from === 0 && !cursors[stream].stream.mayBeSkipped);
      const chunk = firstTurn ?? (stopwatch.elapsed < time ? furthestBehind(cursors, open) : undefined);
      if (!chunk) return;
      const cursor = cursors[chunk.stream];
      starts[chunk.stream] = Math.min(cursor.stream.count, chunk.from + turnSize(cursor));
      yield { ...chunk, to: starts[chunk.stream] };
    }
  };
