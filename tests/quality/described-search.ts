/** Searches that the solutions in described-catalogue.ts and described-own.ts share. Cells are [row, col]. */
export const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export const cellsWhere = (rows, isWanted) =>
  rows.flatMap((row, r) => row.flatMap((value, c) => (isWanted(value, r, c) ? [[r, c]] : [])));

/** The fewest steps from any start to each cell, or Infinity. `canEnter` gets a cell's value, the steps and the cell. */
export function distances(rows, starts, canEnter, steps = SIDES) {
  const found = rows.map((row) => row.map(() => Infinity));
  const queue = [...starts];
  for (const [r, c] of starts) found[r][c] = 0;
  for (const [row, col] of queue) {
    for (const [down, across] of steps) {
      const [r, c, next] = [row + down, col + across, found[row][col] + 1];
      if (found[r]?.[c] !== Infinity || !canEnter(rows[r][c], next, r, c)) continue;
      found[r][c] = next;
      queue.push([r, c]);
    }
  }
  return found;
}

export function countRegions(rows, isInside) {
  const seen = rows.map((row) => row.map((value) => !isInside(value)));
  let regions = 0;
  for (const start of cellsWhere(rows, isInside)) {
    if (seen[start[0]][start[1]]) continue;
    regions++;
    for (const stack = [start]; stack.length > 0; ) {
      const [r, c] = stack.pop();
      if (seen[r]?.[c] !== false) continue;
      seen[r][c] = true;
      for (const [down, across] of SIDES) stack.push([r + down, c + across]);
    }
  }
  return regions;
}

export const orMinusOne = (number) => (Number.isFinite(number) ? number : -1);
