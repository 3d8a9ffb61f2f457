import { cheese } from '../../index.ts';
import { lopsided, testLaws } from '../support/laws.ts';

const marks = (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0);

testLaws(cheese, {
  'matches-oracle': { solver: lopsided },
  'removing-cheese-never-slows': { solver: (right) => (grid) => right(grid) + 2 * (marks(grid) % 2) },
  'cells-melt-in-oracle-hour': {
    internals: ({ meltingHours }) => ({
      meltingHours: (grid) => meltingHours(grid).map((hour) => Math.min(hour, 1)),
    }),
  },
  'symmetries-keep-answer': { solver: lopsided },
  'padding-keeps-answer': { solver: lopsided },
  'an-hour-later-takes-one-less': { solver: (right) => (grid) => Math.min(1, right(grid)) },
  'solid-block-follows-formula': { solver: (right) => (grid) => Math.min(2, right(grid)) },
  'side-by-side-takes-the-longer': { solver: () => marks },
  'zero-exactly-without-cheese': { solver: (right) => (grid) => Math.max(0, right(grid) - 1) },
});
