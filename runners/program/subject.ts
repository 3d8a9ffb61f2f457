import { GridproofError } from '../../model/error.ts';
import type { Input } from '../../model/input-kind.ts';
import type { Problem } from '../../model/problem.ts';
import { type HashOrder, MEMORY_CEILING, type Outcome, type RunOptions, type Subject } from '../../model/subject.ts';
import { runWithinFileLimit } from '../process/file-limit.ts';
import { Scope } from '../process/scope.ts';
import { runWithinLimits } from './output-limit.ts';
import type { Probe } from './probing.ts';
import type { Program, ProgramSettings } from './program.ts';

export interface ProgramOptions extends ProgramSettings {
  readonly probes: readonly Probe[];
  /** The milliseconds of --time, if it was given. */
  readonly time?: number;
  readonly fresh: boolean;
  readonly sanitize: boolean;
  /** The judge's limits for C and C++ that the user gave for this run. They replace the problem's. */
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly signal?: AbortSignal;
}

function answer(
  { kind }: Problem,
  program: Program,
  inputs: readonly Input[],
  options?: RunOptions,
): Promise<Outcome[]> {
  const texts = inputs.map(kind.write);
  return runWithinLimits(program, texts, options, (index) => program.settings.outputLimit(inputs[index]));
}

/** The options with room above what the judge allows, so that a program within that is never stopped. */
export const withRoomFor = (allowedMemory: number | undefined, options: ProgramOptions): ProgramOptions => ({
  ...options,
  memoryCeiling: Math.max(MEMORY_CEILING, Math.ceil(1.5 * (allowedMemory ?? 0))),
});

function hashOrderOf({ kind }: Problem, program: Program): HashOrder | undefined {
  const { hashSeeds, launch } = program;
  if (!hashSeeds || !launch.hashOrder) return undefined;
  return {
    variable: launch.hashOrder.variable,
    isLikelyToMatter: () => program.showsHashOrder(),
    seedThatGave: (input, output, hasError) => hashSeeds.thatGave(kind.write(input), output, hasError),
    anotherSeed: () => hashSeeds.another(),
  };
}

export function subjectOf(
  name: string,
  problem: Problem,
  program: Program,
  scope: Scope,
  extras: Partial<Subject> = {},
): Subject {
  return {
    name,
    kind: 'program',
    notes: program.notes,
    jobs: program.settings.jobs,
    get executions() {
      return program.executions;
    },
    get dependencies() {
      return program.dependencies.list();
    },
    hashOrder: hashOrderOf(problem, program),
    answer: (inputs, options) => runWithinFileLimit(scope, inputs, (some) => answer(problem, program, some, options)),
    get isWarm() {
      return program.isWarm;
    },
    disableWarmRunner: (reason) => program.disableWarmRunner(reason),
    close() {
      program.close();
      scope.close();
    },
    ...extras,
  };
}

/** Opens a subject in a new scope. If that fails, the scope's processes and folders are removed. */
export async function withinScope(
  signal: AbortSignal | undefined,
  open: (scope: Scope) => Promise<Subject>,
): Promise<Subject> {
  if (process.platform === 'win32')
    throw new GridproofError('checking a program needs Linux or macOS: on Windows, run gridproof in WSL');
  const scope = new Scope(signal);
  try {
    return await open(scope);
  } catch (thrown) {
    scope.close();
    throw thrown;
  }
}
