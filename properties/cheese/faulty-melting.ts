import type { Grid } from '../../grid/grid.ts';

/** The steps of a usual solution, any of which a mistake replaces. Each marks cells with 1. */
export interface Steps {
  /** `before` is the last hour's outside air, together with the cells that melted then. */
  outside(board: Grid, before?: Uint8Array): Uint8Array;
  melting(board: Grid, outside: Uint8Array): number[];
}

export const sidesOf = ({ cols }: Grid): number[] => [-cols, cols, -1, 1];

/** A step that wraps round an edge lands on the border, which is outside air anyway. */
export function flood(board: Grid, steps = sidesOf(board), queueSize = Infinity): Uint8Array {
  const outside = new Uint8Array(board.cells.length);
  outside[0] = 1;
  const queue = [0];
  for (const cell of queue) {
    for (const step of steps) {
      const next = cell + step;
      if (next < 0 || next >= outside.length || board.cells[next] || outside[next] || queue.length >= queueSize)
        continue;
      outside[next] = 1;
      queue.push(next);
    }
  }
  return outside;
}

/** Scans in reading order. `onMelt` sees each cell before the next is looked at. */
export function scan(
  { cells, cols }: Grid,
  outside: Uint8Array,
  melts = (sides: number): boolean => sides >= 2,
  onMelt?: (cell: number) => void,
): number[] {
  const melting: number[] = [];
  for (let cell = cells.indexOf(1); cell >= 0; cell = cells.indexOf(1, cell + 1)) {
    if (!melts(outside[cell - cols] + outside[cell + cols] + outside[cell - 1] + outside[cell + 1])) continue;
    melting.push(cell);
    onMelt?.(cell);
  }
  return melting;
}

/** A solver that counts the hours until nothing melts any more. */
export function meltingWith({
  outside = (board) => flood(board),
  melting = scan,
}: Partial<Steps>): (grid: Grid) => number {
  return (grid) => {
    const board = grid.copy();
    let air: Uint8Array | undefined;
    for (let hours = 0; ; hours++) {
      air = outside(board, air);
      const cells = melting(board, air);
      if (cells.length === 0) return hours;
      for (const cell of cells) {
        board.cells[cell] = 0;
        air[cell] = 1;
      }
    }
  };
}
