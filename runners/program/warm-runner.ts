/**
 * Talks to a language's warm runner. A request is the input's length in eight digits, then the input. The runner
 * lets the program write to its own standard output and error, and ends each case on both with GRIDPROOF_MARK
 * and three numbers: the status in four digits, then the case's CPU time in microseconds and its memory in kilobytes,
 * in twelve digits each. The status is the exit code, or 1000 plus the signal's number. A runner that cannot run a
 * program faithfully gives the reason as the last line of standard error, ends the case with the status 9999, and
 * waits to be ended.
 */

import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { normalize } from '../../model/answer.ts';
import { type ExecutionError, endsEarly, type RunOptions } from '../../model/subject.ts';
import type { Launch } from '../languages/language.ts';
import { crashOf } from '../process/exit-status.ts';
import { withLimits } from '../process/limits.ts';
import { killGroup, type Scope } from '../process/scope.ts';
import type { Ceilings } from '../process/watchdog.ts';
import { Watchdog } from '../process/watchdog.ts';
import { CaseTexts } from './case-texts.ts';
import { type MeasuredOutcome, tooMuchOutput } from './output-limit.ts';
import { throttleReads } from './throttle-reads.ts';
import type { WorkDir } from './work-dir.ts';

const REFUSED = 9999;
/** The text of a case that is still running may end in a part of the mark. */
const ROOM_FOR_THE_MARK = 100;
const KEPT_ERRORS = 16 * 1024;

function decodeStatus(status: number): number | string {
  if (status < 1000) return status;
  return (
    Object.entries(constants.signals).find(([, number]) => number === status - 1000)?.[0] ?? `signal ${status - 1000}`
  );
}

export class WarmRunner {
  private readonly child: ChildProcess;
  private readonly requests: Writable;
  private readonly output: CaseTexts;
  private readonly stderr: CaseTexts;
  private readonly countsGarbage: boolean;
  private onChange: (() => void) | undefined;
  alive = true;
  /** Why the runner gave up on the program, if it did. */
  refusal: string | undefined;

  constructor(scope: Scope, launch: Launch & Required<Pick<Launch, 'warm'>>, dir: WorkDir) {
    const mark = `<${randomUUID()}>`;
    const { command, env, requests } = launch.warm;
    this.countsGarbage = launch.withHeap !== undefined;
    this.output = new CaseTexts(mark);
    this.stderr = new CaseTexts(mark);
    this.child = scope.spawn(withLimits(command), {
      cwd: dir.cwd,
      env: { ...dir.env, ...launch.env, ...env, GRIDPROOF_MARK: mark, GRIDPROOF_INPUT: dir.inputPath },
      stdio: requests === 0 ? ['pipe', 'pipe', 'pipe'] : [dir.inputFd, 'pipe', 'pipe', 'pipe'],
    });
    this.requests = this.child.stdio[requests] as Writable;
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.output.add(text);
      this.onChange?.();
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr.add(text);
      this.stderr.keepLast(KEPT_ERRORS);
      this.onChange?.();
    });
    // A failed write means that the runner has died, and its exit says so.
    this.requests.on('error', () => {});
    this.child.on('error', () => this.end());
    this.child.on('exit', () => this.end());
  }

  /** The outcomes up to the first error. Fewer, with no error, if the time is up, or the runner itself died or gave up. */
  run(
    inputs: readonly string[],
    ceilings: Ceilings,
    outputLimit: number,
    options: RunOptions,
  ): Promise<MeasuredOutcome[]> {
    return new Promise((resolve) => {
      const outcomes: MeasuredOutcome[] = [];
      const finish = (): void => {
        this.onChange = undefined;
        watchdog.stop();
        // The requests that are left would run into the next batch.
        if (outcomes.length < inputs.length) this.end();
        resolve(outcomes);
      };
      const breakOff = (error: ExecutionError): void => {
        const { pending } = this.output;
        const printedBytes = Buffer.byteLength(pending);
        outcomes.push({ output: normalize(pending.slice(0, outputLimit)), error, ...watchdog.lap(), printedBytes });
        finish();
        this.end();
      };
      const watchdog = new Watchdog(this.child.pid ?? 0, ceilings, breakOff);
      const next = (): MeasuredOutcome | undefined => this.next(watchdog, outputLimit);
      this.onChange = () => {
        const before = outcomes.length;
        for (let outcome = next(); outcome; outcome = next()) {
          if (outcomes.push(outcome) === inputs.length || endsEarly(outcomes, options)) return finish();
        }
        // The case under way may be about to end, and the others are taken to be like the last.
        if (outcomes.length > before) throttleReads((inputs.length - outcomes.length - 1) * (outcomes.at(-1)?.ms ?? 0));
        if (!this.alive || this.refusal !== undefined) finish();
        else if (this.output.complete.length === 0 && this.output.pending.length > outputLimit + ROOM_FOR_THE_MARK)
          breakOff(tooMuchOutput(outputLimit));
      };
      this.requests.write(inputs.map((input) => String(Buffer.byteLength(input)).padStart(8, '0') + input).join(''));
    });
  }

  private next(watchdog: Watchdog, outputLimit: number): MeasuredOutcome | undefined {
    if (this.output.complete.length === 0 || this.stderr.complete.length === 0) return undefined;
    const [{ text, status, ms, megabytes }] = this.output.complete.splice(0, 1);
    const [stderr] = this.stderr.complete.splice(0, 1);
    if (status === REFUSED) {
      this.refusal = stderr.text.slice(stderr.text.lastIndexOf('\n') + 1);
      return undefined;
    }
    const printedBytes = Buffer.byteLength(text);
    const error = printedBytes > outputLimit ? tooMuchOutput(outputLimit) : crashOf(decodeStatus(status), stderr.text);
    const { elapsed, megabytes: runnerMegabytes } = watchdog.lap();
    const ofSharedHeap = this.countsGarbage && { countsGarbage: true, runnerMegabytes };
    return { output: normalize(text), error, ms, elapsed, megabytes, ...ofSharedHeap, printedBytes };
  }

  end(): void {
    this.alive = false;
    killGroup(this.child);
    for (const stream of this.child.stdio) stream?.destroy();
    this.onChange?.();
  }
}
