// Files that gridproof 0.1.0 wrote stay readable. The tests work on copies.
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cheese, chessboard, defineProblem, law, prove, writeGrid } from 'gridproof';
import { describe, expect, test } from 'vitest';
import { folder, gridproof, gridproofJson, ROOT, read } from '../support/run.ts';
import ones, { count, definition } from './ones.mjs';

const OLD = join(ROOT, 'tests/compat/version-1');
const FEW = { seed: 1, runs: 1, jobs: 1 };

function copyOf(name) {
  const copy = folder();
  cpSync(join(OLD, name), copy, { recursive: true });
  return copy;
}

const contentsOf = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((name) => statSync(join(root, name)).isFile())
      .map((name) => [name, read(root, name)]),
  );

/** The stored case of a law. A case without a `.json` is one of `matches-oracle`. */
function storedCase(problem, name) {
  const files = contentsOf(join(OLD, 'regressions', problem.name));
  return Object.keys(files)
    .filter((file) => file.endsWith('.in'))
    .map((file) => ({ input: files[file], ...JSON.parse(files[file.replace(/in$/, 'json')] ?? '{}') }))
    .find((stored) => (stored.law ?? 'matches-oracle') === name);
}

// Each stored grid is larger than `maxSize`, so only a replay can reach it.
describe.each([
  { problem: ones, name: 'matches-oracle', maxSize: 1, wrong: 99 },
  { problem: ones, name: 'symmetries-keep-answer', maxSize: 2, wrong: 99 },
  { problem: ones, name: 'a-row-bounds-answer', maxSize: 1, wrong: 0 },
  { problem: cheese, name: 'matches-oracle', maxSize: 5, wrong: 99 },
  { problem: chessboard, name: 'planted-window-bounds-answer', maxSize: 8, wrong: 32 },
])('the regression of $problem.name under $name', ({ problem, name, maxSize, wrong }) => {
  const options = { ...FEW, runs: 10, maxSize, laws: [name] };

  test('catches a solver that is wrong only there', async () => {
    const { input } = storedCase(problem, name);
    const solver = (grid) => (writeGrid(problem, grid) === input ? wrong : problem.solver(grid));
    const regressions = copyOf('regressions');
    expect(await prove(problem, { ...options, solver })).toMatchObject({ ok: true });
    expect(await prove(problem, { ...options, solver, regressions })).toMatchObject({
      ok: false,
      problems: [{ findings: [{ law: name, severity: 'error', input, actual: String(wrong) }] }],
    });
    // The finding may be stored beside the old files.
    expect(contentsOf(regressions)).toMatchObject(contentsOf(join(OLD, 'regressions')));
  });

  test('passes a right solver, and stays as it is', async () => {
    const regressions = copyOf('regressions');
    const report = await prove(problem, { ...options, solver: (grid) => problem.solver(grid), regressions });
    expect(report).toMatchObject({ ok: true, problems: [{ findings: [] }] });
    expect(contentsOf(regressions)).toEqual(contentsOf(join(OLD, 'regressions')));
  });
});

test.each(['symmetries-keep-answer', 'a-row-bounds-answer'])(
  '%s gets the stored `related` and `given`',
  async (name) => {
    const seen = [];
    const { input, related, given } = storedCase(ones, name);
    // This law derives or draws something else than the file holds, so it can see the stored case only by replay.
    const listener = law(name, 'Always true.', {
      ...(given ? { given: () => 'drawn anew' } : { related: (grid) => grid.copy() }),
      holds(_answer, _related, { input: grid, related, given }) {
        seen.push({ input: writeGrid(ones, grid), related: related.map((other) => writeGrid(ones, other)), given });
        return true;
      },
    });
    const regressions = copyOf('regressions');
    await prove(defineProblem({ ...definition, laws: [listener] }), { ...FEW, maxSize: 1, laws: [name], regressions });
    expect(seen).toContainEqual({ input, related, given });
  },
);

describe('shards that format version 1 wrote still merge', () => {
  const merge = (run, order = ['1', '2']) =>
    gridproofJson(['merge', ...order.map((shard) => join(OLD, 'shards', run, shard))]);

  test('a passing run gives its proof', async () => {
    const { code, report, problem } = await merge('passing');
    expect({ code, report }).toMatchObject({ code: 0, report: { ok: true, seed: 1, shard: null } });
    // These counts are sums over the files, not the work of today's release.
    const shards = ['1', '2'].map((shard) => JSON.parse(read(OLD, 'shards/passing', shard, 'report.json')).problems[0]);
    expect(problem.laws).toMatchObject(
      shards[0].laws.map(({ name, cases }, index) => ({
        name,
        status: 'held',
        cases: cases + shards[1].laws[index].cases,
      })),
    );
    // All 682 grids up to 3×3.
    expect(problem.laws[0].proved).toMatchObject({ domain: shards[0].laws[0].share.domain, cases: 682 });
  });

  // Shard 1 holds a crash on a 3×3 grid.
  test.each(['1 2', '2 1'])('a failing run keeps the simplest finding (shards %s)', async (order) => {
    const { code, report, problem } = await merge('failing', order.split(' '));
    expect([code, report.ok, problem.findings, problem.laws[0]]).toMatchObject([
      1,
      false,
      [{ verdict: 'wrong-answer', input: '2 3\n1 1 0\n1 0 1\n', expected: '4', actual: '5' }],
      { status: 'failed', proved: null },
    ]);
  });

  test('a run with a warning passes', async () => {
    const { code, report, problem, finding } = await merge('warning');
    expect([code, report.ok, finding.severity, problem.laws[0].proved.cases]).toEqual([0, true, 'warning', 511]);
  });
});

describe.each(['oj', 'icpc'])('the export in format %s', (format) => {
  const old = contentsOf(join(OLD, 'exports', format));

  test('is read by --cases, to the last input', async () => {
    const seen = new Set();
    const solver = (grid) => {
      seen.add(writeGrid(ones, grid));
      return count(grid);
    };
    const cases = copyOf(`exports/${format}`);
    expect(await prove(ones, { ...FEW, maxSize: 1, solver, cases })).toMatchObject({ ok: true });
    const inputs = Object.keys(old).flatMap((name) => (name.endsWith('.in') ? old[name] : []));
    expect(inputs).not.toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(inputs));
    expect(contentsOf(cases)).toEqual(old);
  });

  test('is replaced by a new export', async () => {
    // Without spaces the inputs differ from the old ones, which only the old list of files can vouch for.
    const cwd = folder({ 'ones.mjs': read(OLD, '../ones.mjs').replace('rows:', 'format: { spaced: false }, rows:') });
    const out = copyOf(`exports/${format}`);
    const run = (into) => gridproof(['export', 'ones.mjs', '--format', format, '--out', into], { cwd });
    expect(await Promise.all([run(out), run('new')])).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect(contentsOf(out)).toEqual(contentsOf(join(cwd, 'new')));
    expect(contentsOf(out)).not.toEqual(old);
  });
});
