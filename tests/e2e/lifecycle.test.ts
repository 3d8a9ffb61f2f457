import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inJavaScript, inPython, onesModule } from '../support/ones.ts';
import { folder, gridproof, read, startGridproof, testWith, until } from '../support/run.ts';

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A zombie has ended, and only waits to be collected.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

/** A program that notes its own and its children's ids, and hangs. On Linux, one child leaves the process group. */
function hanging() {
  const cwd = folder({ 'p.ts': onesModule() });
  const temporary = folder();
  const children = `[subprocess.Popen(["sleep", "600"], start_new_session=own).pid for own in (False, sys.platform == "linux")]`;
  const hang = `if k:\n  print(os.getpid(), *${children}, file=open("${cwd}/pids", "a"), flush=True)\n  time.sleep(600)\nprint(k)`;
  writeFileSync(join(cwd, 'a.py'), inPython(hang, 'import os, subprocess, time'));
  const pids = () => (existsSync(join(cwd, 'pids')) ? read(cwd, 'pids').split(/\s+/).filter(Boolean).map(Number) : []);
  async function expectNothingLeft() {
    expect(pids().length).toBeGreaterThanOrEqual(3);
    await expect.poll(() => pids().filter(isRunning), { timeout: 10_000 }).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  }
  return { options: { cwd, env: { TMPDIR: temporary } }, pids, expectNothingLeft };
}

testWith('python3')('after a time-out, no process and no temporary folder is left', async () => {
  const { options, expectNothingLeft } = hanging();
  expect((await gridproof('prove p.ts --solver a.py --timeout 1s --max-size 1', options)).code).toBe(1);
  await expectNothingLeft();
});

testWith('python3').each(['SIGINT', 'SIGTERM'])(
  'after %s nothing is left, and the reports are written',
  async (signal) => {
    const { options, pids, expectNothingLeft } = hanging();
    const run = startGridproof('prove p.ts --solver a.py --timeout 100s', options);
    await until(() => pids().length >= 3);
    run.child.kill(signal);
    expect((await run.done).code).toBe(130);
    await expectNothingLeft();
    expect(JSON.parse(read(options.cwd, '.gridproof/latest/report.json'))).toMatchObject({
      ok: false,
      interrupted: true,
    });
  },
);

test('Ctrl-C while shrinking prints the best counterexample so far, and stores it', async () => {
  // Wrong from 12 cells on. A grid of 9 cells after one of 36 comes from the shrinker, and sends the Ctrl-C.
  const command =
    'read n m; k=$(tr -cd 1 | wc -c); [ -f armed ] && [ $((n * m)) = 9 ] && { kill -INT $PPID; sleep 600; }; [ $((n * m)) = 36 ] && touch armed; echo $((k + (n * m >= 12)))';
  const run = startGridproof(['prove', 'p.ts', '--command', command, '--jobs', '1'], {
    cwd: folder({ 'p.ts': onesModule() }),
  });
  const { code, out } = await run.done;
  expect([code, out]).toEqual([130, expect.stringMatching(/wrong answer.*not fully shrunk/)]);
  expect(readdirSync(join(run.cwd, '.gridproof/regressions/ones')).length).toBe(2);
});

test('--watch checks each save, the last counterexample first, and stores only on exit', async () => {
  const cwd = folder({ 'p.ts': onesModule(), 'a.js': inJavaScript('console.log(Math.min(k, 2));') });
  const run = startGridproof('prove p.ts --solver a.js --watch --runs 1', { cwd });
  const rounds = (count) => until(() => run.seen.err.split('watching').length > count);
  const save = (source) => {
    writeFileSync(join(cwd, 'draft'), source);
    renameSync(join(cwd, 'draft'), join(cwd, 'a.js'));
  };
  const last = () => JSON.parse(read(cwd, '.gridproof/latest/report.json'));
  await rounds(1);
  save(inJavaScript('console.log(Math.min(2, k));'));
  await rounds(2);
  expect(last().problems[0].laws[0]).toMatchObject({ status: 'failed', cases: 1 });
  save(') oops');
  await rounds(3);
  expect(last().error).toContain('does not compile');
  writeFileSync(join(cwd, 'a.js'), inJavaScript());
  await rounds(4);
  expect([last().ok, existsSync(join(cwd, '.gridproof/regressions'))]).toEqual([true, false]);
  run.child.kill('SIGINT');
  expect((await run.done).code).toBe(130);
  expect(readdirSync(join(cwd, '.gridproof/regressions/ones')).length).toBe(2);
});
