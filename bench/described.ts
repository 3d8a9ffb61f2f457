import { GRIDPROOF, inRepository, interleaved, median, type Row, ratioRow, rounded, timed } from './measure.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7];
const ROUNDS = 5;

const prove = (problem: string, oracle: string, solver: string, ...flags: string[]): string[] => [
  ...GRIDPROOF,
  ...['prove', problem, '--oracle', inRepository(oracle), '--solver', inRepository(solver), '--no-store', '--json'],
  ...flags,
];

/** The whole command, with two Python programs, once for each seed. */
function shrinkingTime(): Row {
  const runs = SEEDS.map((seed) =>
    timed(prove('2206', 'examples/wall/brute.py', 'examples/wall/wrong.py', '--seed', String(seed)), {}, 1),
  );
  const areas = runs
    .map(({ output }) => JSON.parse(output).problems[0].findings[0].picture)
    .map(({ rows, cols }) => rows * cols);
  return {
    what: 'A description and two Python programs to a shrunk counterexample',
    samples: runs.map(({ seconds }) => seconds),
    unit: ' s',
    target: { atMost: 3 },
    detail: `shrunk to ${rounded(median(areas))} cells`,
  };
}

/** A whole default run, from start to exit. A description has no laws, so the built-in problem runs none either. */
function caseRate(problem: string, ...flags: string[]): number {
  const { seconds, output } = timed(
    prove(problem, 'bench/programs/cheese.c', 'examples/cheese/right.cpp', '--law', 'matches-oracle', ...flags),
  );
  return JSON.parse(output).problems[0].laws[0].cases / seconds;
}

export async function* described(): AsyncGenerator<Row> {
  yield shrinkingTime();
  // This puts both builds in the cache.
  caseRate('cheese', '--runs', '1');
  const pairs = await interleaved(
    ROUNDS,
    () => caseRate(inRepository('bench/programs/described-cheese.grid')),
    () => caseRate('cheese'),
  );
  yield ratioRow('Cheese as a description, against the built-in one', pairs, 'cases/s', { atLeast: 0.8 });
}
