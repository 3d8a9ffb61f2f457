import type { Law, Trial } from '../model/law.ts';
import { counted } from '../model/wording.ts';
import type { Suspicion } from './failure.ts';
import { investigate } from './investigate.ts';
import { judge } from './judge.ts';
import { Pace } from './pace.ts';
import type { Run } from './run.ts';
import { type Stream, trialsIn } from './stream.ts';
import { isDoubtful, trialOn } from './trial.ts';

/** How many grids of each stream the sanitized build gets. */
const SAMPLE = { given: Infinity, small: 32, large: 6, sweep: 2, enumeration: 0 };

const sampleOf = (stream: Stream): Trial[] => trialsIn(stream, SAMPLE[stream.kind]).map(({ grid }) => trialOn(grid));

/** Runs the build with sanitizers on the corner cases and a sample of the rest. Only its memory errors count. */
export async function checkMemory(run: Run, streams: readonly Stream[]): Promise<void> {
  const { ledger, court, plan } = run;
  run.announce('last checks');
  const subject = await court.subject.sanitized?.();
  if (!subject) return;
  const sanitizedRun: Run = { ...run, court: { ...court, subject, pace: new Pace() } };
  const anyAnswer: Law = { name: plan.laws[0], statement: '', read: String, holds: () => true };
  const wanted = (suspicion: Suspicion): boolean => suspicion.verdict === 'memory-error' && !ledger.isKnown(suspicion);
  let trials = streams.filter((stream) => stream.law.name === anyAnswer.name).flatMap(sampleOf);
  try {
    while (trials.length > 0 && !ledger.isOver) {
      trials = trials.filter((trial) => !(ledger.skipsDoubtful && isDoubtful(court.problem, trial)));
      const { reached, failure, costly } = await judge(sanitizedRun.court, anyAnswer, trials, { wanted });
      trials = trials.slice(reached + (failure ? 1 : 0));
      if (failure && (await investigate(sanitizedRun, failure)) === 'error') return;
      if (!costly) continue;
      ledger.notes.push(`The sanitized build ran into a limit, so it missed ${counted(trials.length + 1, 'grid')}.`);
      return;
    }
  } finally {
    ledger.otherExecutions += subject.executions;
    subject.close();
  }
}
