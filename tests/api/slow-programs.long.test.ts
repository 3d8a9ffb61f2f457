/** With a short --time, a slow program must do no work twice. These count runs; the benchmark times them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { defineProblem } from '../../index.ts';
import { checkSource, inPython, ONES } from '../support/ones.ts';
import { folder, testWith } from '../support/run.ts';

const ONE_CASE = { runs: undefined, time: 500 };
const sleeping = (seconds, end = 'print(k)') => inPython(end, `import time\ntime.sleep(${seconds})`);
const oracleFile = (source) => join(folder({ 'oracle.py': source }), 'oracle.py');

testWith('python3')('a slow oracle answers once for the one case that fits, and not for a probe', async () => {
  const log = join(folder({}), 'answers');
  const oracle = oracleFile(sleeping(1.1, `print(k)\nprint(k, file=open("${log}", "a"))`));
  const { ok, laws } = await checkSource('a.py', sleeping(1.1), { ...ONE_CASE, oracle });
  expect([ok, laws[0].cases, readFileSync(log, 'utf8').trim().split('\n').length]).toEqual([true, 1, 1]);
});

testWith('python3')('so does a slow function', async () => {
  let answers = 0;
  const oracle = (grid) => {
    for (const end = performance.now() + 1100; performance.now() < end; );
    answers++;
    return ONES.oracle(grid);
  };
  const { ok, laws } = await checkSource('a.py', sleeping(1.1), ONE_CASE, defineProblem({ ...ONES, oracle }));
  expect([ok, laws[0].cases, answers]).toEqual([true, 1, 1]);
});

testWith('python3')('an oracle that was too slow for the probes is still refused if it prints nothing', async () => {
  const mark = join(folder({}), 'started');
  const slowAtFirst = `import os, time\nif not os.path.exists("${mark}"):\n  open("${mark}", "w")\n  time.sleep(5)\n`;
  const proving = checkSource('a.py', inPython(), { oracle: oracleFile(slowAtFirst) });
  await expect(proving).rejects.toThrow('printed nothing');
});

testWith('python3')('the warm runner is not tried out where that would take most of the time', async () => {
  const { ok, notes } = await checkSource('a.py', sleeping(0.2), ONE_CASE);
  expect([ok, notes[0]]).toEqual([true, expect.stringContaining('--time was too short to try it out')]);
});
