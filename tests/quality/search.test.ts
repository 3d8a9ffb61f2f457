/** Faults that only a search which learns, or which scales a slow shape up, finds. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cellOf, defineProblem, grids, prove } from '../../dist/index.js';
import { aStar, neighbours } from '../../examples/path/a-star.ts';
import { range } from '../../model/lists.ts';
import { gridproofJson, ROOT } from '../support/run.ts';

const SEEDS = [1, 2, 3];
const MINUTES = 600_000;

function check(name, flags, problem) {
  const folder = join(ROOT, 'tests/faults/search', name);
  const file = (start) =>
    join(
      folder,
      readdirSync(folder).find((one) => one.startsWith(start)),
    );
  const files = [problem ?? file('p.grid'), '--solver', file('main'), '--oracle', file('brute')];
  const words = flags.split(' ').map((word) => (word.endsWith('.py') ? file(word) : word));
  return gridproofJson(['prove', ...files, '--no-store', ...words]);
}

// The counts are fixed, so that a slow machine checks the same cases.
test.each([
  ['shortcut-too-early', 24, '--runs 3000 --max-size 24'],
  ['one-cost-per-cell', 36, '--runs 3000'],
  ['marker-in-range', 1, '--runs 2000 --max-size 20'],
  ['greedy-walls', 15, '--runs 1000 --max-size 12 --checker checker.py'],
])(
  '%s is found on each seed, and shrunk to %i cells on some',
  async (name, cells, flags) => {
    const areas = [];
    for (const seed of SEEDS) {
      const { code, finding } = await check(name, `--seed ${seed} ${flags}`);
      expect([seed, code, finding?.verdict]).toEqual([seed, 1, 'wrong-answer']);
      expect(finding.checkerSaid ?? '').toMatch(flags.includes('checker') ? /not connected/ : /^$/);
      areas.push(finding.picture.rows * finding.picture.cols);
    }
    expect(Math.min(...areas)).toBeLessThanOrEqual(cells);
  },
  MINUTES,
);

test.each(SEEDS)('a solution that scans the whole box every day is told how its time grows (seed %i)', async (seed) => {
  const { code, finding } = await check('rescans-daily', `--seed ${seed}`, '7576');
  expect([code, finding?.verdict]).toEqual([1, 'slow']);
  expect(finding.detail).toMatch(/grows as cells\^\d\.\d on .+, where the judge allows 1 s/);
});

describe('A*', () => {
  const problem = defineProblem({
    name: 'shortest-path',
    input: {
      map: grids({ rows: [1, 60], cols: [1, 60], symbols: ['.', '#'] }),
      start: cellOf('map', { holds: '.' }),
      goal: cellOf('map', { holds: '.' }),
    },
    oracle({ map, start, goal }) {
      const steps = new Map([[start.row * map.cols + start.col, 0]]);
      for (const [cell, far] of steps) {
        for (const { row, col } of neighbours({ map }, { row: Math.floor(cell / map.cols), col: cell % map.cols }))
          if (!steps.has(row * map.cols + col)) steps.set(row * map.cols + col, far + 1);
      }
      return steps.get(goal.row * map.cols + goal.col) ?? -1;
    },
  });

  test.each([
    ['an estimate that counts twice', (trip) => aStar(trip, (down, across) => 2 * (down + across))],
    [
      'a search that gives up after a long detour',
      (trip) => {
        const steps = aStar(trip, (down, across) => down + across);
        return steps > Math.abs(trip.start.row - trip.goal.row) + Math.abs(trip.start.col - trip.goal.col) + 6
          ? -1
          : steps;
      },
    ],
  ])(
    '%s is caught on each of 20 seeds',
    async (_, solver) => {
      const missed = [];
      for (const seed of range(20))
        if ((await prove(problem, { solver, seed })).problems[0].findings.length === 0) missed.push(seed);
      expect(missed).toEqual([]);
    },
    MINUTES,
  );
});
