import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { defineProblem, prove } from '../../index.ts';
import { folder, ROOT, read, testWith } from '../support/run.ts';

const SOLUTIONS = join(ROOT, 'tests/faults/functions');
const TOOLS = { py: ['python3'], js: [], ts: [], cpp: ['g++'], java: ['javac'] };
const QUICK = { seed: 1, runs: 2, maxSize: 3, jobs: 1, sanitize: false, timeout: 20_000 };

/** The fewest steps from one cell to each other, through the cells that are open. */
function distances(rows, start, isOpen) {
  const steps = new Map([[String(start), 0]]);
  for (const [place, count] of steps) {
    const [r, c] = place.split(',').map(Number);
    for (const next of [
      [r + 1, c],
      [r - 1, c],
      [r, c + 1],
      [r, c - 1],
    ])
      if (isOpen(rows[next[0]]?.[next[1]]) && !steps.has(String(next))) steps.set(String(next), count + 1);
  }
  return steps;
}

const placesOf = (rows, symbol) =>
  rows.flatMap((row, r) => row.flatMap((cell, c) => (cell === symbol ? [[r, c]] : [])));

/** For each problem: its oracle, the edit that makes a right solution wrong, and the least inputs that show it. */
const PROBLEMS = {
  islands: {
    oracle({ grid }) {
      const rows = grid.toArrays();
      const islandOf = (start) => String([...distances(rows, start, (cell) => cell === '1').keys()].sort());
      return new Set(placesOf(rows, '1').map(islandOf)).size;
    },
    // It never walks to the left.
    addBug: (text) => text.replace(/ sink\((grid, )?r, c - 1\);|, \(r, c - 1\)/, ''),
    least: ['[["0","1"],["1","1"]]\n'],
  },
  rotate: {
    oracle: ({ matrix }) => matrix.toArrays().map((_, r, rows) => rows.map((row) => row[r]).reverse()),
    // Its transposition skips the first column.
    addBug: (text) => text.replace('c = 0', 'c = 1').replace('range(r)', 'range(1, r)'),
    least: ['[[1,0],[0,0]]\n', '[[0,0],[0,1]]\n'],
  },
  maze: {
    oracle({ maps }) {
      const rows = maps.toArrays();
      const steps = distances(rows, placesOf(rows, 'S')[0], (cell) => cell && cell !== 'X');
      return steps.get(String(placesOf(rows, 'E')[0])) ?? -1;
    },
    // It takes the first column for the outside.
    addBug: (text) => text.replace('c < 0', 'c <= 0'),
    least: ['["SE"]\n', '["ES"]\n', '["S","E"]\n', '["E","S"]\n'],
  },
};

describe.each(Object.entries(PROBLEMS))('%s', (name, { oracle, addBug, least }) => {
  const problem = defineProblem({ name, input: read(SOLUTIONS, name, 'problem.grid'), oracle });
  for (const [ending, tools] of Object.entries(TOOLS)) {
    testWith(...tools)(`the right .${ending} passes, and the wrong one fails on the least input`, async () => {
      const right = join(SOLUTIONS, name, `solve.${ending}`);
      const wrong = join(folder({ [`wrong.${ending}`]: addBug(read(right)) }), `wrong.${ending}`);
      const report = await prove(problem, { ...QUICK, solver: [right, wrong] });
      expect(report.error).toBeNull();
      const [passed, failed] = report.problems;
      expect(passed.findings).toEqual([]);
      expect(passed.notes.join()).not.toContain('fresh processes');
      expect(failed.findings[0].verdict).toBe('wrong-answer');
      expect(least).toContain(failed.findings[0].input);
    });
  }
});
