/** Keeps the solutions that a change bears on: one to the file, to what it loads, or to its problem's files. */

import { dirname, resolve } from 'node:path';
import { hasChangedSince, splitExport } from '../../runners/languages/source-file.ts';
import type { Options } from '../options.ts';
import { problemFiles } from '../target/identify.ts';
import type { Entry } from './entry.ts';
import { isWithin, type Listing } from './files.ts';
import type { Changes } from './git.ts';
import { importFinder } from './imports.ts';
import { isCode, roleOf } from './roles.ts';

export const savesSince = (time: number): Changes => ({
  has: (file) => hasChangedSince(file, time),
  deleted: [],
});

export function keepChanged(
  entries: readonly Entry[],
  { all, root }: Listing,
  changes: Changes,
  options: Options,
): Entry[] {
  const deleted = changes.deleted.filter(isCode);
  const importsOf = importFinder([...all.filter(isCode), ...deleted]);
  const lost = deleted.filter((file) => ['oracle', 'description'].includes(roleOf(file, root)));
  return entries.filter((entry) => {
    const path = resolve(splitExport(entry.file).path);
    const files = [path];
    if (entry.is === 'solution') files.push(...problemFiles(entry.spec, options));
    if (entry.is === 'faulty') files.push(entry.description);
    // Without its oracle or its description, a solution is skipped or gets another one. That is a change too.
    if (entry.is !== 'other' && lost.some((file) => isWithin(path, dirname(file)))) return true;
    return files.flatMap(importsOf).some(changes.has);
  });
}
