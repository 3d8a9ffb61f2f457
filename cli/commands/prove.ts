import type { Options } from '../../api/options.ts';
import type { Hooks } from '../../api/run-proof.ts';
import { runProof } from '../../api/run-proof.ts';
import type { Report } from '../../model/report.ts';
import type { Flags } from '../flags.ts';
import { interruptSignal } from '../interrupt.ts';
import { withProgress } from '../progress.ts';
import { proofOptions } from '../proof-options.ts';
import { claimOut, publish } from '../publish.ts';

export async function run(named: string[], flags: Flags): Promise<number> {
  const signal = interruptSignal();
  claimOut(flags);
  const check = (options: Options & Hooks): Promise<Report> =>
    withProgress((hooks) => runProof(named, { ...options, ...hooks }));
  if (flags.watch) return (await import('../watch/watch.ts')).watchSolvers(named, flags, signal, check);
  return publish(await check(proofOptions(flags, signal)), flags);
}
