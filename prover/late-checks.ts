/** The checks of a program that come last, since a wrong answer is the more useful finding. */
import type { Grid } from '../grid/grid.ts';
import type { Law } from '../model/law.ts';
import { isRight } from '../model/problem.ts';
import { counted, seconds } from '../model/wording.ts';
import type { Failure } from './failure.ts';
import { findingOf } from './finding.ts';
import { investigate } from './investigate.ts';
import { judge, type Suspicion } from './judge.ts';
import { Pace } from './pace.ts';
import type { Run } from './run.ts';
import { hasLeastArea } from './shrinker.ts';
import type { Stream } from './stream.ts';
import { isDoubtful, trialOn } from './trial.ts';

/** How many grids of each stream the sanitized build gets. */
const SAMPLE = { given: Infinity, small: 32, large: 6, sweep: 2, enumeration: 0 };

const leadingLaw = ({ court, plan }: Run): Law => court.problem.laws.find((law) => law.name === plan.laws[0]) as Law;

/** Runs the build with sanitizers on the corner cases and a sample of the rest. Only its memory errors count. */
export async function checkMemory(run: Run, streams: readonly Stream[]): Promise<void> {
  const { ledger, court } = run;
  run.announce('last checks');
  const subject = await court.subject.sanitized?.();
  if (!subject) return;
  const sanitizedRun: Run = { ...run, court: { ...court, subject, pace: new Pace() } };
  const { name, statement } = leadingLaw(run);
  const anyAnswer: Law = { name, statement, read: String, holds: () => true };
  const wanted = (suspicion: Suspicion): boolean => suspicion.verdict === 'memory-error' && !ledger.isKnown(suspicion);
  let trials = streams
    .filter((stream) => stream.law.name === name)
    .flatMap((stream) =>
      Array.from(
        { length: Math.min(stream.count, SAMPLE[stream.kind]) },
        (_, index) => stream.trialAt(index) ?? [],
      ).flat(),
    )
    .map(({ grid }) => trialOn(grid));
  try {
    while (trials.length > 0 && !ledger.isOver) {
      trials = trials.filter((trial) => !(ledger.skipsDoubtful && isDoubtful(court.problem, trial)));
      const { reached, failure, costly } = await judge(sanitizedRun.court, anyAnswer, trials, { wanted });
      trials = trials.slice(reached + (failure ? 1 : 0));
      if (failure && (await investigate(sanitizedRun, failure)) === 'error') return;
      if (costly)
        return void ledger.notes.push(
          `The sanitized build ran into a limit, so it missed ${counted(trials.length + 1, 'grid')}.`,
        );
    }
  } finally {
    ledger.otherExecutions += subject.executions;
    subject.close();
  }
}

/** How long two fresh runs took, if both were right and late. */
async function lateTwice(
  { court }: Run,
  grid: Grid,
  allowed: number,
): Promise<Pick<Failure, 'actual' | 'expected' | 'ms' | 'detail'> | undefined> {
  const expected = await court.oracle([grid]);
  const times: number[] = [];
  let actual = '';
  while (times.length < 2) {
    const [{ output, ms = 0, breakdown }] = await court.subject.answer([grid], { fresh: true });
    if (breakdown || ms <= allowed || !isRight(court.problem, grid, output, expected[0])) return undefined;
    times.push(ms);
    actual = output;
  }
  const detail = `It is right, but took ${times.map(seconds).join(' and ')}, where the judge allows ${seconds(allowed)}.`;
  return { actual: [actual], expected, ms: times[0], detail };
}

/** Times the slowest cases again. Such a finding is not shrunk: near the limit, noise would decide each step. */
export async function checkSpeed(run: Run): Promise<void> {
  const { problem, subject, pace } = run.court;
  for (const grid of pace.suspects) {
    const late = await lateTwice(run, grid, subject.allowedTime ?? Infinity);
    if (!late) continue;
    const trial = trialOn(grid);
    const failure: Failure = {
      ...late,
      law: leadingLaw(run).name,
      alone: false,
      trial,
      verdict: 'slow',
      doubtful: isDoubtful(problem, trial),
    };
    const severity = run.settings.strict ? 'error' : 'warning';
    const minimality = hasLeastArea(problem, grid) ? 'smallest' : 'cut-short';
    return run.ledger.add({ ...findingOf(run, failure, [failure]), severity, minimality, confirmed: true });
  }
}
