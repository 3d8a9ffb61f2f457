/** What git knows about a folder of solutions. */

import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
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

/** Runs git for `--changed`, and ends the run if git fails. */
function demand(ref: string, folder: string, ...args: string[]): string {
  const { output, complaint } = git(folder, ...args);
  if (output === undefined) throw new GridproofError(`--changed ${ref}: ${complaint}`);
  return output;
}

const FETCH_HISTORY = 'Fetch the whole history first: `git fetch --unshallow`, or `fetch-depth: 0` in a workflow';

/** The commit at which the checked-out branch left `ref`. What happened on `ref` since is not the branch's doing. */
function mergeBase(ref: string, root: string): string {
  const found = git(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  const commit = found.output?.trim();
  if (!commit)
    throw new GridproofError(`--changed ${ref}: ${found.complaint || `git knows no such commit. ${FETCH_HISTORY}`}`);
  const base = git(root, 'merge-base', commit, 'HEAD').output?.trim();
  if (base) return base;
  const isShallow = demand(ref, root, 'rev-parse', '--is-shallow-repository').trim() === 'true';
  throw new GridproofError(
    isShallow
      ? `--changed ${ref}: this clone is shallow, and lacks the commit at which HEAD left ${ref}. ${FETCH_HISTORY}`
      : `--changed ${ref}: HEAD and ${ref} have no commit in common. Name the branch that yours started from`,
  );
}

/** The files of a commit, and those that differ from it on disk. */
interface Comparison {
  readonly committed: readonly string[];
  readonly differing: readonly string[];
}

/** A submodule is compared with the commit that `commit` records for it. */
function compareWith(ref: string, root: string, commit: string): Comparison {
  const diff = demand(ref, root, 'diff', '--name-only', '--no-renames', '--ignore-submodules', '-z', commit, '--');
  const tree = [...demand(ref, root, 'ls-tree', '-r', '-z', commit).matchAll(/\d+ (\w+) (\w+)\t([^\0]+)\0/g)];
  const submodules = tree
    .filter(([, type, , name]) => type === 'commit' && existsSync(join(root, name, '.git')))
    .map(([, , recorded, name]) => {
      const folder = join(root, name);
      if (git(folder, 'cat-file', '-e', recorded).output === undefined)
        throw new GridproofError(
          `--changed ${ref}: the submodule ${name} lacks its commit ${recorded}. ${FETCH_HISTORY}`,
        );
      return compareWith(ref, folder, recorded);
    });
  return {
    committed: [...tree.map(([, , , name]) => join(root, name)), ...submodules.flatMap(({ committed }) => committed)],
    differing: [...toPaths(root, diff), ...submodules.flatMap(({ differing }) => differing)],
  };
}

/** The files in the repository of `folder` that its branch has changed since it left `ref`, committed or not. */
export function changesSince(ref: string, folder: string): Changes {
  const root = findRepository(folder);
  if (!root) throw new GridproofError(`--changed needs a git repository, and ${folder} is in none`);
  const comparison = compareWith(ref, root, mergeBase(ref, root));
  const committed = new Set(comparison.committed);
  const differing = new Set(comparison.differing);
  const realRoot = realpathSync(root);
  const isNewOrEdited = (file: string): boolean =>
    foldersUpFrom(file).includes(root) && (differing.has(file) || !committed.has(file));
  const has = (file: string): boolean => {
    if (!existsSync(file)) return differing.has(file);
    const real = join(root, relative(realRoot, realpathSync(file)));
    // A link stays the same while the file behind it is edited, and the other way round.
    const links = foldersUpFrom(file).filter((path) => lstatSync(path).isSymbolicLink() && path !== root);
    return [real, ...links].some(isNewOrEdited);
  };
  return { has, deleted: [...differing].filter((file) => !existsSync(file)) };
}
