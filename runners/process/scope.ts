/** Keeps track of the processes and folders that a run makes, so that none outlives it. */
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { processesMarked } from './usage.ts';

const children = new Set<ChildProcess>();
const scopes = new Set<Scope>();
let stopListening: (() => void) | undefined;

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Ends a process and everything in its group. */
export function killGroup(child: ChildProcess): void {
  if (!children.delete(child) || child.pid === undefined) return;
  kill(process.platform === 'win32' ? child.pid : -child.pid);
}

/** Owns a temporary folder and the processes started through it. Closing it, or any exit, removes them all. */
export class Scope {
  private readonly mark = randomUUID();
  private readonly started = new Set<ChildProcess>();
  private readonly environment: NodeJS.ProcessEnv;
  private temporary: string | undefined;
  readonly signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    this.signal = signal;
    // With FORCE_COLOR, Node would print a right number in yellow.
    this.environment = { ...process.env, FORCE_COLOR: undefined, GRIDPROOF_RUN: this.mark };
    signal?.addEventListener('abort', this.killAll);
    scopes.add(this);
    stopListening ??= onExit(() => {
      for (const scope of scopes) scope.close();
    });
  }

  get folder(): string {
    this.temporary ??= mkdtempSync(join(tmpdir(), 'gridproof-'));
    return this.temporary;
  }

  /** Starts a process in a group of its own, so that the terminal's Ctrl-C is not taken for its crash. */
  spawn([program, ...args]: readonly string[], options: SpawnOptions): ChildProcess {
    if (!scopes.has(this)) throw new Error('the run has ended');
    const env = options.env ? { ...this.environment, ...options.env } : this.environment;
    const child = spawn(program, args, { ...options, env, detached: process.platform !== 'win32' });
    children.add(child);
    this.started.add(child);
    child.once('exit', () => {
      killGroup(child);
      this.started.delete(child);
    });
    return child;
  }

  private readonly killAll = (): void => {
    for (const child of this.started) killGroup(child);
  };

  close(): void {
    if (!scopes.delete(this)) return;
    this.signal?.removeEventListener('abort', this.killAll);
    this.killAll();
    // A daemon leaves its group, but keeps its environment.
    for (const pid of processesMarked(`GRIDPROOF_RUN=${this.mark}`)) kill(pid);
    if (this.temporary) rmSync(this.temporary, { recursive: true, force: true, maxRetries: 3 });
    if (scopes.size > 0) return;
    stopListening?.();
    stopListening = undefined;
  }
}
