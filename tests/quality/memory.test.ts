import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { defineProblem } from '../../index.ts';
import { checkSource, inC, inJavaScript, inPython, javaMain, ONES, onesModule } from '../support/ones.ts';
import { folder, gridproofJson, ROOT, read, testWith } from '../support/run.ts';

const limited = defineProblem({ ...ONES, rows: [1, 2], cols: [1, 2], memoryLimit: 64 });
const WARNING = { verdict: 'memory-limit', severity: 'warning', stored: null };
const FAR_OVER = { verdict: 'memory-limit', severity: 'error' };
const touchInC = (megabytes) =>
  inC(
    `if (n * m == 4) for (int i = 0; i < ${megabytes} << 20; i += 4096) kept[i] = 1; usleep(5000); printf("%d\\n", k);`,
    'volatile char kept[1 << 30];',
  );

testWith('gcc')('memory over the limit is a warning, and memory that is only reserved is none', async () => {
  const { ok, findings } = await checkSource('a.c', touchInC(90), { regressions: folder() }, limited);
  expect({ ok, findings }).toMatchObject({ ok: true, findings: [{ ...WARNING, size: '2×2 grid' }] });
  expect(findings[0].detail).toMatch(/^It is right, but used (8|9)\d MB, where the judge allows 64 MB\.$/);
  expect((await checkSource('a.c', touchInC(40), {}, limited)).findings).toEqual([]);
});

testWith('java')('garbage is not held against Java, and what it keeps is', async () => {
  const allocating = (keeps) =>
    `public class Main { static Object[] kept = new Object[200]; ${javaMain(`for (int i = 0; i < (k == 4 ? 200 : 0); i++) kept[${keeps ? 'i' : 0}] = new byte[1 << 20]; System.out.println(k);`)} }`;
  const options = { memoryLimit: 40 };
  expect((await checkSource('Main.java', allocating(false), options, limited)).findings).toEqual([]);
  expect((await checkSource('Main.java', allocating(true), options, limited)).findings).toMatchObject([FAR_OVER]);
});

testWith('node')('JavaScript that keeps three times too much fails', async () => {
  const source = inJavaScript('const kept = new Uint8Array(k === 4 ? 2e8 : 1).fill(k); console.log(kept[0]);');
  expect((await checkSource('a.js', source, {}, limited)).findings).toMatchObject([FAR_OVER]);
});

testWith('python3')("a description's limit counts, and --memory-limit replaces it", async () => {
  const cwd = folder({
    'ones.grid': 'N M\ngrid N x M of 0 1\nN = 1\nM = 1\nmemory limit 16 MB\n',
    'brute.py': inPython(),
    'a.py': inPython('kept = b"x" * (100 << 20) * k\nprint(k)'),
  });
  const run = (more) =>
    gridproofJson(`prove ${join(cwd, 'ones.grid')} --oracle brute.py --solver a.py --runs 1 --strict ${more}`, { cwd });
  const over = await run('');
  expect([over.code, over.finding.severity]).toEqual([1, 'error']);
  expect(over.finding.detail).toContain('the judge allows 64 MB');
  expect((await run('--memory-limit 128MB --time-limit 5s')).code).toBe(0);
});

testWith('g++')('a cheese solution that keeps 289 MB of 200 is warned, and the worst inputs are saved', async () => {
  const solver = join(ROOT, 'tests/faults/solutions/over-128mb-2638.cpp');
  const cwd = folder();
  const flags = '--law matches-oracle --runs 1 --seed 1 --no-sanitize --time-limit 10s --memory-limit 200MB --out o';
  const { code, finding, problem } = await gridproofJson(`prove cheese --solver ${solver} ${flags}`, { cwd });
  expect([code, finding]).toMatchObject([0, WARNING]);
  expect(problem.worstCase.memory).toMatchObject({ allowed: 200, confirmed: true, size: '100×100 grid' });
  const [, name] =
    /slowest seen: [\d.]+ s, where the judge allows 10 s\nmost memory seen: 2[89]\d MB, where the judge allows 200 MB\n.*(heaviest-\w+\.in)/.exec(
      read(cwd, 'o/summary.md'),
    );
  expect(read(cwd, 'o', name)).toBe(problem.worstCase.memory.input);
  expect(read(cwd, 'o/index.html')).toContain(`<a href="${name}">`);
});

testWith('gcc')("merge keeps the shards' worst case, and replaces only its own earlier inputs", async () => {
  const cwd = folder({ 'p.ts': onesModule(), 'a.c': touchInC(20) });
  const shards = [];
  for (const index of [1, 2]) {
    const flags = `--runs 4 --seed 1 --no-sanitize --max-size 2 --shard ${index}/2 --out ${index}`;
    shards.push((await gridproofJson(`prove p.ts --solver a.c ${flags}`, { cwd })).problem.worstCase);
  }
  mkdirSync(join(cwd, 'all'));
  const earlier = `slowest-${createHash('sha256').update('old').digest('hex').slice(0, 8)}.in`;
  for (const name of [earlier, 'slowest-mine.in']) writeFileSync(join(cwd, 'all', name), 'old');
  const { worstCase } = (await gridproofJson('merge 1 2 --out all', { cwd })).problem;
  for (const what of ['time', 'memory'])
    expect(worstCase[what]).toMatchObject({ used: Math.max(...shards.map((one) => one[what].used)), allowed: null });
  const inputs = readdirSync(join(cwd, 'all')).filter((name) => name.endsWith('.in'));
  expect(inputs.map((name) => name.replace(/-\w{8}\./, '.')).sort()).toEqual([
    'heaviest.in',
    'slowest-mine.in',
    'slowest.in',
  ]);
});
