/** Passing runs on very large grids: gridproof's own peak memory, and its time against the budget. */
import { GRIDPROOF, inRepository, type Row, rounded, timed } from './measure.ts';

const SECONDS = 8;
/** What a passing run may take beyond compiling and the one case under way. */
const BUDGET = 1.3 * SECONDS + 2;
const BASELINE_SIDE = 100;
const TARGETS = [
  { side: 1000, megabytes: 300 },
  { side: 4096, megabytes: 800 },
];

function runUpTo(side: number, seconds: number): { seconds: number; megabytes: number } {
  const [node, bin] = GRIDPROOF;
  const run = timed([
    ...[node, '--import', inRepository('tests/support/peak-memory.mjs'), bin],
    ...['prove', inRepository('tests/faults/largest-side/side4096.mjs'), '--no-store', '--seed', '1'],
    ...['--solver', inRepository('tests/faults/largest-side/cnt4096.c')],
    ...['--max-size', String(side), '--time', `${seconds}s`],
  ]);
  return { seconds: run.seconds, megabytes: Number(run.output.split('\n').at(-1)) };
}

export async function* large(): AsyncGenerator<Row> {
  // This puts the builds in the cache.
  runUpTo(BASELINE_SIDE, 1);
  const baseline = runUpTo(BASELINE_SIDE, SECONDS);
  const beside = `at ${BASELINE_SIDE}×${BASELINE_SIDE}`;
  for (const { side, megabytes } of TARGETS) {
    const run = runUpTo(side, SECONDS);
    yield {
      what: `A passing run up to ${side}×${side}: gridproof's peak memory`,
      samples: [run.megabytes],
      unit: ' MB',
      target: { atMost: megabytes },
      detail: `${baseline.megabytes} MB ${beside}`,
    };
    yield {
      what: `Its time with \`--time ${SECONDS}s\``,
      samples: [run.seconds],
      unit: ' s',
      target: { atMost: BUDGET },
      detail: `${rounded(baseline.seconds)} s ${beside}`,
    };
  }
}
