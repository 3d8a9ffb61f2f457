import { type Stats, unwatchFile, watchFile } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isFolder, isNeverListed, isWithin } from '../../api/folder/files.ts';
import { isCode } from '../../api/folder/roles.ts';
import { messageOf } from '../../model/error.ts';
import { printError } from '../output.ts';
import { POLL_INTERVAL } from './dependency-watcher.ts';

/** Editors save in several writes. */
const SETTLE = { stabilityThreshold: 80, pollInterval: 20 };

interface Listener {
  onSave(): void;
  /** A folder is there again, or another has taken its place. Any file in it may be another, whatever its times say. */
  onReplaced(): void;
}

/**
 * Watches the files and folders of --solver. The system watches a folder and not its path, so a watch ends without a
 * word when a branch switch deletes the folder. The folders are therefore also polled, and then watched anew.
 */
export class SolverWatcher {
  private readonly roots: readonly string[];
  private readonly listener: Listener;
  private readonly cwd = process.cwd();
  private readonly polled = new Set<string>();
  private watcher: FSWatcher | undefined;
  private isClosed = false;
  private reopening = Promise.resolve();

  constructor(paths: readonly string[], listener: Listener) {
    this.roots = paths.map((path) => resolve(path));
    this.listener = listener;
    for (const root of this.roots) this.poll(isFolder(root) ? root : dirname(root));
    this.poll(this.cwd);
  }

  /** Resolves once no save can be missed. */
  async open(): Promise<void> {
    // With nothing to watch, chokidar never says that it is ready.
    if (this.roots.length === 0) return;
    const watcher = watch([...this.roots], { awaitWriteFinish: SETTLE, ignoreInitial: true, ignored: this.isIgnored });
    this.watcher = watcher
      .on('add', this.listener.onSave)
      .on('change', this.listener.onSave)
      .on('addDir', this.poll)
      .on('error', (thrown) => printError(messageOf(thrown)));
    await new Promise<void>((ready) => watcher.once('ready', ready));
    for (const folder of Object.keys(watcher.getWatched())) this.poll(folder);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const folder of this.polled) unwatchFile(folder, this.onPoll);
    await this.reopening;
    await this.watcher?.close();
  }

  /** Only what lies within a folder of solutions is ever ignored. */
  private readonly isIgnored = (path: string, stats?: Stats): boolean =>
    !this.roots.some((root) => isWithin(root, resolve(path))) &&
    (isNeverListed(path) || (stats?.isFile() === true && !isCode(path)));

  private readonly poll = (folder: string): void => {
    if (this.isClosed || this.polled.has(folder)) return;
    this.polled.add(folder);
    watchFile(folder, { interval: POLL_INTERVAL }, this.onPoll);
  };

  /** A new folder often gets the number of the deleted one, so the time of its making counts too. */
  private readonly onPoll = (now: Stats, before: Stats): void => {
    const isReplaced = now.isDirectory() && (now.ino !== before.ino || now.birthtimeMs !== before.birthtimeMs);
    if (isReplaced)
      this.reopening = this.reopening.then(() => this.reopen()).catch((thrown) => printError(messageOf(thrown)));
  };

  private async reopen(): Promise<void> {
    await this.watcher?.close();
    // The current folder may be the one that was replaced, and the user's paths start from there.
    if (isFolder(this.cwd)) process.chdir(this.cwd);
    await this.open();
    this.listener.onReplaced();
  }
}
