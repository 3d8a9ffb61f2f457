import { area, Grid } from '../../grid/grid.ts';
import { blanksOf, insideOf, type Space } from '../../grid/space.ts';
import type { InputList } from '../../model/input-kind.ts';
import { sum } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';

/** One list after the other. */
export function concatLists<T>(lists: readonly InputList<T>[]): InputList<T> {
  if (lists.length === 1) return { count: lists[0].count, inputAt: lists[0].inputAt };
  return {
    count: sum(lists.map((list) => list.count)),
    inputAt(index) {
      let rest = index;
      let list = 0;
      while (rest >= lists[list].count) rest -= lists[list++].count;
      return lists[list].inputAt(rest);
    },
  };
}

/** The places, in reading order, of the cells within the border. */
function freeCells(space: Space, size: Size): number[] {
  const { rows, cols } = insideOf(space, size);
  const { frame } = space;
  return Array.from(
    { length: rows * cols },
    (_, free) => (Math.floor(free / cols) + frame) * size.cols + (free % cols) + frame,
  );
}

export const countOfSize = (space: Space, size: Size): number => space.symbols.length ** area(insideOf(space, size));

/** Every grid of one size: the number's digits are its cells. */
export function everyGrid(space: Space, size: Size): InputList<Grid> {
  const free = freeCells(space, size);
  const { symbols } = space;
  return {
    count: countOfSize(space, size),
    inputAt(index) {
      const grid = new Grid(size.rows, size.cols, symbols);
      for (let rest = index, digit = free.length - 1; rest > 0; digit--) {
        const higher = symbols.length === 2 ? rest >>> 1 : Math.floor(rest / symbols.length);
        grid.cells[free[digit]] = rest - higher * symbols.length;
        rest = higher;
      }
      return grid;
    },
  };
}

/** Every grid of one size that differs from a blank one in exactly `flips` cells. */
export function everyGridAtDistance(space: Space, size: Size, flips: number): InputList<Grid> {
  const free = freeCells(space, size);
  const blanks = blanksOf(space, size);
  const kinds = space.symbols.length;
  // ways[k][n] is n choose k.
  const ways = [new Array<number>(free.length + 1).fill(1)];
  for (let chosen = 1; chosen <= flips; chosen++) {
    const row = [0];
    for (let cells = 1; cells <= free.length; cells++) row.push(row[cells - 1] + ways[chosen - 1][cells - 1]);
    ways.push(row);
  }
  const choices = ways[flips][free.length];
  return {
    count: blanks.length * choices * (kinds - 1) ** flips,
    inputAt(index) {
      const grid = blanks[index % blanks.length].copy();
      const rest = Math.floor(index / blanks.length);
      let choice = rest % choices;
      let changes = Math.floor(rest / choices);
      for (let left = flips, cell = free.length - 1; left > 0; left--, cell--) {
        while (ways[left][cell] > choice) cell--;
        choice -= ways[left][cell];
        grid.cells[free[cell]] = (grid.cells[free[cell]] + 1 + (changes % (kinds - 1))) % kinds;
        changes = Math.floor(changes / (kinds - 1));
      }
      return grid;
    },
  };
}
