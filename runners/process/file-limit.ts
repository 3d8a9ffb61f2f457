/** The verdict for a program that writes too large a file. */

import { constants } from 'node:os';
import type { ExecutionError } from '../../model/subject.ts';
import { FILE_LIMIT } from './limits.ts';

export const TOO_LARGE_A_FILE: ExecutionError = {
  verdict: 'output-limit',
  detail: `It was stopped because a file that it writes reached the limit of ${FILE_LIMIT / 1024 ** 2} MB.`,
};

/** The system ends a program by a signal. Python, Node and Java ignore that, and fail with the system's words. */
export function metFileLimit(exitStatus: number | string, lastErrors: string): boolean {
  if (exitStatus === 'SIGXFSZ') return true;
  if (exitStatus === 128 + constants.signals.SIGXFSZ) return /File size limit/i.test(lastErrors);
  return /\[Errno 27\]|\bEFBIG\b|: File too large/.test(lastErrors);
}
