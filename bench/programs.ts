import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { writeGrid } from '../input/from/bare-grid.ts';
import { cheese } from '../properties/cheese/problem.ts';
import { sampleGrid } from './grids.ts';
import {
  GRIDPROOF,
  inRepository,
  interleaved,
  median,
  type Row,
  ratioRow,
  rounded,
  scratch,
  timed,
} from './measure.ts';

const ROUNDS = 5;
const BASELINE_SECONDS = 2;
const RIGHT_CPP = inRepository('examples/cheese/right.cpp');
const inputs = Array.from({ length: 64 }, (_, seed) => writeGrid(cheese, sampleGrid(cheese, 'tiny', seed, 8)));

const programFile = (ending: string): string => inRepository(`bench/programs/cheese.${ending}`);

// Site packages slow every start of Python, which would flatter gridproof, so both sides get the system's own.
process.env.PYTHON ??= existsSync('/usr/bin/python3') ? '/usr/bin/python3' : 'python3';
const realPython = (): string =>
  timed([process.env.PYTHON as string, '-c', 'import sys; print(sys.executable)']).output.trim();

function compiled(compiler: string, source: string, name: string): string[] {
  timed([compiler, '-O2', '-static', '-w', source, '-o', name]);
  return [join(scratch, name)];
}

function javaCommand(): string[] {
  timed(['javac', '-d', 'classes', programFile('java')]);
  return ['java', '-XX:+UseSerialGC', '-cp', 'classes', 'Main'];
}

/** A whole default run, from start to exit. Its build is in the cache, as the baseline's is on disk. */
function proveRate(source: string, ...flags: string[]): number {
  const { seconds, output } = timed([
    ...GRIDPROOF,
    'prove',
    'cheese',
    '--solver',
    source,
    '--jobs',
    '1',
    '--max-size',
    '8',
    '--json',
    ...flags,
  ]);
  return JSON.parse(output).problems[0].executions / seconds;
}

function spawnRate(command: readonly string[]): number {
  const loop = [process.execPath, inRepository('bench/baselines/spawn-loop.mjs'), String(BASELINE_SECONDS), ...command];
  return Number(timed(loop, { input: JSON.stringify(inputs) }).output);
}

export async function* warm(): AsyncGenerator<Row> {
  const languages: [string, string, string[], number][] = [
    ['C', programFile('c'), compiled('gcc', programFile('c'), 'c-solution'), 4],
    ['C++', RIGHT_CPP, compiled('g++', RIGHT_CPP, 'cpp-solution'), 4],
    ['Python', programFile('py'), [realPython(), programFile('py')], 6],
    ['JavaScript', programFile('cjs'), [process.execPath, programFile('cjs')], 15],
    ['Java', programFile('java'), javaCommand(), 15],
  ];
  for (const [name, source, command, atLeast] of languages) {
    proveRate(source, '--runs', '1');
    const pairs = await interleaved(
      ROUNDS,
      () => proveRate(source),
      () => spawnRate(command),
    );
    yield ratioRow(`${name}, against a process for each case`, pairs, 'executions/s', { atLeast });
  }
}

export async function* script(): AsyncGenerator<Row> {
  const rounds = 100;
  const [solution] = compiled('g++', RIGHT_CPP, 'solution');
  const [brute] = compiled('gcc', programFile('c'), 'brute');
  const stress = [
    'bash',
    inRepository('bench/baselines/stress.sh'),
    String(rounds),
    realPython(),
    inRepository('bench/baselines/generate.py'),
    brute,
    solution,
  ];
  proveRate(RIGHT_CPP, '--runs', '1');
  const pairs = await interleaved(
    ROUNDS,
    () => proveRate(RIGHT_CPP),
    () => rounds / timed(stress).seconds,
  );
  yield ratioRow('C++, against the usual stress script', pairs, 'executions/s', { atLeast: 50 });
}

/** With an empty cache, as on a first run. */
export async function* counterexample(): AsyncGenerator<Row> {
  const source = inRepository('examples/cheese/wrong.cpp');
  const catchIt = (): number =>
    timed(
      [...GRIDPROOF, 'prove', 'cheese', '--solver', source, '--no-store'],
      { env: { GRIDPROOF_CACHE: mkdtempSync(join(scratch, 'cold-')) } },
      1,
    ).seconds;
  const pairs = await interleaved(
    7,
    catchIt,
    () => timed(['g++', '-O2', '-static', '-std=gnu++17', '-w', source, '-o', 'wrong']).seconds,
  );
  const [ours, compiling] = [0, 1].map((side) => rounded(median(pairs.map((pair) => pair[side]))));
  const what = 'Wrong C++ to shrunk counterexample, beyond compiling it';
  yield {
    what,
    samples: pairs.map(([a, b]) => a - b),
    unit: ' s',
    target: { atMost: 1.5 },
    detail: `${ours} against ${compiling} s`,
  };
}
