/** Tells the temporary folders of dead runs from all others, by a file in each that names its owner. */
import { lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { attempt, startTimeOf } from './usage.ts';

export const FOLDER_PREFIX = 'gridproof-';
const OWNER_FILE = 'gridproof-owner.json';

interface Owner {
  readonly host: string;
  /** A process id means something only within one boot and one container. These are empty except on Linux. */
  readonly boot: string;
  readonly namespace: string;
  readonly pid: number;
  /** Tells the owner from a later process with the same id. */
  readonly startTime: string;
  /** The entry that the run's processes have in their environment. */
  readonly mark: string;
}

const thisMachine = (): Pick<Owner, 'host' | 'boot' | 'namespace'> => ({
  host: hostname(),
  boot: attempt(() => readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim(), ''),
  namespace: attempt(() => readlinkSync('/proc/self/ns/pid'), ''),
});

export function writeOwner(folder: string, mark: string): void {
  const owner: Owner = { ...thisMachine(), pid: process.pid, startTime: startTimeOf(process.pid), mark };
  writeFileSync(join(folder, OWNER_FILE), JSON.stringify(owner));
}

/** False whenever it cannot be known. */
function hasEnded(owner: Owner): boolean {
  const { host, boot, namespace } = thisMachine();
  if (owner.host !== host) return false;
  if (owner.boot && boot && owner.boot !== boot) return true;
  if (owner.namespace !== namespace) return false;
  if (owner.startTime) return startTimeOf(owner.pid) !== owner.startTime;
  try {
    process.kill(owner.pid, 0);
    return false;
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function readOwner(folder: string): Owner | undefined {
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.()) return undefined;
  const owner: Owner = JSON.parse(readFileSync(join(folder, OWNER_FILE), 'utf8'));
  return /^GRIDPROOF_RUN=[\da-f-]{36}$/.test(owner.mark) ? owner : undefined;
}

/** This user's folders in `parent` whose run is certain to have ended. */
export function findAbandoned(parent: string): { folder: string; mark: string }[] {
  return attempt(() => readdirSync(parent), [])
    .filter((name) => name.startsWith(FOLDER_PREFIX) && /^\w{6}$/.test(name.slice(FOLDER_PREFIX.length)))
    .flatMap((name) => {
      const folder = join(parent, name);
      const owner = attempt(() => readOwner(folder), undefined);
      return owner && hasEnded(owner) ? [{ folder, mark: owner.mark }] : [];
    });
}
