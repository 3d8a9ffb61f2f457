/** How much a program may print. The limit follows the right answer's length, so each input has its own. */

import { type ExecutionError, endsEarly, type Outcome, type RunOptions } from '../../model/subject.ts';
import { MEGABYTE } from '../process/watchdog.ts';

export const LEAST_OUTPUT_LIMIT = MEGABYTE;
/** An oracle has no right answer to be measured by. This is half of the longest string that Node can hold. */
export const ORACLE_OUTPUT_LIMIT = 256 * MEGABYTE;
/** This leaves room for CRLF and a trailing space after each one-character line. */
const TIMES_THE_ANSWER = 4;

/** An outcome, with how much the program had printed before that was normalized. */
export interface MeasuredOutcome extends Outcome {
  readonly printedBytes: number;
}

/** The limit in bytes for an input with this right answer, rounded up to whole megabytes. */
export const outputLimitFor = (answer: string): number =>
  Math.max(LEAST_OUTPUT_LIMIT, Math.ceil((TIMES_THE_ANSWER * Buffer.byteLength(answer)) / MEGABYTE) * MEGABYTE);

export const tooMuchOutput = (limit: number): ExecutionError => ({
  verdict: 'output-limit',
  detail: `It printed more than ${limit / MEGABYTE} MB.`,
});

/** What `runWithinLimits` needs of a program. */
interface LimitedProgram {
  /** A case is stopped when it has printed more than this. */
  outputCeiling: number;
  run(inputs: readonly string[], options?: RunOptions): Promise<MeasuredOutcome[]>;
}

/**
 * Holds each case to its own limit. Finding that limit takes the oracle, so it is only asked about cases that print
 * more than the least limit. A case that was stopped below its own limit is run again under a higher ceiling.
 */
export async function runWithinLimits(
  program: LimitedProgram,
  inputs: readonly string[],
  options: RunOptions | undefined,
  limitAt: (index: number) => Promise<number>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  while (outcomes.length < inputs.length && !endsEarly(outcomes, options)) {
    for (const outcome of await program.run(inputs.slice(outcomes.length), options)) {
      const limit = outcome.printedBytes > LEAST_OUTPUT_LIMIT ? await limitAt(outcomes.length) : LEAST_OUTPUT_LIMIT;
      if (outcome.error?.verdict === 'output-limit' && limit > program.outputCeiling) {
        program.outputCeiling = limit;
        break;
      }
      if (outcome.printedBytes > limit) return [...outcomes, { ...outcome, error: tooMuchOutput(limit) }];
      outcomes.push(outcome);
    }
  }
  return outcomes;
}
