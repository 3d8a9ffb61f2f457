import type { Problem } from '../model/problem.ts';
import type { Oracle } from '../model/subject.ts';
import { functionOracle, programOracle } from '../runners/oracles.ts';
import { readSource } from '../runners/source-file.ts';
import type { ProveOptions } from './options.ts';
import { programOptions } from './program-options.ts';

/** A short --timeout is meant for the subject: the oracle is naive on purpose. */
const LEAST_TIMEOUT = 10_000;

/** Lends out a problem's oracle. One that is a program is built first, and ended afterwards. */
export async function withOracle<T>(
  problem: Problem,
  options: ProveOptions,
  use: (oracle: Oracle) => Promise<T>,
): Promise<T> {
  const timeout = Math.max(options.timeout ?? 0, LEAST_TIMEOUT);
  if (typeof problem.oracle === 'function') return use(functionOracle(problem.oracle, timeout));
  const { fileSubject } = await import('../runners/file-subject.ts');
  const how = await programOptions(problem, { ...options, timeout, sanitize: false });
  const program = await fileSubject(readSource(problem.oracle.file), problem, how);
  try {
    return await use(programOracle(program));
  } finally {
    program.close();
  }
}
