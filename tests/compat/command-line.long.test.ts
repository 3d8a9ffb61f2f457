// Every command, flag, exit code and JSON field of gridproof 0.1.0. Wording and counts of executions are left open.
import { chmodSync, cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test, vi } from 'vitest';
import { folder, gridproof, ROOT, read, startGridproof, testWith, until } from '../support/run.ts';

// Each test has a folder of its own, and mostly waits for a process.
vi.setConfig({ maxConcurrency: 2 });
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

const OLD = join(ROOT, 'tests/compat/version-1');
// The released schema names each field and its type, and allows more.
const isReport = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read(OLD, 'report.schema.json')));

const FEW = '--seed 1 --runs 1 --jobs 1';
/** Only the two 1×1 grids, of which the blank one is doubtful. */
const TINY = `${FEW} --max-size 1 --law matches-oracle`;
const STRING = expect.any(String);
const NUMBER = expect.any(Number);

const program = (end) =>
  `const fs = require('fs');\nconst k = fs.readFileSync(0, 'utf8').trim().split(/\\s+/).slice(2).filter(Number).length;\n${end}\n`;

const project = (files = {}) =>
  folder({
    'ones.mjs': read(OLD, '../ones.mjs'),
    // Its solver is wrong from three ones on, and one of its mistakes is none.
    'odd.mjs': `import { defineProblem } from 'gridproof';
import { count, definition } from './ones.mjs';
const harmless = { name: 'harmless', advice: 'Nothing.', solve: count };
export default defineProblem({ ...definition, solver: definition.mistakes[0].solve, mistakes: [harmless] });`,
    'right.cjs': program('console.log(k);'),
    'full.in': '2 2\n1 1\n1 1\n',
    ...files,
  });

function reportIn(...path) {
  const report = JSON.parse(read(...path, 'report.json'));
  expect(isReport(report) ? [] : isReport.errors).toEqual([]);
  return report;
}

/** Runs a command that reports, and checks its exit code, the schema, and that --json prints what was written. */
async function run(code, line, { cwd = project(), command, out, env } = {}) {
  const args = [
    ...line.split(' '),
    '--json',
    ...(command ? ['--command', command] : []),
    ...(out ? ['--out', out] : []),
  ];
  const result = await gridproof(args, { cwd, env });
  expect(result.code, `${result.err}${result.out}`).toBe(code);
  const report = reportIn(cwd, out ?? '.gridproof/latest');
  expect(JSON.parse(result.out)).toEqual(report);
  return { cwd, report, problem: report.problems[0], findings: report.problems[0]?.findings };
}

test.concurrent('--version and --help', async () => {
  const results = await Promise.all(['--version', '-V', '--help', '-h', 'help prove'].map((line) => gridproof(line)));
  const version = { code: 0, out: `${JSON.parse(read(ROOT, 'package.json')).version}\n` };
  const help = { code: 0, out: expect.stringContaining('prove') };
  expect(results).toMatchObject([version, version, help, help, help]);
});

test.concurrent('prove exits with 0 and writes four reports: --seed, --runs, --time, --max-size, --law, --deep, --out', async () => {
  const flags =
    '--seed 7 --runs 2 --jobs 2 --time 1m --max-size 2 --law matches-oracle --law a-row-bounds-answer --deep';
  const { cwd, report, problem } = await run(0, `prove ones.mjs ${flags}`, { out: 'out' });
  expect(report).toMatchObject({ ok: true, seed: 7, settings: { runs: 2, time: 60_000, maxSize: 2, deep: true } });
  const held = problem.laws.filter(({ status }) => status === 'held');
  // There are 26 grids up to 2×2.
  expect(held).toMatchObject([{ name: 'matches-oracle', proved: { cases: 26 } }, { name: 'a-row-bounds-answer' }]);
  const files = ['index.html', 'junit.xml', 'report.json', 'summary.md'];
  expect(readdirSync(join(cwd, 'out'))).toEqual(expect.arrayContaining(files));
});

test.concurrent('prove exits with 1, and stores the counterexample where the next run finds it', async () => {
  const { cwd, findings } = await run(1, `prove odd.mjs ${FEW}`);
  expect(findings).toMatchObject([
    { law: 'matches-oracle', severity: 'error', verdict: 'wrong-answer', expected: '3', actual: '2' },
  ]);
  expect(findings[0].stored).toMatch(/^\.gridproof\/regressions\/ones\/.+\.in$/);
  expect(read(cwd, findings[0].stored)).toBe(findings[0].input);
  await run(1, `prove odd.mjs ${TINY}`, { cwd });
});

test.concurrent.each([
  ['--cases', 'exports/icpc'],
  ['--regressions', 'regressions'],
])('%s reaches grids above --max-size, and --no-store adds none', async (flag, name) => {
  const cwd = project();
  cpSync(join(OLD, name), join(cwd, 'old'), { recursive: true });
  const { findings } = await run(1, `prove odd.mjs ${TINY} ${flag} old --no-store`, { cwd });
  expect(findings).toMatchObject([{ verdict: 'wrong-answer', stored: null }]);
  const namesIn = (...path) => readdirSync(join(...path), { recursive: true }).sort();
  expect(namesIn(cwd, 'old')).toEqual(namesIn(OLD, name));
  // The report's folder holds a copy of the failing input, which no later run replays.
  expect(namesIn(cwd, '.gridproof').filter((file) => file.endsWith('.in') && !file.startsWith('latest'))).toEqual([]);
});

test.concurrent('exit code 2: a bad flag, bad input, and a run that cannot check, which still reports', async () => {
  const cwd = project();
  const lines = ['prove --no-such-flag', 'prove ones.mjs --jobs 0', 'solve cheese full.in'];
  for (const line of lines)
    expect(await gridproof(line, { cwd })).toMatchObject({ code: 2, err: expect.stringMatching(/\S/) });
  const { report } = await run(2, `prove ones.mjs ${TINY} --solver missing.cjs`);
  expect(report).toMatchObject({ ok: false, error: STRING });
});

test.concurrent('Ctrl-C is exit code 130', async () => {
  const cwd = project();
  const args = [...`prove ones.mjs ${TINY} --command`.split(' '), 'touch started; sleep 60'];
  const { child, done } = startGridproof(args, { cwd });
  await until(() => existsSync(join(cwd, 'started')) || child.exitCode !== null);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 130 });
  expect(reportIn(cwd, '.gridproof/latest')).toMatchObject({ ok: false, interrupted: true });
});

test.concurrent('--solver is repeatable, and --fresh gives each case a process', async () => {
  const logs = program("fs.appendFileSync(process.env.PIDS, process.pid + ' ');\nconsole.log(k);");
  const cwd = project({ 'logs.cjs': logs });
  const env = { PIDS: join(cwd, 'pids') };
  const { report } = await run(0, `prove ones.mjs ${TINY} --solver right.cjs --solver logs.cjs --fresh`, { cwd, env });
  expect(report.problems).toMatchObject([{ file: 'right.cjs' }, { file: 'logs.cjs' }]);
  const pids = read(cwd, 'pids').trim().split(' ');
  expect(pids.length).toBeGreaterThan(1);
  expect(pids).toEqual([...new Set(pids)]);
});

test.concurrent('--command is checked, and --strict turns its warning into an error', async () => {
  const warned = await run(0, `prove ones.mjs ${TINY}`, { command: 'echo 1' });
  expect(warned.findings).toMatchObject([{ severity: 'warning', doubtful: true, input: '1 1\n0\n' }]);
  const failed = await run(1, `prove ones.mjs ${TINY} --strict`, { command: 'echo 1' });
  expect(failed.findings).toMatchObject([{ severity: 'error', input: '1 1\n0\n' }]);
});

test.concurrent('--keep-going finds each kind of error, and --timeout ends a case', async () => {
  const command = 'if [ "$(tail -n 1)" = 1 ]; then sleep 5; echo 1; else exit 3; fi';
  const { findings } = await run(1, `prove ones.mjs ${TINY} --strict --keep-going --timeout 300ms`, { command });
  expect(findings.map(({ verdict }) => verdict).sort()).toEqual(['crash', 'timeout']);
});

testWith('cc').concurrent('--no-sanitize makes no sanitized build', async () => {
  const cwd = project({
    'main.c': '#include <stdio.h>\nint main(void) { int k; scanf("%*d %*d %d", &k); printf("%d\\n", k); return 0; }\n',
    compiler: '#!/bin/sh\necho "$@" >> "$0.log"\nexec cc "$@"\n',
  });
  chmodSync(join(cwd, 'compiler'), 0o755);
  const env = { CC: join(cwd, 'compiler'), GRIDPROOF_CACHE: join(cwd, 'cache') };
  await run(0, `prove ones.mjs ${TINY} --solver main.c --no-sanitize`, { cwd, env });
  expect(read(cwd, 'compiler.log')).not.toContain('-fsanitize');
});

test.concurrent('--watch checks again after a save', async () => {
  const cwd = project();
  const { child, done } = startGridproof(`prove ones.mjs ${TINY} --solver right.cjs --watch --out out`, { cwd });
  const ok = () => existsSync(join(cwd, 'out/report.json')) && reportIn(cwd, 'out').ok;
  try {
    await eventually(() => expect(ok()).toBe(true));
    writeFileSync(join(cwd, 'right.cjs'), program('console.log(0);'));
    await eventually(() => expect(ok()).toBe(false));
  } finally {
    child.kill('SIGINT');
  }
  expect(await done).toMatchObject({ code: 130 });
});

test.concurrent('--shard and merge give the proof that no shard has', async () => {
  const cwd = project();
  const shard = (index) => run(0, `prove ones.mjs ${FEW} --max-size 2 --shard ${index}/2`, { cwd, out: `s${index}` });
  const [first] = await Promise.all([shard(1), shard(2)]);
  expect([first.report.shard, first.problem.laws[0].proved]).toMatchObject([{ index: 1, count: 2 }, null]);
  const { problem } = await run(0, 'merge s1 s2', { cwd, out: 'all' });
  expect(problem.laws[0].proved).toMatchObject({ cases: 26 });
  await run(2, 'merge s1', { cwd });
});

test.concurrent('shrink takes its flags, and exits with 1 or 0 as the input fails or not', async () => {
  const cwd = project();
  const flags = '--seed 5 --jobs 1 --timeout 20s --law matches-oracle --regressions kept --strict --keep-going';
  const { report, findings } = await run(1, `shrink ones.mjs full.in ${flags}`, { cwd, command: 'echo 0', out: 'out' });
  expect(report).toMatchObject({ seed: 5, settings: { laws: ['matches-oracle'], strict: true, keepGoing: true } });
  expect(findings).toMatchObject([{ input: '1 1\n1\n', stored: expect.stringMatching(/^kept\/ones\//) }]);
  await run(0, 'shrink ones.mjs full.in --seed 1 --jobs 1 --solver right.cjs --fresh --no-sanitize --no-store');
});

// Only on Linux does a variable name the browser.
test.concurrent.skipIf(process.platform !== 'linux').each([
  ['prove', ['ones.mjs', ...TINY.split(' ')]],
  ['shrink', ['ones.mjs', 'full.in', '--seed', '1', '--jobs', '1']],
  ['merge', [join(OLD, 'shards/passing/1'), join(OLD, 'shards/passing/2')]],
])('%s --open hands the page to the browser', async (name, args) => {
  const cwd = project({ browser: '#!/bin/sh\necho "$1" > "$0.opened"\n' });
  chmodSync(join(cwd, 'browser'), 0o755);
  const env = { BROWSER: join(cwd, 'browser'), DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic' };
  expect(await gridproof([name, ...args, '--out', 'out', '--open'], { cwd, env })).toMatchObject({ code: 0 });
  await eventually(() => expect(read(cwd, 'browser.opened')).toContain(join(cwd, 'out/index.html')));
});

test.concurrent('solve reads a file or standard input: --oracle, --explain', async () => {
  const cwd = project();
  const results = await Promise.all([
    gridproof('solve odd.mjs full.in', { cwd }),
    gridproof('solve odd.mjs full.in --oracle', { cwd }),
    gridproof('solve 1992 --explain', { input: '2\n10\n01\n' }),
  ]);
  expect(results).toMatchObject([
    { code: 0, out: '2\n' },
    { code: 0, out: '4\n' },
    { code: 0, out: expect.stringMatching(/^\(1001\)\n\s*\S/) },
  ]);
});

test.concurrent('mistakes --json, which exits with 1 if one survives', async () => {
  const line = 'mistakes ones.mjs odd.mjs --seed 4 --jobs 1 --timeout 20s --json';
  const [both, caught] = await Promise.all(
    [line, 'mistakes ones.mjs --seed 4 --jobs 1'].map((args) => gridproof(args, { cwd: project() })),
  );
  expect([both, caught]).toMatchObject([{ code: 1 }, { code: 0 }]);
  const common = { problem: 'ones', executions: NUMBER };
  const laws = expect.arrayContaining(['matches-oracle']);
  expect(JSON.parse(both.out)).toMatchObject({
    version: 1,
    seed: 4,
    mistakes: [
      { ...common, name: 'stops-at-two', caught: true, laws, input: STRING, area: 3, minimality: 'smallest' },
      { ...common, name: 'harmless', caught: false, laws: [], input: null, area: null, minimality: null },
    ],
  });
});

test.concurrent('export writes oj by default: --format, --seed, --strict, --regressions', async () => {
  const stored = '3 2\n1 0\n1 1\n0 1\n';
  const cwd = project({ 'kept/ones/mine.in': stored, 'kept/ones/mine.ans': '4\n' });
  const lines = ['--out oj', '--out icpc --format icpc --seed 2 --strict --regressions kept'];
  const results = await Promise.all(lines.map((flags) => gridproof(`export ones.mjs ${flags}`, { cwd })));
  expect(results).toMatchObject([{ code: 0 }, { code: 0 }]);
  const casesIn = (path, ending) =>
    readdirSync(join(cwd, path), { recursive: true })
      .filter((name) => name.endsWith('.in'))
      .map((name) => [read(cwd, path, name), read(cwd, path, name.replace(/in$/, ending))]);
  expect(casesIn('oj', 'out')).toContainEqual(['3 3\n1 1 1\n1 1 1\n1 1 1\n', '9\n']);
  expect(casesIn('oj', 'out').map(([, answer]) => answer)).not.toContain('0\n');
  expect(casesIn('icpc/data', 'ans')).toEqual(
    expect.arrayContaining([
      [stored, '4\n'],
      ['1 1\n0\n', '0\n'],
    ]),
  );
  expect(readdirSync(join(cwd, 'icpc'), { recursive: true })).toEqual(
    expect.arrayContaining(['problem.yaml', 'data/sample', 'data/secret', 'gridproof-export.json']),
  );
  expect(readdirSync(join(cwd, 'oj'))).toContain('.gridproof-export.json');
});

// Stored regressions and `--law` name these laws.
const BUILT_IN = [
  [
    'chessboard',
    '1018',
    `matches-oracle costs-sum-to-64 answer-is-0-to-32 swapping-colours-keeps-answer
    symmetries-keep-answer one-flip-moves-at-most-1 added-line-never-raises repainting-gives-a-chessboard
    planted-window-bounds-answer`,
  ],
  [
    'cheese',
    '2638',
    `matches-oracle removing-cheese-never-slows cells-melt-in-oracle-hour symmetries-keep-answer
    padding-keeps-answer an-hour-later-takes-one-less solid-block-follows-formula side-by-side-takes-the-longer
    zero-exactly-without-cheese`,
  ],
  [
    'quadtree',
    '1992',
    `matches-oracle decode-encode-round-trip encode-decode-round-trip code-is-canonical
    doubling-keeps-code inverting-swaps-digits quarters-compose mirroring-permutes-children
    transposing-permutes-children`,
  ],
];

test.concurrent('list names the problems, their aliases and their laws', async () => {
  const [all, one] = await Promise.all([gridproof('list --json'), gridproof('list 2638')]);
  expect([all, one]).toMatchObject([{ code: 0 }, { code: 0, out: expect.stringContaining('cheese') }]);
  expect(one.out).not.toContain('quadtree');
  const { version, problems } = JSON.parse(all.out);
  expect(version).toBe(1);
  for (const [name, alias, laws] of BUILT_IN) {
    expect(problems.find((problem) => problem.name === name)).toMatchObject({
      aliases: expect.arrayContaining([alias]),
      title: STRING,
      laws: expect.arrayContaining(
        laws.split(/\s+/).map((law) => expect.objectContaining({ name: law, statement: STRING })),
      ),
    });
  }
});
