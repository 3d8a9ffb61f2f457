import type { Arbitrary } from 'fast-check';
import { KindArbitrary } from '../../generators/kind-arbitrary.ts';
import { modelOfCase } from '../../input/columns.ts';
import type { InputRecord } from '../../input/record.ts';
import type { Values } from '../../input/schema/values.ts';
import { toCode } from '../../input/text/code.ts';
import { GridproofError } from '../../model/error.ts';
import type { Input } from '../../model/input-kind.ts';
import { formOf } from './for-engine.ts';
import { type InputProblem, isInputProblem } from './input-problem.ts';

/**
 * A problem's whole record as a fast-check arbitrary, for your own `fc.assert`. Of several cases it gives one.
 * @example
 * await fc.assert(fc.property(inputs(shortestPath), ({ map, start, goal }) => ...));
 */
export function inputs<R>(problem: InputProblem<R>): Arbitrary<R> {
  if (!isInputProblem(problem))
    throw new GridproofError('inputs(problem) needs a problem with `input`. For a bare grid, use grids(problem)');
  const { description } = problem;
  const { own, toUser, fromUser } = formOf({
    ...problem,
    description: description && { ...description, model: modelOfCase(description.model) },
  });
  const toValue = (input: Input): InputRecord => toUser(input as Values);
  function toInput(value: unknown): Input | undefined {
    try {
      return fromUser(value);
    } catch {
      return undefined;
    }
  }
  const arbitrary = new KindArbitrary({ ...own.kind, toValue, toInput, show: (input) => toCode(toValue(input)) });
  return arbitrary as Arbitrary<unknown> as Arbitrary<R>;
}
