import { gridKind } from '../../generators/grid-kind.ts';
import { type GridProblem, isGridProblem } from '../../grid/problem.ts';
import type { TypedInput } from '../../input/fields/typed-input.ts';
import { type Problem, withKind } from '../../model/problem.ts';
import { withSecondCallLaw } from '../shared/second-call.ts';
import { describedForm } from './described.ts';
import { type InputForm, type InputProblem, inputForEngine, isInputProblem } from './input-problem.ts';
import { typedForm } from './typed.ts';

/** What `defineProblem` returns. */
export type DefinedProblem = GridProblem | InputProblem;

export const isDefinedProblem = (value: unknown): value is DefinedProblem =>
  isGridProblem(value) || isInputProblem(value);

export const formOf = (problem: InputProblem): InputForm =>
  problem.description ? describedForm(problem, problem.description) : typedForm(problem, problem.fields as TypedInput);

/** Adds a problem's kind of input. That is done only now, since users change problems by spreading them. */
export const forEngine = (problem: DefinedProblem): Problem =>
  isGridProblem(problem)
    ? withKind(problem, gridKind(problem))
    : withSecondCallLaw(inputForEngine(problem, formOf(problem)));
