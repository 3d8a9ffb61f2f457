import { type Grid, sizeName } from '../../grid/grid.ts';
import { quartersOf, wholeOf } from '../../grid/transform.ts';
import type { Box, CellClass, Drawing, Outline } from '../../model/picture.ts';
import { counted, cut } from '../../model/wording.ts';
import { quadtreeOracle } from '../../oracles/quadtree.ts';

export const PIXELS: CellClass[] = [
  { glyph: '0', label: '', tone: 'empty' },
  { glyph: '1', label: '', tone: 'solid' },
];

/** In a larger image, a box round each single pixel would hide the partition. */
const OUTLINED_PIXELS_UP_TO = 16;

interface Block {
  readonly box: Box;
  /** Where its own code starts and ends in the whole. */
  readonly start: number;
  readonly end: number;
}

/** Every block of a right code, each after the blocks within it. */
function blocksOf(code: string, box: Box, start = 0): Block[] {
  if (code[start] !== '(') return [{ box, start, end: start + 1 }];
  const blocks: Block[] = [];
  let end = start + 1;
  for (const quarter of quartersOf(box)) {
    blocks.push(...blocksOf(code, quarter, end));
    end = blocks[blocks.length - 1].end;
  }
  return [...blocks, { box, start, end: end + 1 }];
}

/** The partition into uniform blocks, and the first block in which `actual` goes wrong. */
export function explainQuadtree(grid: Grid, actual?: string): Drawing {
  const code = quadtreeOracle(grid);
  const blocks = blocksOf(code, wholeOf(grid));
  const leaves = blocks.filter(({ start, end }) => end === start + 1).map(({ box }) => box);
  const boxes: Outline[] = leaves.filter((box) => box.rows > 1 || grid.rows <= OUTLINED_PIXELS_UP_TO);
  let caption = `The image falls into ${counted(leaves.length, 'uniform block')}.`;
  if (actual !== undefined && actual !== code) {
    let at = 0;
    while (actual[at] === code[at]) at++;
    const { box, start, end } =
      blocks.find((block) => block.start <= at && at < block.end) ?? blocks[blocks.length - 1];
    boxes.push({ ...box, focus: true });
    caption +=
      ` The codes first differ at character ${at + 1}, in the ${sizeName(box)} block at row ${box.top + 1},` +
      ` column ${box.left + 1}, whose code is ${cut(code.slice(start, end), 40)}.`;
  }
  return { legend: PIXELS, frames: [{ caption, cells: grid.cells, boxes }] };
}
