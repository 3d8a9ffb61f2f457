import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { cheese, grids, prove } from '../../index.ts';
import { Choices } from '../../model/choice.ts';
import { keyOf } from '../support/grids.ts';
import { ones } from '../support/ones.ts';

afterEach(() => fc.resetConfigureGlobal());

test("a user's global settings of fast-check change nothing in a run, and their hooks are not called", async () => {
  async function run() {
    const seen = [];
    const solver = (grid) => seen.push(keyOf(grid)) && ones.oracle(grid) + Number(ones.oracle(grid) === 7);
    await prove(ones, { solver, seed: 1 });
    return seen;
  }
  const plain = await run();
  let hooks = 0;
  fc.configureGlobal({ randomType: 'mersenne', beforeEach: () => void hooks++, afterEach: () => void hooks++ });
  expect(await run()).toEqual(plain);
  expect(hooks).toBe(0);
});

test.each([1, 2, 3, 4, 5])('the first runs of `grids` are small, and later ones reach the limit (seed %i)', (seed) => {
  const sides = fc.sample(grids(cheese), { seed, numRuns: 100 }).map((grid) => Math.max(grid.rows, grid.cols));
  expect(Math.max(...sides.slice(0, 9))).toBeLessThanOrEqual(14);
  expect(Math.max(...sides)).toBe(100);
});

test('fast-check gets no candidate twice', () => {
  const tried = [];
  const holds = (grid) => {
    const hours = cheese.solver(grid);
    if (hours >= 4 || tried.length > 0) tried.push(keyOf(grid));
    return hours < 4;
  };
  fc.check(fc.property(grids(cheese), holds), { seed: 1 });
  expect(tried.length).toBeGreaterThan(30);
  expect(tried).toEqual([...new Set(tried)]);
});

test('an array with a least length loses a last item that does not matter', () => {
  const choices = new Choices(fc.array(fc.nat(), { minLength: 1 }), 'a field');
  expect(Array.from(choices.simpler(choices.of([37, 0])), ({ json }) => json)).toContain('[37]');
});
