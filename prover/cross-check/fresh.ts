import { firstCases, type Stream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';

/** Runs streams that passed under the warm runner again in fresh processes. If one fails, the runner is disabled. */
export async function checkFresh(run: Run, streams: readonly Stream[]): Promise<void> {
  for (const stream of streams) {
    if (!run.subject.isWarm) return;
    const { failure } = await findFailure(run, stream.law, firstCases(stream), { fresh: true });
    if (failure && run.subject.disableWarmRunner?.('warm and fresh runs gave different results'))
      run.state.addResolution({ is: 'warm-runner-differs' });
  }
}
