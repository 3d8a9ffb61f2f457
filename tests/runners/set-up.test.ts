import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { prove } from '../../index.ts';
import { findMissingScript } from '../../runners/program/missing-script.ts';
import { checkSource, inC, ones, onesModule } from '../support/ones.ts';
import { BIN, folder, start, testWith } from '../support/run.ts';

afterEach(() => vi.unstubAllEnvs());

const TINY = { seed: 1, runs: 1, jobs: 1, maxSize: 1, laws: ['matches-oracle'] };

test.each([
  ['ruby a.rb', 'ruby: No such file or directory -- a.rb (LoadError)', 'a.rb'],
  ['php "my a.php"', 'Could not open input file: my a.php', 'my a.php'],
  ['lua a.lua', 'lua: a.lua 파일을 열 수 없습니다', 'a.lua'],
  ['python3 -m solve', '/usr/bin/python3: No module named solve', 'solve'],
  ['perl solve', `Can't open perl script "solve": No such file or directory`, 'solve'],
  ['ruby a.rb 2>/dev/null', '', 'a.rb'],
  ['ssh judge ruby a.rb', "a.rb:3:in `/': divided by 0", undefined],
  ['java boj.Main', 'Exception: key not found\n\tat boj.Main.main(Main.java:3)', undefined],
  ['solve --fast', 'solve: path not found', undefined],
  ['cd runners && node oracle.ts', 'oracle.ts failed', undefined],
])('%s, which says %j, lacks the script %s', (command, said, script) => {
  expect(findMissingScript(command, said, true)).toBe(script);
});

test.each(['awk -f gone.awk', 'sed -f gone.sed | cat'])('%s is refused, and nothing is stored', async (command) => {
  const regressions = folder();
  await expect(prove(ones, { ...TINY, command, regressions })).rejects.toThrow(
    /cannot be run: gone\.\w+ was not found/,
  );
  expect(readdirSync(regressions)).toEqual([]);
});

test('a temporary folder that cannot be written is named', async () => {
  vi.stubEnv('TMPDIR', join(folder({ file: '' }), 'file'));
  await expect(prove(ones, { ...TINY, command: 'echo 0' })).rejects.toThrow(
    /temporary folder .*file cannot be written/,
  );
});

// A private mount needs no rights where the system allows user namespaces, and ends with its process.
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', folder()]).status === 0;

describe.skipIf(!canMount)('a faulty temporary folder is exit code 2', () => {
  const fill = 'read n m; read k; [ $k = 0 ] || cat /dev/zero > $TMPDIR/ballast; echo $k';
  testWith('gcc').concurrent.each([
    ['noexec', ['--solver', 'main.c'], 'does not let programs run'],
    ['size=500k', ['--solver', 'main.c'], 'is full'],
    ['size=1m', ['--command', fill], 'is full'],
  ])('%s, %j', async (options, subject, message) => {
    const cwd = folder({ 'p.mjs': onesModule(), 'main.c': inC() });
    const mounted = ['unshare', '-rm', 'sh', '-c', `mount -t tmpfs -o ${options} none "$TMPDIR" && exec "$@"`, 'sh'];
    const command = [...mounted, process.execPath, BIN, 'prove', 'p.mjs', '--max-size', '1', ...subject];
    const TMPDIR = folder();
    const { code, err } = await start(command, { cwd, env: { TMPDIR } }).done;
    expect([code, err]).toEqual([2, expect.stringContaining(`the temporary folder ${TMPDIR} ${message}`)]);
    expect(existsSync(join(cwd, '.gridproof/regressions'))).toBe(false);
  });
});

/** Adds to a file by seeking, which takes neither time nor room. */
const growLog = (megabytes) =>
  `int log = open("debug.log", O_WRONLY | O_CREAT, 0600); lseek(log, ${megabytes} << 20, SEEK_END); write(log, "x", 1);`;

testWith('gcc')('a program is stopped at the size limit of a file, but not for the sum of its cases', async () => {
  const check = (megabytes) => checkSource('a.c', inC(undefined, '#include <fcntl.h>', growLog(megabytes)), TINY);
  expect((await check(256)).finding).toMatchObject({
    verdict: 'output-limit',
    detail: expect.stringContaining('a file that it writes reached the limit of 256 MB'),
  });
  expect(await check(100)).toMatchObject({ ok: true, findings: [] });
});
