import { type Stats, unwatchFile, watchFile } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { hasChangedSince } from '../../runners/languages/source-file.ts';

export const POLL_INTERVAL = 100;

/**
 * Watches a problem's files, and the headers and modules that solvers turn out to need. They are polled, since some do not exist yet.
 * A file stays watched for good: a build that fails early names fewer files than the program has.
 */
export class DependencyWatcher {
  private readonly files = new Set<string>();
  private readonly homes: readonly string[];
  private readonly onChange: () => void;
  private roundStart = Date.now();

  constructor(solvers: readonly string[], onChange: () => void) {
    this.homes = solvers.map((solver) => dirname(resolve(solver)));
    this.onChange = onChange;
  }

  startRound(): void {
    this.roundStart = Date.now();
  }

  add(dependencies: readonly string[]): void {
    // A new file of the same name beside a solver would be found first.
    const rivals = dependencies.flatMap((file) => this.homes.map((home) => resolve(home, basename(file))));
    for (const file of [...dependencies, ...rivals]) {
      if (this.files.has(file)) continue;
      this.files.add(file);
      watchFile(file, { interval: POLL_INTERVAL }, this.onPoll);
      // It may have been saved after the compiler read it, and before it was known here.
      if (hasChangedSince(file, this.roundStart)) this.onChange();
    }
  }

  /** Node also calls this once for a file that is missing from the start, with both times 0. */
  private readonly onPoll = (now: Stats, before: Stats): void => {
    if (now.ctimeMs !== before.ctimeMs) this.onChange();
  };

  close(): void {
    for (const file of this.files) unwatchFile(file, this.onPoll);
  }
}
