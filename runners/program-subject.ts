import { GridproofError } from '../grid/error.ts';
import { writeGrid } from '../grid/write.ts';
import type { Problem } from '../model/problem.ts';
import type { Subject } from '../model/subject.ts';
import type { Probe } from './calibrate.ts';
import type { Program, ProgramSettings } from './program.ts';
import { Scope } from './scope.ts';

export interface ProgramOptions extends ProgramSettings {
  readonly probes: readonly Probe[];
  readonly fresh: boolean;
  readonly sanitize: boolean;
  readonly signal?: AbortSignal;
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
    get executions() {
      return program.executions;
    },
    answer: (grids, options) =>
      program.run(
        grids.map((grid) => writeGrid(problem, grid)),
        options,
      ),
    get isWarm() {
      return program.isWarm;
    },
    coolDown: (reason) => program.coolDown(reason),
    close() {
      program.close();
      scope.close();
    },
    ...extras,
  };
}

/** Whatever goes wrong while a subject is set up, nothing of it is left. */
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
