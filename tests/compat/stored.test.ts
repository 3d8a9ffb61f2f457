// The regressions and shard reports in version-2/ open whole. The tests work on copies.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineProblem, law, prove } from 'gridproof';
import { expect, test } from 'vitest';
import { folder, gridproofJson, ROOT, read } from '../support/run.ts';
import { definition, walls } from './version-2/project/typed.mjs';

const OLD = join(ROOT, 'tests/compat/version-2');
// Each stored input is larger than this, so only a replay can reach it.
const TINY = { seed: 1, runs: 60, jobs: 1, maxSize: 1 };

function copyOf(name, copy = folder()) {
  cpSync(join(OLD, name), copy, { recursive: true });
  return copy;
}

const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, function (key, part) {
      return this[key]?.toArrays?.() ?? part;
    }),
  );
const storedIn = (path, ending) =>
  readdirSync(join(OLD, path)).flatMap((name) => (name.endsWith(ending) ? read(OLD, path, name) : []));

// biome-ignore format: one row for each description
test.each([
  ['walk', ({ grid, r, c }) => grid.toArrays()[r - 1].slice(0, c).reduce((a, b) => a + b), [{ r: 1, c: 3, grid: [[0, 0, 1]] }]],
  ['batches', () => 0, [{ grid: [['.']] }, { grid: [['.', '#']] }]],
  ['until', () => 0, [{ w: 3, h: 1, grid: [[0, 1, 1]] }]],
  ['layers', () => 0, [{ grid: [[[0, 0], [0, 0]], [[0, 0], [0, -1]]] }]],
  ['queries', () => 0, [{ land: [['.', '.'], ['.', '#']], height: [[1, 1], [1, 1]], r: [1, 1], c: [1, 1], turn: 'R', moves: 'UD' }]],
  ['calls', ({ grid, word }) => [grid.rows, word], [{ grid: [['0', '0'], ['0', '1']], word: 'bc', pairs: [[0, 0], [0, 1]] }]],
])('the regression of %s.grid is replayed whole, with its answer', async (name, oracle, records) => {
  const input = read(OLD, `project/${name}.grid`);
  const options = { ...TINY, regressions: copyOf('regressions') };
  const seen = [];
  function solver(record) {
    seen.push(plain(record));
    return oracle(record);
  }
  const report = await prove(defineProblem({ name, input, oracle }), { ...options, solver });
  expect(report).toMatchObject({ ok: true, problems: [{ regressions: 1 }] });
  expect(seen.slice(0, records.length)).toMatchObject(records);
  await expect(prove(defineProblem({ name, input, oracle: () => 77 }), { ...options, solver: () => 77 })).rejects.toThrow(/\.(in|ans)/);
});

test("the regressions of typed fields are replayed whole, with a law's `related` and `given`", async () => {
  const [inputs, cases] = [[], []];
  // This law derives and draws something else than the file holds, so it can see the stored case only by replay.
  const listener = law('costs-do-not-matter', 'Always true.', {
    given: () => 'drawn anew',
    related: (input) => input,
    holds: (_answer, _related, { related, given }) => cases.push(plain({ related, given })) > 0,
  });
  function solver(input) {
    inputs.push(plain(input));
    return walls(input);
  }
  const regressions = copyOf('regressions');
  const report = await prove(defineProblem({ ...definition, laws: [listener] }), { ...TINY, solver, regressions });
  expect(report).toMatchObject({ ok: true, problems: [{ regressions: 2 }] });
  expect(inputs).toEqual(expect.arrayContaining(storedIn('regressions/typed', '.in').map((text) => JSON.parse(text))));
  const { related, given } = JSON.parse(storedIn('regressions/typed', '.json')[0]);
  expect(cases).toContainEqual({ related: [JSON.parse(related[0])], given });
});

test("a folder run's regressions catch the same solutions", async () => {
  const cwd = copyOf('project/folder');
  copyOf('folder-regressions', join(cwd, '.gridproof/regressions'));
  const { code, report } = await gridproofJson('prove --solver . --seed 1 --runs 1 --jobs 1 --max-size 2', { cwd });
  const found = report.problems.map(({ name, findings }) => [name, findings[0]?.input]);
  const stored = ['2206', 'quadtree', 'walk'].map((name) => [name, ...storedIn(`folder-regressions/${name}`, '.in')]);
  expect([code, found.sort()]).toEqual([1, stored]);
});

test.concurrent.each([
  ['passing', 0],
  ['typed', 0],
  ['failing', 1],
  ['folder', 1],
])('the shards of the %s run merge', async (run, code) => {
  const paths = ['1', '2'].map((shard) => join(OLD, 'shards', run, shard));
  const shards = paths.map((path) => JSON.parse(read(path, 'report.json')));
  const merged = await gridproofJson(['merge', ...paths]);
  expect(merged).toMatchObject({ code, report: { ok: code === 0, seed: 1, shard: null } });
  expect(merged.report.problems).toHaveLength(shards[0].problems.length);
  for (const [place, problem] of merged.report.problems.entries()) {
    const [first, second] = shards.map(({ problems }) => problems[place]);
    expect(problem).toMatchObject({ name: first.name, subject: first.subject });
    if (code === 1) {
      const { input, expected, actual, verdict } = problem.findings[0];
      expect([...first.findings, ...second.findings]).toContainEqual(
        expect.objectContaining({ input, expected, actual, verdict }),
      );
    } else {
      expect(problem.laws.map(({ cases }) => cases)).toEqual(
        first.laws.map(({ cases }, law) => cases + second.laws[law].cases),
      );
      expect(problem.laws[0].proved.cases).toBe(first.laws[0].share.cases + second.laws[0].share.cases);
    }
  }
});
