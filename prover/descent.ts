import { type Grid, longestSide } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { gridsOf, type Law } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import { type Failure, lawOf, type Suspicion } from './failure.ts';
import { type Judgement, judge } from './judge.ts';
import type { Run } from './run.ts';
import { isDoubtful, keyOfTrial, type SaltedTrial, trialsOn } from './trial.ts';

/** The way from a failure to ever simpler ones of the same law, verdict and doubt. No case runs twice on it. */
export class Descent {
  /** The first failure, then each simpler one. */
  readonly steps: Failure[];
  /** The grids that it may use. */
  readonly space: Problem;
  readonly executions = { moves: 0, enumeration: 0 };
  /** Some grid hung, so what it would have shown is unknown. */
  hasBlindSpot = false;
  private readonly run: Run;
  private readonly law: Law;
  private readonly tried = new Set<string>();

  constructor(run: Run, first: Failure) {
    const { problem } = run.court;
    this.run = run;
    this.steps = [first];
    this.law = lawOf(problem, first);
    this.space = limitedTo(problem, Math.max(run.plan.maxSide, ...gridsOf(first.trial).map(longestSide)));
    this.tried.add(keyOfTrial(first.trial));
  }

  get best(): Failure {
    return this.steps[this.steps.length - 1];
  }

  /** The law's cases on a grid that have not run yet, from this many draws. */
  trialsOn(grid: Grid, draws: number): SaltedTrial[] {
    const salts = Array.from({ length: draws }, (_, offset) => (this.best.trial.salt ?? 0) + offset);
    return trialsOn(this.space, this.law, grid, salts).filter(
      (trial) => isDoubtful(this.space, trial) === this.best.doubtful && !this.tried.has(keyOfTrial(trial)),
    );
  }

  /** Runs cases that are simpler than the best one. The first that fails alike becomes the best. */
  async attempt(trials: readonly SaltedTrial[], stage: keyof Descent['executions']): Promise<Judgement> {
    const { court, settings } = this.run;
    const { verdict, alone, ms } = this.steps[0];
    const wanted = (suspicion: Suspicion): boolean => {
      this.hasBlindSpot ||= suspicion.verdict === 'timeout' && verdict !== 'timeout';
      return suspicion.verdict === verdict && suspicion.alone === alone;
    };
    const timeout = court.pace.patience(settings.timeout, verdict === 'timeout' ? 0 : ms);
    const before = court.subject.executions;
    const judgement = await judge(court, this.law, trials, { wanted, timeout });
    this.executions[stage] += court.subject.executions - before;
    const { reached, failure } = judgement;
    for (const trial of trials.slice(0, reached + (failure ? 1 : 0))) this.tried.add(keyOfTrial(trial));
    if (failure) this.steps.push(failure);
    return judgement;
  }
}
