/** The report's entry for a subject that has no result. */

import type { GridproofError } from '../../model/error.ts';
import type { UncheckedSubject } from '../../model/report.ts';
import { firstErrorLine } from '../../model/source-line.ts';
import { splitExport } from '../../runners/languages/source-file.ts';

/** Without an error, the run was interrupted before the subject had a result. */
export function uncheckedSubject(
  subject: string,
  source: string | undefined,
  problem: string,
  error?: GridproofError,
): UncheckedSubject {
  const file = source === undefined ? null : splitExport(source).path;
  const entry = { subject, file, problem };
  if (!error)
    return { ...entry, cause: 'interrupted', error: `The run was interrupted before ${subject} was checked.` };
  const { message } = error;
  // The oracle or a helper may be what does not compile.
  if (file !== null && message.startsWith(`${file} does not compile`)) {
    const line = firstErrorLine(message, file);
    return { ...entry, cause: 'compile-error', error: message, ...(line && { line }) };
  }
  return {
    ...entry,
    cause: 'error',
    error: message.startsWith(subject) ? message : `${subject} was not checked: ${message}`,
  };
}
