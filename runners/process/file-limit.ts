/** The verdict for a program that writes too large a file, and the care that it is given only where it is due. */

import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Input } from '../../model/input-kind.ts';
import type { ExecutionError, Outcome } from '../../model/subject.ts';
import { FILE_LIMIT } from './limits.ts';
import type { Scope } from './scope.ts';
import { attempt } from './usage.ts';

/** The folders in a scope that hold builds, which may be large and are not the program's own writing. */
export const BUILD_PREFIX = 'build-';

export const TOO_LARGE_A_FILE: ExecutionError = {
  verdict: 'output-limit',
  detail: `It was stopped because a file that it writes reached the limit of ${FILE_LIMIT / 1024 ** 2} MB.`,
};

/** The system ends a program by a signal. Python, Node and Java ignore that, and fail with the system's words. */
export function metFileLimit(exitStatus: number | string, lastErrors: string): boolean {
  if (exitStatus === 'SIGXFSZ') return true;
  if (exitStatus === 128 + constants.signals.SIGXFSZ) return /File size limit/i.test(lastErrors);
  return /\[Errno 27\]|\bEFBIG\b|: File too large/.test(lastErrors);
}

/** Returns whether there was any. Half the limit is enough, since each copy of the program has a file of its own. */
function removeLargeFiles(folder: string): boolean {
  let hasRemoved = false;
  for (const name of attempt(() => readdirSync(folder), [])) {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() && !name.startsWith(BUILD_PREFIX) && removeLargeFiles(path)) hasRemoved = true;
    if (!stats?.isFile() || stats.size <= FILE_LIMIT / 2) continue;
    rmSync(path, { force: true });
    hasRemoved = true;
  }
  return hasRemoved;
}

/**
 * Files stay from case to case, so a right program's log can reach the limit by the sum of many cases. A case that
 * meets the limit is therefore run again without the large files, and is at fault only if it meets it alone.
 */
export async function runWithinFileLimit(
  scope: Scope,
  inputs: readonly Input[],
  run: (inputs: readonly Input[]) => Promise<Outcome[]>,
): Promise<Outcome[]> {
  let outcomes = await run(inputs);
  while (outcomes.at(-1)?.error === TOO_LARGE_A_FILE && removeLargeFiles(scope.folder)) {
    const rest = await run(inputs.slice(outcomes.length - 1));
    outcomes = [...outcomes.slice(0, -1), ...rest];
    if (rest[0].error !== TOO_LARGE_A_FILE) continue;
    removeLargeFiles(scope.folder);
    break;
  }
  return outcomes;
}
