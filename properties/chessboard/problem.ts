import { chequered, chessboardCorners, chessboardFamilies, chessboardSweeps } from '../../generators/chessboard.ts';
import { paint } from '../../grid/transform.ts';
import { chessboardOracle } from '../../oracles/chessboard.ts';
import { bestWindow, solveChessboard, windowCosts } from '../../solvers/chessboard.ts';
import { defineGridProblem } from '../define/define-grid-problem.ts';
import { chessboardLabels } from './labels.ts';
import { type ChessboardInternals, chessboardLaws } from './laws.ts';
import { chessboardMistakes } from './mistakes.ts';
import { COLOURS, explainChessboard } from './picture.ts';

const symbols = ['W', 'B'] as const;

/** Baekjoon 1018: the fewest cells to repaint so that some 8×8 window is a chessboard. */
export const chessboard = defineGridProblem({
  name: 'chessboard',
  aliases: ['1018'],
  title: 'Chessboard repainting',
  noun: 'board',
  rows: [8, 50],
  cols: [8, 50],
  symbols,
  format: { spaced: false },
  blanks: (size) => [0, 1].map((corner) => paint(size, symbols, chequered(corner))),
  blankName: 'a chessboard',
  timeLimit: 2000,
  memoryLimit: 128,
  oracle: chessboardOracle,
  solver: solveChessboard,
  internals: { windowCosts, bestWindow } satisfies ChessboardInternals,
  laws: chessboardLaws,
  mistakes: chessboardMistakes,
  families: chessboardFamilies,
  corners: chessboardCorners,
  sweeps: chessboardSweeps,
  labels: chessboardLabels,
  legend: COLOURS,
  explain: explainChessboard,
});
