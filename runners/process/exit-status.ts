import type { ExecutionError } from '../../model/subject.ts';
import { metFileLimit, TOO_LARGE_A_FILE } from './file-limit.ts';

const TAIL_LINES = 12;
const TAIL_CHARACTERS = 1500;

/** The end of standard error, with a mark if there was more. */
export function tailOf(stderr: string): string {
  // A long stack would push out the exception's own line, which Java and Node print first.
  const whole = stderr
    .trimEnd()
    .replace(/^((?:[ \t]+at .*\n){3})(?:[ \t]+at .*(?:\n|$))+/gm, '$1    [… more frames …]\n')
    .trimEnd();
  const tail = whole.slice(-TAIL_CHARACTERS).split('\n').slice(-TAIL_LINES).join('\n');
  return tail.length < whole.length ? `[… cut …]\n${tail}` : tail;
}

/** What it means that a process ended with an exit code or by a signal. */
export function crashOf(exitStatus: number | string, stderr: string): ExecutionError | undefined {
  if (exitStatus === 0) return undefined;
  const how =
    typeof exitStatus === 'number' ? `It ended with exit code ${exitStatus}.` : `It was ended by ${exitStatus}.`;
  const tail = tailOf(stderr);
  if (metFileLimit(exitStatus, tail)) return TOO_LARGE_A_FILE;
  return { verdict: 'crash', detail: tail ? `${how} The end of standard error:\n${tail}` : how, exitStatus, stderr };
}
