import { closeSync, fstatSync, ftruncateSync, openSync, readSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GridproofError } from '../grid/error.ts';
import { normalize } from '../model/answer.ts';
import { type Breakdown, type Outcome, stopIfAborted } from '../model/subject.ts';
import { crashOf } from './ending.ts';
import type { Launch } from './language.ts';
import { killGroup, type Scope } from './scope.ts';
import { OUTPUT_LIMIT, TOO_MUCH_OUTPUT, Watchdog } from './watchdog.ts';
import { type Workplace, withLargeStack } from './workplace.ts';

const KEPT_ERRORS = 64 * 1024;
const MOST_ERRORS = 8 * 1024 * 1024;

/** Real files, because /dev/stdin and /dev/stdout cannot be opened on the sockets that Node uses as pipes. */
function openAnew(place: Workplace, name: string): number {
  const path = join(place.root, name);
  rmSync(path, { force: true });
  return openSync(path, 'a+');
}

function readRange(fd: number, start: number, end: number): string {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.toString('utf8', 0, readSync(fd, bytes, 0, bytes.length, start));
}

/** Runs one case in a new process, as a judge would. */
export async function runFresh(
  scope: Scope,
  launch: Launch,
  place: Workplace,
  input: string,
  timeout: number,
): Promise<Outcome> {
  stopIfAborted(scope.signal);
  place.setInput(input);
  const stdio = [openSync(place.inputPath, 'r'), openAnew(place, 'stdout'), openAnew(place, 'stderr')];
  const [, out, err] = stdio;
  const checkOutput = (): Breakdown | undefined => {
    // Debugging text on standard error is no fault, but it must not fill the disk.
    if (fstatSync(err).size > MOST_ERRORS) ftruncateSync(err);
    return fstatSync(out).size > OUTPUT_LIMIT ? TOO_MUCH_OUTPUT : undefined;
  };
  const child = scope.spawn(withLargeStack(launch.command), { cwd: place.cwd, env: launch.env, stdio });
  let breach: Breakdown | undefined;
  const onBreach = (found: Breakdown): void => {
    breach = found;
    killGroup(child);
  };
  const watchdog = new Watchdog(child.pid ?? 0, timeout, onBreach, checkOutput);
  try {
    const ending = await new Promise<number | string>((resolve, reject) => {
      child.once('exit', (code, signal) => resolve(signal ?? code ?? 0));
      child.once('error', (error) => reject(new GridproofError(`cannot start a process: ${error.message}`)));
    });
    const ms = watchdog.lap();
    stopIfAborted(scope.signal);
    const errorsEnd = fstatSync(err).size;
    const errors = ending === 0 ? '' : readRange(err, Math.max(0, errorsEnd - KEPT_ERRORS), errorsEnd);
    const breakdown = launch.faultIn?.(errors) ?? breach ?? checkOutput() ?? crashOf(ending, errors);
    const output = normalize(readRange(out, 0, Math.min(fstatSync(out).size, OUTPUT_LIMIT)));
    return { output, breakdown, ms };
  } finally {
    watchdog.stop();
    for (const fd of stdio) closeSync(fd);
  }
}
