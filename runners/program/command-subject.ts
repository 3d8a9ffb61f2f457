import { GridproofError } from '../../model/error.ts';
import type { Problem } from '../../model/problem.ts';
import type { Subject } from '../../model/subject.ts';
import { tailOf } from '../process/exit-status.ts';
import { Program } from './program.ts';
import { type ProgramOptions, subjectOf, withinScope } from './subject.ts';

/** The shell's own exit codes for a command that it cannot find or run. */
const CANNOT_RUN: unknown[] = [126, 127];
/** How interpreters say that they lack the file that they were given. */
const NO_SCRIPT =
  /can't open file|Cannot find module|Could not find or load main class|Unable to access jarfile|cannot open \S+: No such file|Syntax error: /;

/** Any shell command, run in the user's folder and fresh for each case. */
export function commandSubject(command: string, problem: Problem, options: ProgramOptions): Promise<Subject> {
  return withinScope(options.signal, async (scope) => {
    if (command.trim() === '') throw new GridproofError('--command is empty');
    const program = new Program(scope, { command: ['/bin/sh', '-c', command], folder: process.cwd() }, options);
    const timeout = Math.min(options.timeout, 1000);
    const [{ error }] = await program.run([options.probes[0].input], { timeout });
    const { exitStatus, stderr = '' } = error ?? {};
    if (CANNOT_RUN.includes(exitStatus) || NO_SCRIPT.test(stderr))
      throw new GridproofError(`the command cannot be run: ${tailOf(stderr)}`);
    return subjectOf(command, problem, program, scope);
  });
}
