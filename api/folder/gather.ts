/** Turns the paths of --solver into subjects, where one of them is a folder or only changed files are wanted. */

import { dirname, resolve } from 'node:path';
import { GridproofError } from '../../model/error.ts';
import { counted } from '../../model/wording.ts';
import { readSource, splitExport } from '../../runners/languages/source-file.ts';
import type { FoundProblem } from '../target/find-problem.ts';
import type { SelectOptions, TargetSpec } from '../target/spec.ts';
import { keepChanged, savesSince } from './changed.ts';
import { type Entry, hasProblem } from './entry.ts';
import { type Listing, listFolder } from './files.ts';
import { changesSince } from './git.ts';
import { SolutionFolder } from './solutions.ts';

export interface Gathered {
  readonly entries: readonly Entry[];
  /** How many solutions were left out as unchanged. */
  readonly unchanged: number;
}

function onlyChanged(entries: readonly Entry[], listing: Listing, options: SelectOptions): Gathered {
  const { changed, savedSince } = options;
  let kept = entries;
  if (changed !== undefined) kept = keepChanged(kept, listing, changesSince(changed, listing.folder), options);
  if (savedSince !== undefined) kept = keepChanged(kept, listing, savesSince(savedSince), options);
  return { entries: kept, unchanged: entries.filter((entry) => hasProblem(entry) && !kept.includes(entry)).length };
}

export async function gatherFolder(
  path: string,
  named: readonly FoundProblem[],
  options: SelectOptions,
): Promise<Gathered> {
  const folder = new SolutionFolder(path, named, options);
  const entries = await folder.entries();
  if (entries.some(hasProblem)) return onlyChanged(entries, folder.listing, options);
  // A folder in which nothing could ever be checked must not pass as unchanged.
  if (entries.some(({ is }) => is === 'unknown')) return { entries, unchanged: 0 };
  const reasons = entries.flatMap((entry) => (entry.is === 'other' ? `\n  ${entry.file} is ${entry.reason}` : []));
  throw new GridproofError(
    `nothing was checked: ${path} holds no solution${reasons.length > 0 ? `, among ${counted(reasons.length, 'source file')}:` : ''}${reasons.join('')}`,
  );
}

export function keepFileIfChanged(spec: TargetSpec & { file: string }, options: SelectOptions): Gathered {
  const entries: Entry[] = [{ is: 'solution', file: spec.file, spec }];
  // A mistyped name must not pass as unchanged.
  const { path } = readSource(splitExport(spec.file).path);
  return onlyChanged(entries, listFolder(dirname(resolve(path))), { ...options, savedSince: undefined });
}
