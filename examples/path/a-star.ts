import type { Cell, Grid } from 'gridproof';

export interface Trip {
  map: Grid;
  start: Cell;
  goal: Cell;
  diagonal: boolean;
}

export function neighbours({ map, diagonal }: Trip, { row, col }: Cell): Cell[] {
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ row: row + down, col: col + across })));
  return steps.filter((to) => map.at(to.row, to.col) === '.' && (diagonal || to.row === row || to.col === col));
}

/** The fewest steps from the start to the goal, or -1. `estimate` must never be more than the steps that are left. */
export function aStar(trip: Trip, estimate: (down: number, across: number) => number): number {
  const { map, start, goal } = trip;
  const least = new Array<number>(map.rows * map.cols).fill(Infinity);
  // The open cells, by their steps so far plus the estimate.
  const open: { cell: Cell; steps: number }[][] = [[{ cell: start, steps: 0 }]];
  for (let total = 0; total < open.length; total++) {
    for (let next = open[total]?.pop(); next; next = open[total].pop()) {
      const { cell, steps } = next;
      if (cell.row === goal.row && cell.col === goal.col) return steps;
      for (const to of neighbours(trip, cell)) {
        if (steps + 1 >= least[to.row * map.cols + to.col]) continue;
        least[to.row * map.cols + to.col] = steps + 1;
        const guess = Math.max(total, steps + 1 + estimate(Math.abs(goal.row - to.row), Math.abs(goal.col - to.col)));
        open[guess] ??= [];
        open[guess].push({ cell: to, steps: steps + 1 });
      }
    }
  }
  return -1;
}

export const rightAStar = (trip: Trip): number =>
  aStar(trip, trip.diagonal ? Math.max : (down, across) => down + across);

/** With diagonal steps, the sum of the two distances is too high an estimate. */
export const wrongAStar = (trip: Trip): number => aStar(trip, (down, across) => down + across);
