/** The order of the shrink passes. Cheap and far-reaching ones come first, and the later ones wait until those stall. */
import { clearAll, clearBlocks, lowerAllCells, lowerCells, mergeMarks } from './cell-passes.ts';
import { reshape } from './reshape.ts';
import {
  type CasePass,
  dropEnds,
  dropLineAndChange,
  dropLineAndFill,
  dropLineAndMovePoint,
  dropRuns,
  mirror,
  tryLeastOfEach,
  tryLeastSizes,
} from './size-passes.ts';
import { lowerNames, lowerTogether, lowerValues, shortenWords } from './value-passes.ts';

export const PASSES: readonly CasePass[] = [
  tryLeastSizes,
  tryLeastOfEach,
  clearAll,
  dropEnds,
  lowerNames,
  dropRuns,
  shortenWords,
  dropLineAndFill,
  reshape,
  clearBlocks,
  lowerAllCells,
  lowerValues,
  lowerCells,
  lowerTogether,
  mirror,
];

/** These make many candidates, of which few help. */
export const LAST_PASSES: readonly CasePass[] = [dropLineAndMovePoint, dropLineAndChange, mergeMarks];
