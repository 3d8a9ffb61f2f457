import { isSmall } from '../../model/input-kind.ts';
import { distinct } from '../../model/lists.ts';
import { areEqual } from '../../model/order.ts';
import type { StoredCase } from '../../model/stored-case.ts';
import type { Run } from '../context.ts';
import { isFirstShard, type PlannedLaw, takesEveryInput } from '../plan.ts';
import { type Case, makeCase, restoreCase } from './case.ts';
import { listStream, type Stream } from './stream.ts';

/** A law's own stored cases and, with `takesAll`, a case for every other stored input. */
function storedCases({ problem }: Run, law: PlannedLaw, stored: readonly StoredCase[], takesAll: boolean): Case[] {
  const { kind } = problem;
  const isOwn = (one: StoredCase): boolean => one.law?.name === law.name;
  const others = takesAll ? stored.filter((one) => !isOwn(one)).map(({ input }) => input) : [];
  return [
    ...stored.filter(isOwn).map((one) => restoreCase(problem, law, one) ?? makeCase(problem, kind, law, one.input, 0)),
    ...distinct(others, kind.key).map((input) => makeCase(problem, kind, law, input, 0)),
  ].filter((one) => one !== undefined);
}

/**
 * The stored cases, then the small corner cases. Doubtful ones wait for the others, since an error is worth more than a
 * warning.
 */
export function replayStreams(run: Run, stored: readonly StoredCase[]): Stream[] {
  const { problem, kind, laws, plan } = run;
  const corners = kind
    .corners()
    .map(({ input }) => input)
    .filter((corner) => isSmall(kind, corner) && !stored.some(({ input }) => areEqual(kind, input, corner)));
  const takesAll = (law: PlannedLaw): boolean => takesEveryInput(law, laws);
  const lists = [
    ...laws.map((law) => ({
      name: 'stored cases',
      alwaysRuns: true,
      law,
      cases: storedCases(run, law, stored, takesAll(law)),
    })),
    ...laws.filter(takesAll).map((law) => ({
      name: 'corner cases',
      alwaysRuns: false,
      law,
      cases: corners.flatMap((input) => makeCase(problem, kind, law, input, 0) ?? []),
    })),
  ];
  const streamsOf = (doubtful: boolean): Stream[] =>
    lists.map(({ name, law, cases, alwaysRuns }) => ({
      ...listStream(
        name,
        law,
        cases.filter((one) => one.doubtful === doubtful),
      ),
      // Stored cases may be thousands, and a batch costs a message.
      chunkSize: Math.max(4, Math.ceil(cases.length / 50)),
      alwaysRuns,
    }));
  if (isFirstShard(plan)) return [...streamsOf(false), ...streamsOf(true)];
  // These cases belong to the first shard. But a warning makes a run leave out all doubtful inputs, and the shards
  // must agree on that, so the others run the doubtful ones too.
  return run.excusesDoubt ? streamsOf(true).map((stream) => ({ ...stream, uncounted: true })) : [];
}
