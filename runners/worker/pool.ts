import { type DebugListener, Interrupted } from '../../model/subject.ts';
import { INSPECTOR } from '../debug/inspector.ts';
import { attach } from '../debug/session.ts';
import { Scope } from '../process/scope.ts';
import type { WorkerReply } from './worker.ts';
import { type Request, WorkerProcess } from './worker.ts';

/** Up to `size` workers, started when they are needed and replaced when they die. */
export class WorkerPool {
  readonly size: number;
  private readonly entry: string;
  private readonly scope: Scope;
  private readonly idle: WorkerProcess[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;
  private closed = false;

  constructor(entry: string, size: number, signal?: AbortSignal) {
    this.entry = entry;
    this.size = size;
    this.scope = new Scope(signal);
  }

  /** Starts processes ahead of need, so that they load side by side. */
  warmUp(): void {
    while (this.idle.length + this.busy < this.size) this.idle.push(new WorkerProcess(this.scope, this.entry));
  }

  /** A request that is no longer `wanted` when its turn comes is dropped. */
  async request<T>(request: Request, timeout: number, wanted = (): boolean => true): Promise<WorkerReply<T>> {
    if (this.busy < this.size) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    let worker: WorkerProcess | undefined;
    try {
      if (this.closed || !wanted()) throw new Interrupted('dropped');
      do worker = this.idle.pop() ?? new WorkerProcess(this.scope, this.entry);
      while (!worker.alive);
      return await worker.request<T>(request, timeout);
    } finally {
      if (worker?.alive) this.idle.push(worker);
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  /** Serves one request in a process that has run nothing else. */
  async requestAfresh<T>(request: Request, timeout: number, onText?: (text: string) => void): Promise<WorkerReply<T>> {
    const worker = new WorkerProcess(this.scope, this.entry, onText);
    try {
      return await worker.request<T>(request, timeout);
    } finally {
      worker.end();
      if (onText) await worker.closed;
    }
  }

  /** Serves a request that makes its process wait for Node's inspector, and joins it with that. */
  async debug(request: Request, listener: DebugListener): Promise<void> {
    await attach(this.scope, INSPECTOR, listener, (onText) => this.requestAfresh(request, Infinity, onText));
  }

  close(): void {
    this.closed = true;
    this.scope.close();
  }
}
