import { relative, sep } from 'node:path';
import { isCheckout, packagePath } from '../api/installation.ts';
import type { Target } from '../api/targets.ts';
import type { ProveFlags } from './flags.ts';

/** Quoted for a POSIX shell, so that a file's name stays a name. */
export function shellWords(words: readonly string[]): string {
  return words
    .map((word) => (/^[\p{L}\p{N}_@%+:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}

/** How this copy of gridproof is started from the current folder. */
function launcher(): string[] {
  if (!isCheckout) return ['npx', 'gridproof'];
  const root = relative('.', packagePath('.'));
  const isWithin = root.split(sep).every((part) => part === '..' || part === '');
  return ['npm', ...(isWithin ? [] : ['--prefix', root]), 'run', '-s', 'gridproof', '--'];
}

/** The command that checks one target again, with the flags that decide what it finds. `input` is the file of `shrink`. */
export function reproduction({ reference = '', who }: Target, seed: number, flags: ProveFlags, input?: string): string {
  const valued = (name: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [`--${name}`, String(value)];
  const timed = (name: string, ms: number | undefined): string[] =>
    valued(name, ms && (ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`));
  const switches = {
    deep: flags.deep,
    strict: flags.strict,
    fresh: flags.fresh,
    'keep-going': flags.keepGoing,
    'no-store': !flags.store,
  };
  return shellWords([
    ...launcher(),
    ...(input === undefined ? ['prove', reference] : ['shrink', reference, input]),
    ...valued('solver', who.file),
    ...valued('command', who.command),
    ...valued('seed', input === undefined ? seed : undefined),
    ...valued('runs', flags.runs),
    ...timed('time', flags.time),
    ...timed('timeout', flags.timeout),
    ...valued('max-size', flags.maxSize),
    ...(flags.law ?? []).flatMap((law) => valued('law', law)),
    ...valued('shard', flags.shard && `${flags.shard.index}/${flags.shard.count}`),
    ...valued('cases', flags.cases),
    ...valued('regressions', flags.regressions),
    ...Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [`--${name}`] : [])),
  ]);
}
