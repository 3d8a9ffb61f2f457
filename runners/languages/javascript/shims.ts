/** What a program sees of Node inside the warm runner. All of it is made anew for each case. */
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { Writable } from 'node:stream';
import { format } from 'node:util';
import { isUint8Array } from 'node:util/types';
import { builtinModule, imitateFs } from './builtins.ts';
import { guarded, notImitated } from './guards.ts';
import { programArguments, writeAll } from './protocol.ts';

export interface Sandbox {
  readonly globals: object;
  /** This case's imitation of one of Node's modules. */
  builtin(name: string): object;
  /** Takes what the program threw and did not catch. */
  fail(thrown: unknown): void;
  /** Ends the case, and returns its exit code. */
  finish(): number;
}

/** The events that Node itself sends to `process`, other than `exit`. */
const PROCESS_EVENT = /^(beforeExit|uncaughtException.*|unhandledRejection|rejectionHandled|warning|SIG.*)$/;
/** Copying `process.env` itself asks the system for every entry. */
const ENVIRONMENT = { ...process.env };
/** What standard output has, when it is a file, beyond a plain Writable. */
const FILE_STREAM_FIELDS = { readable: false, autoClose: false, _type: 'fs', _isStdio: true, destroySoon() {} };
const FLUSH_ABOVE = 16 * 1024;
/** Thrown to unwind the program when it calls `process.exit`. */
const EXIT = Symbol('exit');

/** The stream that Node makes of a file on standard input, with its chunks of 64 KB. Only the thread pool is spared. */
function openStdin(): fs.ReadStream {
  type Done = (error: null, count?: number, buffer?: Buffer) => void;
  const read = (fd: number, buffer: Buffer, offset: number, length: number, _at: unknown, done: Done): void => {
    setImmediate(done, null, fs.readSync(fd, buffer, offset, length, null), buffer);
  };
  const close = (_fd: number, done: Done): void => done(null);
  return fs.createReadStream('', { fd: 0, autoClose: false, fs: { read, close } });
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

/** The parts of `process` that know nothing of a case's output. Those that are dear are made when they are asked for. */
class OwnProcess extends EventEmitter {
  readonly platform = process.platform;
  readonly version = process.version;
  readonly arch = process.arch;
  readonly pid = process.pid;
  readonly execPath = process.execPath;
  readonly hrtime = process.hrtime;
  readonly nextTick = process.nextTick;
  readonly cwd = process.cwd;
  #stdin: fs.ReadStream | undefined;
  #env: object | undefined;

  get stdin(): fs.ReadStream {
    this.#stdin ??= openStdin();
    return this.#stdin;
  }

  get env(): object {
    this.#env ??= { ...ENVIRONMENT };
    return this.#env;
  }

  get versions(): object {
    return { ...process.versions };
  }

  closeStdin(): void {
    this.#stdin?.destroy();
  }
}

export function sandboxFor(file: string): Sandbox {
  const { timers, cancelAll } = trackedTimers();
  let ended = false;
  let code = 0;
  let hasWritten = false;
  const opened = new Set<number>();
  let unwritten = '';

  const flush = (): void => {
    writeAll(1, unwritten);
    unwritten = '';
  };
  const write = (fd: number, data: string | Uint8Array): void => {
    if (ended) return;
    hasWritten ||= fd === 1;
    if (fd === 1 && typeof data === 'string') unwritten += data;
    else {
      // Bytes may end in the middle of a character, so they cannot join the text.
      if (fd === 1) flush();
      writeAll(fd, data);
    }
    if (unwritten.length > FLUSH_ABOVE) flush();
  };
  const streamTo = (fd: number, name: string): { write(data: string): boolean } => {
    const stream = Object.assign(new EventEmitter(), {
      fd,
      write(data: string | Uint8Array, ...rest: unknown[]): boolean {
        if (typeof data !== 'string' && !isUint8Array(data)) notImitated(`${name}.write on a value that is no text`);
        if (typeof rest[0] === 'string' && !/^utf-?8$/i.test(rest[0])) notImitated(`${name}.write in ${rest[0]}`);
        write(fd, data);
        const done = rest.find((argument) => typeof argument === 'function');
        if (done) process.nextTick(done, null);
        return true;
      },
    });
    return guarded(name, () => Object.assign(new Writable(), FILE_STREAM_FIELDS), stream);
  };
  const stdout = streamTo(1, 'process.stdout');
  const stderr = streamTo(2, 'process.stderr');
  // As in Node, the console writes through the stream, whose `write` the program may have replaced.
  const printTo =
    (stream: typeof stdout) =>
    (...values: unknown[]): void => {
      stream.write(`${format(...values)}\n`);
    };
  const end = (exitCode?: number): void => {
    if (ended) return;
    if (exitCode !== undefined) ownProcess.exitCode = exitCode;
    const listeners = ownProcess.listeners('exit');
    ownProcess.removeAllListeners('exit');
    for (const listener of listeners) listener(ownProcess.exitCode ?? 0);
    if (!Number.isInteger(ownProcess.exitCode ?? 0)) notImitated('an exit code that is no whole number');
    code = Number(ownProcess.exitCode ?? 0) & 255;
    ended = true;
  };

  const ownProcess = Object.assign(new OwnProcess(), {
    stdout,
    stderr,
    argv: [process.execPath, file, ...programArguments],
    exitCode: undefined as number | undefined,
    exit(exitCode?: number): never {
      end(exitCode);
      throw EXIT;
    },
  });
  guarded('process', () => process, ownProcess);
  ownProcess.on('newListener', (event) => {
    if (PROCESS_EVENT.test(String(event))) notImitated(`process.on('${event}')`);
  });

  const [log, error] = [printTo(stdout), printTo(stderr)];
  const ownConsole = guarded('console', () => console, { log, info: log, debug: log, error, warn: error });
  const started = performance.now();
  const ownPerformance = guarded('performance', () => performance, { now: (): number => performance.now() - started });
  const imitations: Record<string, () => object> = {
    process: () => ownProcess,
    console: () => ownConsole,
    fs: () => imitateFs({ write, hasWritten: () => hasWritten, opened }),
    timers: () => guarded('timers', () => require('node:timers'), { ...timers }),
    perf_hooks: () => guarded('perf_hooks', () => require('node:perf_hooks'), { performance: ownPerformance }),
  };
  const loaded: Record<string, object> = {};

  return {
    globals: Object.assign({ console: ownConsole, process: ownProcess, performance: ownPerformance }, timers),
    builtin(name) {
      loaded[name] ??= imitations[name]?.() ?? builtinModule(name);
      return loaded[name];
    },
    fail(thrown) {
      if (thrown !== EXIT) {
        write(2, `${format(thrown)}\n`);
        end(1);
      }
      cancelAll();
      ownProcess.closeStdin();
    },
    finish() {
      end();
      cancelAll();
      flush();
      for (const fd of opened) fs.closeSync(fd);
      return code;
    },
  };
}
