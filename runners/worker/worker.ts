import type { ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { GridproofError } from '../../model/error.ts';
import { type ExecutionError, stopIfAborted } from '../../model/subject.ts';
import { crashOf } from '../process/exit-status.ts';
import { killGroup, type Scope } from '../process/scope.ts';
import { tooMuchMemory, Watchdog } from '../process/watchdog.ts';

/** What a worker is sent: a module, and something to do with it unless it is only to be loaded. */
export interface Request<Task = unknown> {
  readonly module: string;
  readonly task?: Task;
}

/** What it sends back. `refusal` says why it could not check. */
export type Response<T> = { readonly value: T } | { readonly refusal: string };

export type WorkerReply<T> =
  { readonly value: T; readonly error?: never } | { readonly error: ExecutionError; readonly ms: number };

const LOAD_TIMEOUT = 60_000;

/** A child process that runs `entry` and serves one request at a time. */
export class WorkerProcess {
  private readonly scope: Scope;
  private readonly child: ChildProcess;
  private readonly loaded = new Set<string>();
  private errors = '';
  private settle: ((result: Response<unknown> | { error: ExecutionError }) => void) | undefined;
  alive = true;

  /** Resolves once the process has ended, and all that it wrote has been read. */
  readonly closed: Promise<void>;

  /** `onText` gets all that the process writes. */
  constructor(scope: Scope, entry: string, onText?: (text: string) => void) {
    this.scope = scope;
    const loader = entry.endsWith('.ts')
      ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href]
      : [];
    this.child = scope.spawn([process.execPath, ...loader, entry], {
      stdio: ['ignore', onText ? 'pipe' : 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-8192);
    });
    if (onText) {
      for (const stream of [this.child.stdout, this.child.stderr]) stream?.setEncoding('utf8').on('data', onText);
    }
    this.closed = new Promise((resolve) => this.child.once('close', () => resolve()));
    this.child.on('message', (response: Response<unknown>) => this.settle?.(response));
    this.child.on('error', (error) => this.end({ verdict: 'crash', detail: error.message }));
    this.child.on('close', (code, signal) => {
      const exited: ExecutionError = { verdict: 'crash', detail: 'It ended its process.' };
      this.end(
        /out of memory/.test(this.errors) ? tooMuchMemory() : (crashOf(signal ?? code ?? 0, this.errors) ?? exited),
      );
    });
  }

  async request<T>({ module, task }: Request, timeout: number): Promise<WorkerReply<T>> {
    if (!this.loaded.has(module)) {
      const { error } = await this.exchange({ module }, LOAD_TIMEOUT);
      if (error) throw new GridproofError(`a worker could not start. ${error.detail}`);
      this.loaded.add(module);
    }
    return this.exchange({ module, task }, timeout);
  }

  private async exchange<T>(request: Request, timeout: number): Promise<WorkerReply<T>> {
    stopIfAborted(this.scope.signal);
    const watchdog = new Watchdog(this.child.pid ?? 0, { timeout }, (breach) => this.end(breach));
    const result = await new Promise<Response<unknown> | { error: ExecutionError }>((resolve) => {
      this.settle = resolve;
      this.child.send(request);
    });
    watchdog.stop();
    stopIfAborted(this.scope.signal);
    if ('refusal' in result) throw new GridproofError(result.refusal);
    return { ...result, ms: watchdog.lap().ms } as WorkerReply<T>;
  }

  end(error: ExecutionError = { verdict: 'crash', detail: 'It was stopped.' }): void {
    this.alive = false;
    killGroup(this.child);
    this.settle?.({ error });
  }
}
