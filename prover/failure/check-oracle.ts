import { cutToDifference } from '../../model/difference.ts';
import { GridproofError } from '../../model/error.ts';
import { inputsOf } from '../../model/law.ts';
import { isRight, showInput } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import { validInputs } from '../execute/admit.ts';
import type { Failure } from './failure.ts';

/** An oracle that is wrong every other time passes this many questions unnoticed once in 256. */
const MOST_ROUNDS = 8;
/** After the second round, no more are begun once they have taken this many milliseconds. */
const MOST_TIME = 100;

/**
 * Asks the oracle again about a failure's inputs: first from a fresh state, then after other inputs.
 * @throws GridproofError if it answers differently, since the subject may then be right.
 */
export async function checkOracle(run: Run, failure: Failure): Promise<void> {
  const { problem, kind, oracle, clock } = run;
  if (failure.isBeyondOracle) return;
  const inputs = inputsOf(failure.case);
  const random = seededRandom(0);
  const stopwatch = new Stopwatch(clock);
  for (let round = 0; round < MOST_ROUNDS && (round < 2 || stopwatch.elapsed < MOST_TIME); round++) {
    if (round > 0) await oracle(await validInputs(run, [kind.generate('tiny', random)]));
    for (const [place, again] of (await oracle(inputs, { fresh: round === 0 })).entries()) {
      const before = { output: failure.expected[place] };
      if (await isRight(problem, inputs[place], before, again)) continue;
      const [once, later] = cutToDifference(before.output, again.output, 100).map((text) => JSON.stringify(text));
      throw new GridproofError(
        `the oracle is faulty: it answered ${once} once, and ${later} another time, on one ${kind.sizeName(inputs[place])}. ` +
          `It must not depend on chance, or on earlier inputs.\n${showInput(kind, inputs[place])}`,
      );
    }
  }
}
