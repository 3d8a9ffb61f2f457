import { type GridProblem, isGridProblem } from '../../grid/problem.ts';
import type { TypedInput } from '../../input/from/fields/typed-input.ts';
import type { Problem } from '../../model/problem.ts';
import { withSecondCallLaw } from '../shared/second-call.ts';
import { bareForm } from './bare.ts';
import { describedForm } from './described.ts';
import { type InputForm, type InputProblem, inputForEngine, isInputProblem } from './input-problem.ts';
import { typedForm } from './typed.ts';

/** What `defineProblem` returns. */
export type DefinedProblem = GridProblem | InputProblem;

export const isDefinedProblem = (value: unknown): value is DefinedProblem =>
  isGridProblem(value) || isInputProblem(value);

export const formOf = (problem: InputProblem): InputForm =>
  problem.description ? describedForm(problem, problem.description) : typedForm(problem, problem.fields as TypedInput);

export const forEngine = (problem: DefinedProblem): Problem =>
  isGridProblem(problem)
    ? inputForEngine(problem, bareForm(problem))
    : withSecondCallLaw(inputForEngine(problem, formOf(problem)));
