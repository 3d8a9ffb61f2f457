import {
  closeSync,
  ftruncateSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { Launch } from '../languages/language.ts';
import type { Scope } from '../process/scope.ts';

/** The files under whose names a program gets its input too. Standard input always has LF. */
export interface Delivery {
  readonly fileNames: readonly string[];
  readonly crlf: boolean;
}

/** The temporary folder in which one copy of a program runs, and the real file that holds its input. */
export class WorkDir {
  readonly root: string;
  readonly cwd: string;
  readonly inputPath: string;
  readonly inputFd: number;
  private readonly crlfPath: string | undefined;

  constructor(scope: Scope, launch: Launch, { fileNames, crlf }: Delivery) {
    this.root = mkdtempSync(join(scope.folder, 'run-'));
    // Nested, so that a name such as ../../input.txt stays inside.
    const own = join(this.root, 'a', 'b', 'c');
    mkdirSync(own, { recursive: true });
    this.cwd = launch.folder ?? own;
    this.inputPath = join(this.root, 'stdin');
    this.inputFd = openSync(this.inputPath, 'w+');
    for (const [name, text] of Object.entries(launch.files ?? {})) this.write(resolve(own, name), text);
    this.crlfPath = crlf ? join(this.root, 'crlf') : undefined;
    for (const name of fileNames) this.link(resolve(own, name));
  }

  private write(path: string, text: string | Buffer): void {
    if (!path.startsWith(this.root + sep)) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  private link(path: string): void {
    if (!path.startsWith(this.root + sep)) return;
    try {
      mkdirSync(dirname(path), { recursive: true });
      symlinkSync(this.crlfPath ?? this.inputPath, path);
    } catch {
      // The name is taken or impossible, so it was no input file's.
    }
  }

  setInput(text: string): void {
    ftruncateSync(this.inputFd, writeSync(this.inputFd, text, 0));
    if (this.crlfPath) writeFileSync(this.crlfPath, text.replaceAll('\n', '\r\n'));
  }

  close(): void {
    closeSync(this.inputFd);
  }
}
