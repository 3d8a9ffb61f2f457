/** How the warm runner notices that a program leaves what it imitates. It then gives up, and says why. */
import { giveUp } from './protocol.ts';
import { Snapshot } from './snapshot.ts';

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

const snapshots = new Map<object, Snapshot>();

/** Hands the program something of the runner's own. What it changes there would reach the next case. */
export function shared<T>(name: string, value: T): T {
  if (!isObject(value) || snapshots.has(value)) return value;
  snapshots.set(value, new Snapshot(name, value));
  if (typeof value === 'function') shared(`${name}.prototype`, Reflect.get(value, 'prototype'));
  return value;
}

export function giveUpIfSharedChanged(): void {
  for (const snapshot of snapshots.values()) {
    if (snapshot.hasChanged()) giveUp(`it changes ${snapshot.name}, which the next case would see`);
  }
}
