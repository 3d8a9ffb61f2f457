import { join } from 'node:path';
import { isCheckout } from '../api/installation.ts';
import type { ProofOptions } from '../api/run-proof.ts';
import { shippedFolder } from '../api/stored-cases.ts';
import { isOwnSolver, type Target } from '../api/targets.ts';
import { reproduction } from './command-line.ts';
import type { ProveFlags } from './flags.ts';

export const regressionsFolder = (flags: Pick<ProveFlags, 'regressions'>): string =>
  flags.regressions ?? join('.gridproof', 'regressions');

/** What the flags mean to the library. `input` is the file of `shrink`. */
export function proofOptions(flags: ProveFlags, signal: AbortSignal, input?: string): ProofOptions {
  const isBuiltIn = (target: Target): boolean => isOwnSolver(target.who) && target.code === undefined;
  return {
    ...flags,
    laws: flags.law,
    regressions: regressionsFolder(flags),
    signal,
    storeIn: (target) =>
      isCheckout && flags.regressions === undefined && isBuiltIn(target) ? shippedFolder() : undefined,
    commandFor: (target, seed) => reproduction(target, seed, flags, input),
  };
}
