import type { Failure } from './failure.ts';
import { givenStreams } from './given-streams.ts';
import { madeStreams } from './made-streams.ts';
import type { Assignment } from './prove-subject.ts';
import { startRun } from './run.ts';
import { inOrder, inRounds } from './schedule.ts';
import { Search } from './search.ts';
import type { Settings } from './settings.ts';

/** The first failure of a run, as it was found: neither shrunk nor confirmed. */
export async function firstFailure(
  assignment: Assignment,
  settings: Settings,
  skipDoubtful = false,
): Promise<Failure | undefined> {
  const { problem, cases, jobs } = assignment;
  const run = startRun(assignment, settings);
  const { ledger, plan } = run;
  ledger.skipsDoubtful = skipDoubtful;
  const given = new Search({ run, streams: givenStreams(problem, plan, cases), schedule: inOrder });
  const made = new Search({ run, streams: madeStreams(problem, plan), schedule: inRounds(), jobs });
  return ((await given.nextFailure()) ?? (await made.nextFailure()))?.failure;
}
