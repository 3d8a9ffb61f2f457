/** Keeps track of the processes and folders that a run makes, so that none outlives it. */
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { onExit } from 'signal-exit';
import { FOLDER_PREFIX, findAbandoned, writeOwner } from './abandoned-folders.ts';
import { checkRoom, folderFault } from './folder-faults.ts';
import { Guardian } from './guardian.ts';
import { attempt, processesMarked } from './usage.ts';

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

/** A daemon leaves its group, but keeps its environment, and `mark` with it. */
function removeRemains(mark: string, folder: string | undefined): void {
  for (const pid of processesMarked(mark)) kill(pid);
  if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/**
 * Owns a temporary folder and the processes started through it. Closing it, or any exit, removes them all. After
 * SIGKILL its guardian does that, and if the guardian was killed too, the next run does.
 */
export class Scope {
  private readonly id = randomUUID();
  private readonly mark = `GRIDPROOF_RUN=${this.id}`;
  private readonly started = new Set<ChildProcess>();
  private readonly environment: NodeJS.ProcessEnv;
  private temporary: string | undefined;
  private guardian: Guardian | undefined;
  readonly signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    this.signal = signal;
    // With FORCE_COLOR, Node would print a right number in yellow.
    this.environment = { ...process.env, FORCE_COLOR: undefined, GRIDPROOF_RUN: this.id };
    signal?.addEventListener('abort', this.killAll);
    if (scopes.size === 0) {
      for (const { mark, folder } of findAbandoned(tmpdir())) attempt(() => removeRemains(mark, folder), undefined);
    }
    scopes.add(this);
    stopListening ??= onExit(() => {
      for (const scope of scopes) scope.close();
    });
  }

  get folder(): string {
    if (this.temporary) return this.temporary;
    try {
      this.temporary = mkdtempSync(resolve(tmpdir(), FOLDER_PREFIX));
      this.startGuardian()?.guardFolder(this.temporary);
      writeOwner(this.temporary, this.mark);
      return this.temporary;
    } catch (thrown) {
      throw folderFault(thrown);
    }
  }

  /** Throws if the folder is full. What a process did in a full folder says nothing about the program. */
  checkRoom(): void {
    if (this.temporary && scopes.has(this)) checkRoom(this.temporary);
  }

  private startGuardian(): Guardian | undefined {
    if (process.platform !== 'win32' && scopes.has(this)) this.guardian ??= new Guardian(this.mark);
    return this.guardian;
  }

  private guardGroups(): void {
    this.guardian?.guardGroups([...this.started].flatMap((child) => child.pid ?? []));
  }

  /** Starts a process in a group of its own, so that the terminal's Ctrl-C is not taken for its crash. */
  spawn([program, ...args]: readonly string[], options: SpawnOptions): ChildProcess {
    if (!scopes.has(this)) throw new Error('the run has ended');
    this.checkRoom();
    this.startGuardian();
    const env = options.env ? { ...this.environment, ...options.env } : this.environment;
    const child = spawn(program, args, { ...options, env, detached: process.platform !== 'win32' });
    children.add(child);
    this.started.add(child);
    this.guardGroups();
    child.once('exit', () => {
      killGroup(child);
      this.started.delete(child);
      this.guardGroups();
    });
    return child;
  }

  /** Runs a debugger to its end. It stays in gridproof's group, so that it has the terminal and gets its Ctrl-C. */
  async runInForeground([program, ...args]: readonly string[], options: SpawnOptions): Promise<void> {
    const child = spawn(program, args, { ...options, env: { ...this.environment, ...options.env } });
    const end = (): boolean => child.kill();
    const ignore = (): void => {};
    // Ctrl-C is meant for the debugger, so gridproof's own listeners must not hear it.
    const listeners = process.listeners('SIGINT');
    process.on('SIGINT', ignore);
    for (const listener of listeners) process.off('SIGINT', listener);
    this.signal?.addEventListener('abort', end);
    try {
      await once(child, 'exit');
    } finally {
      this.signal?.removeEventListener('abort', end);
      for (const listener of listeners) process.on('SIGINT', listener);
      process.off('SIGINT', ignore);
    }
  }

  private readonly killAll = (): void => {
    for (const child of this.started) killGroup(child);
  };

  close(): void {
    if (!scopes.delete(this)) return;
    this.signal?.removeEventListener('abort', this.killAll);
    this.killAll();
    removeRemains(this.mark, this.temporary);
    this.guardian?.dismiss();
    this.guardian = undefined;
    if (scopes.size > 0) return;
    stopListening?.();
    stopListening = undefined;
  }
}
