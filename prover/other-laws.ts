import { area, distinct } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import { type Failure, isAboutAnswers, type Suspicion } from './failure.ts';
import { judge } from './judge.ts';
import type { Run } from './run.ts';
import { isDoubtful, trialsOn } from './trial.ts';

const SALTS = [0, 1, 2, 3];
const SMALL_AREA = 400;

/** The other laws that break on the grids of a shrunk error. Their cases are counted. */
export async function otherBrokenLaws(
  { court, plan, ledger, settings }: Run,
  steps: readonly Failure[],
): Promise<string[]> {
  const { problem, subject, pace } = court;
  const last = steps[steps.length - 1];
  if (last.doubtful || !isAboutAnswers(last.verdict)) return [];
  const grids = distinct([last.trial.grid, steps[0].trial.grid]).filter((grid) => area(grid) <= SMALL_AREA);
  const space = limitedTo(problem, plan.maxSide);
  const options = {
    wanted: (suspicion: Suspicion): boolean => suspicion.verdict === 'broken-law',
    timeout: pace.patience(settings.timeout, last.ms),
  };
  const broken: string[] = [];
  for (const law of problem.laws) {
    if (!plan.laws.includes(law.name) || law.name === last.law || law.name === MATCHES_ORACLE) continue;
    const trials = grids
      .flatMap((grid) => trialsOn(space, law, grid, SALTS))
      .filter((trial) => !isDoubtful(problem, trial));
    const { failure, reached } = await judge(court, law, trials, options);
    const witnessed =
      failure && subject.kind === 'program'
        ? (await judge(court, law, [failure.trial], { ...options, fresh: true })).failure
        : failure;
    if (!witnessed) continue;
    broken.push(law.name);
    ledger.count(law.name, reached + 1);
  }
  return broken;
}
