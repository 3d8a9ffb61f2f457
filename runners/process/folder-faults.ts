/** Finds the faults of the temporary folder, which would otherwise look like faults of the program. */
import { accessSync, constants, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { GridproofError, messageOf } from '../../model/error.ts';
import { FOLDER_PREFIX } from './abandoned-folders.ts';

/** With less room than this, a write may just have failed: a file system refuses a little before it is full. */
const LEAST_BYTES = 256 * 1024;
const LEAST_FILES = 4;
const NO_ROOM = /ENOSPC|EDQUOT|no space left on device|quota exceeded/i;

export class FolderFault extends GridproofError {
  constructor(what: string) {
    super(`the temporary folder ${tmpdir()} ${what}, or set TMPDIR to another folder`);
  }
}

const full = (): FolderFault => new FolderFault('is full: make room there');

/** What it means that a file in the temporary folder could not be written. */
export function folderFault(thrown: unknown): FolderFault {
  if (NO_ROOM.test(messageOf(thrown))) return full();
  // Node's message has the code, the cause and the path, as in "EACCES: permission denied, mkdtemp '/tmp/x'".
  const cause = /^E[A-Z]+: ([^,]+)/.exec(messageOf(thrown))?.[1] ?? messageOf(thrown);
  return new FolderFault(`cannot be written (${cause}): mend that`);
}

/** The fault of the temporary folder behind an error that nobody has explained, if there is one. */
export function folderFaultBehind(thrown: unknown): FolderFault | undefined {
  if (thrown instanceof GridproofError) return undefined;
  const path = (thrown as NodeJS.ErrnoException | undefined)?.path;
  const isInside = typeof path === 'string' && path.startsWith(resolve(tmpdir(), FOLDER_PREFIX));
  return isInside || NO_ROOM.test(messageOf(thrown)) ? folderFault(thrown) : undefined;
}

/** A compiler removes its half-written files, so afterwards only its words show that the folder was full. */
export function checkToolHadRoom(said: string): void {
  // A line of the user's source, which compilers quote after a bar, may hold any words.
  if (said.split('\n').some((line) => NO_ROOM.test(line) && !/^[\s\d]*\||"/.test(line))) throw full();
}

/** Costs one system call while there is plenty of room, so it can run for each process. */
export function checkRoom(folder: string): void {
  const probe = join(folder, 'room');
  try {
    const { bavail, bsize, files, ffree } = statfsSync(folder);
    if (files > 0 && ffree < LEAST_FILES) throw full();
    if (bavail * bsize >= LEAST_BYTES) return;
    // Some file systems report no sizes, and root may use reserved blocks, so only a write can tell.
    writeFileSync(probe, Buffer.alloc(LEAST_BYTES, 1));
    rmSync(probe);
  } catch (thrown) {
    throw thrown instanceof FolderFault ? thrown : folderFault(thrown);
  }
}

/** Only compiled programs need this: an interpreter can read a script from any folder. */
export function checkRunsPrograms(folder: string): void {
  const probe = join(folder, 'executable');
  writeFileSync(probe, '', { mode: 0o700 });
  try {
    accessSync(probe, constants.X_OK);
  } catch {
    throw new FolderFault('does not let programs run (noexec): mount it without that option');
  }
}
