/** The report's entry for a subject that has no result. */

import { basename } from 'node:path';
import type { GridproofError } from '../../model/error.ts';
import type { UncheckedSubject } from '../../model/report.ts';
import { splitExport } from '../../runners/languages/source-file.ts';

/** What follows the file's name: `:7:3:` from most compilers, and `", line 7` from Python. */
const LINE_NUMBER = /^(?::|", line )([1-9]\d*)/;

/** The line of the first error that the compiler places in this file. Its warnings and notes may come before that. */
function firstErrorLine(said: string, file: string): number | undefined {
  // rustc gives the place on the line below its message.
  for (const line of said.replace(/\n *-->/g, ' ').split('\n')) {
    if (/(^|: )(warning|note)\b|: +required from/.test(line)) continue;
    const place = line
      .split(basename(file))
      .slice(1)
      .find((rest) => LINE_NUMBER.test(rest));
    if (place) return Number(LINE_NUMBER.exec(place)?.[1]);
  }
  return undefined;
}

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
