/** How the warm runner notices that a program leaves what it imitates. It then gives up, and says why. */
import { readSync, writeSync } from 'node:fs';
import type { CaseUsage } from './meter.ts';

export const REQUESTS = 3;
/** The protocol's status for a runner that gives up. */
const REFUSED = 9999;
const MARK = process.env.GRIDPROOF_MARK;

export function writeAll(fd: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done);
}

const digits = (value: number, count: number): string => String(Math.max(0, Math.round(value))).padStart(count, '0');

export function endCase(status: number, { microseconds, kilobytes }: CaseUsage): void {
  const ending = `${MARK}${digits(status, 4)}${digits(microseconds, 12)}${digits(kilobytes, 12)}`;
  writeAll(2, ending);
  writeAll(1, ending);
}

/** Hands this case and all later ones to fresh processes. It does not throw, since the program could catch that. */
export function giveUp(reason: string): never {
  writeAll(2, `\n${reason.replaceAll('\n', ' ')}`);
  endCase(REFUSED, { microseconds: 0, kilobytes: 0 });
  // gridproof might see an exit before it has read the reason, so the runner waits for the end of its requests.
  const ignored = Buffer.alloc(64 * 1024);
  while (readSync(REQUESTS, ignored) > 0);
  process.exit(1);
}

export const notImitated = (what: string): never => giveUp(`it uses ${what}, which the runner does not imitate`);

const isObject = (value: unknown): value is object => Object(value) === value;

/** Stands for a value that a program may hold but not use, as an unused import does. */
function tripwire(name: string, real: object): object {
  const everyTrap = new Proxy({}, { get: () => () => notImitated(name) });
  return new Proxy(typeof real === 'function' ? class {} : {}, everyTrap);
}

function keysOf(object: object | null): (string | symbol)[] {
  if (object === null || object === Object.prototype || object === Function.prototype) return [];
  return [...Reflect.ownKeys(object), ...keysOf(Object.getPrototypeOf(object))];
}

/**
 * A prototype for the imitation of `real`, with a guard for each property of `real` that `sample` lacks. A property
 * that neither has is undefined in a fresh process too. `hasConstants` lets numbers and strings through.
 */
function guardsFor(name: string, real: object, sample: object, hasConstants = false): object {
  const guards = Object.create(Object.getPrototypeOf(sample));
  for (const key of new Set(keysOf(real))) {
    if (key in sample || typeof key === 'symbol') continue;
    const path = `${name}.${key}`;
    const get = (): unknown => {
      const value: unknown = Reflect.get(real, key);
      if (isObject(value)) return tripwire(path, value);
      return hasConstants ? value : notImitated(path);
    };
    Object.defineProperty(guards, key, { get, set: () => notImitated(path) });
  }
  return Object.freeze(guards);
}

const knownGuards = new Map<string, object>();

/** Guards an imitation. The guards are made once for each name, since that would cost more than a case. */
export function guarded<T extends object>(name: string, real: () => object, imitation: T, hasConstants = false): T {
  if (!knownGuards.has(name)) knownGuards.set(name, guardsFor(name, real(), imitation, hasConstants));
  return Object.setPrototypeOf(imitation, knownGuards.get(name) ?? null);
}

interface Snapshot {
  readonly name: string;
  readonly keyCount: number;
  readonly values: readonly (readonly [string | symbol, unknown])[];
}

const snapshots = new Map<object, Snapshot>();

/** Hands the program something of the runner's own. What it changes there would reach the next case. */
export function shared<T>(name: string, value: T): T {
  if (!isObject(value) || snapshots.has(value)) return value;
  const keys = Reflect.ownKeys(value);
  const values = keys.flatMap((key) => {
    const descriptor = Object.getOwnPropertyDescriptor(value, key);
    return descriptor?.writable ? [[key, descriptor.value] as const] : [];
  });
  snapshots.set(value, { name, keyCount: keys.length, values });
  if (typeof value === 'function') shared(`${name}.prototype`, Reflect.get(value, 'prototype'));
  return value;
}

export function giveUpIfSharedChanged(): void {
  for (const [object, { name, keyCount, values }] of snapshots) {
    const isSame = values.every(([key, value]) => Object.is(Reflect.get(object, key), value));
    if (!isSame || Reflect.ownKeys(object).length !== keyCount)
      giveUp(`it changes ${name}, which the next case would see`);
  }
}
