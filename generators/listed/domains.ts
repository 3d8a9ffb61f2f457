import type { Grid } from '../../grid/grid.ts';
import { area, longestSide, sizeName } from '../../grid/grid.ts';
import type { GridProblem } from '../../grid/problem.ts';
import { greatestSide, hasRule, leastSize, limitedTo, sizesUpTo } from '../../grid/space.ts';
import type { InputList } from '../../model/input-kind.ts';
import { sum } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';
import { counted } from '../../model/wording.ts';
import { concatLists, countOfSize, everyGrid, everyGridAtDistance } from './enumerate.ts';

/** A step of the enumeration. `name` says what it and all the steps before it cover together. */
interface Domain extends InputList<Grid> {
  readonly name: string;
}

/** How many inputs a run enumerates at the most. */
export const DEFAULT_INPUTS = 150_000;
export const DEEP_INPUTS = 40_000_000;
/** No size above this area can be enumerated, even with a border and two symbols. */
export const HOPELESS_AREA = 128;

const joined = (lists: InputList<Grid>[], name: string): Domain => ({ ...concatLists(lists), name });

/**
 * The growing domains that a run enumerates: whole sizes by area or, where even the least size holds too many
 * grids, those near a blank one. `deep` goes on by whole squares.
 */
export function domainsOf(problem: GridProblem, maxSide: number, deep: boolean): Domain[] {
  const limited = limitedTo(problem, maxSide);
  if (countOfSize(limited, leastSize(limited)) > DEFAULT_INPUTS) return nearBlank(limited);

  const domains: Domain[] = [];
  let covered: Size[] = [];
  const extendTo = (wanted: (size: Size) => boolean, budget: number, name: (sizes: Size[]) => string): boolean => {
    const added = sizes.filter((size) => wanted(size) && !covered.includes(size));
    const all = [...covered, ...added];
    if (sum(all.map((size) => countOfSize(limited, size))) > budget) return false;
    if (added.length > 0) {
      const lists = added.map((size) => everyGrid(limited, size));
      domains.push(joined(lists, name(all)));
    }
    covered = all;
    return true;
  };
  const sizes = sizesUpTo(limited, HOPELESS_AREA);
  for (const cells of new Set(sizes.map(area))) {
    const name = (all: Size[]): string => nameByArea(problem, all, maxSide);
    if (!extendTo((size) => area(size) <= cells, DEFAULT_INPUTS, name)) break;
  }
  const byArea = domains[domains.length - 1].name;
  for (let side = 1; deep && side <= greatestSide(limited) && side * side <= HOPELESS_AREA; side++) {
    const name = (all: Size[]): string =>
      all.every((size) => longestSide(size) <= side) ? upTo(problem, side) : `${byArea}, and ${upTo(problem, side)}`;
    if (!extendTo((size) => longestSide(size) <= side, DEEP_INPUTS, name)) break;
  }
  return domains;
}

const every = (problem: GridProblem): string => (hasRule(problem) ? 'every legal' : 'every');
const upTo = (problem: GridProblem, side: number): string => `${every(problem)} ${problem.noun} up to ${side}×${side}`;

function nameByArea(problem: GridProblem, covered: Size[], maxSide: number): string {
  const cells = Math.max(...covered.map(area));
  if (problem.square) return upTo(problem, Math.sqrt(cells));
  const atMost = `${every(problem)} ${problem.noun} of at most ${counted(cells, 'cell')}`;
  if (covered.length === sizesUpTo(problem, cells).length) return atMost;
  const whole = covered.length === sizesUpTo(limitedTo(problem, maxSide), maxSide * maxSide).length;
  return whole ? upTo(problem, maxSide) : `${atMost} and sides up to ${maxSide}`;
}

function nearBlank(problem: GridProblem): Domain[] {
  const size = leastSize(problem);
  const grids = `${every(problem)} ${sizeName(size)} ${problem.noun}`;
  const domains: Domain[] = [];
  let lists = [everyGridAtDistance(problem, size, 0)];
  for (let flips = 1, total = lists[0].count; ; flips++, lists = []) {
    const list = everyGridAtDistance(problem, size, flips);
    total += list.count;
    if (total > DEFAULT_INPUTS || list.count === 0) return domains;
    domains.push(joined([...lists, list], `${grids} within ${counted(flips, 'flip')} of ${problem.blankName}`));
  }
}
