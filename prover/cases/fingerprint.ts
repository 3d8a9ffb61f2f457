import { createHash } from 'node:crypto';
import { range } from '../../model/lists.ts';
import type { Problem } from '../../model/problem.ts';
import type { Plan } from '../plan.ts';
import { caseKey } from './case.ts';
import { searchStreams } from './search-streams.ts';
import { nextSpan, type Stream } from './stream.ts';

/** Any one shard shows how chunks are shared out, so all shards of a run hash this same one. */
const PROBED_SHARD = { index: 2, count: 3 };
const PROBES_PER_DOMAIN = 16;

/** The numbers of the cases that stand for a stream's order. A proof rests on a domain's, so that gets the most. */
function probedNumbers({ isDomain, count }: Stream, isFirst: boolean): number[] {
  if (!isDomain) return isFirst && count > 0 ? [0] : [];
  return range(PROBES_PER_DOMAIN).map((probe) => Math.floor(((count - 1) * (probe + 0.618)) / PROBES_PER_DOMAIN));
}

/**
 * A hash of what decides which case has which number and shard. It is taken from the streams themselves, so it
 * changes with them and nobody has to remember it. Shards with different hashes could leave gaps in a proof.
 */
export function fingerprintPlan(problem: Problem, plan: Plan): string {
  const hash = createHash('sha256');
  for (const [number, stream] of searchStreams(problem, { ...plan, shard: PROBED_SHARD }).entries()) {
    const cases = probedNumbers(stream, number === 0).map(stream.caseAt);
    const keys = cases.map((one) => one && caseKey(problem.kind, one));
    hash.update(
      JSON.stringify([stream.law.name, stream.name, stream.count, stream.chunkSize, nextSpan(stream, 0), keys]),
    );
  }
  return hash.digest('hex').slice(0, 16);
}
