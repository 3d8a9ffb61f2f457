import { closeSync, fstatSync, ftruncateSync, openSync, readSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { normalize } from '../../model/answer.ts';
import { GridproofError } from '../../model/error.ts';
import type { RunOptions } from '../../model/subject.ts';
import { type ExecutionError, stopIfAborted } from '../../model/subject.ts';
import type { Launch } from '../languages/language.ts';
import { crashOf } from '../process/exit-status.ts';
import { withLimits } from '../process/limits.ts';
import { Meter } from '../process/meter.ts';
import { killGroup, type Scope } from '../process/scope.ts';
import type { Ceilings } from '../process/watchdog.ts';
import { Watchdog } from '../process/watchdog.ts';
import { type MeasuredOutcome, tooMuchOutput } from './output-limit.ts';
import type { WorkDir } from './work-dir.ts';

const KEPT_ERRORS = 64 * 1024;
const MOST_ERRORS = 8 * 1024 * 1024;

/** Real files, because /dev/stdin and /dev/stdout cannot be opened on the sockets that Node uses as pipes. */
function openAnew(dir: WorkDir, name: string): number {
  const path = join(dir.root, name);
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
  dir: WorkDir,
  input: string,
  { measured, ...ceilings }: Ceilings & Pick<RunOptions, 'measured'>,
  outputLimit: number,
): Promise<MeasuredOutcome> {
  stopIfAborted(scope.signal);
  dir.setInput(input);
  const stdio = [openSync(dir.inputPath, 'r'), openAnew(dir, 'stdout'), openAnew(dir, 'stderr')];
  const [, out, err] = stdio;
  const checkOutput = (): ExecutionError | undefined => {
    // Debugging text on standard error is no fault, but it must not fill the disk.
    if (fstatSync(err).size > MOST_ERRORS) ftruncateSync(err);
    return fstatSync(out).size > outputLimit ? tooMuchOutput(outputLimit) : undefined;
  };
  const child = scope.spawn(withLimits(launch.command), { cwd: dir.cwd, env: launch.env, stdio });
  let breach: ExecutionError | undefined;
  const onBreach = (found: ExecutionError): void => {
    breach = found;
    killGroup(child);
  };
  const watchdog = new Watchdog(child.pid ?? 0, ceilings, onBreach, checkOutput);
  const meter = measured ? new Meter(child.pid ?? 0) : undefined;
  try {
    const exitStatus = await new Promise<number | string>((resolve, reject) => {
      child.once('exit', (code, signal) => resolve(signal ?? code ?? 0));
      child.once('error', (error) => reject(new GridproofError(`cannot start a process: ${error.message}`)));
    });
    const seen = watchdog.lap();
    const usage = meter?.refine(seen) ?? seen;
    stopIfAborted(scope.signal);
    scope.checkRoom();
    const errorsEnd = fstatSync(err).size;
    const stderr = exitStatus === 0 ? '' : readRange(err, Math.max(0, errorsEnd - KEPT_ERRORS), errorsEnd);
    const error = launch.faultIn?.(stderr) ?? breach ?? checkOutput() ?? crashOf(exitStatus, stderr);
    const printedBytes = fstatSync(out).size;
    return {
      output: normalize(readRange(out, 0, Math.min(printedBytes, outputLimit))),
      error,
      ...usage,
      printedBytes,
    };
  } finally {
    watchdog.stop();
    meter?.stop();
    for (const fd of stdio) closeSync(fd);
  }
}
