import type { Shard } from '../model/report.ts';
import type { Failure } from './failure.ts';
import type { Run } from './run.ts';
import { type ChunkResult, type Known, runChunk } from './run-chunk.ts';
import { type Cursor, chunkAt, joined, type Schedule } from './schedule.ts';
import type { Plan } from './settings.ts';
import type { Chunk, Stream } from './stream.ts';

export interface ChunkTask {
  readonly plan: Plan;
  readonly chunk: Chunk;
  readonly known: Known;
}

export interface JobResult extends ChunkResult {
  readonly executions: number;
  readonly ms: number;
}

/** Processes that make a chunk's grids, and run the solver and the oracle on them, by themselves. */
export interface Jobs {
  readonly count: number;
  /** Nothing, if the job hung or died, or the chunk was no longer `wanted` when its turn came. */
  run(task: ChunkTask, wanted: () => boolean): Promise<JobResult | undefined>;
}

export interface SearchSetup {
  readonly run: Run;
  readonly streams: readonly Stream[];
  readonly schedule: Schedule;
  readonly shard?: Shard;
  readonly jobs?: Jobs;
  readonly onChunk?: (search: Search) => void;
}

/** With fixed counts, jobs may run this far ahead of the oldest unfinished chunk. */
const CHUNKS_AHEAD = 32;

/**
 * Works through streams, and can go on after a failure. Results are taken in the order of the schedule, and
 * those that lie past a failure are dropped, so the number of jobs changes nothing.
 */
export class Search {
  readonly cursors: readonly Cursor[];
  private readonly setup: SearchSetup;
  private hasLostJob = false;

  constructor(setup: SearchSetup) {
    this.setup = setup;
    this.cursors = setup.streams.map((stream) => ({ stream, next: 0, cases: 0, spent: 0 }));
  }

  isFinished(cursor: Cursor): boolean {
    return chunkAt(cursor.stream, this.cursors.indexOf(cursor), cursor.next, this.setup.shard) === undefined;
  }

  /** The next failure of a new kind. Its cursor stays on it until `pass` is called. */
  async nextFailure(): Promise<{ failure: Failure; pass(isCounted: boolean): void } | undefined> {
    const { ledger } = this.setup.run;
    for (let results = this.results(); !ledger.isOver; ) {
      const { value } = await results.next();
      if (!value) return undefined;
      const [chunk, result] = value;
      const cursor = this.cursors[chunk.stream];
      if (!ledger.isOpen(cursor.stream.law.name)) continue;
      this.advance(cursor, result.next, result.cases);
      cursor.spent += result.ms;
      ledger.take(cursor.stream, result);
      this.setup.onChunk?.(this);
      if (result.next === chunk.to && !result.costly) continue;
      await results.return(undefined);
      if (result.failure)
        return {
          failure: result.failure,
          pass: (isCounted) => this.advance(cursor, cursor.next + 1, Number(isCounted)),
        };
      results = this.results();
    }
    return undefined;
  }

  private advance(cursor: Cursor, next: number, cases: number): void {
    cursor.next = next;
    if (cursor.stream.uncounted) return;
    cursor.cases += cases;
    this.setup.run.ledger.count(cursor.stream.law.name, cases);
  }

  private async *results(): AsyncGenerator<[Chunk, JobResult], undefined> {
    const { run, streams, schedule, jobs } = this.setup;
    const { ledger, plan } = run;
    const known = ledger.known();
    const scheduled = schedule(this.cursors, (stream) => ledger.isOpen(stream.law.name));
    // A message to a job costs as much as a few hundred enumerated grids, but a long silence passes for a hang.
    const chunks = jobs && plan.time === undefined && !this.hasLostJob ? joined(scheduled, streams) : scheduled;
    const ahead = !jobs ? 1 : jobs.count * (plan.time === undefined ? CHUNKS_AHEAD : 1);
    const pending: [Chunk, Promise<JobResult | undefined> | undefined][] = [];
    let wanted = true;
    try {
      while (true) {
        while (pending.length < ahead) {
          const chunk = chunks.next().value;
          if (!chunk) break;
          const running = jobs?.run({ plan, chunk, known }, () => wanted);
          // One that is dropped may still fail, and nobody waits for it then.
          running?.catch(() => {});
          pending.push([chunk, running]);
        }
        const oldest = pending.shift();
        if (!oldest) return undefined;
        const [chunk, running] = oldest;
        const result = await running;
        // After a lost job the chunks behind it would hang too, and hold up the hunt for the case.
        if (jobs && !result) {
          wanted = false;
          this.hasLostJob = true;
        }
        yield [chunk, result ?? (await this.runHere(chunk, known))];
        if (!wanted) return yield* this.results();
      }
    } finally {
      wanted = false;
    }
  }

  private async runHere(chunk: Chunk, known: Known): Promise<JobResult> {
    const start = performance.now();
    const result = await runChunk(this.setup.run.court, this.cursors[chunk.stream].stream, chunk, known);
    return { ...result, executions: 0, ms: performance.now() - start };
  }
}
