import { GridproofError } from '../grid/error.ts';
import { MOST_JOBS, type ProveOptions } from './options.ts';

const LONGEST_WAIT = 2 ** 31 - 1;

function checkWhole(flag: string, value: number | undefined, least: number, most = Number.MAX_SAFE_INTEGER): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range =
    most === Number.MAX_SAFE_INTEGER ? (least < 0 ? '' : ` of at least ${least}`) : ` from ${least} to ${most}`;
  throw new GridproofError(`${flag} must be a whole number${range}, found ${value}`);
}

export function checkOptions({ seed, runs, maxSize, jobs, time, timeout, shard }: ProveOptions): void {
  checkWhole('--seed', seed, Number.MIN_SAFE_INTEGER);
  checkWhole('--runs', runs, 1);
  checkWhole('--max-size', maxSize, 1);
  checkWhole('--jobs', jobs, 1, MOST_JOBS);
  for (const [flag, ms] of [
    ['--time', time],
    ['--timeout', timeout],
  ] as const) {
    if (ms !== undefined && !(ms >= 1 && ms <= LONGEST_WAIT))
      throw new GridproofError(
        `${flag} must be from 1 ms to 24 days${typeof ms === 'number' ? '' : ', as a number of milliseconds'}`,
      );
  }
  if (!shard) return;
  checkWhole("--shard's count", shard.count, 1, 10_000);
  checkWhole("--shard's number", shard.index, 1, shard.count);
  if (seed === undefined) throw new GridproofError('--shard needs --seed, so that all shards divide the same cases');
  if (time !== undefined) throw new GridproofError('--shard refuses --time: shards need fixed counts, so use --runs');
}

const OPTION_NAMES: readonly string[] = [
  'solver',
  'command',
  'seed',
  'runs',
  'time',
  'timeout',
  'maxSize',
  'laws',
  'deep',
  'jobs',
  'shard',
  'cases',
  'regressions',
  'store',
  'strict',
  'sanitize',
  'fresh',
  'keepGoing',
  'signal',
] satisfies (keyof ProveOptions)[];

/** A mistyped `solver` would otherwise pass, by checking the problem's own. */
export function refuseUnknownOptions(options: object): void {
  if (typeof options !== 'object' || options === null)
    throw new GridproofError(`the options must be an object, such as { solver }, found ${typeof options}`);
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown) throw new GridproofError(`unknown option "${unknown}". The options are ${OPTION_NAMES.join(', ')}`);
}
