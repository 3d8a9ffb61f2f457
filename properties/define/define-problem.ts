import { defineSpace } from '../../grid/define-space.ts';
import type { Grid } from '../../grid/grid.ts';
import { sizeName } from '../../grid/grid.ts';
import type { GridProblem, LawsProblem } from '../../grid/problem.ts';
import { needsSpaces } from '../../grid/read.ts';
import { greatestSide, isEmpty, limitedTo, type Space } from '../../grid/space.ts';
import type { TextFormat } from '../../grid/write.ts';
import type { Fields, RecordOf } from '../../input/fields/fields.ts';
import type { CellClass } from '../../model/picture.ts';
import { checkFields } from './check-fields.ts';
import { commonParts, demand, MAY_FIND_SYMBOL } from './common-parts.ts';
import { defineInputProblem } from './define-input-problem.ts';
import type { InputDefinition, LawsDefinition, ProblemDefinition } from './definition.ts';
import type { InputProblem } from './input-problem.ts';
import { restoreSpreadFields } from './spread.ts';
import { mapValues, wrapUserCallback, wrapUserCallbacks, wrapUserPredicate } from './user-callbacks.ts';

const HEADERS = ['rows cols', 'cols rows', 'side', 'none'];
const TONES = ['solid', 'cool', 'warm'] as const;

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

function defineGridProblem(given: ProblemDefinition): LawsProblem & Partial<GridProblem> {
  const definition = restoreSpreadFields(given);
  const { legend, generateUpTo } = definition;
  const ignoredFields = checkFields(definition, 'grid');
  const { oracle, ...parts } = commonParts<Grid>(definition);
  const space = defineSpace(definition);
  demand(
    oracle !== undefined || parts.laws.length > 1,
    '`oracle` must be a function, or { file } for a program. Only a problem with `laws` can do without',
  );
  demand(!isEmpty(limitedTo(space, generateUpTo ?? Infinity)), '`generateUpTo` is below the least size');
  demand(!legend || legend.length === space.symbols.length, '`legend` needs one entry for each symbol');

  return {
    ...space,
    ...parts,
    oracle,
    noun: definition.noun ?? 'grid',
    blankName: definition.blankName ?? 'the blank one',
    format: formatOf(definition, space),
    generateUpTo: generateUpTo ?? greatestSide(space),

    families: wrapUserCallbacks('family', definition.families),
    corners: wrapUserCallbacks('corner', definition.corners),
    sweeps: mapValues(definition.sweeps, (sweep, key) => ({
      ...sweep,
      draw: wrapUserCallback(`sweep ${key}`, sweep.draw),
    })),

    legal: space.legal && wrapUserPredicate('legal', space.legal, MAY_FIND_SYMBOL),

    explain: definition.explain && wrapUserCallback('explain', definition.explain),
    ignoredFields,
    draw: (grid) => ({
      legend: legend ?? plainLegend(space),
      frames: [{ caption: sizeName(grid), cells: grid.cells }],
    }),
  };
}

function formatOf({ format }: ProblemDefinition, space: Space): TextFormat {
  const { header = space.square ? 'side' : 'rows cols', spaced = true } = format ?? {};
  demand(HEADERS.includes(header), `\`format.header\` must be one of: ${HEADERS.join(', ')}`);
  demand(header !== 'side' || space.square, "the header 'side' needs square grids: give `side`, not `rows` and `cols`");
  demand(spaced || !needsSpaces(space.symbols), 'one symbol starts another, so cells must be spaced');
  return { header, spaced };
}

function plainLegend({ symbols }: Space): CellClass[] {
  return symbols.map((glyph, index) => ({
    glyph,
    label: '',
    tone: index === 0 ? 'empty' : TONES[(index - 1) % TONES.length],
  }));
}
