import type { GridProblem, LawsProblem } from '../../grid/problem.ts';
import type { Fields, RecordOf } from '../../input/from/fields/fields.ts';
import { defineGridProblem } from './define-grid-problem.ts';
import { defineInputProblem } from './define-input-problem.ts';
import type { InputDefinition, LawsDefinition, ProblemDefinition } from './definition.ts';
import type { InputProblem } from './input-problem.ts';

/** The values of a description's names. Their types are in its text, where the compiler cannot see them. */
// biome-ignore lint/suspicious/noExplicitAny: with `unknown`, every use of a name would need a cast
export type DescribedRecord = Record<string, any>;

type RecordFor<In> = In extends string ? DescribedRecord : RecordOf<In>;

/**
 * Defines a problem whose input is a record of typed fields, or a description. The types of its functions follow
 * from the fields.
 * @throws GridproofError if the fields contradict each other, or with the line and the column of a faulty description.
 * @example
 * export default defineProblem({
 *   name: 'cell-at',
 *   input: { table: grids({ rows: [1, 50], cols: [1, 50], values: [1, 9] }), cell: cellOf('table') },
 *   oracle: ({ table, cell }) => table.toArrays()[cell.row][cell.col],
 * });
 */
export function defineProblem<In extends string | Fields<In>>(
  definition: InputDefinition<NoInfer<RecordFor<In>>, In>,
): InputProblem<RecordFor<In>, In>;
/** Defines a problem of one bare grid that has only laws. */
export function defineProblem<const S extends string>(definition: LawsDefinition<S>): LawsProblem<S>;
/**
 * Defines a problem whose input is one bare grid.
 * @throws GridproofError if the definition contradicts itself.
 * @example
 * export default defineProblem({
 *   name: 'count-walls', rows: [1, 50], cols: [1, 50], symbols: ['.', '#'], format: { spaced: false },
 *   oracle: (grid) => grid.toArrays().flat().filter((cell) => cell === '#').length,
 * });
 */
export function defineProblem<const S extends string>(definition: ProblemDefinition<S>): GridProblem<S>;
export function defineProblem(definition: object): object {
  return !('input' in definition) || 'symbols' in definition
    ? defineGridProblem(definition as ProblemDefinition)
    : defineInputProblem(definition as InputDefinition<DescribedRecord>);
}
