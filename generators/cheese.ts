import type { Grid } from '../grid/grid.ts';
import type { Family, Sweep } from '../grid/problem.ts';
import { wholeOf } from '../grid/transform.ts';
import { anyBox, fill, inset, placeBox, put, STEPS, speckle, squareAt } from './random/canvas.ts';
import { maze, rings, spiral } from './random/families.ts';

const AIR = 0;
const CHEESE = 1;

/** A hollow ring that air enters by a corridor, at the given cell. From the middle, a flood has its widest front. */
function roomEnteredAt(canvas: Grid, row: number, col: number): void {
  canvas.cells.fill(CHEESE);
  fill(canvas, inset(wholeOf(canvas), 1), AIR);
  fill(canvas, { top: 0, left: col - 1, rows: row, cols: 3 }, (_, across) => (across === 1 ? AIR : CHEESE));
}

export const cheeseFamilies: Record<string, Family> = {
  rings,
  spiral,
  maze,
  /** Lumps that a wandering brush leaves. */
  blobs(canvas, random) {
    for (let blobs = random.int(1, 3); blobs > 0; blobs--) {
      let { top, left } = anyBox(canvas, random);
      const brush = random.int(1, Math.ceil(Math.min(canvas.rows, canvas.cols) / 3));
      for (let dabs = random.int(2, canvas.rows + canvas.cols); dabs > 0; dabs--) {
        fill(canvas, squareAt(top, left, brush), CHEESE);
        top += random.int(-1, 1) * Math.ceil(brush / 2);
        left += random.int(-1, 1) * Math.ceil(brush / 2);
      }
    }
  },
  severalHoles(canvas, random) {
    const block = random.chance(0.5) ? wholeOf(canvas) : anyBox(canvas, random, 3);
    fill(canvas, block, CHEESE);
    const core = inset(block, 1);
    if (core.rows < 1 || core.cols < 1) return;
    const side = (most: number): number => random.int(1, Math.ceil(most / 3));
    for (let holes = random.int(1, 8); holes > 0; holes--) {
      const hole = placeBox(core, { rows: side(core.rows), cols: side(core.cols) }, random);
      fill(canvas, { ...hole, top: core.top + hole.top, left: core.left + hole.left }, AIR);
    }
  },
  /** Outlines one cell thick, which cross and so make rooms. */
  thinWalls(canvas, random) {
    for (let rooms = random.int(1, 4); rooms > 0; rooms--) {
      const { top, left, rows, cols } = anyBox(canvas, random, 3);
      for (const row of [top, top + rows - 1]) fill(canvas, { top: row, left, rows: 1, cols }, CHEESE);
      for (const col of [left, left + cols - 1]) fill(canvas, { top, left: col, rows, cols: 1 }, CHEESE);
    }
  },
  /** Diamonds: their walls touch only at corners, which air does not pass. */
  diagonalWalls(canvas, random) {
    const { top, left, rows, cols } = anyBox(canvas, random, 3);
    const radius = random.int(1, Math.max(1, Math.min(canvas.rows, canvas.cols) >> 1));
    const gap = random.int(2, 4);
    fill(canvas, wholeOf(canvas), (row, col) => {
      const distance = Math.abs(row - top - (rows >> 1)) + Math.abs(col - left - (cols >> 1));
      return Number(distance <= radius && (radius - distance) % gap === 0);
    });
    speckle(canvas, random, random.int(0, 4));
  },
  room(canvas, random) {
    const nearMiddle = (side: number): number => random.int(side >> 2, side - 1 - (side >> 2));
    roomEnteredAt(canvas, nearMiddle(canvas.rows), nearMiddle(canvas.cols));
    speckle(canvas, random, random.int(0, 3));
  },
  /** A block with bent tunnels, dug in from any side. */
  pockets(canvas, random) {
    canvas.cells.fill(CHEESE);
    for (let tunnels = random.int(1, 3); tunnels > 0; tunnels--) {
      let heading = random.int(0, 3);
      const entry = (step: number, side: number): number =>
        step === 0 ? random.int(0, side - 1) : step > 0 ? 0 : side - 1;
      let row = entry(STEPS[heading][0], canvas.rows);
      let col = entry(STEPS[heading][1], canvas.cols);
      for (let legs = random.int(1, 4); legs > 0; legs--, heading = (heading + random.pick([1, 3])) % 4) {
        const [down, across] = STEPS[heading];
        const length = random.int(1, Math.ceil((down === 0 ? canvas.cols : canvas.rows) / 2));
        for (let step = 0; step < length; step++, row += down, col += across) put(canvas, row, col, AIR);
        put(canvas, row, col, AIR);
      }
    }
  },
};

/** A 3×3 block outlasts a lone cell, so losing any part of it changes the answer. */
const smallBlock = (canvas: Grid, top: number, left: number): void => fill(canvas, squareAt(top, left, 3), CHEESE);

export const cheeseCorners: Record<string, (canvas: Grid) => void> = {
  'hollow-ring'(canvas) {
    canvas.cells.fill(CHEESE);
    fill(canvas, inset(wholeOf(canvas), 1), AIR);
  },
  'room-entered-in-the-middle': (canvas) => roomEnteredAt(canvas, canvas.rows >> 1, canvas.cols >> 1),
  'last-block': (canvas) => smallBlock(canvas, canvas.rows - 3, canvas.cols - 3),
  /** Very many cells that melt in one hour. */
  comb: (canvas) => fill(canvas, wholeOf(canvas), (row) => (row % 2 === 0 ? CHEESE : AIR)),
};

export const cheeseSweeps: Record<string, Sweep> = {
  'small-block': { extent: 3, cost: 6, draw: smallBlock },
  'growing-block': {
    extent: 1,
    cost: 40,
    draw: (canvas, row, col) => fill(canvas, { top: 0, left: 0, rows: row + 1, cols: col + 1 }, CHEESE),
  },
};
