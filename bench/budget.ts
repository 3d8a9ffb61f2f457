/** What the time that a user gives can be held to: a slow program, an endless loop, a runaway search, many regressions. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeGrid } from '../input/from/bare-grid.ts';
import { range } from '../model/lists.ts';
import { cheese } from '../properties/cheese/problem.ts';
import { sampleGrid } from './grids.ts';
import { GRIDPROOF, inRepository, type Row, rounded, scratch, timed } from './measure.ts';

const SEEDS = [1, 2, 3];
const SLOW_CASE = 0.7;
const SHORT_TIME = 3;
/** In seconds: three times the default --time. */
const FAILING_RUN = 30;

const prove = (problem: string, solver: string, ...flags: string[]): string[] => [
  ...GRIDPROOF,
  ...['prove', problem, '--solver', solver, '--no-store', '--json', ...flags],
];

/** The whole command on each seed. A first, short run puts the build in the cache. */
function catching(what: string, file: string): Row {
  const solver = inRepository(`tests/faults/${file}`);
  timed(prove('cheese', solver, '--timeout', '100ms', '--seed', '1'), {}, 1);
  const runs = SEEDS.map((seed) => timed(prove('cheese', solver, '--seed', String(seed)), {}, 1));
  const findings = runs.map(({ output }) => JSON.parse(output).problems[0].findings[0]);
  return {
    what,
    samples: runs.map(({ seconds }) => seconds),
    unit: ' s',
    target: { atMost: FAILING_RUN },
    detail: findings.map(({ size, minimality }) => `${size} (${minimality})`).join(', '),
  };
}

function withRegressions(count: number): number {
  const folder = join(scratch, `stored-${count}`);
  mkdirSync(join(folder, 'cheese'), { recursive: true });
  for (const seed of range(count)) {
    const grid = sampleGrid(cheese, 'small', seed);
    writeFileSync(join(folder, 'cheese', `${seed}.in`), writeGrid(cheese, grid));
    writeFileSync(join(folder, 'cheese', `${seed}.ans`), `${cheese.solver?.(grid)}\n`);
  }
  return timed(prove('cheese', inRepository('examples/cheese/right.cpp'), '--regressions', folder)).seconds;
}

/** A right program that sleeps in each case, as the solution and, with a comment added, as the oracle. */
function slowPass(): Row {
  const program = join(scratch, 'sleepy.py');
  const source = `import sys, time\ntime.sleep(${SLOW_CASE})\nprint(len(sys.stdin.read().split()))\n`;
  writeFileSync(program, source);
  const oracle = join(scratch, 'sleepy-oracle.py');
  writeFileSync(oracle, `${source}# The oracle.\n`);
  const command = prove('7576', program, '--oracle', oracle, '--time', `${SHORT_TIME}s`, '--time-limit', '5s');
  return {
    what: `A passing run with \`--time ${SHORT_TIME}s\`, where solution and oracle take ${SLOW_CASE} s a case`,
    samples: SEEDS.map((seed) => timed([...command, '--seed', String(seed)]).seconds),
    unit: ' s',
    target: { atMost: Number(rounded(1.3 * SHORT_TIME + 2 + 2 * SLOW_CASE)) },
    detail: 'the target includes one case',
  };
}

export async function* budget(): AsyncGenerator<Row> {
  yield slowPass();
  yield catching('An endless loop, at the time-out of 10 s', 'endless-loop/loop.c');
  yield catching('A search that marks cells when it takes them out', 'solutions/mark-on-pop-2638.cpp');
  withRegressions(1);
  const [few, many] = [1000, 10_000].map(withRegressions);
  yield {
    what: '10,000 stored regressions, with sanitizers',
    samples: [many],
    unit: ' s',
    target: { atMost: 25 },
    detail: `${rounded(few)} s with 1,000`,
  };
}
