import type { Grid } from './grid.ts';

/** How a grid is written as text. */
export interface TextFormat {
  /** What the first line holds. */
  readonly header: 'rows cols' | 'cols rows' | 'side' | 'none';
  /** Whether a space stands between the cells of a row. */
  readonly spaced: boolean;
}

const LINE_FEED = 10;

/** The grid as a judge would send it: LF, no trailing spaces, a final newline. */
export function writeGrid({ format }: { readonly format: TextFormat }, grid: Grid): string {
  const header = {
    'rows cols': `${grid.rows} ${grid.cols}\n`,
    'cols rows': `${grid.cols} ${grid.rows}\n`,
    side: `${grid.rows}\n`,
    none: '',
  }[format.header];
  return header + writeRows(grid, format.spaced);
}

/** The text is built as bytes, since arrays of symbols would take many times its time and memory. */
function writeRows({ rows, cols, cells, symbols }: Grid, spaced: boolean): string {
  const encoded = symbols.map((symbol) => Buffer.from(spaced ? `${symbol} ` : symbol));
  const widest = Math.max(...encoded.map(({ length }) => length));
  const text = Buffer.allocUnsafe(rows * (cols * widest + 1));
  let length = 0;
  const firstBytes = Uint8Array.from(encoded, (bytes) => bytes[0]);
  for (let row = 0, cell = 0; row < rows; row++) {
    // The largest grids have one byte for each cell, and the general loop takes several times as long.
    if (widest === 1) for (let col = 0; col < cols; col++) text[length++] = firstBytes[cells[cell++]];
    else {
      for (let col = 0; col < cols; col++) {
        const bytes = encoded[cells[cell++]];
        for (let place = 0; place < bytes.length; place++) text[length++] = bytes[place];
      }
    }
    // The line's end takes the place of its last space.
    if (spaced && cols > 0) length--;
    text[length++] = LINE_FEED;
  }
  return text.toString('utf8', 0, length);
}
