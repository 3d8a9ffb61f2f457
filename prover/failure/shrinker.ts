import type { Input, InputKind } from '../../model/input-kind.ts';
import { inputsOf } from '../../model/law.ts';
import { range } from '../../model/lists.ts';
import { compareInputs } from '../../model/order.ts';
import { failureKey } from '../../model/report.ts';
import { type Case, caseKey, casesFor } from '../cases/case.ts';
import type { Run } from '../context.ts';
import { type FindResult, findFailure } from '../execute/find-failure.ts';
import type { PlannedLaw } from '../plan.ts';
import { type Failure, lawOf } from './failure.ts';

/** Where candidates come from: the shrink passes, or the lists of smaller inputs. */
type Stage = 'passes' | 'enumeration';

/** Holds the simplest failure so far. Every candidate, wherever it comes from, goes through `accept`. */
export class Shrinker {
  /** The first failure, then each simpler one. */
  readonly steps: Failure[];
  /** The inputs that it may use: those within --max-size, or up to the first failure's size if that is greater. */
  readonly kind: InputKind;
  readonly executions: Record<Stage, number> = { passes: 0, enumeration: 0 };
  /** How many cases the passes have had run, and how many values those held. */
  readonly spent = { cases: 0, values: 0 };
  /** Some candidate hung, or was too large for the oracle, so it is unknown whether it would have shown the failure. */
  hasUnknownResults = false;

  private readonly run: Run;
  private readonly law: PlannedLaw;
  private readonly tried = new Set<string>();

  constructor(run: Run, first: Failure) {
    const { kind } = run.problem;
    this.run = run;
    this.steps = [first];
    this.law = lawOf(run.laws, first);
    this.kind = kind.limitedTo(Math.max(run.plan.maxSize, ...inputsOf(first.case).map(kind.longestSide)));
  }

  get best(): Failure {
    return this.steps[this.steps.length - 1];
  }

  /**
   * The one gate. It runs the candidates that are legal, simpler than the best, untried, and doubtful only if the
   * best is. The first that fails with the same key becomes the best. A law that chooses at random gets `seeds`
   * tries on each candidate.
   */
  async accept(candidates: readonly Input[], stage: Stage, seeds = 1): Promise<FindResult> {
    const { run, kind, best } = this;
    const ownSeeds = range(seeds).map((offset) => (best.case.seed ?? 0) + offset);
    const open = new Map<string, Case>();
    for (const input of candidates) {
      if (!kind.isLegal(input)) continue;
      const order = compareInputs(kind, input, best.case.input);
      if (order > 0) continue;
      const made = casesFor(run.problem, kind, this.law, input, ownSeeds);
      for (const one of order < 0 ? made : this.withSimplerRelated(made)) {
        const key = caseKey(kind, one);
        if (one.doubtful === best.case.doubtful && !this.tried.has(key)) open.set(key, one);
      }
    }

    const [first] = this.steps;
    const cases = [...open.values()];
    const before = run.subject.executions;
    const result = await findFailure(run, this.law, cases, {
      wanted: (failure) => failureKey(failure) === failureKey(first),
      timeout: run.timings.shortTimeout(first.verdict === 'timeout' ? 0 : first.ms),
    });
    this.executions[stage] += run.subject.executions - before;
    for (const key of [...open.keys()].slice(0, result.failure ? result.ran + 1 : result.ran)) this.tried.add(key);
    for (const one of stage === 'passes' ? cases : []) {
      this.spent.cases++;
      this.spent.values += kind.countValues(one.input);
    }
    this.hasUnknownResults ||= [...result.unchecked.values()].includes('unknown');
    this.hasUnknownResults ||= [...result.unwanted.values()].some(({ verdict }) => verdict === 'timeout');
    if (result.failure) this.steps.push(result.failure);
    return result;
  }

  /** Of cases on the best input itself, those whose related inputs are simpler, the simplest first. */
  private withSimplerRelated(cases: readonly Case[]): Case[] {
    const compare = (a: Case, b: Case): number =>
      a.related.map((input, index) => compareInputs(this.kind, input, b.related[index] ?? input)).find(Boolean) ?? 0;
    return cases.filter((one) => compare(one, this.best.case) < 0).sort(compare);
  }
}
