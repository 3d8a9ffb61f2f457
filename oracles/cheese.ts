import type { Grid } from '../grid/grid.ts';

type Board = string[][];
type Cell = { row: number; col: number };

const DOWN = [-1, 1, 0, 0];
const ACROSS = [0, 0, -1, 1];

/** Which cells are air joined to the border through sides. The border is all air, so a corner reaches it all. */
export function outsideAir(board: Board): boolean[][] {
  const outside = board.map((line) => new Array<boolean>(line.length).fill(false));
  outside[0][0] = true;
  const toVisit: Cell[] = [{ row: 0, col: 0 }];
  for (let cell = toVisit.pop(); cell; cell = toVisit.pop()) {
    for (let side = 0; side < 4; side++) {
      const row = cell.row + DOWN[side];
      const col = cell.col + ACROSS[side];
      if (row < 0 || col < 0 || row >= board.length || col >= board[row].length) continue;
      if (outside[row][col] === true || board[row][col] === '1') continue;
      outside[row][col] = true;
      toVisit.push({ row, col });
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
      for (let side = 0; side < 4; side++) if (outside[row + DOWN[side]][col + ACROSS[side]] === true) sidesOnAir++;
      if (sidesOnAir >= 2) melting.push({ row, col });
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
    for (const { row, col } of melting) board[row][col] = '0';
    hours.push(melting);
  }
  return hours;
}

/** The hours until all cheese is gone, straight from the statement. */
export function cheeseOracle(grid: Grid): number {
  return meltHourByHour(grid).length;
}
