import type { Problem } from '../model/problem.ts';
import type { Shard } from '../model/report.ts';
import type { Subject } from '../model/subject.ts';

/** How one subject is checked. */
export interface Settings {
  readonly seed: number;
  readonly runs?: number;
  /** In milliseconds, as is `timeout`. */
  readonly time?: number;
  readonly timeout: number;
  readonly maxSize?: number;
  /** The laws to check. None means all. */
  readonly laws: readonly string[];
  readonly deep: boolean;
  readonly strict: boolean;
  readonly keepGoing: boolean;
  readonly shard?: Shard;
  readonly signal?: AbortSignal;
}

/** Decides which cases a run has. It is plain data, so that a job can make the same ones. */
export interface Plan {
  readonly seed: number;
  readonly maxSide: number;
  readonly deep: boolean;
  /** Generated grids for each law. Infinite when only time ends the run. */
  readonly runs: number;
  /** No domain is begun that would take the enumeration past this many grids. */
  readonly enumerationLimit: number;
  readonly time?: number;
  /** The selected laws that can run on the subject. */
  readonly laws: readonly string[];
  readonly inspects: boolean;
}

const PROGRAM_TIME = 10_000;
const DEFAULT_RUNS = { module: 1000, function: 200, program: 200 };
const DEEP_FACTOR = 20;
/** With fixed counts, how many enumerated grids go with each generated one. */
const ENUMERATED_PER_RUN = { module: Infinity, function: 50, program: 50 };

export const isSelected = (law: string, { laws }: Settings): boolean => laws.length === 0 || laws.includes(law);

export function planFor(
  problem: Problem,
  { kind, inspect }: Pick<Subject, 'kind' | 'inspect'>,
  settings: Settings,
): Plan {
  const { seed, deep, shard } = settings;
  const countsAreFixed = settings.runs !== undefined || deep || shard !== undefined || kind !== 'program';
  const time = settings.time ?? (countsAreFixed ? undefined : PROGRAM_TIME);
  const runs = settings.runs ?? (time === undefined ? DEFAULT_RUNS[kind] * (deep ? DEEP_FACTOR : 1) : Infinity);
  const inspects = inspect !== undefined;
  const runnable = problem.laws.filter(
    (law) => isSelected(law.name, settings) && (inspects || law.holds || !law.inspect),
  );
  return {
    seed,
    deep,
    runs,
    time,
    inspects,
    maxSide: settings.maxSize ?? problem.generateUpTo,
    enumerationLimit: deep || time !== undefined ? Infinity : runs * ENUMERATED_PER_RUN[kind],
    laws: runnable.map((law) => law.name),
  };
}
