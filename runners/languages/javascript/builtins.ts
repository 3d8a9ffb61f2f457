/** Node's modules and globals as a program sees them inside the warm runner, other than `process` and `console`. */
import fs from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import vm from 'node:vm';
import { guarded, notImitated, shared } from './guards.ts';

/** Modules that keep no state of a program's, and reach neither its streams nor its process. */
const SHARED_MODULES = [
  'assert',
  'assert/strict',
  'buffer',
  'events',
  'os',
  'path',
  'readline',
  'readline/promises',
  'stream',
  'string_decoder',
  'url',
];
/** The same, for the parts of other modules. */
const SHARED_PARTS: Record<string, readonly string[]> = {
  util: ['format', 'inherits', 'inspect', 'isDeepStrictEqual', 'promisify', 'TextDecoder', 'TextEncoder', 'types'],
  'fs/promises': ['readFile'],
};
const SHARED_GLOBALS = [
  'Buffer',
  'TextDecoder',
  'TextEncoder',
  'URL',
  'atob',
  'btoa',
  'queueMicrotask',
  'structuredClone',
];
const { createReadStream, existsSync, read, readFile, readFileSync, readSync, statSync } = fs;
const PROMISES = { enumerable: true, get: (): object => builtinModule('fs/promises') };
const OUTPUT_PATH = /^\/(dev\/(stdout|stderr|tty|fd\/[1-9])|proc\/)/;

const load = (name: string): Record<string, unknown> => require(`node:${name}`);

/** A module for one case. Of a module that is not imitated, the program may import anything but use nothing. */
export function builtinModule(name: string): object {
  const real = load(name);
  const isFunction = typeof real === 'function';
  if (SHARED_MODULES.includes(name) && isFunction) return shared(name, real);
  const keys = SHARED_MODULES.includes(name) ? Object.keys(real) : (SHARED_PARTS[name] ?? []);
  const parts = Object.fromEntries(keys.map((key) => [key, real[key]]));
  // Only classes are watched: they are what programs extend, and each look costs time in every case.
  for (const key of keys.filter((one) => /^[A-Z]/.test(one))) shared(`${name}.${key}`, real[key]);
  const callable = (): never => notImitated(`the module ${name}`);
  return guarded(`require('${name}')`, () => real, isFunction ? callable : parts, true);
}

/** What `fs` needs of the case that it belongs to. */
export interface CaseStreams {
  write(fd: number, data: string | Uint8Array): void;
  hasWritten(): boolean;
  /** The files that the program has opened, which are closed after the case. */
  readonly opened: Set<number>;
}

export function imitateFs({ write, hasWritten, opened }: CaseStreams): object {
  const isData = (data: unknown): boolean => typeof data === 'string' || ArrayBuffer.isView(data);
  const ownFs = {
    createReadStream,
    existsSync,
    read,
    readFile,
    readFileSync,
    readSync,
    statSync,
    constants: fs.constants,
    fstatSync: (fd: number): fs.Stats =>
      fd === 0 || opened.has(fd) ? fs.fstatSync(fd) : notImitated(`fs.fstatSync(${fd})`),
    openSync(path: string, flags: string, mode?: number): number {
      if (OUTPUT_PATH.test(String(path))) notImitated(`fs.openSync on ${path}`);
      const fd = fs.openSync(path, flags, mode);
      opened.add(fd);
      return fd;
    },
    closeSync: (fd: number): void => (opened.delete(fd) ? fs.closeSync(fd) : notImitated(`fs.closeSync(${fd})`)),
    writeSync(fd: number, data: string | Uint8Array, ...rest: number[]): number {
      if (opened.has(fd)) return fs.writeSync(fd, data as Uint8Array, ...rest);
      const isText = typeof data === 'string';
      const [offset = 0, length = data?.length - offset] = rest;
      const isWithin = Number.isInteger(offset) && offset >= 0 && length >= 0 && offset + length <= data.length;
      const isUsual = isText ? rest.length === 0 : isData(data) && data.BYTES_PER_ELEMENT === 1 && rest.length <= 2;
      if ((fd !== 1 && fd !== 2) || !isUsual || !isWithin) notImitated('fs.writeSync with these arguments');
      write(fd, isText ? data : data.subarray(offset, offset + length));
      return isText ? Buffer.byteLength(data) : length;
    },
    writeFileSync(target: string | number, data: string, options?: fs.WriteFileOptions): void {
      if (typeof target !== 'number' && !OUTPUT_PATH.test(String(target))) {
        fs.writeFileSync(target, data, options);
        return;
      }
      // Opening /dev/stdout anew empties a file that has been written to.
      const isOutput = target === 1 || (target === '/dev/stdout' && !hasWritten());
      if (!isOutput || !isData(data) || (options ?? 'utf8') !== 'utf8') notImitated(`fs.writeFileSync on ${target}`);
      write(1, data);
    },
  };
  return guarded('fs', () => fs, Object.defineProperty(ownFs, 'promises', PROMISES), true);
}

// To give a new context WebAssembly takes a tenth of a small case. Without, it is one more global that is not imitated.
// Later versions of Node lack the flag.
if (Number.parseInt(process.versions.node, 10) <= 22) setFlagsFromString('--no-expose-wasm --no-validate-asm');

const IN_EVERY_CONTEXT = new Set<string>(vm.runInNewContext('Object.getOwnPropertyNames(globalThis)'));
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter((name) => !IN_EVERY_CONTEXT.has(name));

/** The globals of Node's that a text can reach. Defining all of them would slow every case. */
export function globalsReachedBy(text: string): string[] {
  const words = new Set(text.match(/\w+/g));
  const reachesAny = /\b(global|globalThis|this)\s*\[|\b(eval|Function)\s*\(/.test(text);
  return NODE_GLOBALS.filter((name) => reachesAny || words.has(name));
}

/** Gives a context the named globals that it lacks: the runner's own if they can be shared, and else a guard. */
export function defineGlobals(context: object, names: readonly string[]): void {
  for (const name of names) {
    if (Object.hasOwn(context, name)) continue;
    const set = (value: unknown): void => {
      Object.defineProperty(context, name, { value, writable: true, configurable: true });
    };
    if (SHARED_GLOBALS.includes(name)) set(shared(name, Reflect.get(globalThis, name)));
    else Object.defineProperty(context, name, { get: () => notImitated(name), set, configurable: true });
  }
}
