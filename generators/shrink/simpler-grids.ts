import { type Grid, keyOf } from '../../grid/grid.ts';
import { isLegal, marksOf } from '../../grid/space.ts';
import { differences } from '../../grid/transform.ts';
import { framed, unframed } from '../canvas.ts';
import type { Source } from '../draw-grid.ts';
import { clearAll, clearBlocks, clearPairs, lowerSymbols, reorient, slide } from './cell-moves.ts';
import type { Move, Specimen } from './move.ts';
import { compare } from './order.ts';
import {
  cropToMarks,
  dropLineAndFlip,
  dropLines,
  halve,
  reshape,
  takeBlock,
  tryLeastSize,
  trySmallGrids,
} from './size-moves.ts';

/** Cheap and far-reaching moves first. The later ones wait until those stall. */
export const MOVES: Readonly<Record<string, Move>> = {
  tryLeastSize,
  clearAll,
  cropToMarks,
  takeBlock,
  halve,
  dropLines,
  clearBlocks,
  lowerSymbols,
  reorient,
  slide,
  reshape,
  trySmallGrids,
  dropLineAndFlip,
  clearPairs,
};

/** How a grid was reached. It is never changed, so shrinking a grid twice gives the same candidates. */
export interface Trail {
  readonly parent?: Trail;
  /** The parent's candidates, numbered. Those up to `upTo` had been tried when this grid was taken. */
  readonly tried: ReadonlyMap<string, number>;
  readonly upTo: number;
  /** Clearing goes on where it helped: to start again after each block would take quadratic time. */
  readonly resume?: { readonly move: Move; readonly after: number };
}

function wasTried(key: string, last: Trail | undefined): boolean {
  for (let trail = last; trail; trail = trail.parent) {
    if ((trail.tried.get(key) ?? Infinity) <= trail.upTo) return true;
  }
  return false;
}

export function specimenOf(source: Source, whole: Grid): Specimen {
  const grid = unframed(source, whole);
  const blank = unframed(source, marksOf(source, whole).blank);
  const inside = (sides: readonly number[]): number[] => sides.map((side) => side - 2 * source.frame);
  return {
    source,
    grid,
    blank,
    marks: differences(grid, blank),
    heights: inside(source.heights),
    widths: inside(source.widths),
  };
}

/** Every move's candidates that pass the one gate: legal, strictly simpler, and not tried before. */
export function* simplerGrids(source: Source, grid: Grid, trail?: Trail): Generator<[Grid, Trail]> {
  const specimen = specimenOf(source, grid);
  const tried = new Map<string, number>();
  const passes = Object.values(MOVES).map((move) => ({ move, after: -1 }));
  for (const { move, after } of trail?.resume ? [trail.resume, ...passes] : passes) {
    let place = -1;
    for (const make of move(specimen)) {
      const inside = ++place > after ? make() : undefined;
      if (!inside) continue;
      const candidate = framed(source, inside);
      if (!isLegal(source, candidate) || compare(source, candidate, grid) >= 0) continue;
      const key = keyOf(candidate);
      if (tried.has(key) || wasTried(key, trail)) continue;
      tried.set(key, tried.size);
      const resume = move === clearBlocks ? { move, after: place } : undefined;
      yield [candidate, { parent: trail, tried, upTo: tried.size - 1, resume }];
    }
  }
}
