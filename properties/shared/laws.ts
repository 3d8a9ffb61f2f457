import { symbolIndex } from '../../grid/grid.ts';
import type { GridLaw } from '../../grid/problem.ts';
import { SYMMETRIES, type Symmetry } from '../../grid/symmetries.ts';
import { crop } from '../../grid/transform.ts';
import { GridproofError } from '../../model/error.ts';
import { law } from '../define/law.ts';

/** The law that rotations and reflections keep the answer: all of them, or those that are named. */
export function symmetriesKeepAnswer(...only: Symmetry[]): GridLaw {
  const chosen = only.length > 0 ? only : (Object.keys(SYMMETRIES) as Symmetry[]);
  const unknown = only.find((name) => !Object.hasOwn(SYMMETRIES, name));
  if (unknown !== undefined)
    throw new GridproofError(`"${unknown}" is no symmetry: choose from ${Object.keys(SYMMETRIES).join(', ')}`);
  const which =
    only.length > 0
      ? `These symmetries keep the answer: ${only.join(', ')}.`
      : 'All 8 rotations and reflections keep the answer.';
  return law('symmetries-keep-answer', which, {
    read: String,
    related: (grid) => chosen.map((name) => SYMMETRIES[name](grid)),
    holds: (answer, _, { answers }) => answers.every((other) => other === answer),
  });
}

/** The law that rows and columns of `symbol`, added around the grid, keep the answer. */
export function paddingKeepsAnswer(symbol: string): GridLaw {
  return law('padding-keeps-answer', `Rows and columns of ${symbol} around the grid keep the answer.`, {
    read: String,
    related(grid, random) {
      const [above, below, before, after] = [0, 1, 2, 3].map(() => random.int(0, 2));
      const box = { top: -above, left: -before, rows: above + grid.rows + below, cols: before + grid.cols + after };
      return above + below + before + after === 0 ? undefined : crop(grid, box, symbolIndex(symbol, grid.symbols));
    },
    holds: (bare, padded) => padded === bare,
  });
}

export interface Monotonicity {
  /** Some cells that hold `from` are changed to `to`. */
  from: string;
  to: string;
  answer: 'never-rises' | 'never-falls';
}

/** The law that changing cells from one symbol to another moves a numeric answer one way only. */
export function monotone(name: string, statement: string, change: Monotonicity): GridLaw {
  if (!change) throw new GridproofError('write monotone(name, statement, { from, to, answer })');
  const { from, to, answer } = change;
  if (answer !== 'never-rises' && answer !== 'never-falls')
    throw new GridproofError(`\`answer\` in the law ${name} must be 'never-rises' or 'never-falls'`);
  return law(name, statement, {
    related(grid, random) {
      const source = symbolIndex(from, grid.symbols);
      const cells = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === source);
      if (cells.length === 0) return undefined;
      const changed = grid.copy();
      const count = random.chance(0.6) ? 1 : random.int(1, cells.length);
      for (let left = count; left > 0; left--) changed.cells[random.pick(cells)] = symbolIndex(to, grid.symbols);
      return changed;
    },
    holds: (before, after) => (answer === 'never-rises' ? after <= before : after >= before),
  });
}
