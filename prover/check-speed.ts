import type { Grid } from '../grid/grid.ts';
import { isRight } from '../model/problem.ts';
import { seconds } from '../model/wording.ts';
import type { Failure } from './failure.ts';
import { findingOf } from './finding.ts';
import type { Run } from './run.ts';
import { minimalityOf } from './shrinker.ts';
import { isDoubtful, trialOn } from './trial.ts';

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
      law: run.plan.laws[0],
      alone: false,
      trial,
      verdict: 'slow',
      doubtful: isDoubtful(problem, trial),
    };
    const severity = run.settings.strict ? 'error' : 'warning';
    const minimality = minimalityOf(problem, trial);
    return run.ledger.add({ ...findingOf(run, failure, [failure]), severity, minimality, confirmed: true });
  }
}
