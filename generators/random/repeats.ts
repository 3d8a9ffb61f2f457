/** Families in which one piece comes again and again, unchanged or nearly so. */
import { Grid } from '../../grid/grid.ts';
import type { Family } from '../../grid/problem.ts';
import { applySymmetry, SYMMETRIES, type Symmetry } from '../../grid/symmetries.ts';
import { cellAt, invert, paint, wholeOf } from '../../grid/transform.ts';
import { range } from '../../model/lists.ts';
import type { Random } from '../../model/random.ts';
import { anySymbol, fill, speckle, squareAt } from './canvas.ts';
import { biased, nestedBlocks, rings, sparse, uniform } from './families.ts';

/** The side of the greatest tile: room for a ring, its hole and a gap around it. */
const MOST_TILE_SIDE = 6;
/** The copies of a block come in this many versions at most, so that equal ones occur too. */
const MOST_VERSIONS = 6;

/** A small tile over the whole canvas, which makes hundreds or thousands of regions or holes. */
export const tiles: Family = (canvas, random) => {
  const tile = new Grid(random.int(1, MOST_TILE_SIDE), random.int(1, MOST_TILE_SIDE), canvas.symbols);
  random.pick([uniform, biased, sparse, rings])(tile, random);
  // A line between the tiles keeps their regions apart.
  const gap = random.pick([0, 1, 1]);
  const line = anySymbol(canvas, random);
  fill(canvas, wholeOf(canvas), (row, col) => {
    const [down, across] = [row % (tile.rows + gap), col % (tile.cols + gap)];
    return down < tile.rows && across < tile.cols ? cellAt(tile, down, across) : line;
  });
  speckle(canvas, random, random.pick([0, 0, 1, 2]));
};

/** A function that exchanges two of `count` places, and leaves the others. */
function anyExchange(count: number, random: Random): (place: number) => number {
  const [a, b] = [random.int(0, count - 1), random.int(0, count - 1)];
  return (place) => (place === a ? b : place === b ? a : place);
}

/** Ways to change a square block so that a careless key or hash stays the same. */
const CHANGES: Record<string, (block: Grid, random: Random) => Grid> = {
  aCellOrTwo(block, random) {
    const changed = block.copy();
    speckle(changed, random, random.int(1, 2));
    return changed;
  },
  symmetry: (block, random) => applySymmetry(random.pick(Object.keys(SYMMETRIES) as Symmetry[]), block),
  inverse: invert,
  twoCells(block, random) {
    const from = anyExchange(block.cells.length, random);
    return paint(block, block.symbols, (row, col) => block.cells[from(row * block.cols + col)]);
  },
  twoRows(block, random) {
    const from = anyExchange(block.rows, random);
    return paint(block, block.symbols, (row, col) => cellAt(block, from(row), col));
  },
  twoColumns(block, random) {
    const from = anyExchange(block.cols, random);
    return paint(block, block.symbols, (row, col) => cellAt(block, row, from(col)));
  },
  /** Half a turn of the rows or the columns exchanges the block's quarters. */
  shifted(block, random) {
    const [down, across] = range(2).map(() => random.pick([0, 1, block.rows >> 1]));
    return paint(block, block.symbols, (row, col) =>
      cellAt(block, (row + down) % block.rows, (col + across) % block.cols),
    );
  },
};

/** Blocks that are equal but for a cell or two, or are each other's mirror or permutation. */
export const nearCopies: Family = (canvas, random) => {
  const longest = Math.max(canvas.rows, canvas.cols);
  // The blocks line up with those of a solver that cuts the grid in halves or in thirds.
  const parts = longest % 3 === 0 ? 3 : 2;
  const side = Math.min(canvas.rows, canvas.cols, Math.max(2, Math.ceil(longest / parts ** random.int(1, 4))));
  const block = new Grid(side, side, canvas.symbols);
  random.pick([uniform, uniform, biased, sparse, nestedBlocks])(block, random);
  const others = range(random.int(0, MOST_VERSIONS - 2)).map(() => random.pick(Object.values(CHANGES))(block, random));
  const versions = [block, CHANGES.aCellOrTwo(block, random), ...others];
  for (let top = 0; top < canvas.rows; top += side) {
    for (let left = 0; left < canvas.cols; left += side) {
      const version = random.pick(versions);
      fill(canvas, squareAt(top, left, side), (row, col) => cellAt(version, row, col));
    }
  }
};
