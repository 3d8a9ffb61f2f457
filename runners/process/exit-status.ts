import type { ExecutionError } from '../../model/subject.ts';
import { metFileLimit, TOO_LARGE_A_FILE } from './file-limit.ts';

const TAIL_LINES = 12;
const TAIL_CHARACTERS = 1500;

/** A call within the library of Java or Kotlin, which could push out the program's own line. */
const INNER_LIBRARY_FRAME = /^[ \t]+at (?:java\.base\/|kotlin\.).*\n(?=[ \t]+at (?:java\.base\/|kotlin\.))/gm;

const GO_FAULT = /^(?:panic|fatal error): /m;
/** A call in a Go trace takes two lines. Those of the program's own functions begin with its package. */
const GO_FRAME = /^main\..*\n\t.*/gm;

/** Go prints its fault first, and then the stacks of all goroutines. This keeps the program's innermost calls. */
function shortenGoTrace(stderr: string): string {
  const fault = stderr.search(GO_FAULT);
  const stacks = fault < 0 ? -1 : stderr.slice(fault).search(/^(?:runtime stack|goroutine \d+ .*):$/m);
  if (stacks < 0) return stderr;
  const frames = stderr.slice(fault + stacks).match(GO_FRAME) ?? [];
  const more = frames.length > 3 ? ['    [… more frames …]'] : [];
  return [stderr.slice(0, fault + stacks).trimEnd(), ...frames.slice(0, 3), ...more].join('\n');
}

/** The end of standard error, with a mark if there was more. */
export function tailOf(stderr: string): string {
  // A long stack would push out the exception's own line, which Java and Node print first.
  const whole = shortenGoTrace(stderr)
    .trimEnd()
    .replace(INNER_LIBRARY_FRAME, '')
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
