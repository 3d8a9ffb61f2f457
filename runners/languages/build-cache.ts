import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Scope } from '../process/scope.ts';
import { hasChangedSince } from './source-file.ts';

const KEPT_BUILDS = 60;
const HOUR = 3_600_000;
const ENTRY = /^[0-9a-f]{32}/;
/** Each entry's account of itself. */
const MANIFEST = 'manifest.json';
/** A part of every key. Raise it when an entry's files change, so that older entries are not read. */
const LAYOUT = 2;

interface Manifest {
  /** A hash of the entry's own files, by which damage shows. */
  readonly built: string;
  /** A hash of the other files that the compiler read. */
  readonly read: string;
}

/** What a compiler took from outside its folder. */
export interface Reading {
  /** Absolute paths. */
  readonly files: readonly string[];
  /** The build depends on something else as well, such as the time of day, so it is not kept. */
  readonly isUnrepeatable?: boolean;
}

export interface Compilation {
  /** Fills an empty folder. */
  compile(folder: string): Promise<Reading>;
  /** Asks the compiler what it would read today, given the folder of an earlier build. Nothing, if it objects. */
  scan(folder: string): Promise<Reading | undefined>;
}

function cacheFolder(): string {
  const { GRIDPROOF_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(GRIDPROOF_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'gridproof'), 'builds');
}

export const newBuildFolder = (scope: Scope): string => mkdtempSync(join(scope.folder, 'build-'));

/**
 * A build, kept for the next run under a hash of `inputs`. It is used again only if it is whole, and the compiler
 * would read the same files with the same contents. The cache only saves time: where it cannot be written, the
 * build is used from the temporary folder.
 */
export async function cachedCompilation(
  scope: Scope,
  inputs: readonly unknown[],
  { compile, scan }: Compilation,
): Promise<{ folder: string; files: readonly string[] }> {
  const key = createHash('sha256')
    .update(JSON.stringify([LAYOUT, process.platform, process.arch, inputs]))
    .digest('hex')
    .slice(0, 32);
  const entry = join(cacheFolder(), key);
  const folder = newBuildFolder(scope);
  const manifest = fetch(entry, folder);
  const today = manifest && (await scan(folder));
  if (today && hashFiles(today.files) === manifest.read) return { folder, files: today.files };

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const start = Date.now();
  const { files, isUnrepeatable } = await compile(folder);
  const read = hashFiles(files);
  try {
    // Of a file that was saved meanwhile, nobody knows which version the compiler saw.
    if (read && !isUnrepeatable && !files.some((file) => hasChangedSince(file, start))) keep(folder, entry, read);
  } catch {
    // Another run has stored the same build, or there is no room for a cache.
  }
  return { folder, files };
}

/** The same for a build that depends on nothing but `inputs`. Returns the folder that `build` fills. */
export async function cachedBuild(
  scope: Scope,
  inputs: readonly unknown[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const nothing: Reading = { files: [] };
  const { folder } = await cachedCompilation(scope, inputs, {
    compile: (empty) => build(empty).then(() => nothing),
    scan: async () => nothing,
  });
  return folder;
}

/** A hash of the names, the contents and the right to run. Nothing, if a file cannot be read. */
function hashFiles(names: readonly string[], folder = '/'): string | undefined {
  const hash = createHash('sha256');
  try {
    for (const name of names.toSorted()) {
      const path = resolve(folder, name);
      const stats = statSync(path);
      hash.update(`${name}\0${stats.mode & 0o100}\0`);
      if (stats.isFile()) hash.update(`${stats.size}\0`).update(readFileSync(path));
    }
  } catch {
    return undefined;
  }
  return hash.digest('hex');
}

function hashFolder(folder: string): string | undefined {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name !== MANIFEST);
  return hashFiles(names, folder);
}

/** A run works on a copy, so pruning cannot pull a program from under it. It is the copy that is checked. */
function fetch(entry: string, folder: string): Manifest | undefined {
  try {
    const manifest: Manifest = JSON.parse(readFileSync(join(entry, MANIFEST), 'utf8'));
    utimesSync(entry, new Date(), new Date());
    cpSync(entry, folder, { recursive: true });
    return manifest.built && manifest.read && manifest.built === hashFolder(folder) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

function keep(folder: string, entry: string, read: string): void {
  mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
  const staging = mkdtempSync(`${entry}.`);
  try {
    cpSync(folder, staging, { recursive: true });
    writeFileSync(join(staging, MANIFEST), JSON.stringify({ built: hashFolder(folder), read }));
    // What lies there is damaged or out of date.
    rmSync(entry, { recursive: true, force: true });
    renameSync(staging, entry);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  prune();
}

function prune(): void {
  const entries = readdirSync(cacheFolder())
    .filter((name) => ENTRY.test(name))
    .map((name) => ({ path: join(cacheFolder(), name), used: statSync(join(cacheFolder(), name)).mtimeMs }))
    .sort((a, b) => b.used - a.used);
  for (const { path, used } of entries.slice(KEPT_BUILDS)) {
    if (used < Date.now() - HOUR) rmSync(path, { recursive: true, force: true });
  }
}
