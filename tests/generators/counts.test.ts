import { describe, expect, test } from 'vitest';
import { defineProblem } from '../../index.ts';
import { range } from '../../model/lists.ts';
import { seededRandom } from '../../model/random.ts';
import { forEngine } from '../../properties/define/for-engine.ts';
import { countRegions, distances } from '../quality/described-search.ts';
import { ONES } from '../support/ones.ts';

const kindsUpTo = (side) =>
  Object.entries({
    'a bare grid': defineProblem({ ...ONES, rows: [1, side], cols: [1, side] }),
    'a description': defineProblem({
      name: 'ones',
      input: `N M\ngrid N x M of 0 1\n1 <= N, M <= ${side}`,
      oracle: () => 0,
    }),
  }).map(([name, problem]) => ({ name, kind: forEngine(problem).kind }));

const rowsOf = (kind, input) =>
  kind
    .write(input)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => [...line.replaceAll(' ', '')].map(Number));
const swept = (kind, what) =>
  kind
    .sweeps(1)
    .filter(({ through }) => through === what)
    .flatMap(({ count, inputAt }) => range(count).map((index) => rowsOf(kind, inputAt(index))));

const countOnes = (rows) => rows.flat().filter(Boolean).length;
const countIslands = (rows) => countRegions(rows, Boolean);
const pathLength = (rows) =>
  1 +
  distances(rows, [[0, 0]], Boolean)
    .at(-1)
    .at(-1);

describe.each(kindsUpTo(64))('$name', ({ kind }) => {
  test.each([countOnes, countIslands, pathLength])('the sweeps bring %o to 255, 256 and 257', (measure) => {
    expect(swept(kind, 'counts').map(measure)).toEqual(expect.arrayContaining([255, 256, 257]));
  });

  test('they have each number of rows with each of columns, up to 20', () => {
    const shapes = new Set(swept(kind, 'sizes').map((rows) => `${rows.length}×${rows[0].length}`));
    const wanted = range(20).flatMap((row) => range(20).map((col) => `${row + 1}×${col + 1}`));
    expect(wanted.filter((shape) => !shapes.has(shape))).toEqual([]);
  });

  test('they hold as many regions as fit', () => {
    expect(Math.max(...swept(kind, 'counts').map(countIslands))).toBe(1024);
  });

  test('the lattices mark every position once', () => {
    const lattices = swept(kind, 'lattices').map((rows) => rows.flat());
    expect(range(64 * 64).filter((cell) => lattices.filter((cells) => cells[cell]).length !== 1)).toEqual([]);
  });

  test('some generated grids have noisy blocks that differ in just a cell or two', () => {
    const hasNearCopy = (rows) => {
      const [first, ...others] = range(4).map((block) =>
        rows.slice(16 * block, 16 * block + 16).flatMap((row) => row.slice(0, 16)),
      );
      const isNoisy = new Set(rows.slice(0, 16).map((row) => String(row.slice(0, 16)))).size === 16;
      return isNoisy && others.some((other) => [1, 2].includes(other.filter((cell, at) => cell !== first[at]).length));
    };
    const grids = range(400).map((seed) => rowsOf(kind, kind.generateGreatest(seededRandom(seed))));
    expect(grids.filter(hasNearCopy).length).toBeGreaterThan(0);
  });
});

test.each([...kindsUpTo(3), ...kindsUpTo(11)])('the sweep of $name marks each position', ({ kind }) => {
  const grids = swept(kind, 'positions').map((rows) => rows.flat());
  expect(new Set(grids.map((cells) => cells.indexOf(1)))).toEqual(new Set(grids[0].keys()));
});

test.each(kindsUpTo(260))('the sweeps of $name reach 65,535 and 65,536 cells', ({ kind }) => {
  const { count, inputAt } = kind.sweeps(1).findLast(({ through }) => through === 'counts');
  const marks = range(count).map((index) => kind.countMarks(inputAt(index)));
  expect(marks).toEqual(expect.arrayContaining([65_535, 65_536]));
});
