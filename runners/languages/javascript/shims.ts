/** What a program sees of Node inside the warm runner. All of it is made anew for each case. */
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import readline from 'node:readline';
import { Readable } from 'node:stream';
import { format } from 'node:util';

export interface Sandbox {
  readonly globals: object;
  readonly module: { exports: object };
  readonly require: (name: string) => unknown;
  /** Takes what the program threw and did not catch. */
  fail(thrown: unknown): void;
  /** Ends the case, and returns its exit code. */
  finish(): number;
}

/** Modules that keep no state of a program's. Any other makes the run fall back to fresh processes. */
const SHARED_MODULES = [
  'assert',
  'buffer',
  'events',
  'os',
  'path',
  'perf_hooks',
  'readline/promises',
  'stream',
  'string_decoder',
  'util',
];
const SHARED_GLOBALS = { Buffer, TextDecoder, TextEncoder, URL, performance, queueMicrotask, structuredClone };
/** Copying `process.env` itself asks the system for every entry. */
const ENVIRONMENT = { ...process.env };
const FLUSH_ABOVE = 16 * 1024;
/** Thrown to unwind the program when it calls `process.exit`. */
const EXIT = Symbol('exit');

export function writeAll(fd: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(fd, bytes, done);
}

/** Timers that can all be cancelled when the program exits. */
function trackedTimers(): { timers: object; cancelAll(): void } {
  const cancels: (() => void)[] = [];
  const tracked =
    <Handle>(set: (...args: never[]) => Handle, clear: (handle: Handle) => void) =>
    (...args: never[]): Handle => {
      const handle = set(...args);
      cancels.push(() => clear(handle));
      return handle;
    };
  const timers = {
    setTimeout: tracked<NodeJS.Timeout>(setTimeout, clearTimeout),
    setInterval: tracked<NodeJS.Timeout>(setInterval, clearInterval),
    setImmediate: tracked<NodeJS.Immediate>(setImmediate, clearImmediate),
    clearTimeout,
    clearInterval,
    clearImmediate,
  };
  return { timers, cancelAll: () => cancels.splice(0).map((cancel) => cancel()) };
}

export function sandboxFor(file: string, input: Buffer): Sandbox {
  const { timers, cancelAll } = trackedTimers();
  let ended = false;
  let code = 0;
  let stdin: Readable | undefined;
  let unwritten = '';

  const flush = (): void => {
    writeAll(1, unwritten);
    unwritten = '';
  };
  const write = (fd: number, data: unknown): void => {
    if (ended) return;
    const text = typeof data === 'string' ? data : Buffer.from(data as Uint8Array).toString();
    if (fd === 2) writeAll(2, text);
    else unwritten += text;
    if (unwritten.length > FLUSH_ABOVE) flush();
  };
  const streamTo = (fd: number): object =>
    Object.assign(new EventEmitter(), {
      fd,
      write(data: unknown, ...rest: unknown[]): boolean {
        write(fd, data);
        const done = rest.find((argument) => typeof argument === 'function');
        if (done) process.nextTick(done);
        return true;
      },
    });
  const printTo =
    (fd: number) =>
    (...values: unknown[]): void =>
      write(fd, `${format(...values)}\n`);
  const end = (exitCode?: number): void => {
    if (ended) return;
    if (exitCode !== undefined) ownProcess.exitCode = exitCode;
    const listeners = ownProcess.listeners('exit');
    ownProcess.removeAllListeners('exit');
    for (const listener of listeners) listener(ownProcess.exitCode ?? 0);
    code = Number(ownProcess.exitCode ?? 0) & 255;
    ended = true;
  };

  const { platform, version, versions, hrtime, nextTick, cwd, memoryUsage, uptime } = process;
  const ownProcess = Object.assign(new EventEmitter(), {
    ...{ platform, version, versions, hrtime, nextTick, cwd, memoryUsage, uptime },
    argv: [process.execPath, file],
    env: { ...ENVIRONMENT },
    exitCode: undefined as number | undefined,
    stdout: streamTo(1),
    stderr: streamTo(2),
    exit(exitCode?: number): never {
      end(exitCode);
      throw EXIT;
    },
  });
  Object.defineProperty(ownProcess, 'stdin', {
    get(): Readable {
      if (!stdin) {
        stdin = Object.assign(new Readable({ read() {} }), { fd: 0 });
        stdin.push(input);
        stdin.push(null);
      }
      return stdin;
    },
  });

  const isOutput = (target: unknown): boolean => target === 1 || target === '/dev/stdout';
  const ownFs = (): object => ({
    ...fs,
    writeSync(fd: number, data: string | Uint8Array, ...rest: number[]): number {
      if (fd > 2) return fs.writeSync(fd, data as Uint8Array, ...rest);
      const [offset = 0, length = data.length - offset] = rest;
      const part = typeof data === 'string' ? Buffer.from(data) : data.subarray(offset, offset + length);
      write(fd, part);
      return part.length;
    },
    writeFileSync: (target: string, data: string): void =>
      isOutput(target) ? write(1, data) : fs.writeFileSync(target, data),
  });

  const module = { exports: {} };
  const loaded: Record<string, object> = { process: ownProcess };
  const load = (name: string): object => {
    if (name === 'fs') return ownFs();
    if (name === 'readline') return { ...readline };
    // Ending the runner hands the case to a fresh process.
    if (!SHARED_MODULES.includes(name)) process.exit(1);
    const shared = require(`node:${name}`);
    return typeof shared === 'function' ? shared : { ...shared };
  };
  const ownRequire = (name: string): object => {
    const bare = name.replace(/^node:/, '');
    loaded[bare] ??= load(bare);
    return loaded[bare];
  };
  const console = { log: printTo(1), info: printTo(1), debug: printTo(1), error: printTo(2), warn: printTo(2) };

  return {
    globals: { ...SHARED_GLOBALS, ...timers, console, process: ownProcess },
    module,
    require: Object.assign(ownRequire, { main: module }),
    fail(thrown) {
      if (thrown !== EXIT) {
        printTo(2)(thrown);
        end(1);
      }
      cancelAll();
      stdin?.destroy();
    },
    finish() {
      end();
      cancelAll();
      flush();
      return code;
    },
  };
}
