import { join } from 'node:path';
import { expect } from 'vitest';
import { BIN, ROOT, read, start, testWith } from '../support/run.ts';

const fault = (name) => join(ROOT, 'tests/faults/largest-side', name);

testWith('gcc')(
  'a fault that needs 4,096×4,096 cells is reported, within 800 MB',
  async () => {
    const { code, out, cwd } = await start([
      ...[process.execPath, '--import', join(ROOT, 'tests/support/peak-memory.mjs'), BIN],
      ...['prove', fault('side4096.mjs'), '--solver', fault('cnt4096bad.c'), '--law', 'matches-oracle'],
      ...['--seed', '1', '--runs', '1', '--no-sanitize', '--no-store', '--out', 'out'],
    ]).done;
    const [finding] = JSON.parse(read(cwd, 'out/report.json')).problems[0].findings;
    expect([code, finding.verdict, finding.size]).toEqual([1, 'wrong-answer', '4096×4096 grid']);
    expect(Number(out.split('\n').at(-1))).toBeLessThan(800);
  },
  600_000,
);
