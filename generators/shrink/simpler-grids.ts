import type { Grid } from '../../grid/grid.ts';
import type { Candidate } from '../../model/input-kind.ts';
import { withBorder } from '../random/canvas.ts';
import type { Source } from '../random/generate-grid.ts';
import { clearAll, clearBlocks, clearPairs, lowerSymbols, reorient, slide } from './cell-passes.ts';
import type { ShrinkPass } from './grid-view.ts';
import { viewOf } from './grid-view.ts';
import { runPasses } from './pass.ts';
import {
  cropToMarks,
  dropLineAndFlip,
  dropLines,
  halve,
  reshape,
  takeBlock,
  tryLeastSize,
  trySmallGrids,
} from './size-passes.ts';

/** Cheap and far-reaching passes first. The later ones wait until those stall. */
export const PASSES: Readonly<Record<string, ShrinkPass>> = {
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

/** The candidates of every pass, each with its border put back. */
export function* simplerGrids(source: Source, grid: Grid, resume?: unknown): Generator<Candidate<Grid>> {
  for (const candidate of runPasses(Object.values(PASSES), viewOf(source, grid), resume)) {
    yield { ...candidate, input: withBorder(source, candidate.input) };
  }
}
