import type { Problem } from '../../model/problem.ts';
import type { Target } from '../../prover/target.ts';
import { Scope } from '../../runners/process/scope.ts';
import type { Options } from '../options.ts';
import { helperTimeout } from '../options.ts';
import { programOptions } from './program-options.ts';

export type Helpers = Pick<Target, 'problem' | 'validate' | 'generate'>;

/** Calls `use` with the programs of --checker, --validator and --generator, and ends them afterwards. */
export async function withHelpers<T>(
  problem: Problem,
  options: Options,
  use: (helpers: Helpers) => Promise<T>,
): Promise<T> {
  const { checker, validator, generator } = options;
  if ((checker ?? validator ?? generator) === undefined) return use({ problem });
  const { openChecker, openGenerator, openValidator } = await import('../../runners/program/helpers.ts');
  const scope = new Scope(options.signal);
  try {
    const setup = {
      scope,
      kind: problem.kind,
      settings: await programOptions(problem, { ...options, timeout: helperTimeout(options) }),
    };
    return await use({
      problem: checker === undefined ? problem : { ...problem, check: await openChecker(checker, setup) },
      validate: validator === undefined ? undefined : await openValidator(validator, setup),
      generate: generator === undefined ? undefined : await openGenerator(generator, setup),
    });
  } finally {
    scope.close();
  }
}
