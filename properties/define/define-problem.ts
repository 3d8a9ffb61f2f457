import { defineSpace } from '../../grid/define-space.ts';
import type { Grid } from '../../grid/grid.ts';
import { sizeName } from '../../grid/grid.ts';
import type { GridProblem } from '../../grid/problem.ts';
import { needsSpaces } from '../../grid/read.ts';
import { greatestSide, isEmpty, limitedTo, type Space } from '../../grid/space.ts';
import type { TextFormat } from '../../grid/write.ts';
import { GridproofError } from '../../model/error.ts';
import type { CellClass } from '../../model/picture.ts';
import { checkFields } from './check-fields.ts';
import { commonParts, demand, MAY_FIND_SYMBOL } from './common-parts.ts';
import { defineInputProblem } from './define-input-problem.ts';
import type { InputDefinition, ProblemDefinition } from './definition.ts';
import type { InputProblem } from './described.ts';
import type { DefinedProblem } from './for-engine.ts';
import { restoreSpreadFields } from './spread.ts';
import { mapValues, wrapUserCallback, wrapUserCallbacks, wrapUserPredicate } from './user-callbacks.ts';

const HEADERS = ['rows cols', 'cols rows', 'side', 'none'];
const TONES = ['solid', 'cool', 'warm'] as const;

/** The values of a description's names. Their types are in its text, where the compiler cannot see them. */
// biome-ignore lint/suspicious/noExplicitAny: with `unknown`, every use of a name would need a cast
export type DescribedRecord = Record<string, any>;

/**
 * Defines a problem whose input is a description.
 * @throws GridproofError with the line and the column, if the description is faulty.
 * @example
 * export default defineProblem({
 *   name: 'cell-at',
 *   input: 'N r c \n grid N x N of 1..9 \n 1 <= N <= 50 \n (r, c) is a cell from 0',
 *   oracle: ({ grid, r, c }) => grid.at(r, c),
 * });
 */
export function defineProblem(definition: InputDefinition<DescribedRecord>): InputProblem<DescribedRecord>;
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
export function defineProblem(definition: InputDefinition<DescribedRecord> | ProblemDefinition): DefinedProblem {
  const isBareGrid = !('input' in definition) || 'symbols' in definition;
  return isBareGrid ? defineGridProblem(definition as ProblemDefinition) : defineInputProblem(definition);
}

function defineGridProblem(given: ProblemDefinition): GridProblem {
  const definition = restoreSpreadFields(given);
  const { legend, generateUpTo } = definition;
  const ignoredFields = checkFields(definition, 'grid');
  const { oracle, ...parts } = commonParts<Grid>(definition);
  const space = defineSpace(definition);
  if (!oracle) throw new GridproofError('`oracle` must be a function, or { file } for a program');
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
