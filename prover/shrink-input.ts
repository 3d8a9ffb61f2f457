import type { Grid } from '../grid/grid.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import { checkMemory } from './check-memory.ts';
import { checkSpeed } from './check-speed.ts';
import type { Court } from './court.ts';
import { judge } from './judge.ts';
import { exhaust } from './prove-subject.ts';
import { type Parties, startRun, unlessInterrupted } from './run.ts';
import { inOrder } from './schedule.ts';
import { Search } from './search.ts';
import type { Settings } from './settings.ts';
import { type Stream, trialsIn } from './stream.ts';
import { type SubjectResult, summarize } from './summarize.ts';
import { trialsOn } from './trial.ts';

const SALTS = Array.from({ length: 16 }, (_, salt) => salt);

/** The user holds that the input fails, so a warm runner's word against that is not enough. */
async function failsOnlyAfresh(court: Court, streams: readonly Stream[]): Promise<boolean> {
  const { isWarm, coolDown } = court.subject;
  if (!isWarm || !coolDown) return false;
  for (const stream of streams) {
    const { failure } = await judge(court, stream.law, trialsIn(stream), { fresh: true });
    if (failure) return coolDown('warm and fresh runs gave different results');
  }
  return false;
}

/** Checks a subject on one grid of the user's, and shrinks what fails. */
export async function shrinkInput(parties: Parties, grid: Grid, settings: Settings): Promise<SubjectResult> {
  const run = startRun(parties, settings);
  const { court, ledger, plan } = run;
  // Other laws bring other grids, so they run only where they were asked for or look inside the solver.
  const laws = court.problem.laws.filter(
    (law) =>
      plan.laws.includes(law.name) &&
      (settings.laws.length > 0 || law.name === MATCHES_ORACLE || (plan.inspects && law.inspect)),
  );
  const streams = laws.map((law): Stream => {
    const trials = trialsOn(court.problem, law, grid, SALTS);
    return { kind: 'given', name: 'cases', law, count: trials.length, chunkSize: 1, trialAt: (index) => trials[index] };
  });
  const search = (): Promise<void> => exhaust(run, new Search({ run, streams, schedule: inOrder }));
  await unlessInterrupted(run, async () => {
    run.announce('running the input');
    await search();
    if (ledger.findings.length === 0 && (await failsOnlyAfresh(court, streams))) await search();
    if (ledger.findings.length === 0 && laws.length > 0) await checkMemory(run, streams);
    if (ledger.findings.length === 0) await checkSpeed(run);
  });
  return summarize(run, [], 'not run on this input');
}
