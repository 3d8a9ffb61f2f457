import { describe, expect, test } from 'vitest';
import { grids as arbitraryOf } from '../../generators/grids.ts';
import { roomyFamilies } from '../../generators/random/any-family.ts';
import { commonFamilies } from '../../generators/random/families.ts';
import { sizeName } from '../../grid/grid.ts';
import { cheese, chessboard, defineProblem, Grid, prove, quadtree } from '../../index.ts';
import { SCALES } from '../../model/input-kind.ts';
import { seededRandom } from '../../model/random.ts';
import { problems } from '../../properties/problems.ts';
import { compare, drawnGrid, formOf, isLegal, keyOf, sampleGrid } from '../support/grids.ts';
import { ONES } from '../support/ones.ts';

const UNSIZED = { ...ONES, rows: undefined, cols: undefined };
const ternary = defineProblem({ ...UNSIZED, name: 'ternary', side: [1, 27], powersOf: 3, symbols: ['0', '1', '-1'] });
const squares = defineProblem({ ...UNSIZED, name: 'squares', side: [2, 12] });
const kindOf = (problem, maxSide = Infinity) => formOf(problem).own.kind.limitedTo(maxSide);
const gridsIn = (problem, { count, inputAt }) =>
  Array.from({ length: count }, (_, index) => formOf(problem).toUser(inputAt(index)));
const cornerGrids = (problem) =>
  kindOf(problem)
    .corners()
    .map(({ input }) => formOf(problem).toUser(input));

describe.each([...problems, ternary, squares])('$name', (problem) => {
  test.each(Object.entries({ ...commonFamilies, ...roomyFamilies, ...problem.families }))(
    'the family %s is seeded, legal and varied',
    (_, family) => {
      const draw = (seed) => {
        const random = seededRandom(seed);
        const size = sampleGrid(problem, SCALES[seed % 20 < 5 ? seed % 5 : 1], seed);
        return drawnGrid(problem, size, (canvas) => family(canvas, random));
      };
      const grids = Array.from({ length: 40 }, (_, seed) => draw(seed));
      expect(grids.map((_, seed) => keyOf(draw(seed)))).toEqual(grids.map(keyOf));
      expect(
        grids.every((grid) => isLegal(problem, grid) && grid.cells.every((cell) => cell < problem.symbols.length)),
      ).toBe(true);
      expect(new Set(grids.map(keyOf)).size).toBeGreaterThan(12);
    },
  );

  test('every shrink is legal, strictly simpler and new', () => {
    let seen = 0;
    for (let seed = 0; seed < 4; seed++) {
      const grid = sampleGrid(problem, seed % 2 ? 'small' : 'tiny', seed);
      const shrinks = [...arbitraryOf(problem).shrink(grid)].map(({ value }) => value);
      expect(
        shrinks.filter((candidate) => !isLegal(problem, candidate) || compare(problem, candidate, grid) >= 0),
      ).toEqual([]);
      expect(new Set(shrinks.map(keyOf)).size).toBe(shrinks.length);
      seen += shrinks.length;
    }
    expect(seen).toBeGreaterThan(20);
  });

  test('sweeps and corner cases are legal', () => {
    const grids = [
      ...cornerGrids(problem),
      ...kindOf(problem, 10)
        .sweeps(5)
        .flatMap((sweep) => gridsIn(problem, sweep)),
    ];
    expect(grids.filter((grid) => !isLegal(problem, grid))).toEqual([]);
  });
});

test('simpler means area, then marks, then rows, then reading order', () => {
  const ordered = [['1'], ['00'], ['0', '0'], ['01'], ['10'], ['0', '1'], ['11'], ['000']].map((rows) =>
    Grid.from(rows, ['0', '1']),
  );
  expect(ordered.toReversed().sort((a, b) => compare(defineProblem(ONES), a, b))).toEqual(ordered);
});

test.each(problems)('the generators of $name produce every label, and every range of sizes', async (problem) => {
  const bare = { ...problem, sweeps: { none: { extent: 1, cost: 999, draw() {} } }, corners: {} };
  const report = await prove(bare, { seed: 3, runs: 256, laws: ['matches-oracle'] });
  const { labels, sizes } = report.problems[0];
  expect(Object.keys(labels)).toEqual(Object.keys(problem.labels));
  expect(Object.entries({ ...labels, ...sizes }).filter(([, count]) => count === 0)).toEqual([]);
  expect(Object.values(sizes).reduce((a, b) => a + b)).toBe(256);
});

test('generated chessboards have every answer', () => {
  const answers = Array.from({ length: 1000 }, (_, seed) => chessboard.solver(sampleGrid(chessboard, 'tiny', seed)));
  expect(new Set(answers).size).toBe(33);
});

test('corner cases hold the extremes', () => {
  const answers = (problem) => cornerGrids(problem).map(problem.solver);
  expect(Math.max(...answers(quadtree).map((code) => code.length))).toBe(6826);
  expect(answers(cheese)).toEqual(expect.arrayContaining([0, 97]));
  expect(answers(chessboard)).toEqual(expect.arrayContaining([0, 32]));
  expect([...new Set(cornerGrids(cheese).map(sizeName))].sort()).toEqual(['100×100', '100×5', '5×100', '5×5']);
});

test('a sweep meets every position and every size once', () => {
  const problem = defineProblem({ ...ONES, rows: [1, 5], cols: [3, 9] });
  const [positions, sizes] = kindOf(problem)
    .sweeps(77)
    .map((sweep) => gridsIn(problem, sweep));
  expect(positions.map((grid) => grid.cells.indexOf(1)).sort((a, b) => a - b)).toEqual([...Array(45).keys()]);
  expect(new Set(sizes.map(sizeName)).size).toBe(35);
});

test.each([
  [cheese, 100, false, 'every board of at most 36 cells', 139_776],
  [cheese, 100, true, 'every board up to 7×7', 35_791_360],
  [cheese, 6, true, 'every board up to 6×6', 74_240],
  [cheese, 5, false, 'every board of at most 25 cells', 512],
  [quadtree, 64, true, 'every image up to 4×4', 65_554],
  [chessboard, 50, false, 'every 8×8 board within 3 flips of a chessboard', 87_490],
  [
    defineProblem({ ...ONES, rows: [1, 9], cols: [1, 9] }),
    6,
    false,
    'every grid of at most 15 cells and sides up to 6',
    85_386,
  ],
])('domain %# is named and counted rightly', (problem, maxSide, deep, name, count) => {
  const domains = kindOf(problem, maxSide).domains(deep);
  expect([domains.at(-1).name, domains.reduce((sum, domain) => sum + domain.count, 0)]).toEqual([name, count]);
});

// As many different grids as the domain has, all within it, are the whole domain.
test.each([
  [cheese, (grid) => grid.cells.length <= 36],
  [quadtree, (grid) => grid.rows <= 4],
  [chessboard, (grid) => grid.cells.length === 64 && chessboard.oracle(grid) <= 3],
  [defineProblem({ ...UNSIZED, side: 4, symbols: ['a', 'b', 'c'] }), (grid) => grid.cells.filter(Boolean).length <= 4],
])('enumeration %# repeats no grid and leaves its domain nowhere', (problem, isWithin) => {
  const grids = kindOf(problem)
    .domains(false)
    .flatMap((domain) => gridsIn(problem, domain));
  expect(new Set(grids.map((grid) => grid.cols + String.fromCharCode(...grid.cells))).size).toBe(grids.length);
  expect(grids.every((grid) => isLegal(problem, grid) && isWithin(grid))).toBe(true);
});

test('some corner case makes a flood wider than a small ring queue', () => {
  const widestFront = ({ cells, cols }) => {
    const seen = new Set([0]);
    let widest = 0;
    for (let front = [0]; front.length > 0; widest = Math.max(widest, front.length)) {
      front = front
        .flatMap((cell) => [cell - cols, cell + cols, cell - 1, cell + 1])
        .filter((cell) => cells[cell] === 0 && !seen.has(cell) && seen.add(cell));
    }
    return widest;
  };
  expect(Math.max(...cornerGrids(cheese).map(widestFront))).toBeGreaterThan(180);
});
