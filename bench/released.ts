/** The last release, built beside the benchmark, as a baseline. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inRepository, scratch, timed } from './measure.ts';

const RELEASE = 'a830e75';
let folder = process.env.GRIDPROOF_RELEASED;

/** Its command. GRIDPROOF_RELEASED may name a checkout that is built already. */
export function releasedCommand(): string[] {
  if (!folder) {
    folder = join(scratch, 'released');
    mkdirSync(folder);
    timed(['git', '-C', inRepository(''), 'archive', '--output', join(scratch, 'released.tar'), RELEASE]);
    timed(['tar', '-xf', 'released.tar', '-C', folder]);
    timed(['npm', 'ci'], { cwd: folder });
  }
  return [process.execPath, join(folder, 'dist/cli/bin.js')];
}
