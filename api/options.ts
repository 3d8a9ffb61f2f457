import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { ReportSettings, Shard } from '../model/report.ts';
import type { Settings } from '../prover/settings.ts';
import type { SolverFunction } from '../runners/function-subject.ts';

/** The options of `prove`. They mirror the command's flags; times are in milliseconds. */
export interface ProveOptions<S extends string = string> {
  /** A function, a program's file, or several. Without it and `command`, the problem's own solver is checked. */
  solver?: SolverFunction<S> | string | readonly (SolverFunction<S> | string)[];
  /** A shell command that reads standard input and prints the answer. */
  command?: string;
  /** Without it, a random one, which the report holds. */
  seed?: number;
  /** Generated grids for each law. */
  runs?: number;
  /** How long to search. */
  time?: number;
  /** How long one case may take. It cannot stop a function. */
  timeout?: number;
  /** The longest side to generate. */
  maxSize?: number;
  /** The names of the laws to check. Without it, all. */
  laws?: readonly string[];
  /** Enumerates larger domains, and generates many more grids. */
  deep?: boolean;
  jobs?: number;
  shard?: Shard;
  /** A folder of `.in` files with their answers, to replay. */
  cases?: string;
  /** A folder of regressions, to replay and to add to. Without it, nothing is stored. */
  regressions?: string;
  /** `false` replays the regressions without adding to them. */
  store?: boolean;
  /** Turns warnings into errors. */
  strict?: boolean;
  /** `false` skips the second build of C and C++, with sanitizers. */
  sanitize?: boolean;
  /** Runs each case of a program in a new process. */
  fresh?: boolean;
  /** Goes on after the first error, to look for other kinds. */
  keepGoing?: boolean;
  /** Aborting ends the run, which then resolves to what it has found. */
  signal?: AbortSignal;
}

const DEFAULT_TIMEOUT = 10_000;
export const MOST_JOBS = 256;
/** More jobs than this take longer to start than a default run gains from them. */
const MOST_DEFAULT_JOBS = 8;

export const anySeed = (): number => randomInt(1, 1_000_000);

export const jobsOf = ({ jobs, deep }: ProveOptions): number =>
  jobs ?? Math.min(availableParallelism(), deep ? MOST_JOBS : MOST_DEFAULT_JOBS);

export function settingsOf(options: ProveOptions): Settings {
  const { runs, time, maxSize, shard, signal } = options;
  const {
    seed = anySeed(),
    timeout = DEFAULT_TIMEOUT,
    laws = [],
    deep = false,
    strict = false,
    keepGoing = false,
  } = options;
  return { seed, runs, time, timeout, maxSize, laws, deep, strict, keepGoing, shard, signal };
}

export function reportedSettings({ runs, time, maxSize, laws, deep, strict, keepGoing }: Settings): ReportSettings {
  return {
    runs: runs ?? null,
    time: time ?? null,
    maxSize: maxSize ?? null,
    laws: [...new Set(laws)].sort(),
    deep,
    strict,
    keepGoing,
  };
}
