import { closeSync, fstatSync, ftruncateSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { normalize } from '../../model/answer.ts';
import { GridproofError } from '../../model/error.ts';
import type { OutputListener, RunOptions } from '../../model/subject.ts';
import { type ExecutionError, stopIfAborted } from '../../model/subject.ts';
import { showingPrints } from '../calls/driver.ts';
import type { Launch } from '../languages/language.ts';
import { crashOf } from '../process/exit-status.ts';
import { smallStack, withLimits } from '../process/limits.ts';
import { Meter } from '../process/meter.ts';
import { killGroup, type Scope } from '../process/scope.ts';
import type { Ceilings } from '../process/watchdog.ts';
import { Watchdog } from '../process/watchdog.ts';
import { follow, readBytes } from './follow-output.ts';
import { hasLostThread, refuseMissingPackage } from './machine-faults.ts';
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

const readRange = (fd: number, start: number, end: number): string => readBytes(fd, start, end).toString();

/** Returns a function that hands on what is new in both streams. What a driver prints is not meant for the user. */
function followStreams(launch: Launch, out: number, err: number, onOutput: OutputListener): (isLast: boolean) => void {
  const { cleanTrace = String, hasDriver } = launch;
  const readLog = follow(err, (text) => onOutput(cleanTrace(text), 'log'));
  const readAnswer = hasDriver ? undefined : follow(out, (text) => onOutput(text, 'answer'));
  return (isLast) => {
    readLog(isLast);
    readAnswer?.(isLast);
  };
}

/** Runs one case in a new process, as a judge would. */
export async function runFresh(
  scope: Scope,
  launch: Launch,
  dir: WorkDir,
  input: string,
  { measured, onOutput, ...ceilings }: Ceilings & Pick<RunOptions, 'measured' | 'onOutput'>,
  outputLimit: number,
): Promise<MeasuredOutcome> {
  stopIfAborted(scope.signal);
  dir.setInput(input);
  const stdio = [openSync(dir.inputPath, 'r'), openAnew(dir, 'stdout'), openAnew(dir, 'stderr')];
  const [, out, err] = stdio;
  const handOn = onOutput && followStreams(launch, out, err, onOutput);
  const checkOutput = (): ExecutionError | undefined => {
    handOn?.(false);
    // Debugging text on standard error is no fault, but it must not fill the disk.
    if (fstatSync(err).size > MOST_ERRORS) ftruncateSync(err);
    return fstatSync(out).size > outputLimit ? tooMuchOutput(outputLimit) : undefined;
  };
  const { env } = onOutput ? showingPrints(launch) : launch;
  const child = scope.spawn(withLimits(launch.command), { cwd: dir.cwd, env: { ...dir.env, ...env }, stdio });
  let breach: ExecutionError | undefined;
  const onBreach = (found: ExecutionError): void => {
    breach = found;
    killGroup(child);
  };
  const watchdog = new Watchdog(child.pid ?? 0, ceilings, onBreach, checkOutput);
  // Under a small stack, the memory that a program has used may be the only sign of why it crashed.
  const meter = measured || smallStack() !== undefined ? new Meter(child.pid ?? 0) : undefined;
  try {
    const exitStatus = await new Promise<number | string>((resolve, reject) => {
      child.once('exit', (code, signal) => resolve(signal ?? code ?? 0));
      child.once('error', (error) => reject(new GridproofError(`cannot start a process: ${error.message}`)));
    });
    const seen = watchdog.lap();
    const usage = meter?.refine(seen) ?? seen;
    handOn?.(true);
    stopIfAborted(scope.signal);
    scope.checkRoom();
    const errorsEnd = fstatSync(err).size;
    const stderr = readRange(err, Math.max(0, errorsEnd - KEPT_ERRORS), errorsEnd);
    const printedBytes = fstatSync(out).size;
    if (!breach && (exitStatus !== 0 || printedBytes === 0 || hasLostThread(stderr)))
      refuseMissingPackage(launch, stderr);
    const fault = exitStatus === 0 ? undefined : launch.faultIn?.(stderr);
    const error = fault ?? breach ?? checkOutput() ?? crashOf(exitStatus, stderr);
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
