import type { GridLaw, GridLawRules } from '../../grid/problem.ts';
import { GridproofError } from '../../model/error.ts';

export const KEBAB_CASE = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/**
 * A named statement that every right solver obeys. A case runs only if every grid in it is legal.
 * @example
 * law('opening-a-wall-never-lengthens', 'Opening a wall never makes the path longer.', {
 *   related: (grid, random) => grid.with(random.int(0, grid.rows - 1), 0, '1'),
 *   holds: (before, after) => after <= before,
 * });
 */
export function law<A = number, G = undefined, I = never>(
  name: string,
  statement: string,
  rules: GridLawRules<A, G, I>,
): GridLaw {
  if (!KEBAB_CASE.test(name)) throw new GridproofError(`a law's name must be kebab-case, found "${name}"`);
  if (typeof statement === 'object' && !rules)
    throw new GridproofError(`the law ${name} lacks its statement: law(name, statement, { holds })`);
  if (!rules?.holds && !rules?.inspect) throw new GridproofError(`the law ${name} checks nothing: give it \`holds\``);
  return { ...(rules as GridLawRules<unknown, unknown, unknown>), name, statement };
}
