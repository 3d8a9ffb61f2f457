import { fileURLToPath } from 'node:url';
import { defineSpace } from '../../grid/define-space.ts';
import { sizeName } from '../../grid/grid.ts';
import type { GridLaw, GridProblem, GridSolver } from '../../grid/problem.ts';
import { needsSpaces } from '../../grid/read.ts';
import { greatestSide, isEmpty, limitedTo, type Space } from '../../grid/space.ts';
import type { TextFormat } from '../../grid/write.ts';
import { GridproofError } from '../../model/error.ts';
import { MATCHES_ORACLE } from '../../model/law.ts';
import type { CellClass } from '../../model/picture.ts';
import { checkFields } from './check-fields.ts';
import type { ProblemDefinition } from './definition.ts';
import { KEBAB_CASE } from './law.ts';
import { restoreSpreadFields } from './spread.ts';
import { mapValues, wrapUserCallback, wrapUserCallbacks, wrapUserPredicate } from './user-callbacks.ts';

const matchesOracle: GridLaw = { name: MATCHES_ORACLE, statement: "The answer is the naive oracle's." };
const HEADERS = ['rows cols', 'cols rows', 'side', 'none'];
/** A test of a grid alone may well end in `find`, which gives a symbol. */
const MAY_FIND_SYMBOL = { allowsText: true };
const TONES = ['solid', 'cool', 'warm'] as const;

/**
 * Defines a problem whose input is a grid.
 * @throws GridproofError if the definition contradicts itself.
 * @example
 * export default defineProblem({
 *   name: 'count-walls', rows: [1, 50], cols: [1, 50], symbols: ['.', '#'], format: { spaced: false },
 *   oracle: (grid) => grid.toArrays().flat().filter((cell) => cell === '#').length,
 * });
 */
export function defineProblem<const S extends string>(typed: ProblemDefinition<S>): GridProblem<S> {
  const definition = restoreSpreadFields(typed as unknown as ProblemDefinition);
  const { name, laws = [], legend, generateUpTo } = definition;
  demand(typeof name === 'string' && KEBAB_CASE.test(name), `a problem's name must be kebab-case, found "${name}"`);
  const ignoredFields = checkFields(definition);
  const space = defineSpace(definition as unknown as ProblemDefinition<S>);
  const names = [matchesOracle, ...laws].map((law) => law.name);
  const twice = names.find((law, index) => names.indexOf(law) < index);
  demand(twice === undefined, `two laws are named ${twice}`);
  demand(!isEmpty(limitedTo(space, generateUpTo ?? Infinity)), '`generateUpTo` is below the least size');
  demand(!legend || legend.length === space.symbols.length, '`legend` needs one entry for each symbol');

  return {
    ...space,
    name,
    aliases: definition.aliases ?? [],
    title: definition.title ?? name,
    noun: definition.noun ?? 'grid',
    blankName: definition.blankName ?? 'the blank one',
    format: formatOf(definition, space),
    generateUpTo: generateUpTo ?? greatestSide(space),
    timeLimit: definition.timeLimit,
    oracle: oracleOf(definition),
    solver: definition.solver,
    internals: definition.internals,
    laws: [matchesOracle, ...laws],
    mistakes: definition.mistakes ?? [],
    families: wrapUserCallbacks('family', definition.families),
    corners: wrapUserCallbacks('corner', definition.corners),
    sweeps: mapValues(definition.sweeps, (sweep, key) => ({
      ...sweep,
      draw: wrapUserCallback(`sweep ${key}`, sweep.draw),
    })),
    labels: wrapUserCallbacks('label', definition.labels),
    legal: space.legal && wrapUserPredicate('legal', space.legal, MAY_FIND_SYMBOL),
    doubtful: definition.doubtful && wrapUserPredicate('doubtful', definition.doubtful, MAY_FIND_SYMBOL),
    check: definition.check && wrapUserPredicate('check', definition.check),
    explain: definition.explain && wrapUserCallback('explain', definition.explain),
    ignoredFields,
    draw: (grid) => ({
      legend: legend ?? plainLegend(space),
      frames: [{ caption: sizeName(grid), cells: grid.cells }],
    }),
  };
}

function demand(condition: boolean, complaint: string): void {
  if (!condition) throw new GridproofError(complaint);
}

function formatOf({ format }: ProblemDefinition, space: Space): TextFormat {
  const { header = space.square ? 'side' : 'rows cols', spaced = true } = format ?? {};
  demand(HEADERS.includes(header), `\`format.header\` must be one of: ${HEADERS.join(', ')}`);
  demand(header !== 'side' || space.square, "the header 'side' needs square grids: give `side`, not `rows` and `cols`");
  demand(spaced || !needsSpaces(space.symbols), 'one symbol starts another, so cells must be spaced');
  return { header, spaced };
}

function oracleOf({ oracle }: ProblemDefinition): GridSolver | { file: string } {
  if (typeof oracle === 'function') return oracle;
  const file = oracle?.file;
  demand(typeof file === 'string' || file instanceof URL, '`oracle` must be a function, or { file } for a program');
  return { file: file instanceof URL ? fileURLToPath(file) : file };
}

function plainLegend({ symbols }: Space): CellClass[] {
  return symbols.map((glyph, index) => ({
    glyph,
    label: '',
    tone: index === 0 ? 'empty' : TONES[(index - 1) % TONES.length],
  }));
}
