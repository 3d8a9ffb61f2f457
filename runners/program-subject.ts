import { GridproofError } from '../grid/error.ts';
import type { Grid } from '../grid/grid.ts';
import { writeGrid } from '../grid/write.ts';
import type { Problem } from '../model/problem.ts';
import type { Outcome, Subject } from '../model/subject.ts';
import { chooseDelivery, compareWarmWithFresh, type Probe } from './calibrate.ts';
import { tailOf } from './ending.ts';
import type { FreshOutcome } from './fresh-run.ts';
import type { SourceFile } from './language.ts';
import { languageOf } from './languages/index.ts';
import { Program, type ProgramSettings } from './program.ts';
import { memoryErrorIn } from './sanitizer-report.ts';
import { Scope } from './scope.ts';

export interface ProgramOptions extends ProgramSettings {
  readonly probes: readonly Probe[];
  readonly fresh: boolean;
  readonly sanitize: boolean;
  readonly signal?: AbortSignal;
}

const inputsOf = (problem: Problem, grids: readonly Grid[]): string[] => grids.map((grid) => writeGrid(problem, grid));

function subjectOf(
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
    answer: (grids, options) => program.run(inputsOf(problem, grids), options),
    coolDown: (reason) => program.coolDown(reason),
    close() {
      program.close();
      scope.close();
    },
    ...extras,
  };
}

/** Whatever goes wrong while a subject is set up, nothing of it is left. */
async function withinScope(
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

/** Builds a judge-style program, and finds out how it wants to be run. */
export function fileSubject(source: SourceFile, problem: Problem, options: ProgramOptions): Promise<Subject> {
  return withinScope(options.signal, async (scope) => {
    const language = languageOf(source.path);
    const launch = await language.build(source, scope);
    const program = new Program(scope, options.fresh ? { ...launch, warm: undefined } : launch, options);
    if (launch.whyNotWarm && !options.fresh) program.notes.push(`It ran in fresh processes: ${launch.whyNotWarm}.`);
    if (launch.sanitize && !options.sanitize) program.notes.push('The sanitizers were skipped (--no-sanitize).');
    const sanitizing = options.sanitize ? launch.sanitize?.() : undefined;
    // A run that finds an error first never waits for it.
    sanitizing?.catch(() => {});
    const delivery = await chooseDelivery(program, source.text, options.probes, options.timeout);
    await compareWarmWithFresh(program, options.probes, options.timeout);

    const sanitized = async (): Promise<Subject | undefined> => {
      const build = await sanitizing;
      if (typeof build === 'string') program.notes.push(`The sanitizers were skipped: ${build}.`);
      if (typeof build !== 'object') return undefined;
      const checked = new Program(scope, build, options);
      checked.deliver(delivery);
      const diagnosed = (outcome: Outcome): Outcome => ({
        ...outcome,
        breakdown: memoryErrorIn((outcome as FreshOutcome).errors, source) ?? outcome.breakdown,
      });
      return subjectOf(source.path, problem, checked, scope, {
        answer: async (grids, runOptions) => (await checked.run(inputsOf(problem, grids), runOptions)).map(diagnosed),
        close: () => checked.close(),
      });
    };
    const allowedTime = problem.timeLimit === undefined ? undefined : language.allowedTime(problem.timeLimit);
    return subjectOf(source.path, problem, program, scope, { allowedTime, sanitized });
  });
}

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
    const [{ ending, errors }] = (await program.run([options.probes[0].input], { timeout })) as FreshOutcome[];
    if (CANNOT_RUN.includes(ending) || NO_SCRIPT.test(errors))
      throw new GridproofError(`the command cannot be run: ${tailOf(errors)}`);
    return subjectOf(command, problem, program, scope);
  });
}
