import { sum } from '../../model/lists.ts';
import { type Budgeted, type Deadline, timeGiven, timeLeft } from '../budget.ts';
import type { Cursor, Stream } from '../cases/stream.ts';
import { type Chunk, nextChunks, type Schedule } from './schedule.ts';

/** A turn aims at this many milliseconds. */
const TURN = 100;
const TURN_SIZES = { least: 2, most: 4096 };
/**
 * Parts of the time that would be left after finishing some streams. Below `due` they run at once, since their pace
 * may drop. Below `least` they are given up, since the other streams would get next to nothing.
 */
const SPARE_PARTS = { due: 0.3, least: 0.05 };

/** Most faults that fit a small input show within this many cases. */
const LEAST_SMALL_CASES = 400;

/**
 * Up to each deadline, the streams that it names have the time to themselves, as long as they have cases. `cases` is
 * how many the search has run so far.
 */
const STAGES: readonly [Deadline, (stream: Stream, cases: number) => boolean][] = [
  ['smallInputs', (stream) => stream.comesFirst === true],
  ['fewSmallInputs', (stream, cases) => stream.comesFirst === true && cases < LEAST_SMALL_CASES],
  ['lateInputs', (stream) => !stream.comesLate],
  ['search', (stream) => stream.comesLate === true],
  ['search', () => true],
];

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

/**
 * The chunk of a stream that is worth finishing and must run now for that. Such streams take their ordinary turns
 * while there is time to spare, and keep to those if they are too long to finish. The shortest go first.
 */
function dueToFinish(
  run: Budgeted,
  reserved: number,
  cursors: readonly Cursor[],
  chunks: readonly Chunk[],
): Chunk | undefined {
  const timeNeeded = ({ stream, from }: Chunk): number => {
    const {
      stream: { count },
      next,
      spent,
    } = cursors[stream];
    return ((count - from) * spent) / (next || 1);
  };
  const candidates = chunks
    .filter(({ stream }) => cursors[stream].stream.isWorthFinishing)
    .sort((a, b) => timeNeeded(a) - timeNeeded(b));
  // A stream's first cases are several times as slow as the later ones, so none is given up on those alone.
  const untimed = candidates.find(({ stream }) => cursors[stream].spent < TURN);
  if (untimed) return untimed;
  let spare = timeLeft(run, 'search') - reserved;
  for (const chunk of candidates) {
    spare -= timeNeeded(chunk);
    const part = spare / timeGiven(run);
    if (part < SPARE_PARTS.due) return part > SPARE_PARTS.least ? candidates[0] : undefined;
  }
  return undefined;
}

/** As many cases as fit in a turn at the stream's pace so far. It grows slowly, since the first cases say little. */
function turnSize({ stream, next, spent }: Cursor): number {
  return Math.max(
    Math.min(stream.chunkSize, TURN_SIZES.least),
    Math.min(2 * next, TURN_SIZES.most, Math.floor((TURN * next) / (spent || 1))),
  );
}

/** The chunks of the first stage that has both time and cases left. */
function chunksOfStage(run: Budgeted, reserved: number, cursors: readonly Cursor[], open: readonly Chunk[]): Chunk[] {
  const cases = sum(cursors.map((cursor) => cursor.cases));
  for (const [deadline, belongs] of timeLeft(run, 'search') > reserved ? STAGES : []) {
    const chunks =
      timeLeft(run, deadline) > 0 ? open.filter(({ stream }) => belongs(cursors[stream].stream, cases)) : [];
    if (chunks.length > 0) return chunks;
  }
  return open.filter(({ from }) => from === 0).slice(0, 1);
}

/**
 * Shares the time out among the groups of streams, so that a slow subject meets every sort of case. The last
 * `reserved` milliseconds are left to the next phase.
 */
export const untilDeadline = (run: Budgeted, reserved: () => number): Schedule =>
  function* (cursors, isOpen) {
    const starts = cursors.map((cursor) => cursor.next);
    while (true) {
      const chunks = chunksOfStage(run, reserved(), cursors, nextChunks(cursors, starts, isOpen));
      const chunk =
        chunks.find(({ from }) => from === 0) ??
        dueToFinish(run, reserved(), cursors, chunks) ??
        furthestBehind(cursors, chunks);
      if (!chunk) return;
      const cursor = cursors[chunk.stream];
      starts[chunk.stream] = Math.min(cursor.stream.count, chunk.from + turnSize(cursor));
      yield { ...chunk, to: starts[chunk.stream] };
    }
  };
