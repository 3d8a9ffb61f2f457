/** Runs cases on a copy of the subject that counts what it does. */
import { GridproofError } from '../../model/error.ts';
import type { Input } from '../../model/input-kind.ts';
import type { Outcome, Subject, Tracer } from '../../model/subject.ts';
import type { Case } from '../cases/case.ts';
import { type FindOptions, type FindResult, findFailure } from '../execute/find-failure.ts';
import type { PlannedLaw } from '../plan.ts';
import type { Target } from '../target.ts';

/** After the copy has differed from the subject this often, the run goes on without it. */
const MOST_DIFFERENCES = 3;

/** What `findFailure` gave, and the outcome of each input that was answered. */
export interface Observed {
  readonly found: FindResult;
  readonly outcomes: ReadonlyMap<Input, Outcome>;
}

/** Like `findFailure`, and keeps the outcomes. */
export async function observe(
  target: Target,
  law: PlannedLaw,
  cases: readonly Case[],
  options: FindOptions,
): Promise<Observed> {
  const outcomes = new Map<Input, Outcome>();
  function onOutcomes(inputs: readonly Input[], own: readonly Outcome[]): void {
    for (const [place, outcome] of own.entries()) if (!outcome.error) outcomes.set(inputs[place], outcome);
  }
  return { found: await findFailure({ ...target, onOutcomes }, law, cases, options), outcomes };
}

/** A copy is slower than its original, and what it gets right says nothing to the shrinker. */
export const onCopy = (target: Target, subject: Tracer): Target => ({
  ...target,
  subject,
  timings: undefined,
  rightInputs: undefined,
});

const hasFailed = ({ failure, unwanted }: FindResult): boolean => failure !== undefined || unwanted.size > 0;

/** The traced copy of one run. */
export class Tracing {
  /** The blocks that have run, and on how many inputs. */
  readonly reached = new Set<number>();
  inputs = 0;

  private readonly subject: Subject;
  private built: Tracer | undefined;
  private building: Promise<void> | undefined;
  private differences = 0;
  private isClosed = false;

  constructor(subject: Subject) {
    this.subject = subject;
  }

  /** It is missing until it has been built, where it cannot be, and once it has behaved differently. */
  get tracer(): Tracer | undefined {
    return this.differences < MOST_DIFFERENCES ? this.built : undefined;
  }

  get executions(): number {
    return this.built?.executions ?? 0;
  }

  /** Builds the copy, unless that has been begun already. */
  open(): Promise<void> {
    const build = async (): Promise<void> => {
      // Tracing only guides the search, so no failure of it may end the run.
      this.built = await this.subject.traced?.().catch(() => undefined);
      if (this.isClosed) this.close();
    };
    this.building ??= build();
    return this.building;
  }

  /** Like `observe`. If anything fails on the copy, the cases run again on the subject, and only that counts. */
  async check(target: Target, law: PlannedLaw, cases: readonly Case[], options: FindOptions): Promise<Observed> {
    if (!this.tracer) return observe(target, law, cases, options);
    const traced = await observe(onCopy(target, this.tracer), law, cases, options).catch((thrown: unknown) => {
      if (!(thrown instanceof GridproofError)) throw thrown;
    });
    this.record(traced?.outcomes.values() ?? []);
    if (traced && !hasFailed(traced.found)) return traced;
    const own = await observe(target, law, cases, options);
    if (!hasFailed(own.found)) this.differences++;
    return own;
  }

  record(outcomes: Iterable<Outcome>): void {
    const blocks = this.built?.map.blocks.length ?? 0;
    for (const { trace } of outcomes) {
      if (!trace) continue;
      this.inputs++;
      for (let block = 0; block < blocks; block++) if (trace[block] > 0) this.reached.add(block);
    }
  }

  close(): void {
    this.isClosed = true;
    this.built?.close();
  }
}
