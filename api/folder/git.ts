/** What git knows about a folder of solutions. */

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GridproofError } from '../../model/error.ts';

/** A folder's absolute path, and then each folder above it. */
export function foldersUpFrom(folder: string): string[] {
  const own = resolve(folder);
  return dirname(own) === own ? [own] : [own, ...foldersUpFrom(dirname(own))];
}

export const findRepository = (folder: string): string | undefined =>
  foldersUpFrom(folder).find((one) => existsSync(join(one, '.git')));

function git(folder: string, ...args: string[]): { output?: string; complaint: string } {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) return { complaint: 'git was not found' };
  return { output: status === 0 ? stdout : undefined, complaint: stderr.trim() };
}

const toPaths = (folder: string, output: string): string[] =>
  output
    .split('\0')
    .filter(Boolean)
    .map((name) => resolve(folder, name));

/** The absolute paths of the files and folders that git ignores. Without git or a repository there are none. */
export function ignoredPaths(folder: string): Set<string> {
  const { output = '' } = git(folder, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory');
  return new Set(toPaths(folder, output));
}

/** Which files count as changed. All paths are absolute. */
export interface Changes {
  has(file: string): boolean;
  readonly deleted: readonly string[];
}

/** The files in the repository of `folder` that differ from a commit as they are on disk, committed or not. */
export function changesSince(ref: string, folder: string): Changes {
  const root = findRepository(folder);
  if (!root) throw new GridproofError(`--changed needs a git repository, and ${folder} is in none`);
  const found = git(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  const commit = found.output?.trim();
  if (!commit) {
    const why = found.complaint || 'git knows no such commit. In CI, fetch the history first (fetch-depth: 0)';
    throw new GridproofError(`--changed ${ref}: ${why}`);
  }
  const list = (...args: string[]): string[] => {
    const { output, complaint } = git(root, ...args);
    if (output === undefined) throw new GridproofError(`--changed ${ref}: ${complaint}`);
    return toPaths(root, output);
  };
  const differing = new Set(list('diff', '--name-only', '--no-renames', '-z', commit, '--'));
  const committed = new Set(list('ls-tree', '-r', '--name-only', '-z', commit));
  const isNewOrEdited = (file: string): boolean =>
    foldersUpFrom(file).includes(root) && (differing.has(file) || !committed.has(file));
  return {
    // A link stays the same while the file behind it is edited.
    has: (file) => isNewOrEdited(file) || (existsSync(file) && differing.has(realpathSync(file))),
    deleted: [...differing].filter((file) => !existsSync(file)),
  };
}
