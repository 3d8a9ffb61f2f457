import { checkRule } from '../generators/draw-grid.ts';
import { limitedTo } from '../grid/space.ts';
import { sum } from '../model/lists.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { checkMemory } from './check-memory.ts';
import { checkSpeed } from './check-speed.ts';
import { checkStoredCases } from './check-stored-cases.ts';
import { givenStreams } from './given-streams.ts';
import { investigate } from './investigate.ts';
import { madeStreams } from './made-streams.ts';
import { type Parties, type Run, startRun, unlessInterrupted } from './run.ts';
import { inOrder, inRounds } from './schedule.ts';
import { type Jobs, Search } from './search.ts';
import type { Settings } from './settings.ts';
import { type SubjectResult, summarize } from './summarize.ts';
import { untilDeadline } from './until-deadline.ts';

export interface Assignment extends Parties {
  /** Regressions and the user's own cases, in the order in which they are replayed. */
  readonly cases: readonly StoredCase[];
  readonly jobs?: Jobs;
}

/** Roughly how many enumerated grids cost as much as one case of each kind. Only the progress bar uses it. */
const EFFORT = { given: 0, enumeration: 1, small: 10, sweep: 60, large: 300 };

function effortDone({ cursors }: Search): number {
  const done = sum(cursors.map(({ stream, next }) => EFFORT[stream.kind] * next));
  return done / sum(cursors.map(({ stream }) => EFFORT[stream.kind] * stream.count));
}

/** Investigates each failure that a search finds, until it is through or the run is over. */
export async function exhaust(run: Run, search: Search, onPause?: (ms: number) => void): Promise<void> {
  for (let found = await search.nextFailure(); found; found = await search.nextFailure()) {
    const start = performance.now();
    const conclusion = await investigate(run, found.failure);
    if (conclusion !== 'retry') found.pass(conclusion !== 'warning');
    onPause?.(performance.now() - start);
  }
}

/** Checks one subject against one problem, stage by stage. An interrupted run gives what it has so far. */
export async function proveSubject(assignment: Assignment, settings: Settings): Promise<SubjectResult> {
  const { problem, cases, jobs } = assignment;
  const run = startRun(assignment, settings);
  const { court, ledger, plan } = run;
  const { shard } = settings;
  checkRule(limitedTo(problem, plan.maxSide));

  // Shrinking is not paid for out of the search's time.
  let start = performance.now();
  const pause = (ms: number): void => {
    start += ms;
  };
  const { time } = plan;
  const onChunk = (search: Search): void =>
    run.announce(Math.min(1, time === undefined ? effortDone(search) : (performance.now() - start) / time));
  const schedule = time === undefined ? inRounds(shard) : untilDeadline(() => start + time);
  const isFirstShard = (shard?.index ?? 1) === 1;
  const given = givenStreams(problem, plan, cases, isFirstShard ? 'all' : run.lenient ? 'doubtful' : 'none');
  const made = madeStreams(problem, plan);
  const searches = [
    new Search({ run, streams: given, schedule: inOrder }),
    new Search({ run, streams: made, schedule, shard, jobs, onChunk }),
  ];

  await unlessInterrupted(run, async () => {
    run.announce('running stored and corner cases');
    ledger.notes.push(...(await checkStoredCases(court, cases)));
    for (const search of searches) await exhaust(run, search, pause);
    if (plan.laws.length === 0) return;
    // These come last, since a wrong answer is the more useful finding.
    if (!ledger.isOver && isFirstShard) await checkMemory(run, [...given, ...made]);
    if (!ledger.isOver) await checkSpeed(run);
  });
  return summarize(run, searches);
}
