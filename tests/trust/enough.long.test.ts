import * as fc from 'fast-check';
import { assertProved, defineProblem, GridproofError, grids, IntGrid, law } from 'gridproof';
import { describe, expect, test } from 'vitest';
import { proveSubject } from '../../prover/run.ts';
import { whyNoPass } from '../../reports/no-pass.ts';
import { digitsKind, digitsRun, total } from '../support/digits.ts';
import { folder, gridproof, read, testWith } from '../support/run.ts';
import { proveFiles, RIGHT_SUM, SUM } from '../support/trust.ts';

describe('a program that takes long for each case', () => {
  async function check(ms, settings, solve = total) {
    const run = digitsRun(solve, { ms, time: 10_000, ...settings });
    // The default time of a program is one that the user has not chosen.
    const plan = { ...run.plan, isTimeChosen: settings?.time !== undefined };
    const result = await proveSubject({ ...run, plan }, []);
    return { ...result, why: whyNoPass(result, false), took: result.executions * ms };
  }

  test('goes on until 50 different inputs are compared', async () => {
    const seen = new Set();
    const { why, took } = await check(300, {}, (input) => seen.add(input.digits.join('')) && total(input));
    expect([why, seen.size]).toEqual([undefined, 50]);
    expect(took).toBeGreaterThan(10_000);
  });

  test('is no pass after three times its time', async () => {
    const { why, took, tooFewCases } = await check(1500);
    expect(why).toMatch(/only \d+ inputs were compared, where a pass needs 50: the time ran out/);
    expect(tooFewCases.obstacles).toEqual(['time']);
    expect(Math.abs(took - 30_000)).toBeLessThanOrEqual(1500);
  });

  test('keeps to a --time that was given', async () => {
    const { why, took } = await check(300, { time: 10_000 });
    expect(why).toMatch(/the time ran out/);
    expect(took).toBeLessThan(13_000);
  });

  test('passes on fewer, if those are all the inputs', async () => {
    const seen = new Set();
    const solve = (input) => seen.add(input.digits.join('')) && total(input);
    const { why } = await check(1000, { problem: { kind: digitsKind(2) }, maxSize: 2 }, solve);
    expect([why, seen.size]).toEqual([undefined, 12]);
  });
});

describe('a law without a case', () => {
  const withLaw = (rules, side = 8) =>
    defineProblem({
      name: 'tile',
      input: { image: grids({ side, values: [0, 255] }) },
      oracle: () => 1,
      laws: [law('odd-one', 'It is always false.', { holds: () => false, ...rules })],
    });
  const NEVER = {
    'its related input is never legal': { related: () => ({ image: new IntGrid(16, 16) }) },
    'it never applies': { applies: () => false },
    'it always skips': { holds: () => fc.pre(false) },
  };

  test.each(Object.entries(NEVER))('is no pass where %s', async (_, rules) => {
    for (const options of [{}, { maxSize: 8 }]) {
      const result = assertProved(withLaw(rules), () => 1, { runs: 10, ...options });
      await expect(result).rejects.toThrow(GridproofError);
      await expect(result).rejects.toThrow(/the law odd-one got no case/);
    }
  });

  test('passes where the flags exclude it', async () => {
    const problem = withLaw({ applies: ({ image }) => image.rows > 5 }, [1, 8]);
    for (const [options, cause] of [
      [{ maxSize: 3 }, 'over-max-size'],
      [{ laws: ['matches-oracle'] }, 'not-chosen'],
    ]) {
      const { problems } = await assertProved(problem, () => 1, { runs: 10, ...options });
      expect(problems[0].laws[1]).toMatchObject({ status: 'skipped', cause });
    }
  });
});

const python = testWith('python3');

python('a slow oracle within a short --time is exit code 2', async () => {
  const slow = `import time\ntime.sleep(0.3)\n${SUM['brute.py']}`;
  const { code, report } = await proveFiles({ ...SUM, 'brute.py': slow, 'main.py': RIGHT_SUM }, '--time 1s');
  expect([code, report.ok, report.error]).toEqual([2, false, expect.stringMatching(/the time ran out.*--time/)]);
});

python.each([
  ['validator', { 'validator.py': 'a, b = map(int, input().split())\nassert a == b == 1 or a == b + 97\n' }],
  ['promise', { 'p.grid': `${SUM['p.grid']}answer <= 4\n` }],
])('a %s that leaves few inputs is named', async (obstacle, files) => {
  const { code, report, problem } = await proveFiles({ ...SUM, 'main.py': RIGHT_SUM, ...files }, '--runs 50');
  expect([code, problem.tooFewCases.obstacles, report.error]).toEqual([
    2,
    [obstacle],
    expect.stringContaining(obstacle),
  ]);
});

python('a validator that leaves few inputs passes, once all of them are compared', async () => {
  const files = {
    ...SUM,
    'p.grid': 'a b\n1 <= a, b <= 4\n',
    'validator.py': 'assert len(set(input().split())) == 1\n',
  };
  expect((await proveFiles({ ...files, 'main.py': RIGHT_SUM })).code).toBe(0);
});

python('the last line, junit.xml and the summary say up to which size answers were compared', async () => {
  const cwd = folder({
    'p.grid': 'N\n(x)*N\n1 <= N <= 60\n1 <= x <= 9\n',
    'brute.py': 'assert int(input()) < 30\nprint(sum(map(int, input().split())))\n',
    'whole.py': 'input()\nprint(sum(int(word) for word in input().split()))\n',
    'main.py': 'input()\nprint(sum(map(int, input().split())))\n',
  });
  const said = async (oracle) => {
    const { code, out } = await gridproof(
      `prove p.grid --oracle ${oracle} --solver main.py --runs 50 --seed 1 --out out`,
      { cwd },
    );
    const texts = [out.match(/^Passed.*/m)[0], read(cwd, 'out/junit.xml'), read(cwd, 'out/summary.md')];
    return [code, ...texts.map((text) => text.match(/compared only on inputs of up to (\d+) values/)?.[1])];
  };
  expect(await said('brute.py')).toEqual([0, '30', '30', '30']);
  expect(await said('whole.py')).toEqual([0, undefined, undefined, undefined]);
});
