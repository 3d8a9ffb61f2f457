import type { GridProblem } from '../grid/problem.ts';
import { cheese } from './cheese/problem.ts';
import { chessboard } from './chessboard/problem.ts';
import { quadtree } from './quadtree/problem.ts';

/** The built-in problems. */
export const problems: readonly GridProblem[] = [chessboard, cheese, quadtree];
