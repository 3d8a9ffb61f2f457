/**
 * Quadtree compression in O(N²), bottom-up.
 *
 * A block is uniform exactly when its four quarters are uniform in one digit, so each block is decided from
 * four values and no pixel is read twice. Blocks are kept as bit sets of the digits that they hold, which makes
 * that decision a single OR. The code is then written from the top, entering only mixed blocks.
 */
import type { Grid } from '../grid/grid.ts';

const MAX_SIDE = 64;
const MIXED = 0b11;
const OPEN = 0x28;
const CLOSE = 0x29;
const ZERO = 0x30;

// Allocating costs more than solving, so the buffers are kept.
/** The level that is `side` blocks wide starts at `side²`. A block has bit 0 if it holds a 0, bit 1 for a 1. */
const blocks = new Uint8Array(MAX_SIDE * MAX_SIDE);
const code = Buffer.alloc(2 * MAX_SIDE * MAX_SIDE);

function summarize(pixels: Uint8Array, size: number): void {
  let block = (size * size) >> 2;
  for (let row = 0; row < size; row += 2) {
    for (let pixel = row * size, end = pixel + size; pixel < end; pixel += 2) {
      const ones = pixels[pixel] + pixels[pixel + 1] + pixels[pixel + size] + pixels[pixel + size + 1];
      // Bit 1 unless there are no ones; bit 0 unless there are four.
      blocks[block++] = (((ones + 3) >> 2) << 1) | (1 - (ones >> 2));
    }
  }
  for (let side = size >> 1; side > 1; side >>= 1) {
    block = (side * side) >> 2;
    for (let row = 0; row < side; row += 2) {
      for (let part = (side + row) * side; part < (side + row + 1) * side; part += 2) {
        blocks[block++] = blocks[part] | blocks[part + 1] | blocks[part + side] | blocks[part + side + 1];
      }
    }
  }
}

/** Writes the code of one block of the level that is `side` wide, and returns where it ends. */
function write(pixels: Uint8Array, size: number, side: number, row: number, col: number, start: number): number {
  const digits = blocks[(side + row) * side + col];
  if (digits !== MIXED) {
    code[start] = ZERO + (digits >> 1);
    return start + 1;
  }
  if (2 * side < size) return writeQuarters(pixels, size, 2 * side, 2 * row, 2 * col, start);
  const pixel = 2 * (row * size + col);
  code[start] = OPEN;
  code[start + 1] = ZERO + pixels[pixel];
  code[start + 2] = ZERO + pixels[pixel + 1];
  code[start + 3] = ZERO + pixels[pixel + size];
  code[start + 4] = ZERO + pixels[pixel + size + 1];
  code[start + 5] = CLOSE;
  return start + 6;
}

/** Only this recurses, so the smallest blocks, which are most of them, cost no call. */
function writeQuarters(
  pixels: Uint8Array,
  size: number,
  side: number,
  top: number,
  left: number,
  start: number,
): number {
  let end = start;
  code[end++] = OPEN;
  for (let quarter = 0; quarter < 4; quarter++)
    end = write(pixels, size, side, top + (quarter >> 1), left + (quarter & 1), end);
  code[end] = CLOSE;
  return end + 1;
}

/** The image's quadtree code. */
export function solveQuadtree({ rows: size, cells: pixels }: Grid): string {
  if (size > MAX_SIDE) throw new RangeError(`an image's side is at most ${MAX_SIDE}`);
  if (size === 1) return String(pixels[0]);
  summarize(pixels, size);
  return code.toString('latin1', 0, write(pixels, size, 1, 0, 0, 0));
}
