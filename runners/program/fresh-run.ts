import { closeSync, openSync } from 'node:fs';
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
import { hasLostThread, refuseMissingPackage } from './machine-faults.ts';
import { OutputFile } from './output-file.ts';
import { type MeasuredOutcome, tooMuchOutput } from './output-limit.ts';
import type { Execution, WorkDir } from './work-dir.ts';

/** Returns a function that hands on what is new in both streams. What a driver prints is not meant for the user. */
function followStreams(
  launch: Launch,
  out: OutputFile,
  err: OutputFile,
  onOutput: OutputListener,
): (isLast: boolean) => void {
  const { cleanTrace = String, hasDriver } = launch;
  const readLog = err.follow((text) => onOutput(cleanTrace(text), 'log'));
  const readAnswer = hasDriver ? undefined : out.follow((text) => onOutput(text, 'answer'));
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
  execution: Execution,
  { measured, onOutput, ...ceilings }: Ceilings & Pick<RunOptions, 'measured' | 'onOutput'>,
  outputLimit: number,
): Promise<MeasuredOutcome> {
  stopIfAborted(scope.signal);
  dir.setInput(execution);
  const [inputFd, out, err] = [openSync(dir.inputPath, 'r'), new OutputFile(dir), new OutputFile(dir)];
  const stdio = [inputFd, out.fd, err.fd];
  const handOn = onOutput && followStreams(launch, out, err, onOutput);
  const checkOutput = (): ExecutionError | undefined => {
    handOn?.(false);
    err.emptyIfLong();
    return out.size > outputLimit ? tooMuchOutput(outputLimit) : undefined;
  };
  const { env } = onOutput ? showingPrints(launch) : launch;
  const child = scope.spawn(withLimits([...launch.command, ...dir.argumentsFor(execution)]), {
    cwd: dir.cwd,
    env: { ...dir.env, ...env },
    stdio,
  });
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
    const stderr = err.tail();
    const printedBytes = out.size;
    if (!breach && (exitStatus !== 0 || printedBytes === 0 || hasLostThread(stderr)))
      refuseMissingPackage(launch, stderr);
    const fault = exitStatus === 0 ? undefined : launch.faultIn?.(stderr);
    const error = fault ?? breach ?? checkOutput() ?? crashOf(exitStatus, stderr);
    return {
      output: normalize(out.read(0, Math.min(printedBytes, outputLimit)).toString()),
      error,
      ...usage,
      trace: launch.blocks && err.traceIn(),
      printedBytes,
    };
  } finally {
    watchdog.stop();
    meter?.stop();
    closeSync(inputFd);
    out.close();
    err.close();
  }
}
