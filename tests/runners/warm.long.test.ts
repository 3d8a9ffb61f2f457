import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkSource, inC, inJavaScript, inPython, javaMain, onesModule } from '../support/ones.ts';
import { withBuild } from '../support/programs.ts';
import { folder, gridproofJson, testWith } from '../support/run.ts';

const STATEFUL = [
  [
    'g++',
    'a.cpp',
    inC(
      'total += k; printf("%d", total + once.runs - 1); exit(0);',
      'int total; struct Once { int runs; Once() { runs++; } } once;',
    ),
  ],
  [
    'gcc',
    'a.c',
    '#include <stdio.h>\nint read(void) { int x; scanf("%d", &x); return x; }\nint write, wait;\nint main() { for (wait = read() * read(); wait; wait--) write += read(); printf("%d", write); }',
  ],
  [
    'python3',
    'a.py',
    inPython(
      'math.seen = getattr(math, "seen", 0) + k\natexit.register(print, math.seen)\nsys.exit()',
      'import atexit, math',
    ),
  ],
  [
    'python3',
    'a.py',
    inPython('threading.Thread(target=lambda: (time.sleep(0.002), print(k))).start()', 'import threading, time'),
  ],
  [
    'node',
    'a.js',
    inJavaScript(
      "const fs = require('fs');\nfor (const o of [globalThis, Array.prototype, fs, process]) o.seen = (o.seen ?? 0) + 1;\nconsole.log(k * seen * [].seen * fs.seen * process.seen);",
    ),
  ],
  [
    'node',
    'a.js',
    inJavaScript(
      'setInterval(() => console.log(9), 500);\nsetTimeout(() => { console.log(k); try { process.exit(0); } finally { console.log(8); } });',
    ),
  ],
  [
    'node',
    'a.js',
    "let text = '';\nprocess.stdin.on('data', (part) => { text += part; }).on('end', async () => { await null; console.log(text.split(/\\s/).slice(2).filter((x) => x === '1').length); });",
  ],
  [
    'javac',
    'a.java',
    `class A { static int total; ${javaMain('total += k; System.out.println(total); try { System.exit(0); } finally { System.out.println(8); }')}}`,
  ],
  [
    'javac',
    'a.java',
    `class A { ${javaMain('int n = k; new Thread(() -> { System.out.println(n); System.out.close(); }).start();')}}`,
  ],
];

for (const [index, [tool, name, source]] of STATEFUL.entries()) {
  testWith(tool)(`no state passes from case to case in ${name} (${index})`, async () => {
    expect(await checkSource(name, source)).toMatchObject({
      findings: [],
      ok: true,
      notes: name.includes('.c') ? [expect.stringContaining('--no-sanitize')] : [],
    });
  });
}

testWith('javac')('a thread that is left behind never meets the next case', async () => {
  const lingering =
    'Thread t = new Thread(() -> { try { Thread.sleep(5000); System.out.println(8); } catch (Exception e) {} }); t.setDaemon(true); t.start(); System.out.println(k);';
  expect(await checkSource('a.java', `class A { ${javaMain(lingering)}}`, { maxSize: 1, runs: 4 })).toMatchObject({
    ok: true,
    notes: [expect.stringContaining('leaving threads')],
  });
});

const RUNNING_ON_THREADS = `class A { static byte[] kept; public static void main(String[] args) throws Exception {
  int habit = System.in.read(); Thread own = Thread.currentThread();
  System.out.print(own.getId()); System.out.print(own.isInterrupted() ? " interrupted" : "");
  kept = new byte[1 << 16];
  if (habit == 'i') own.interrupt();
  if (habit == 'x') System.exit(0);
  if (habit == 't') new Thread(() -> { try { own.join(); System.out.print(" late"); } catch (Exception e) {} }).start();
  if (habit == 's') for (int turn = 0; turn < 40; turn++) kept = new byte[1 << 22];
} }`;

testWith('javac')("Java's main thread goes on to the next case only if a case has left it as new", () =>
  withBuild({ 'A.java': RUNNING_ON_THREADS }, async (open) => {
    const program = open();
    const plain = await program.run(Array(200).fill('p'));
    expect(new Set(plain.map(({ output }) => output)).size).toBeLessThan(100);
    // The first case also loads what the program needs of the JDK.
    expect(Math.max(...plain.slice(1).map(({ megabytes }) => megabytes))).toBeLessThan(1);
    for (const habit of 'ixts') {
      const [, { output: own }, { output: next }] = await program.run(['p', habit, 'p']);
      expect(own, habit).toMatch(habit === 't' ? /^\d+ late$/ : /^\d+$/);
      expect(Number(next), habit).toBeGreaterThan(Number.parseInt(own, 10));
    }
    expect(program.notes).toEqual([]);
  }),
);

testWith('javac')('a byte that Java never flushes is lost under the warm runner too', async () => {
  const end = 'if (k == 3) System.out.write(51); else System.out.println(k);';
  const { finding, notes } = await checkSource('a.java', `class A { ${javaMain(end)}}`, { runs: 4 });
  expect([finding.input, finding.actual, notes]).toEqual(['1 3\n1 1 1\n', '', []]);
});

testWith('python3')("the user's own Python settings hide no fault", async () => {
  const cwd = folder({ 'p.ts': onesModule(), 'a.py': inPython('print(k)\nos._exit(0)', 'import os') });
  const { finding } = await gridproofJson('prove p.ts --solver a.py --runs 1', { cwd, env: { PYTHONUNBUFFERED: '1' } });
  expect(finding).toMatchObject({ verdict: 'wrong-answer', actual: '' });
});

// Only Linux has taskset, and only there does the runner choose a core.
testWith('gcc', 'taskset')('a program has every core, although the runner keeps to one', async () => {
  const end = `cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores); printf("%d", k + (CPU_COUNT(&cores) < ${availableParallelism()}));`;
  const { ok, notes } = await checkSource('a.c', `#define _GNU_SOURCE\n${inC(end, '#include <sched.h>')}`);
  expect([ok, notes]).toEqual([true, [expect.stringContaining('--no-sanitize')]]);
});

testWith('python3', 'taskset')('so has a Python program', async () => {
  const end = `print(k + (len(os.sched_getaffinity(0)) < ${availableParallelism()}))`;
  const { ok, notes } = await checkSource('a.py', inPython(end, 'import os'));
  expect([ok, notes]).toEqual([true, []]);
});

test.for([
  [
    'a.js',
    (log) =>
      inJavaScript(`require('fs').appendFileSync('${log}', ${IN_WARM} ? process.pid + '\\n' : ''); console.log(k);`),
  ],
  [
    'a.py',
    (log) =>
      inPython(
        `if "GRIDPROOF_INPUT" in os.environ: print(os.getppid(), file=open("${log}", "a"))\nprint(k)`,
        'import os',
      ),
  ],
])('one warm runner of %s serves the probes and the search', async ([name, sourceFor]) => {
  const log = join(folder({}), 'runners');
  const { ok } = await checkSource(name, sourceFor(log));
  expect(ok).toBe(true);
  expect(new Set(readFileSync(log, 'utf8').trim().split('\n')).size).toBe(1);
});

const IN_WARM = 'process.env.GRIDPROOF_INPUT !== undefined';

test('a program that differs under the warm runner falls back to fresh processes', async () => {
  const { ok, notes } = await checkSource('a.js', inJavaScript(`console.log(${IN_WARM} ? -1 : k);`), { maxSize: 1 });
  expect([ok, notes]).toEqual([true, [expect.stringContaining('it gave other results in a warm runner')]]);
});

test("`shrink` does not take the warm runner's word that an input passes", async () => {
  const source = inJavaScript(`console.log(k === 5 && !(${IN_WARM}) ? -1 : k);`);
  const cwd = folder({ 'p.ts': onesModule(), 'a.js': source, 'in.txt': '1 6\n1 1 1 0 1 1\n' });
  const { code, finding } = await gridproofJson('shrink p.ts in.txt --solver a.js', { cwd });
  expect([code, finding.input]).toEqual([1, '1 5\n1 1 1 1 1\n']);
});

testWith('gcc')('the warm runner is never the witness', async () => {
  const { ok, notes } = await checkSource(
    'a.c',
    inC('printf("%d", k + (n == 1 && m == 3 && k == 3 && getenv("GRIDPROOF_INPUT")));'),
  );
  expect([ok, notes]).toEqual([
    true,
    expect.arrayContaining([expect.stringContaining('did not repeat in a new process')]),
  ]);
});

testWith('gcc')('the warm runner is used unless --fresh is given', async () => {
  const source = inC('if (getenv("GRIDPROOF_INPUT")) return 1; printf("%d", k);');
  const fellBack = async (fresh) =>
    (await checkSource('a.c', source, { fresh })).notes.some((note) => note.includes('warm'));
  expect([await fellBack(false), await fellBack(true)]).toEqual([true, false]);
});
