import type { Grid } from '../grid/grid.ts';

type Board = string[][];
type Cell = [row: number, col: number];

const SIDES = [
  { down: -1, across: 0 },
  { down: 1, across: 0 },
  { down: 0, across: -1 },
  { down: 0, across: 1 },
];

/** Which cells are air joined to the border through sides. The border is all air, so a corner reaches it all. */
export function outsideAir(board: Board): boolean[][] {
  const outside = board.map((line) => line.map(() => false));
  outside[0][0] = true;
  const reached = [{ row: 0, col: 0 }];
  for (const cell of reached) {
    for (const { down, across } of SIDES) {
      const row = cell.row + down;
      const col = cell.col + across;
      if (row < 0 || col < 0 || row >= board.length || col >= board[0].length) continue;
      if (board[row][col] === '1' || outside[row][col]) continue;
      outside[row][col] = true;
      reached.push({ row, col });
    }
  }
  return outside;
}

/** The cheese cells with two or more sides on outside air. */
export function meltingCells(board: Board): Cell[] {
  const outside = outsideAir(board);
  const melting: Cell[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      if (board[row][col] !== '1') continue;
      let sidesOnAir = 0;
      for (const { down, across } of SIDES) if (outside[row + down][col + across]) sidesOnAir++;
      if (sidesOnAir >= 2) melting.push([row, col]);
    }
  }
  return melting;
}

/** For each hour, the cells that melt in it. */
export function meltHourByHour(grid: Grid): Cell[][] {
  const board = grid.toArrays();
  const hours: Cell[][] = [];
  while (board.some((line) => line.includes('1'))) {
    const melting = meltingCells(board);
    for (const [row, col] of melting) board[row][col] = '0';
    hours.push(melting);
  }
  return hours;
}

/** The hours until all cheese is gone, straight from the statement. */
export function cheeseOracle(grid: Grid): number {
  return meltHourByHour(grid).length;
}
