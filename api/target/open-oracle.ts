import { GridproofError } from '../../model/error.ts';
import type { Problem, Solver } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import type { Oracle, Subject } from '../../model/subject.ts';
import { readSource } from '../../runners/languages/source-file.ts';
import { functionOracle, programOracle } from '../../runners/oracle.ts';
import type { Options } from '../options.ts';
import type { FoundProblem } from './find-problem.ts';
import { programOptions } from './program-options.ts';

/** A short --timeout is meant for the subject: the oracle is naive on purpose. */
const LEAST_TIMEOUT = 10_000;
const INPUTS_WITHOUT_OUTPUT = 200;

/** An empty answer is legal. But an oracle that never prints would pass a silent solution and fail a right one. */
async function refuseSilence({ kind }: Problem, oracle: Oracle, file: string): Promise<void> {
  const random = seededRandom(0);
  for (let tried = 0; tried < INPUTS_WITHOUT_OUTPUT; tried++) {
    const [{ output }] = await oracle([kind.generate(tried % 4 === 3 ? 'small' : 'tiny', random)]);
    if (output !== '') return;
  }
  throw new GridproofError(
    `the oracle ${file} printed nothing on any of ${INPUTS_WITHOUT_OUTPUT} inputs. It must read standard input, and print the answer`,
  );
}

/** Calls `use` with a problem's oracle. One that is a program is built first, and ended afterwards. */
export async function withOracle<T>(
  { problem, reload }: FoundProblem,
  options: Options,
  use: (oracle: Oracle, program?: Subject) => Promise<T>,
): Promise<T> {
  const { kind, oracle } = problem;
  const timeout = Math.max(options.timeout ?? 0, LEAST_TIMEOUT);
  if (typeof oracle === 'function') {
    const reloadOracle = reload && (async (): Promise<Solver> => (await reload()).oracle as Solver);
    return use(functionOracle(kind, oracle, timeout, reloadOracle));
  }
  const { fileSubject } = await import('../../runners/program/file-subject.ts');
  const how = await programOptions(problem, { ...options, timeout, sanitize: false });
  const program = await fileSubject(readSource(oracle.file), problem, how);
  try {
    const opened = programOracle(kind, program);
    await refuseSilence(problem, opened, oracle.file);
    return await use(opened, program);
  } finally {
    program.close();
  }
}
