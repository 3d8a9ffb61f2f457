import { cheeseCorners, cheeseFamilies, cheeseSweeps } from '../../generators/cheese.ts';
import { cheeseOracle } from '../../oracles/cheese.ts';
import { meltingHours, solveCheese } from '../../solvers/cheese.ts';
import { defineGridProblem } from '../define/define-grid-problem.ts';
import { hasCheese } from './boards.ts';
import { cheeseLabels } from './labels.ts';
import { type CheeseInternals, cheeseLaws } from './laws.ts';
import { cheeseMistakes } from './mistakes.ts';
import { AIR_AND_CHEESE, explainCheese } from './picture.ts';

/** Baekjoon 2638: the hours until all cheese has melted. */
export const cheese = defineGridProblem({
  name: 'cheese',
  aliases: ['2638'],
  title: 'Melting cheese',
  noun: 'board',
  rows: [5, 100],
  cols: [5, 100],
  symbols: ['0', '1'],
  border: true,
  doubtful: (grid) => !hasCheese(grid),
  timeLimit: 1000,
  memoryLimit: 128,
  oracle: cheeseOracle,
  solver: solveCheese,
  internals: { meltingHours } satisfies CheeseInternals,
  laws: cheeseLaws,
  mistakes: cheeseMistakes,
  families: cheeseFamilies,
  corners: cheeseCorners,
  sweeps: cheeseSweeps,
  labels: cheeseLabels,
  legend: AIR_AND_CHEESE,
  explain: explainCheese,
});
