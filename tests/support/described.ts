/** A tiny described problem, and programs for it: name a cell that holds 1. */
import { join } from 'node:path';
import { prove } from '../../index.ts';
import { folder } from './run.ts';

export const BOARD = 'N M\ngrid N x M of 0 1\n1 <= N, M <= 4\n';

/** A Python program that has read a board. `ones` holds the places of its ones, counted from 1. */
export const onBoard = (end) => `n, m = map(int, input().split())
ones = [(r + 1, c + 1) for r in range(n) for c, cell in enumerate(input().split()) if cell == '1']
${end}
`;

/** Checks main.py against brute.py on p.grid. Options that are names of files get those files' paths. */
export async function proveFiles(files, options = {}) {
  const home = folder({ 'p.grid': BOARD, ...files });
  const named = { solver: 'main.py', oracle: 'brute.py', ...options };
  const located = Object.entries(named).map(([name, value]) => [
    name,
    typeof value === 'string' ? join(home, value) : value,
  ]);
  const report = await prove(join(home, 'p.grid'), { seed: 1, runs: 1, jobs: 1, ...Object.fromEntries(located) });
  return { report, ...report.problems[0] };
}
