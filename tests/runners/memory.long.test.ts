import { join } from 'node:path';
import { expect } from 'vitest';
import { defineProblem } from '../../index.ts';
import { checkSource, inC, inJavaScript, inPython, javaMain, ONES } from '../support/ones.ts';
import { folder, gridproofJson, testWith } from '../support/run.ts';

const limited = defineProblem({ ...ONES, rows: [1, 2], cols: [1, 2], memoryLimit: 64 });
const WARNING = { verdict: 'memory-limit', severity: 'warning', stored: null };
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
  expect((await checkSource('Main.java', allocating(true), options, limited)).findings).toMatchObject([WARNING]);
});

testWith('node')('JavaScript that keeps too much is warned', async () => {
  const source = inJavaScript('const kept = new Uint8Array(k === 4 ? 2e8 : 1).fill(k); console.log(kept[0]);');
  expect((await checkSource('a.js', source, {}, limited)).findings).toMatchObject([WARNING]);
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
