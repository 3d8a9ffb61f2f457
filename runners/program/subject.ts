import { GridproofError } from '../../model/error.ts';
import type { Problem } from '../../model/problem.ts';
import type { Subject } from '../../model/subject.ts';
import { runWithinFileLimit } from '../process/file-limit.ts';
import { Scope } from '../process/scope.ts';
import type { Probe } from './calibrate.ts';
import type { Program, ProgramSettings } from './program.ts';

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
    answer: (inputs, options) =>
      runWithinFileLimit(scope, inputs.map(problem.kind.write), (texts) => program.run(texts, options)),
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
