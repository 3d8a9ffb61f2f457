/** Lists the files of a folder of solutions, and of the repository around it. */

import { existsSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { fileError } from '../../model/error.ts';
import { findRepository, foldersUpFrom, ignoredPaths } from './git.ts';

/** Without git the current folder stands for the repository. That may be a whole home, so only its top is read. */
const DEPTH_WITHOUT_GIT = 2;

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false;
export const isWithin = (path: string, folder: string): boolean => foldersUpFrom(path).includes(folder);
export const stemOf = (path: string): string => basename(path, extname(path));

/** Good enough to look for words in. A file that cannot be read gets its error when it is checked. */
export function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8').replaceAll('\0', '');
  } catch {
    return undefined;
  }
}

/** Hidden files, and the folders of packages and of Python's virtual environments. */
export const isNeverListed = (path: string): boolean =>
  /^(\.|node_modules$|__pycache__$)/.test(basename(path)) || existsSync(join(path, 'pyvenv.cfg'));

/** Links to folders are not followed, since they may lead in a circle. */
function listFiles(top: string, depth: number, onUnreadable?: (folder: string, thrown: unknown) => never): string[] {
  const ignored = ignoredPaths(top);
  // The user has named this folder, so it counts even if git ignores it whole.
  if (ignored.has(top)) ignored.clear();
  const walk = (folder: string, left: number): string[] => {
    try {
      return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);
        if (ignored.has(path) || isNeverListed(path)) return [];
        if (entry.isDirectory()) return left > 0 ? walk(path, left - 1) : [];
        return statsOf(path)?.isFile() ? path : [];
      });
    } catch (thrown) {
      if (!(thrown as NodeJS.ErrnoException).code) throw thrown;
      return onUnreadable?.(folder, thrown) ?? [];
    }
  };
  // The order must be the same on every machine, for the shards of one run.
  return walk(top, depth).sort();
}

/** All paths are absolute. */
export interface Listing {
  readonly folder: string;
  readonly root: string;
  /** The files below `folder`. */
  readonly own: readonly string[];
  /** Those, and the others below `root`. */
  readonly all: readonly string[];
}

/** The repository that holds a folder. Without one it is the current folder, or else the folder itself. */
export const rootAround = (folder: string): string =>
  findRepository(folder) ?? (isWithin(folder, process.cwd()) ? process.cwd() : resolve(folder));

const listRoot = (root: string): string[] => listFiles(root, findRepository(root) ? Infinity : DEPTH_WITHOUT_GIT);

/** The files beside one file, and those of the repository around it. */
export function listAround(file: string): Listing {
  const folder = dirname(resolve(file));
  const root = rootAround(folder);
  const own = listFiles(folder, 0);
  return { folder, root, own, all: [...new Set([...own, ...listRoot(root)])] };
}

export function listFolder(path: string): Listing {
  const folder = resolve(path);
  const root = rootAround(folder);
  const own = listFiles(folder, Infinity, (unread, thrown) => {
    throw fileError('read', relative('.', unread) || '.', thrown);
  });
  const others = root === folder ? [] : listRoot(root);
  return { folder, root, own, all: [...new Set([...own, ...others])] };
}

/** The items with the fewest steps up from `file` to a folder that holds them, and then the fewest down. */
export function nearest<T>(file: string, items: readonly T[], pathOf: (item: T) => string): T[] {
  const distances = items.map((item) => {
    const steps = relative(dirname(file), pathOf(item)).split(sep);
    // No path is this many folders deep, so one step up outweighs all steps down.
    return 1000 * steps.filter((step) => step === '..').length + steps.length;
  });
  const least = Math.min(...distances);
  return items.filter((_, index) => distances[index] === least);
}
