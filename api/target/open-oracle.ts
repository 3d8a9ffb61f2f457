import type { Reply } from '../../model/answer.ts';
import { GridproofError } from '../../model/error.ts';
import type { Problem, Solver } from '../../model/problem.ts';
import { lacksOracle } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import type { Oracle, OracleReach, Subject } from '../../model/subject.ts';
import { hasFixedCounts, PROGRAM_TIME } from '../../prover/plan.ts';
import { readSource } from '../../runners/languages/source-file.ts';
import { functionOracle, programOracle } from '../../runners/oracle.ts';
import { type ReachWaits, withinReach } from '../../runners/oracle-reach.ts';
import { helperTimeout, type Options } from '../options.ts';
import type { FoundProblem } from './find-problem.ts';
import { answerProbes, type OpeningOptions, programOptions, type ValidInputs } from './program-options.ts';

export interface OpenOracle {
  readonly oracle: Oracle;
  readonly reach?: OracleReach;
  /** If it is a program: that program, and its replies to the probes. */
  readonly program?: Subject;
  readonly probeReplies?: readonly Reply[];
}

const INPUTS_WITHOUT_OUTPUT = 200;
/** A search that is limited by time waits at most this part of it for one answer, but at least a second. */
const TIME_PART = 0.2;
const LEAST_WAIT = 1000;
/** Once the oracle has shown itself to be a brute force, the wait goes down to this part of the first. */
const LEAST_PART = 0.25;

/** How long an answer may take before inputs of that size are given up. A longer --timeout asks for more patience. */
function reachWaits(options: Options, isProgram: boolean): ReachWaits {
  const full = helperTimeout(options);
  const time = options.time ?? (isProgram && !hasFixedCounts(options) ? PROGRAM_TIME : Infinity);
  if (options.timeout === full || time === Infinity) return { first: full, least: full };
  const first = Math.min(full, Math.max(LEAST_WAIT, TIME_PART * time));
  return { first, least: LEAST_PART * first };
}

const isSilent = ({ call }: Problem, { output }: Reply): boolean => output === (call ? 'null' : '');

/** An empty answer is legal. But an oracle that never prints would pass a silent solution and fail a right one. */
async function refuseSilence(problem: Problem, oracle: Oracle, file: string, valid?: ValidInputs): Promise<void> {
  const { kind, call } = problem;
  const random = seededRandom(0);
  for (let tried = 0; tried < INPUTS_WITHOUT_OUTPUT; tried++) {
    const input = kind.generate(tried % 4 === 3 ? 'small' : 'tiny', random);
    if (valid && !(await valid.accepts(input))) continue;
    const [reply] = await oracle([input]);
    if (!isSilent(problem, reply)) return;
  }
  if (call)
    throw new GridproofError(
      `the oracle ${file} returned nothing on any of ${INPUTS_WITHOUT_OUTPUT} inputs. It must return the answer. ` +
        'If it changes its first argument instead, end the call line with `in place`',
    );
  throw new GridproofError(
    `the oracle ${file} printed nothing on any of ${INPUTS_WITHOUT_OUTPUT} inputs. It must read standard input, and print the answer`,
  );
}

export const missingOracle = ({ name }: Problem): GridproofError =>
  new GridproofError(
    `${name} has no oracle: add --oracle FILE, a program that gives the right answer. A slow brute force or an accepted solution will do`,
  );

/** Calls `use` with a problem's oracle. One that is a program is built first, and ended afterwards. */
export async function withOracle<T>(
  { problem, reload }: FoundProblem,
  options: OpeningOptions,
  use: (opened: OpenOracle) => Promise<T>,
): Promise<T> {
  const { kind, oracle } = problem;
  if (lacksOracle(problem)) throw missingOracle(problem);
  if (!oracle) return use({ oracle: async (inputs) => inputs.map(() => ({ output: '', isUnknown: true })) });
  const timeout = helperTimeout(options);
  if (typeof oracle === 'function') {
    const reloadOracle = reload && (async (): Promise<Solver> => (await reload()).oracle as Solver);
    return use(withinReach(kind, functionOracle(kind, oracle, timeout, reloadOracle), reachWaits(options, false)));
  }
  const { fileSubject } = await import('../../runners/program/file-subject.ts');
  const how = await programOptions(problem, { ...options, timeout, sanitize: false });
  const program = await fileSubject(readSource(oracle.file), problem, how);
  try {
    const opened = withinReach(kind, programOracle(kind, program), reachWaits(options, true));
    const probeReplies = await answerProbes(problem, options, opened.oracle);
    if (probeReplies.every((reply) => isSilent(problem, reply)))
      await refuseSilence(problem, opened.oracle, oracle.file, options.valid);
    return await use({ ...opened, program, probeReplies });
  } finally {
    program.close();
  }
}
