import type { Grid } from './grid.ts';

/** How a grid is written as text. */
export interface TextFormat {
  /** What the first line holds. */
  readonly header: 'rows cols' | 'cols rows' | 'side' | 'none';
  /** Whether a space stands between the cells of a row. */
  readonly spaced: boolean;
}

/** The grid as a judge would send it: LF, no trailing spaces, a final newline. */
export function writeGrid({ format }: { readonly format: TextFormat }, grid: Grid): string {
  const header = {
    'rows cols': `${grid.rows} ${grid.cols}\n`,
    'cols rows': `${grid.cols} ${grid.rows}\n`,
    side: `${grid.rows}\n`,
    none: '',
  }[format.header];
  const rows = grid.toArrays().map((row) => row.join(format.spaced ? ' ' : ''));
  return `${header}${rows.join('\n')}\n`;
}
