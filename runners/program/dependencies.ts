import { readFileSync } from 'node:fs';
import type { Launch } from '../languages/language.ts';

/** A file's text, or nothing if it is gone or was never written. */
export function textIfAny(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The user's other files that a program is made of. A loader may add to them with any case. */
export class Dependencies {
  private readonly paths: Set<string>;
  private readonly loadLog: string | undefined;

  constructor({ dependencies, loadLog }: Launch) {
    this.paths = new Set(dependencies);
    this.loadLog = loadLog;
  }

  /** All that are known by now. They stay known when the log has been removed with its folder. */
  list(): string[] {
    const logged = this.loadLog === undefined ? [] : textIfAny(this.loadLog).split('\0').slice(0, -1);
    for (const path of logged) this.paths.add(path);
    return [...this.paths].sort();
  }
}
