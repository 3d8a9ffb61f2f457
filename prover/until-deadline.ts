import { MATCHES_ORACLE } from '../model/law.ts';
import { sum } from '../model/lists.ts';
import { type Cursor, offers, type Schedule } from './schedule.ts';
import type { Chunk, Stream } from './stream.ts';

const SHARES = { enumeration: 0.35, small: 0.2, large: 0.15, sweep: 0.15, laws: 0.15 };
/** A turn aims at this many milliseconds. */
const TURN = 100;
const TURN_SIZES = { least: 2, most: 4096 };

const groupOf = ({ law, kind }: Stream): keyof typeof SHARES =>
  law.name === MATCHES_ORACLE && kind !== 'given' ? kind : 'laws';

/** The time that a stream's group has had, for its share. */
function timeHad(cursors: readonly Cursor[], stream: Stream): number {
  const group = groupOf(stream);
  return sum(cursors.filter((cursor) => groupOf(cursor.stream) === group).map(({ spent }) => spent)) / SHARES[group];
}

function neediestOf(cursors: readonly Cursor[], chunks: readonly Chunk[]): Chunk | undefined {
  const order = (a: Cursor, b: Cursor): number =>
    timeHad(cursors, a.stream) - timeHad(cursors, b.stream) || a.spent - b.spent;
  return chunks.toSorted((a, b) => order(cursors[a.stream], cursors[b.stream]))[0];
}

function turnSize({ next, spent }: Cursor): number {
  return Math.max(TURN_SIZES.least, Math.min(2 * next, TURN_SIZES.most, Math.floor((TURN * next) / (spent || 1))));
}

/** Each stream has a first turn even after the deadline, except for other laws' large grids. */
const isOwedATurn = (stream: Stream): boolean => groupOf(stream) !== 'laws' || stream.kind !== 'large';

/** Shares time out among the kinds of case, so that a slow subject meets them all. */
export const untilDeadline = (deadline: () => number): Schedule =>
  function* (cursors, isOpen) {
    const starts = cursors.map((cursor) => cursor.next);
    while (true) {
      const open = offers(cursors, starts, isOpen);
      const owed = open.find(({ stream, from }) => from === 0 && isOwedATurn(cursors[stream].stream));
      const chunk = owed ?? (performance.now() < deadline() ? neediestOf(cursors, open) : undefined);
      if (!chunk) return;
      const cursor = cursors[chunk.stream];
      starts[chunk.stream] = Math.min(cursor.stream.count, chunk.from + turnSize(cursor));
      yield { ...chunk, to: starts[chunk.stream] };
    }
  };
