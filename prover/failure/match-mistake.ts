/** Finds the known mistake that a subject behaves like, by comparing their answers on many inputs. */
import { answerText } from '../../model/answer.ts';
import { finishesWithin } from '../../model/deadline.ts';
import type { Input, InputKind, Scale } from '../../model/input-kind.ts';
import { distinct } from '../../model/lists.ts';
import { isRight, type Mistake } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import type { Failure } from './failure.ts';

/** Stands for a crash among answers. It equals none of them, since no answer ends with a newline. */
const CRASH = 'crash\n';
const ORDINARY_INPUTS = 40;
/** For each mistake, the subject gets this many inputs on which that mistake is wrong. */
const WRONG_INPUTS = 16;
const POOL: [Scale, number][] = [
  ['tiny', 250],
  ['small', 100],
  ['medium', 30],
  ['large', 12],
  ['largest', 12],
];
const MISTAKE_TIMEOUT = 2000;
/** A subject that cannot answer the inputs in this time gets no hint. */
const MOST_TIME = 8000;
const BATCH = 8;

/** Nothing, if the mistake does not end in time. */
function answerOf(kind: InputKind, mistake: Mistake, input: Input): string | undefined {
  let answer: string | undefined;
  try {
    finishesWithin(MISTAKE_TIMEOUT, () => {
      answer = answerText(mistake.solve(kind.copy(input)));
    });
  } catch {
    return CRASH;
  }
  return answer;
}

/** The same inputs in every run, small first. */
function* inputPool(kind: InputKind): Generator<Input> {
  const random = seededRandom(0);
  for (const [scale, count] of POOL) {
    for (let made = 0; made < count; made++) yield kind.generate(scale, random);
  }
  for (const { input } of kind.corners()) yield input;
}

/** Some ordinary inputs and, for each mistake, inputs on which it is wrong or differs from another mistake. */
async function distinguishingInputs(run: Run, mistakes: readonly Mistake[], failure: Failure): Promise<Input[]> {
  const { problem, oracle, plan } = run;
  const kind = problem.kind.limitedTo(Math.max(plan.maxSize, problem.kind.longestSide(failure.case.input)));
  const allPairs = (mistakes.length * (mistakes.length - 1)) / 2;
  const wrongCounts = mistakes.map(() => 0);
  const differingPairs = new Set<string>();
  const inputs: Input[] = [];
  for (const input of inputPool(kind)) {
    if (!failure.case.doubtful && problem.doubtful?.(input)) continue;
    const [expected] = await oracle([input]);
    const answers = mistakes.map((mistake) => answerOf(kind, mistake, input) ?? '');
    const pairsBefore = differingPairs.size;
    let isNeeded = inputs.length < ORDINARY_INPUTS;
    for (const [index, answer] of answers.entries()) {
      for (let other = 0; other < index; other++) {
        if (answers[other] !== answer) differingPairs.add(`${index},${other}`);
      }
      if (wrongCounts[index] >= WRONG_INPUTS || (await isRight(problem, input, { output: answer }, expected))) continue;
      wrongCounts[index]++;
      isNeeded = true;
    }
    if (isNeeded || differingPairs.size > pairsBefore) inputs.push(input);
    const hasAllWrong = wrongCounts.every((count) => count >= WRONG_INPUTS);
    if (inputs.length >= ORDINARY_INPUTS && differingPairs.size === allPairs && hasAllWrong) break;
  }
  return distinct(inputs, kind.key);
}

/** The one known mistake whose very answers the subject gives. In any doubt, none. */
export async function matchMistake(run: Run, steps: readonly Failure[]): Promise<Mistake | undefined> {
  const { problem, subject, kind } = run;
  const last = steps[steps.length - 1];
  if (last.verdict !== 'wrong-answer' && last.verdict !== 'crash') return undefined;
  const explainsSteps = (mistake: Mistake): boolean =>
    [last, steps[0], ...steps.slice(-6)].every(
      (step) => answerOf(kind, mistake, step.case.input) === (step.verdict === 'crash' ? CRASH : step.actual[0]),
    );
  let matches = problem.mistakes.filter(explainsSteps);
  if (matches.length === 0) return undefined;

  const inputs = await distinguishingInputs(run, matches, last);
  const stopwatch = new Stopwatch(run.clock);
  const timeout = run.timings.shortTimeout(Math.max(steps[0].ms, MISTAKE_TIMEOUT / 5));
  while (inputs.length > 0 && matches.length > 0) {
    if (stopwatch.elapsed > MOST_TIME) return undefined;
    for (const { output, error } of await subject.answer(inputs.slice(0, BATCH), { timeout })) {
      const input = inputs.shift() as Input;
      const answer = error ? `${error.verdict}\n` : output;
      matches = matches.filter((mistake) => answerOf(kind, mistake, input) === answer);
    }
  }
  return matches.length === 1 ? matches[0] : undefined;
}
