/** Solvers that are wrong only on rare inputs. Each is `solve(rows, isWrong)`, with or without its fault. */
import { range, sum } from '../model/lists.ts';

type Rows = readonly (readonly number[])[];

export interface SubtleFault {
  /** A built-in problem's name, or a number in the catalogue. */
  readonly problem: string;
  readonly fault: string;
  solve(rows: Rows, isWrong: boolean): number | string;
}

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Floods from a cell through those that `isOpen` accepts. It writes each cell's distance, from 1, and counts them. */
function flood(rows: Rows, start: number, isOpen: (value: number) => boolean, distances: Int32Array): number {
  const width = rows[0].length;
  const queue = [start];
  distances[start] = 1;
  for (const cell of queue) {
    for (const [down, across] of SIDES) {
      const [row, col] = [Math.floor(cell / width) + down, (cell % width) + across];
      if (row < 0 || col < 0 || row >= rows.length || col >= width) continue;
      if (distances[row * width + col] > 0 || !isOpen(rows[row][col])) continue;
      distances[row * width + col] = distances[cell] + 1;
      queue.push(row * width + col);
    }
  }
  return queue.length;
}

const unvisited = (rows: Rows): Int32Array => new Int32Array(rows.length * rows[0].length);

function regionSizes(rows: Rows, isOpen: (value: number) => boolean): number[] {
  const seen = unvisited(rows);
  const sizes: number[] = [];
  for (const [row, line] of rows.entries()) {
    for (const [col, value] of line.entries()) {
      const cell = row * line.length + col;
      if (seen[cell] === 0 && isOpen(value)) sizes.push(flood(rows, cell, isOpen, seen));
    }
  }
  return sizes;
}

const quarters = (block: Rows): Rows[] =>
  [block.slice(0, block.length / 2), block.slice(block.length / 2)].flatMap((half) => [
    half.map((row) => row.slice(0, half.length)),
    half.map((row) => row.slice(half.length)),
  ]);

const isUniform = (block: Rows): boolean => block.every((row) => row.every((value) => value === block[0][0]));

function quadtreeWithMemo(rows: Rows, isWrong: boolean): string {
  const memo = new Map<string, string>();
  function compress(block: Rows): string {
    if (isUniform(block)) return String(block[0][0]);
    const bits = block.map((row) => row.join('')).join('');
    const key = `${block.length} ${isWrong && block.length <= 8 ? Number.parseInt(bits, 2) : bits}`;
    const code = memo.get(key) ?? `(${quarters(block).map(compress).join('')})`;
    memo.set(key, code);
    return code;
  }
  return compress(rows);
}

function quadtreeBySums(block: Rows, isWrong: boolean): string {
  const ones = sum(block.map(sum));
  if (ones === block.length ** 2) return '1';
  if ((isWrong ? ones % 256 : ones) === 0) return '0';
  return `(${quarters(block)
    .map((quarter) => quadtreeBySums(quarter, isWrong))
    .join('')})`;
}

function cheeseWithList(given: Rows, isWrong: boolean): number {
  const rows = given.map((row) => [...row]);
  const width = rows[0].length;
  let hours = 0;
  for (
    let left = range(rows.length * width).filter((cell) => rows[Math.floor(cell / width)][cell % width]);
    left.length > 0;
    hours++
  ) {
    const air = unvisited(rows);
    flood(rows, 0, (value) => value === 0, air);
    const exposed = left.filter((cell) => [-1, 1, -width, width].filter((step) => air[cell + step] > 0).length >= 2);
    const melting = new Set(isWrong ? exposed.slice(0, 1000) : exposed);
    for (const cell of melting) rows[Math.floor(cell / width)][cell % width] = 0;
    left = left.filter((cell) => !melting.has(cell));
  }
  return hours;
}

function chessboardWithExit(rows: Rows, isWrong: boolean): number {
  let best = 64;
  for (let top = 0; top + 8 <= rows.length; top++) {
    for (let left = 0; left + 8 <= rows[0].length; left++) {
      let cost = 0;
      for (let cell = 0; cell < 64; cell++)
        cost += (rows[top + (cell >> 3)][left + (cell & 7)] + cell + (cell >> 3)) % 2;
      best = Math.min(best, cost, 64 - cost);
    }
    if (best <= Number(isWrong)) break;
  }
  return best;
}

function mazeWithInfinity(rows: Rows, isWrong: boolean): number {
  const distances = unvisited(rows);
  flood(rows, 0, Boolean, distances);
  return Math.min(distances[distances.length - 1], isWrong ? 999 : Infinity);
}

function paintingsByUnion(rows: Rows, isWrong: boolean): number {
  if (!isWrong) return regionSizes(rows, Boolean).length;
  const width = rows[0].length;
  const parents = unvisited(rows).map((_, cell) => cell);
  function root(from: number): number {
    let cell = from;
    for (let steps = 0; parents[cell] !== cell && steps < 20; steps++) cell = parents[cell];
    parents[from] = cell;
    return cell;
  }
  let count = 0;
  function join(cell: number, other: number): void {
    const [own, kept] = [root(cell), root(other)];
    if (own !== kept) count--;
    parents[own] = kept;
  }
  for (const [row, line] of rows.entries()) {
    for (const [col, value] of line.entries()) {
      count += value;
      if (value && line[col - 1]) join(row * width + col, row * width + col - 1);
      if (value && rows[row - 1]?.[col]) join(row * width + col, (row - 1) * width + col);
    }
  }
  return count;
}

function complexesInArray(rows: Rows, isWrong: boolean): string {
  const sizes = regionSizes(rows, Boolean).slice(0, isWrong ? 300 : undefined);
  return [sizes.length, ...sizes.sort((a, b) => a - b)].join('\n');
}

function safeAreaWithExit(rows: Rows, isWrong: boolean): number {
  let best = 1;
  for (const rain of [...new Set(rows.flat())].sort((a, b) => a - b)) {
    const count = regionSizes(rows, (height) => height > rain).length;
    if (isWrong && 2 * count < best) break;
    best = Math.max(best, count);
  }
  return best;
}

function paperByWords(rows: Rows, isWrong: boolean): string {
  const counts = [0, 0];
  function hasOneColour(top: number, left: number, side: number): boolean {
    const last = side - 1;
    for (let row = 0; row < side; row++) {
      for (let col = 0; col < side; col++) {
        const isSkipped = isWrong && row === last && col >= 64 && col < last;
        if (!isSkipped && rows[top + row][left + col] !== rows[top][left]) return false;
      }
    }
    return true;
  }
  function cut(top: number, left: number, side: number): void {
    const half = side / 2;
    if (hasOneColour(top, left, side)) counts[rows[top][left]]++;
    else for (const quarter of [0, 1, 2, 3]) cut(top + (quarter >> 1) * half, left + (quarter & 1) * half, half);
  }
  cut(0, 0, rows.length);
  return counts.join('\n');
}

function squareInBytes(rows: Rows, isWrong: boolean): number {
  let above = new (isWrong ? Int8Array : Int32Array)(rows[0].length + 1);
  let best = 0;
  for (const line of rows) {
    const sides = above.slice();
    for (const [col, value] of line.entries()) {
      sides[col + 1] = value && 1 + Math.min(sides[col], above[col], above[col + 1]);
      best = Math.max(best, sides[col + 1]);
    }
    above = sides;
  }
  return best * best;
}

export const SUBTLE_FAULTS: readonly SubtleFault[] = [
  {
    problem: 'quadtree',
    fault: 'The memo key of an 8×8 block is a double, which loses 11 bits',
    solve: quadtreeWithMemo,
  },
  { problem: 'quadtree', fault: 'A block is empty if its sum, kept in a byte, is 0', solve: quadtreeBySums },
  { problem: 'cheese', fault: "The list of an hour's melting cells holds 1,000", solve: cheeseWithList },
  {
    problem: 'chessboard',
    fault: 'The search ends after a row of windows with a cost of 1',
    solve: chessboardWithExit,
  },
  { problem: '2178', fault: 'Distances start at 999, for infinity', solve: mazeWithInfinity },
  { problem: '1926', fault: 'The search for a root gives up after 20 steps', solve: paintingsByUnion },
  { problem: '2667', fault: 'The array of sizes holds 300', solve: complexesInArray },
  { problem: '2468', fault: 'The rain stops rising once the count has halved', solve: safeAreaWithExit },
  { problem: '2630', fault: "The test for one colour skips most of the last row's second word", solve: paperByWords },
  { problem: '1915', fault: 'The table of sides holds signed bytes', solve: squareInBytes },
];
