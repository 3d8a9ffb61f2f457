// Copy this folder into a project that has gridproof, fast-check and vitest, and run `npx vitest`.
import * as fc from 'fast-check';
import { assertProved, cellOf, defineProblem, grids, law, symmetriesKeepAnswer } from 'gridproof';
import { expect, test } from 'vitest';
import { neighbours, rightAStar, type Trip, wrongAStar } from './a-star.ts';

/** The oracle: a plain breadth-first search. */
function bfs(trip: Trip): number {
  const { map, start, goal } = trip;
  const seen = new Set([start.row * map.cols + start.col]);
  const queue = [{ cell: start, steps: 0 }];
  for (const { cell, steps } of queue) {
    if (cell.row === goal.row && cell.col === goal.col) return steps;
    for (const to of neighbours(trip, cell)) {
      if (!seen.has(to.row * map.cols + to.col)) queue.push({ cell: to, steps: steps + 1 });
      seen.add(to.row * map.cols + to.col);
    }
  }
  return -1;
}

const shortestPath = defineProblem({
  name: 'shortest-path',
  input: {
    map: grids({ rows: [1, 60], cols: [1, 60], symbols: ['.', '#'] }),
    start: cellOf('map', { holds: '.' }),
    goal: cellOf('map', { holds: '.' }),
    diagonal: fc.boolean(),
  },
  oracle: (trip) => bfs(trip),
  laws: [
    symmetriesKeepAnswer(),
    law('the-way-back-is-as-long', 'Swapping the start and the goal keeps the answer.', {
      related: (trip) => ({ ...trip, start: trip.goal, goal: trip.start }),
      holds: (there, back) => there === back,
    }),
  ],
});

test('A* finds a shortest path', () => assertProved(shortestPath, rightAStar, { seed: 1 }), 60_000);

// Call assertProved without `expect` to see the drawn counterexample.
test('an estimate that is too high is caught', async () => {
  await expect(assertProved(shortestPath, wrongAStar, { seed: 1 })).rejects.toThrow('wrong answer');
}, 60_000);
