/** More runs around a confirmed failure, which help to understand it. */
import { distinct, range } from '../../model/lists.ts';
import type { Mistake } from '../../model/problem.ts';
import { casesFor, isSingleInput, makeCase } from '../cases/case.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { type Failure, isAboutAnswers, isCostly, lawOf } from './failure.ts';
import { matchMistake } from './match-mistake.ts';

export interface Explanation {
  readonly cellsThatMatter: number[];
  readonly mistake: Mistake | undefined;
  /** The other laws that break, with how many cases each took. */
  readonly brokenLaws: Record<string, number>;
}

const FLIP_TIME = 3000;
const FLIP_BATCH = 16;
/** Other laws are tried with this many seeds, on inputs of at most this many values. */
const LAW_SEEDS = range(4);
const MOST_VALUES = 400;

export async function explain(run: Run, steps: readonly Failure[]): Promise<Explanation> {
  return {
    cellsThatMatter: await findCellsThatMatter(run, steps[steps.length - 1]),
    mistake: await matchMistake(run, steps),
    brokenLaws: await findBrokenLaws(run, steps),
  };
}

/** The cells of which any one, flipped, makes the case pass. For a slow subject, those found in a few seconds. */
async function findCellsThatMatter(run: Run, failure: Failure): Promise<number[]> {
  const { problem } = run;
  const { kind } = problem;
  if (!isSingleInput(failure.case) || isCostly(failure.verdict)) return [];
  const law = lawOf(run.laws, failure);
  const flips = (kind.flips?.(failure.case.input) ?? []).flatMap(({ cell, input }) => {
    const flipped = kind.isLegal(input) ? makeCase(problem, kind, law, input, 0) : undefined;
    return flipped ? [{ cell, flipped }] : [];
  });
  const options = { wanted: () => false, timeout: run.timings.shortTimeout(failure.ms) };
  const stopwatch = new Stopwatch(run.clock);
  const cells: number[] = [];
  while (flips.length > 0 && stopwatch.elapsed < FLIP_TIME) {
    const cases = flips.slice(0, FLIP_BATCH).map(({ flipped }) => flipped);
    const { ran, unwanted } = await findFailure(run, law, cases, options);
    for (const [index, { cell }] of flips.splice(0, ran).entries()) {
      if (!unwanted.has(index)) cells.push(cell);
    }
  }
  return cells;
}

/** The other laws that break on the first or the last input of a shrunk error. */
async function findBrokenLaws(run: Run, steps: readonly Failure[]): Promise<Record<string, number>> {
  const { problem, kind, subject } = run;
  const last = steps[steps.length - 1];
  if (last.case.doubtful || !isAboutAnswers(last.verdict)) return {};
  const inputs = distinct([last.case.input, steps[0].case.input], kind.key).filter(
    (input) => kind.countValues(input) <= MOST_VALUES,
  );
  const options = {
    wanted: (failure: Failure): boolean => failure.verdict === 'broken-law',
    timeout: run.timings.shortTimeout(last.ms),
  };
  const broken: Record<string, number> = {};
  for (const law of run.laws.filter((other) => other.kind !== 'oracle' && other.name !== last.law)) {
    const cases = inputs
      .flatMap((input) => casesFor(problem, kind, law, input, LAW_SEEDS))
      .filter((one) => !one.doubtful);
    const { failure, ran } = await findFailure(run, law, cases, options);
    if (!failure) continue;
    const isConfirmed =
      subject.kind !== 'program' || (await findFailure(run, law, [failure.case], { ...options, fresh: true })).failure;
    if (isConfirmed) broken[law.name] = ran + 1;
  }
  return broken;
}
