import { defineProblem, type Grid, monotone, symmetriesKeepAnswer } from 'gridproof';

function hasPath(maze: Grid): boolean {
  const seen = new Set<number>();
  const toVisit = [[0, 0]];
  for (const [row, col] of toVisit) {
    if (maze.at(row, col) !== '1' || seen.has(row * maze.cols + col)) continue;
    seen.add(row * maze.cols + col);
    toVisit.push([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]);
  }
  return seen.has(maze.rows * maze.cols - 1);
}

export default defineProblem({
  name: 'maze',
  title: 'The shortest path through a maze (Baekjoon 2178)',
  noun: 'maze',
  rows: [2, 100],
  cols: [2, 100],
  symbols: ['1', '0'],
  format: { spaced: false },
  legal: hasPath,
  oracle: { file: 'oracle.cpp' },
  laws: [
    symmetriesKeepAnswer('transpose', 'half-turn'),
    monotone('opening-never-lengthens', 'Opening a wall never makes the path longer.', {
      from: '0',
      to: '1',
      answer: 'never-rises',
    }),
  ],
});
