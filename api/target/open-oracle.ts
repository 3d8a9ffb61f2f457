import type { Problem } from '../../model/problem.ts';
import type { Oracle, Subject } from '../../model/subject.ts';
import { readSource } from '../../runners/languages/source-file.ts';
import { functionOracle, programOracle } from '../../runners/oracle.ts';
import type { Options } from '../options.ts';
import { programOptions } from './program-options.ts';

/** A short --timeout is meant for the subject: the oracle is naive on purpose. */
const LEAST_TIMEOUT = 10_000;

/** Calls `use` with a problem's oracle. One that is a program is built first, and ended afterwards. */
export async function withOracle<T>(
  problem: Problem,
  options: Options,
  use: (oracle: Oracle, program?: Subject) => Promise<T>,
): Promise<T> {
  const timeout = Math.max(options.timeout ?? 0, LEAST_TIMEOUT);
  if (typeof problem.oracle === 'function') return use(functionOracle(problem.kind, problem.oracle, timeout));
  const { fileSubject } = await import('../../runners/program/file-subject.ts');
  const how = await programOptions(problem, { ...options, timeout, sanitize: false });
  const program = await fileSubject(readSource(problem.oracle.file), problem, how);
  try {
    return await use(programOracle(problem.kind, program), program);
  } finally {
    program.close();
  }
}
