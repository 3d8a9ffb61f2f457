/** The bare grid as a kind of input: it hands the engine the generators, the shrink passes and the reader. */

import { area, Grid, keyOf, longestSide, sizeName } from '../grid/grid.ts';
import type { GridProblem } from '../grid/problem.ts';
import { readGrid } from '../grid/read.ts';
import {
  greatestSize,
  hasRule,
  isLegal,
  leastSize,
  limitedTo,
  marksOf,
  nearestBlank,
  obeysRule,
} from '../grid/space.ts';
import { flip } from '../grid/transform.ts';
import { writeGrid } from '../grid/write.ts';
import type { InputDisplay, InputKind, InputList, NamedInput } from '../model/input-kind.ts';
import { packPicture } from '../model/picture.ts';
import { cornerCases, largeCornerCases } from './listed/corners.ts';
import { domainsOf } from './listed/domains.ts';
import { sweepsOf } from './listed/sweeps.ts';
import { mutateGrid } from './mutate/grid.ts';
import { oncePerSide } from './once-per-side.ts';
import { checkRule, generateGrid } from './random/generate-grid.ts';
import { sideRanges } from './random/sizes.ts';
import { gridOrder } from './shrink/order.ts';
import { simplerGrids } from './shrink/simpler-grids.ts';
import { sampleBelow, smallerGrids } from './shrink/smaller-grids.ts';

/** Up to this area every cell is flipped in turn. In a larger grid, only the first marks are. */
const MOST_FLIPPED_AREA = 256;
const MOST_FLIPPED_MARKS = 64;
/** Each flip is a copy of the grid, and all of them together hold at most this many cells. */
const MOST_FLIPPED_CELLS = 2 ** 24;

function gridDisplay(problem: GridProblem): InputDisplay<Grid> {
  const { explain } = problem;
  const ranges = sideRanges(problem);
  return {
    noun: 'grid',
    sizeLimits: { least: sizeName(leastSize(problem)), greatest: sizeName(greatestSize(problem)) },
    sizeRanges: ranges.map(({ name }) => name),
    sizeRangeOf: (grid) => (ranges.find(({ upTo }) => longestSide(grid) <= upTo) ?? ranges[ranges.length - 1]).name,
    sizeName: (grid) => `${sizeName(grid)} grid`,
    countValues: area,
    countMarks: (grid) => nearestBlank(problem, grid).markCount,
    picture: (grid) => packPicture(grid, problem.draw(grid)),
    explain: explain && ((grid, actual) => packPicture(grid, explain(grid, actual))),
    flips(grid) {
      const isSmall = area(grid) <= MOST_FLIPPED_AREA;
      const most = Math.min(MOST_FLIPPED_MARKS, Math.floor(MOST_FLIPPED_CELLS / area(grid)));
      const cells = isSmall ? grid.cells.keys() : marksOf(problem, grid).slice(0, most);
      return Array.from(cells, (cell) => ({ cell, input: flip(grid, cell) }));
    },
  };
}

/** A grid that has crossed between processes has lost its methods, so it is built again. */
function gridFrom(value: unknown): Grid {
  const { rows, cols, symbols, cells } = value as Grid;
  if (!cells) throw new Error('a Grid');
  return new Grid(rows, cols, symbols, cells);
}

/** Names the sizes that `generateUpTo` leaves out, so that nobody takes a pass to cover them. */
function sizesLeftOut(problem: GridProblem, maxSide: number): string[] {
  const [generated, legal] = [limitedTo(problem, maxSide), problem].map((space) => sizeName(greatestSize(space)));
  if (maxSide !== problem.generateUpTo || generated === legal) return [];
  return [
    `Grids above ${generated}, up to ${legal}, were left out, since the problem sets generateUpTo. Without that they run too, as far as the time allows.`,
  ];
}

export function gridKind(problem: GridProblem, maxSide = Infinity): InputKind<Grid> {
  const space = limitedTo(problem, maxSide);
  const legalOnly = <List extends InputList<Grid | undefined>>(
    list: List,
  ): Omit<List, 'inputAt'> & InputList<Grid | undefined> => ({
    ...list,
    inputAt(index) {
      const grid = list.inputAt(index);
      return grid && obeysRule(space, grid) ? grid : undefined;
    },
  });
  // Several phases of a run ask for the corner cases.
  let corners: readonly NamedInput<Grid>[] | undefined;
  return {
    ...gridDisplay(problem),
    ...gridOrder(space),
    leastSide: longestSide(leastSize(problem)),
    generateUpTo: problem.generateUpTo,
    mostValues: area(greatestSize(space)),
    notes: sizesLeftOut(problem, maxSide),
    longestSide,
    limitedTo: oncePerSide((side) => gridKind(problem, side)),

    key: keyOf,
    copy: (grid) => grid.copy(),
    equals: (a, b) => a.equals(b),
    fromValue: gridFrom,
    isLegal: (grid) => isLegal(space, grid),
    read: (text, source) => readGrid(problem, text, source),
    write: (grid) => writeGrid(problem, grid),

    checkRules: () => checkRule(space),
    generate: (scale, random) => generateGrid(space, scale, random),
    generateGreatest(random) {
      const { rows, cols } = greatestSize(space);
      // A rule may reject every grid of the greatest size, and the generator then needs the others.
      return generateGrid(hasRule(space) ? space : { ...space, heights: [rows], widths: [cols] }, 'largest', random);
    },
    mutate: (grid, random, toGreatest) => mutateGrid(space, grid, random, toGreatest),
    corners() {
      corners ??= cornerCases(space);
      return corners;
    },
    largeCorners: () => largeCornerCases(space),
    sweeps: (seed) => sweepsOf(space, seed).map(legalOnly),
    domains: (deep) => domainsOf(problem, maxSide, deep).map(legalOnly),

    simpler: (grid, resume) => simplerGrids(space, grid, resume),
    smallerThan: (grid) => smallerGrids(space, grid).map(legalOnly),
    sampleBelow: (grid, done) => sampleBelow(space, grid, done),
  };
}
