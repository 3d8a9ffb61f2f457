import { quadtreeCorners, quadtreeFamilies, quadtreeSweeps } from '../../generators/quadtree.ts';
import { quadtreeOracle } from '../../oracles/quadtree.ts';
import { solveQuadtree } from '../../solvers/quadtree.ts';
import { decode } from '../../solvers/quadtree-decode.ts';
import { defineGridProblem } from '../define/define-grid-problem.ts';
import { quadtreeLabels } from './labels.ts';
import { type QuadtreeInternals, quadtreeLaws } from './laws.ts';
import { quadtreeMistakes } from './mistakes.ts';
import { explainQuadtree, PIXELS } from './picture.ts';

/** Baekjoon 1992: the quadtree code of a black and white image. */
export const quadtree = defineGridProblem({
  name: 'quadtree',
  aliases: ['1992'],
  title: 'Quadtree compression',
  noun: 'image',
  side: [1, 64],
  powersOf: 2,
  symbols: ['0', '1'],
  format: { spaced: false },
  timeLimit: 2000,
  memoryLimit: 128,
  oracle: quadtreeOracle,
  solver: solveQuadtree,
  internals: { encode: solveQuadtree, decode } satisfies QuadtreeInternals,
  laws: quadtreeLaws,
  mistakes: quadtreeMistakes,
  families: quadtreeFamilies,
  corners: quadtreeCorners,
  sweeps: quadtreeSweeps,
  labels: quadtreeLabels,
  legend: PIXELS,
  explain: explainQuadtree,
});
