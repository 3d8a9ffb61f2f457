import { gridKind } from '../../generators/grid-kind.ts';
import { type GridProblem, isGridProblem } from '../../grid/problem.ts';
import { type Problem, withKind } from '../../model/problem.ts';
import { describedForEngine, type InputProblem, isInputProblem } from './described.ts';

/** What `defineProblem` returns. */
export type DefinedProblem = GridProblem | InputProblem;

export const isDefinedProblem = (value: unknown): value is DefinedProblem =>
  isGridProblem(value) || isInputProblem(value);

/** Adds a problem's kind of input. That is done only now, since users change problems by spreading them. */
export const forEngine = (problem: DefinedProblem): Problem =>
  isGridProblem(problem) ? withKind(problem, gridKind(problem)) : describedForEngine(problem);
