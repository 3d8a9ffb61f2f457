/** How many executions a default run makes: with a description at its real limits, two programs, and no flags. */
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeGrid } from '../input/from/bare-grid.ts';
import { range } from '../model/lists.ts';
import { cheese } from '../properties/cheese/problem.ts';
import { sampleGrid } from './grids.ts';
import { GRIDPROOF, inRepository, interleaved, median, type Row, ratioRow, scratch, timed } from './measure.ts';
import { releasedCommand } from './released.ts';

const ROUNDS = 2;
const LOOP_SECONDS = '2';
/** The time of a default run. */
const RUN_SECONDS = 10;
const SYSTEM_PYTHON = '/usr/bin/python3';

const program = (name: string): string => inRepository(`bench/programs/${name}`);
const baseline = (name: string): string => inRepository(`bench/baselines/${name}`);
const smallInputs = range(64).map((seed) => writeGrid(cheese, sampleGrid(cheese, seed % 2 ? 'tiny' : 'small', seed)));

/** These give the runs a second of a solution that is looped in one process, on small inputs. */
const loopScript = (command: string, loop: string) => (source: string) =>
  Number(timed([command, baseline(loop), LOOP_SECONDS, source], { input: JSON.stringify(smallInputs) }).output);

function loopCpp(source: string): number {
  // Only a function that is compiled as main may leave out its return, so it is renamed afterwards.
  timed(['g++', '-O2', '-c', source, '-o', 'solution.o']);
  timed(['objcopy', '--redefine-sym', 'main=solution', 'solution.o']);
  timed(['gcc', '-O2', '-static', '-w', baseline('bare-loop.c'), 'solution.o', '-lstdc++', '-lm', '-o', 'loop']);
  return Number(timed([join(scratch, 'loop'), LOOP_SECONDS], { input: smallInputs.join(',') }).output);
}

function loopJava(source: string): number {
  timed(['javac', '-d', 'classes', source, baseline('BareLoop.java')]);
  return Number(timed(['java', '-cp', 'classes', 'BareLoop', LOOP_SECONDS], { input: smallInputs.join(',') }).output);
}

interface Setting {
  readonly what: string;
  readonly solver: string;
  readonly atLeast: number;
  readonly loop: (source: string) => number;
  /** Without an --oracle among them, the oracle is the solution with a comment added. */
  readonly flags?: readonly string[];
  readonly python?: string;
}

const SETTINGS: readonly Setting[] = [
  {
    what: 'Python with a `set`, the `python3` on the path',
    solver: program('cheese-with-set.py'),
    atLeast: 20,
    loop: loopScript('python3', 'bare-loop.py'),
  },
  {
    what: "Python, the system's",
    solver: program('cheese.py'),
    atLeast: 10,
    loop: loopScript(SYSTEM_PYTHON, 'bare-loop.py'),
    python: SYSTEM_PYTHON,
  },
  { what: 'C++', solver: inRepository('examples/cheese/right.cpp'), atLeast: 8, loop: loopCpp },
  {
    what: 'JavaScript',
    solver: program('cheese.cjs'),
    atLeast: 8,
    loop: loopScript(process.execPath, 'bare-loop.cjs'),
  },
  { what: 'Java', solver: program('cheese.java'), atLeast: 2, loop: loopJava },
  {
    what: 'Python with a checker',
    solver: program('checker/first.py'),
    atLeast: 10,
    loop: loopScript('python3', 'bare-loop.py'),
    flags: ['--oracle', program('checker/last.py'), '--checker', program('checker/check.py')],
  },
];

function oracleLike(solver: string): string[] {
  const oracle = join(scratch, `oracle-${basename(solver)}`);
  writeFileSync(oracle, `${readFileSync(solver, 'utf8')}${solver.endsWith('.py') ? '#' : '//'} The oracle.\n`);
  return ['--oracle', oracle];
}

function countExecutions(command: readonly string[], { solver, flags, python }: Setting, ...more: string[]): number {
  const args = ['prove', program('described-cheese.grid'), '--solver', solver, ...(flags ?? oracleLike(solver))];
  const { output } = timed([...command, ...args, '--json', ...more], { env: { PYTHON: python } });
  return JSON.parse(output).problems[0].executions;
}

export async function* executions(): AsyncGenerator<Row> {
  const released = releasedCommand();
  for (const setting of SETTINGS) {
    // This puts the builds in the cache.
    for (const command of [GRIDPROOF, released]) countExecutions(command, setting, '--runs', '1');
    const pairs = await interleaved(
      ROUNDS,
      () => countExecutions(GRIDPROOF, setting),
      () => countExecutions(released, setting),
    );
    const row = ratioRow(`${setting.what}: against the last release`, pairs, 'executions', {
      atLeast: setting.atLeast,
    });
    const share = median(pairs.map(([ours]) => ours)) / RUN_SECONDS / setting.loop(setting.solver);
    yield { ...row, detail: `${row.detail}; ${(100 * share).toFixed(0)}% of a bare loop` };
  }
}
