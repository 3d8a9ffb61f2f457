/** The programs that may help a problem: a checker, a validator and a generator. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GridproofError } from '../../model/error.ts';
import type { Input, InputKind } from '../../model/input-kind.ts';
import { type Problem, showInput } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import type { ExecutionError, Outcome } from '../../model/subject.ts';
import { cut } from '../../model/wording.ts';
import { languageOf } from '../languages/index.ts';
import type { Launch } from '../languages/language.ts';
import { readSource } from '../languages/source-file.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { tailOf } from '../process/exit-status.ts';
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
/** With this one, a checker of testlib says that the jury's answer is worse than the output, or cannot be read. */
const TESTLIB_FAIL = 3;
const LONGEST_SAYING = 1000;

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

/** A helper's verdict, with what it printed. */
interface Ruling {
  readonly isYes: boolean;
  readonly said: string;
}

/** Nothing, if the helper crashed or met a limit. */
function rulingOf({ output, error }: Outcome): Ruling | undefined {
  if (error && !hasAnswered(error)) return undefined;
  const said = cut([output, tailOf(error?.stderr ?? '')].filter(Boolean).join('\n'), LONGEST_SAYING);
  return { isYes: !error || error.exitStatus === ICPC_ACCEPTED, said };
}

const HOW_TO_SAY_NO = 'To say no, it must exit with code 1 or fail an assertion.';

const helperFailed = (helper: string, { error }: Outcome, shown: string): GridproofError =>
  new GridproofError(
    `${helper} failed, so the solution could not be checked. ${error?.detail}\n${shown}\n${HOW_TO_SAY_NO}`,
  );

/** How a helper that prints its verdict usually starts a no. */
const PRINTED_NO = /^\W*(wa|wrong|incorrect|invalid|illegal|rejected|false)\b/i;

const printsVerdict = (helper: string, said: string, shown: string): GridproofError =>
  new GridproofError(
    `${helper} prints its verdict (${JSON.stringify(cut(said, 80))}) and exits with 0, which means yes. ${HOW_TO_SAY_NO}\n${shown}`,
  );

/** An input, with the oracle's answer. */
export interface Answered {
  readonly input: Input;
  readonly expected: string;
}

export interface Checker extends Required<Pick<Problem, 'check' | 'checkerSays'>> {
  /** @throws GridproofError unless it accepts these answers, and rejects some nonsense in their place. */
  tryOn(examples: readonly Answered[]): Promise<void>;
}

/** Outputs that no problem asks for. A checker may get further with one that has the form of the right answer. */
const nonsenseFor = (expected: string): string[] => [
  expected.replace(/\S+/g, (token) => (/\d/.test(token) ? '-987654321' : 'nonsense')) || 'nonsense',
  'nonsense',
];

/** It gets the paths of the input, the output and the oracle's answer, and exits with 0 if the output is right. */
export async function openChecker(file: string, setup: HelperSetup): Promise<Checker> {
  const { scope, kind } = setup;
  const name = `the checker ${file}`;
  const paths = ['input', 'output', 'answer'].map((role) => join(scope.folder, `checked-${role}`));
  const program = await open(file, setup, (launch) => ({
    ...launch,
    warm: undefined,
    command: [...launch.command, ...paths],
  }));
  const run = oneAtATime(async (input: Input, actual: string, expected: string): Promise<Outcome> => {
    for (const [place, text] of [kind.write(input), `${actual}\n`, `${expected}\n`].entries())
      writeFileSync(paths[place], text);
    return (await program.run(['']))[0];
  });
  const show = (input: Input, actual: string): string =>
    `${showInput(kind, input)}\nThe output that it was to judge:\n${cut(actual, 2000)}`;

  async function judge(input: Input, actual: string, expected: string): Promise<Ruling> {
    const outcome = await run(input, actual, expected);
    const ruling = rulingOf(outcome);
    if (!ruling) throw helperFailed(name, outcome, show(input, actual));
    if (outcome.error?.exitStatus === TESTLIB_FAIL)
      throw new GridproofError(
        `${name} says that the oracle or the checker itself is at fault (exit code ${TESTLIB_FAIL}): ${ruling.said || 'it gave no reason'}\n` +
          `${show(input, actual)}\nThe oracle's answer:\n${cut(expected, 2000)}`,
      );
    // The answer itself may be such a word, and the checker may repeat it.
    if (ruling.isYes && PRINTED_NO.test(ruling.said) && !PRINTED_NO.test(actual) && !PRINTED_NO.test(expected))
      throw printsVerdict(name, ruling.said, show(input, actual));
    return ruling;
  }

  async function demandAccepted({ input, expected }: Answered): Promise<void> {
    const { isYes, said } = await judge(input, expected, expected);
    if (!isYes)
      throw new GridproofError(
        `${name} rejects the oracle's own answer${said ? `: ${said}` : '.'}\n${show(input, expected)}`,
      );
  }

  return {
    async check(input, actual, expected) {
      const { isYes } = await judge(input, actual, expected);
      // Not every crash can be told from a no, so a no counts only if the checker can also say yes.
      if (!isYes) await demandAccepted({ input, expected });
      return isYes;
    },
    checkerSays: async (input, actual, expected) => (await judge(input, actual, expected)).said,
    async tryOn(examples) {
      for (const example of examples) await demandAccepted(example);
      let accepted: GridproofError | undefined;
      for (const { input, expected } of examples) {
        for (const nonsense of nonsenseFor(expected)) {
          // A crash on nonsense is neither a yes nor a no.
          const ruling = rulingOf(await run(input, nonsense, expected));
          if (ruling?.isYes === false) return;
          const saying = ruling?.said ? `, and prints ${JSON.stringify(cut(ruling.said, 80))}` : '';
          if (ruling)
            accepted ??= new GridproofError(
              `${name} accepts nonsense: it exits with 0${saying}. ${HOW_TO_SAY_NO}\n${show(input, nonsense)}`,
            );
        }
      }
      if (accepted) throw accepted;
    },
  };
}

/** A validator that accepts this many inputs and rejects none, and prints one of a few texts for each, prints its verdict. */
const VALIDATOR_TRIAL = { inputs: 50, mostTexts: 4 };

/** Numbers beside words only say where or how many, so they do not make another text. */
const withoutFigures = (said: string): string => (/\p{L}/u.test(said) ? said.replace(/\d+/g, 'N') : said);

/** It reads an input, and exits with 0 or 42 if that is legal. The function says why an input is not. */
export async function openValidator(
  file: string,
  setup: HelperSetup,
): Promise<(input: Input) => Promise<string | undefined>> {
  const { kind } = setup;
  const name = `the validator ${file}`;
  const program = await open(file, setup);
  /** What it has printed while it accepted everything. */
  const texts = new Set<string>();
  let hasRejected = false;
  const isInDoubt = (): boolean => !hasRejected && texts.size <= VALIDATOR_TRIAL.mostTexts;

  async function judge(input: Input): Promise<Ruling> {
    const text = kind.write(input);
    let [outcome] = await program.run([text]);
    // The warm runner may be the cause of a crash, and its trace quotes no source line.
    if (!rulingOf(outcome) && program.isWarm) [outcome] = await program.run([text], { fresh: true });
    const ruling = rulingOf(outcome);
    if (!ruling) throw helperFailed(name, outcome, showInput(kind, input));
    if (ruling.isYes && PRINTED_NO.test(ruling.said)) throw printsVerdict(name, ruling.said, showInput(kind, input));
    hasRejected ||= !ruling.isYes;
    if (isInDoubt()) texts.add(withoutFigures(ruling.said));
    return ruling;
  }

  /** It has printed two different texts. They may be its verdicts, or only debugging output. */
  async function refusePrintedVerdict(input: Input): Promise<void> {
    const random = seededRandom(0);
    for (let tried = 0; tried < VALIDATOR_TRIAL.inputs && isInDoubt(); tried++)
      await judge(kind.generate('small', random));
    if (isInDoubt())
      throw printsVerdict(name, [...texts].map((text) => text || 'nothing').join(' or '), showInput(kind, input));
  }

  return oneAtATime(async (input) => {
    const { isYes, said } = await judge(input);
    if (texts.size > 1 && isInDoubt()) await refusePrintedVerdict(input);
    return isYes ? undefined : `the validator rejects it${said && `: ${said}`}`;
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
