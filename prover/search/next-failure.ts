/** Works through streams up to the next new failure, with workers where there are some. */

import { sum } from '../../model/lists.ts';
import type { Cursor, Stream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import type { Failure } from '../failure/failure.ts';
import { ENOUGH_INPUTS } from './compared-inputs.ts';
import { runChunk, type SeenFailures, type WorkerResult } from './run-chunk.ts';
import { type Chunk, joinChunks, type Schedule } from './schedule.ts';

/** With fixed counts, each worker may run this far ahead of the oldest unfinished chunk. */
const CHUNKS_AHEAD = 32;

const seenFailures = ({ state }: Run): SeenFailures => ({
  keys: state.seenFailures,
  skipsDoubtful: state.skipsDoubtful,
  skipsStops: state.seeksOnlyAnswers,
});

/** Whether a stream's inputs count towards a pass. The oracle's law comes first, if it runs. */
export const countsInputs = ({ laws }: Run, { law, uncounted }: Stream): boolean =>
  law.name === laws[0].name && !uncounted;

/**
 * The results of chunks, in their order however the workers finish them, so that the number of workers changes
 * nothing. It ends early after a chunk that a worker lost, because the chunks behind that one would hang too.
 */
async function* runChunks(
  run: Run,
  cursors: readonly Cursor[],
  chunks: Iterator<Chunk, void>,
  workers: Run['workers'],
): AsyncGenerator<{ chunk: Chunk; result: WorkerResult; wasLost: boolean }> {
  const { plan, excusesDoubt } = run;
  const seen = seenFailures(run);
  const seenBefore = ({ stream }: Chunk): SeenFailures => ({
    ...seen,
    listsInputs: run.state.compared.count < ENOUGH_INPUTS && countsInputs(run, cursors[stream].stream),
  });
  const ahead = workers ? workers.count * (plan.time === undefined ? CHUNKS_AHEAD : 1) : 1;
  const pending: { chunk: Chunk; reply?: Promise<WorkerResult | undefined> }[] = [];
  let isWanted = true;
  try {
    while (isWanted) {
      // A chunk that runs from here may ask the workers too, and must not wait behind later chunks, which may hang.
      while (pending.length < ahead && pending.every(({ reply }) => reply)) {
        const { value: chunk } = chunks.next();
        if (!chunk) break;
        const helpers = cursors[chunk.stream].stream.check ? undefined : workers;
        const reply = helpers?.run({ plan, excusesDoubt, chunk, seen: seenBefore(chunk) }, () => isWanted);
        // A chunk past a failure is never awaited, so its rejection must not end the process.
        reply?.catch(() => {});
        pending.push({ chunk, reply });
      }
      const oldest = pending.shift();
      if (!oldest) return;
      const { chunk, reply } = oldest;
      const fromWorker = await reply;
      if (reply && !fromWorker) isWanted = false;
      // In this process the subject runs case by case, which finds the very case that hangs or ends a worker.
      const result = fromWorker ?? {
        ...(await runChunk(run, cursors[chunk.stream].stream, chunk, seenBefore(chunk))),
        executions: 0,
      };
      yield { chunk, result, wasLost: !isWanted };
    }
  } finally {
    isWanted = false;
  }
}

function reportProgress(run: Run, cursors: readonly Cursor[]): void {
  const { plan, budget, onProgress } = run;
  const effort = (count: (cursor: Cursor) => number): number =>
    sum(cursors.map((cursor) => cursor.stream.effort * count(cursor)));
  const total = effort(({ stream }) => stream.count);
  if (total === 0) return;
  onProgress(Math.min(1, plan.time === undefined ? effort(({ next }) => next) / total : budget.spent() / budget.total));
}

/**
 * The next failure with a new key, and its cursor, which stays on the failing case. Nothing, at the streams' end. A
 * worker can make only the search's streams, so for any others the run must have no `workers`.
 */
export async function nextFailure(
  run: Run,
  cursors: readonly Cursor[],
  schedule: Schedule,
): Promise<{ failure: Failure; cursor: Cursor } | undefined> {
  const { state, plan } = run;
  // A worker's oracle would hang on the inputs that have been found to be too large.
  const workers = (): Run['workers'] => (Number.isFinite(run.reach?.limit) ? undefined : run.workers);
  // A message to a worker costs as much as a few hundred enumerated cases, but a long silence looks like a hang.
  let joinsChunks = workers() !== undefined && plan.time === undefined;
  for (let isDone = false; !isDone && state.isRunning; ) {
    isDone = true;
    const scheduled = schedule(cursors, (stream) => state.isOpen(stream));
    const chunks = joinsChunks ? joinChunks(scheduled, cursors) : scheduled;
    for await (const { chunk, result, wasLost } of runChunks(run, cursors, chunks, workers())) {
      const cursor = cursors[chunk.stream];
      if (state.isOpen(cursor.stream)) {
        state.addChunk(cursor, result);
        if (countsInputs(run, cursor.stream)) state.compared.add(result);
        state.otherExecutions += result.executions;
        reportProgress(run, cursors);
        if (result.failure) return { failure: result.failure, cursor };
      }
      joinsChunks &&= !wasLost;
      // What was scheduled behind an unfinished chunk would leave a gap, so the schedule starts from the cursors again.
      isDone = !wasLost && !result.stoppedAtLimit && result.next === chunk.to;
      if (!isDone || !state.isRunning) break;
    }
  }
  return undefined;
}
