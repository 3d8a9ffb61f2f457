/** The sentences in which a report says what a run did not do. */
import type { LawResult, SkipCause } from '../model/report.ts';

export const SKIP_REASONS: Readonly<Record<SkipCause, string>> = {
  interrupted: 'the run was interrupted',
  'first-error': 'the run ended at its first error',
  'repeated-limits': 'the subject kept running into a limit',
  'not-chosen': 'not chosen by --law',
  'needs-internals': "needs the solver's internals",
  'no-case': 'no legal case within the size limit',
  'not-in-shard': 'none of its cases is in this shard',
  'not-on-input': 'not run on this input',
};

export const skippedFor = (cause: SkipCause): Pick<LawResult, 'status' | 'reason' | 'cause'> => ({
  status: 'skipped',
  reason: SKIP_REASONS[cause],
  cause,
});
