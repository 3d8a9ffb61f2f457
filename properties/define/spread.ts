import { Grid } from '../../grid/grid.ts';
import { type GridProblem, isGridProblem } from '../../grid/problem.ts';
import { greatestSide, leastSize, type Range } from '../../grid/space.ts';
import { MATCHES_ORACLE } from '../../model/law.ts';
import type { ProblemDefinition } from './definition.ts';

const rangeOf = (sides: readonly number[]): Range => [sides[0], sides[sides.length - 1]];

function legendOf(problem: GridProblem): ProblemDefinition['legend'] {
  const { rows, cols } = leastSize(problem);
  const { legend } = problem.draw(new Grid(rows, cols, problem.symbols));
  // A legend without labels is the default one, which follows the symbols.
  return legend.length === problem.symbols.length && legend.some(({ label }) => label) ? legend : undefined;
}

/**
 * A definition may start from a problem: `{ ...cheese, rows, cols }`. A problem holds some fields under other names
 * than its definition did, so this gives them back. The fields that the definition states itself win.
 */
export function restoreSpreadFields(definition: ProblemDefinition): ProblemDefinition {
  if (!isGridProblem(definition)) return definition;
  const problem: GridProblem = definition;
  const { side, rows, cols } = definition as Partial<Record<'side' | 'rows' | 'cols', Range>>;
  const isSquare = side !== undefined || (problem.square && rows === undefined && cols === undefined);
  const sizes = isSquare
    ? { side: side ?? rangeOf(problem.heights) }
    : { rows: rows ?? rangeOf(problem.heights), cols: cols ?? rangeOf(problem.widths) };
  return {
    border: problem.frame > 0,
    powersOf: problem.base,
    counts:
      problem.symbolCounts &&
      Object.fromEntries(
        problem.symbolCounts.map(({ symbol, least, most }) => [problem.symbols[symbol], [least, most]]),
      ),
    legend: legendOf(problem),
    ...(definition as ProblemDefinition),
    ...sizes,
    laws: problem.laws?.filter?.((law) => law?.name !== MATCHES_ORACLE) ?? problem.laws,
    // This was only the default, and must not cut off greater limits.
    generateUpTo: problem.generateUpTo === greatestSide(problem) ? undefined : problem.generateUpTo,
  } as ProblemDefinition;
}
