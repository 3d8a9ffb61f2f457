/** The programs that may help a problem: a checker, a validator and a generator. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GridproofError } from '../../model/error.ts';
import type { Input, InputKind } from '../../model/input-kind.ts';
import { showInput } from '../../model/problem.ts';
import type { ExecutionError } from '../../model/subject.ts';
import { cut } from '../../model/wording.ts';
import { languageOf } from '../languages/index.ts';
import type { Launch } from '../languages/language.ts';
import { readSource } from '../languages/source-file.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import type { Scope } from '../process/scope.ts';
import { Program, type ProgramSettings } from './program.ts';

/** What every helper needs. Its processes end with the scope. */
export interface HelperSetup {
  readonly scope: Scope;
  readonly kind: InputKind;
  readonly settings: ProgramSettings;
  /** Each helper is entered here under its file, once it is built. */
  readonly opened: Map<string, Program>;
}

/** The ICPC's validators say yes with this exit code. */
const ICPC_ACCEPTED = 42;

async function open(
  file: string,
  { scope, settings, opened }: HelperSetup,
  change = (launch: Launch): Launch => launch,
): Promise<Program> {
  const source = readSource(file);
  const program = new Program(scope, change(await languageOf(file).build(source, scope)), settings);
  opened.set(file, program);
  return program;
}

/** How Python, Java, Node, Rust and Go report an error that nothing caught. They then exit as a helper does that says no. */
const UNCAUGHT =
  /^Traceback \(most recent|^Exception in thread|^\w*Error\b.*\n\s+at |^\w+Error: |^thread .* panicked|^panic: runtime error|^fatal error: /m;
/** A failed assertion is a usual way to say no, and so is a `raise` or `throw` in the source line that is quoted. */
const DELIBERATE = /\bAssertion(Error|\b.*failed)|\bassertion .*failed|^\s+(.*: *)?raise\b|\bthrow new\b/m;

/** A helper that crashes or meets a limit has said neither yes nor no. */
const hasAnswered = ({ exitStatus, stderr = '' }: ExecutionError): boolean =>
  exitStatus === ICPC_ACCEPTED || DELIBERATE.test(stderr) || (typeof exitStatus === 'number' && !UNCAUGHT.test(stderr));

/** Whether a helper said yes. */
function isAccepted(error: ExecutionError | undefined, helper: string, shown: () => string): boolean {
  if (!error) return true;
  if (hasAnswered(error)) return error.exitStatus === ICPC_ACCEPTED;
  throw new GridproofError(
    `${helper} failed, so the solution could not be checked. ${error.detail}\n${shown()}\n` +
      'To say no, it must exit with code 1 or fail an assertion.',
  );
}

/** It gets the paths of the input, the output and the oracle's answer, and exits with 0 if the output is right. */
export async function openChecker(
  file: string,
  setup: HelperSetup,
): Promise<(input: Input, actual: string, expected: string) => Promise<boolean>> {
  const { scope, kind } = setup;
  const paths = ['input', 'output', 'answer'].map((name) => join(scope.folder, `checked-${name}`));
  const program = await open(file, setup, (launch) => ({
    ...launch,
    warm: undefined,
    command: [...launch.command, ...paths],
  }));
  async function run(input: Input, actual: string, expected: string): Promise<ExecutionError | undefined> {
    for (const [place, text] of [kind.write(input), `${actual}\n`, `${expected}\n`].entries())
      writeFileSync(paths[place], text);
    const [{ error }] = await program.run(['']);
    const shown = (): string => `${showInput(kind, input)}\nThe output that it was to judge:\n${cut(actual, 2000)}`;
    return isAccepted(error, `the checker ${file}`, shown) ? undefined : error;
  }
  return oneAtATime(async (input, actual, expected) => {
    if (!(await run(input, actual, expected))) return true;
    // Not every crash can be told from a no, so a no counts only if the checker can also say yes.
    const error = await run(input, expected, expected);
    if (!error) return false;
    throw new GridproofError(
      `the checker ${file} rejects the oracle's own answer. ${error.detail}\n${showInput(kind, input)}`,
    );
  });
}

/** It reads an input, and exits with 0 or 42 if that is legal. */
export async function openValidator(file: string, setup: HelperSetup): Promise<(input: Input) => Promise<boolean>> {
  const program = await open(file, setup);
  return oneAtATime(async (input) => {
    const text = setup.kind.write(input);
    let [{ error }] = await program.run([text]);
    // The warm runner may be the cause of a crash, and its trace quotes no source line.
    if (error && program.isWarm && !hasAnswered(error)) [{ error }] = await program.run([text], { fresh: true });
    return isAccepted(error, `the validator ${file}`, () => showInput(setup.kind, input));
  });
}

/** It gets a seed as its argument, and prints an input. */
export async function openGenerator(
  file: string,
  setup: HelperSetup,
): Promise<(seeds: readonly number[]) => Promise<Input[]>> {
  // A program's arguments are fixed, so a shell turns its standard input into the argument.
  const withSeed = ['/bin/sh', '-c', 'read -r seed; exec "$@" "$seed"', 'sh'];
  const program = await open(file, setup, (launch) => ({
    ...launch,
    warm: undefined,
    command: [...withSeed, ...launch.command],
  }));
  return async (seeds) =>
    (await program.run(seeds.map((seed) => `${seed}\n`))).map(({ output, error }, index) => {
      const who = `the generator ${file} with the seed ${seeds[index]}`;
      if (error) throw new GridproofError(`${who} failed. ${error.detail}`);
      return setup.kind.read(output, `the output of ${who}`);
    });
}
