import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Scope } from '../process/scope.ts';

const KEPT_BUILDS = 60;
const HOUR = 3_600_000;
const ENTRY = /^[0-9a-f]{32}/;

function cacheFolder(): string {
  const { GRIDPROOF_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(GRIDPROOF_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'gridproof'), 'builds');
}

/**
 * The folder that `build` fills, kept for the next run under a hash of `inputs`. The cache only saves time:
 * where it cannot be written, the build is used from the temporary folder.
 */
export async function cachedBuild(
  scope: Scope,
  inputs: readonly unknown[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const key = createHash('sha256')
    .update(JSON.stringify([process.platform, process.arch, inputs]))
    .digest('hex')
    .slice(0, 32);
  const entry = join(cacheFolder(), key);
  const folder = mkdtempSync(join(scope.folder, 'build-'));
  if (fetch(entry, folder)) return folder;
  await build(folder);
  try {
    keep(folder, entry);
  } catch {
    // Another run has stored the same build, or there is no room for a cache.
  }
  return folder;
}

/** A run works on a copy, so pruning cannot pull a program from under it. */
function fetch(entry: string, folder: string): boolean {
  if (!existsSync(entry)) return false;
  try {
    utimesSync(entry, new Date(), new Date());
    cpSync(entry, folder, { recursive: true });
    return readdirSync(folder).length > 0;
  } catch {
    return false;
  }
}

function keep(folder: string, entry: string): void {
  mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
  const staging = mkdtempSync(`${entry}.`);
  try {
    cpSync(folder, staging, { recursive: true });
    renameSync(staging, entry);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  const entries = readdirSync(cacheFolder())
    .filter((name) => ENTRY.test(name))
    .map((name) => ({ path: join(cacheFolder(), name), used: statSync(join(cacheFolder(), name)).mtimeMs }))
    .sort((a, b) => b.used - a.used);
  for (const { path, used } of entries.slice(KEPT_BUILDS)) {
    if (used < Date.now() - HOUR) rmSync(path, { recursive: true, force: true });
  }
}
