import { cornerCases } from '../generators/corners.ts';
import { drawGrid } from '../generators/draw-grid.ts';
import type { Scale } from '../generators/sizes.ts';
import { distinct, type Grid, longestSide } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { answerText } from '../model/answer.ts';
import { isRight, type Mistake, type Problem } from '../model/problem.ts';
import { seededRandom } from '../model/random.ts';
import { finishesWithin } from '../runners/deadline.ts';
import type { Failure } from './failure.ts';
import type { Run } from './run.ts';

/** Stands for a crash. No answer ends with a newline. */
const CRASH = 'crash\n';
const ORDINARY_GRIDS = 40;
const WITNESSES = 16;
const POOL: [Scale, number][] = [
  ['tiny', 250],
  ['small', 100],
  ['medium', 30],
  ['large', 12],
  ['largest', 12],
];
const MISTAKE_TIMEOUT = 2000;
/** A subject that cannot answer the set in this time gets no hint. */
const MOST_TIME = 8000;
const BATCH = 8;

function answerOf(mistake: Mistake, grid: Grid): string | undefined {
  let answer: string | undefined;
  try {
    finishesWithin(MISTAKE_TIMEOUT, () => {
      answer = answerText(mistake.solve(grid.copy()));
    });
  } catch {
    return CRASH;
  }
  return answer;
}

/** The same grids in every run, small first. */
function* poolOf(space: Problem): Generator<Grid> {
  const random = seededRandom(0);
  for (const [scale, count] of POOL) {
    for (let drawn = 0; drawn < count; drawn++) yield drawGrid(space, scale, random);
  }
  for (const { grid } of cornerCases(space)) yield grid;
}

/** Some ordinary grids, and for each suspect, those on which it is wrong or parts from another suspect. */
async function tellingGrids({ court, plan }: Run, suspects: readonly Mistake[], failure: Failure): Promise<Grid[]> {
  const { problem, oracle } = court;
  const space = limitedTo(problem, Math.max(plan.maxSide, longestSide(failure.trial.grid)));
  const witnesses = suspects.map(() => 0);
  const partings = new Set<string>();
  const grids: Grid[] = [];
  for (const grid of poolOf(space)) {
    if (!failure.doubtful && problem.doubtful?.(grid)) continue;
    const [expected] = await oracle([grid]);
    const answers = suspects.map((mistake) => answerOf(mistake, grid) ?? '');
    const before = partings.size;
    for (const [a, answer] of answers.entries()) {
      for (let b = 0; b < a; b++) if (answers[b] !== answer) partings.add(`${a},${b}`);
    }
    const needed = answers.filter(
      (answer, index) => !isRight(problem, grid, answer, expected) && witnesses[index]++ < WITNESSES,
    );
    if (grids.length < ORDINARY_GRIDS || needed.length > 0 || partings.size > before) grids.push(grid);
    const allParted = partings.size === (suspects.length * (suspects.length - 1)) / 2;
    if (grids.length >= ORDINARY_GRIDS && allParted && witnesses.every((count) => count >= WITNESSES)) break;
  }
  return distinct(grids);
}

/** The one known mistake whose very answers the subject gives. In any doubt, none. */
export async function diagnose(run: Run, steps: readonly Failure[]): Promise<Mistake | undefined> {
  const { problem, subject, pace } = run.court;
  const last = steps[steps.length - 1];
  if (last.verdict !== 'wrong-answer' && last.verdict !== 'crash') return undefined;
  const seen = [last, steps[0], ...steps.slice(-6)];
  const givesAll = (mistake: Mistake): boolean =>
    seen.every(
      ({ trial, verdict, actual }) => answerOf(mistake, trial.grid) === (verdict === 'crash' ? CRASH : actual[0]),
    );
  let suspects = problem.mistakes.filter(givesAll);
  if (suspects.length === 0) return undefined;

  const grids = await tellingGrids(run, suspects, last);
  const deadline = performance.now() + MOST_TIME;
  const timeout = pace.patience(run.settings.timeout, Math.max(steps[0].ms, MISTAKE_TIMEOUT / 5));
  for (let done = 0; done < grids.length && suspects.length > 0; ) {
    if (performance.now() > deadline) return undefined;
    for (const { output, breakdown } of await subject.answer(grids.slice(done, done + BATCH), { timeout })) {
      const grid = grids[done++];
      const answer = breakdown ? `${breakdown.verdict}\n` : output;
      suspects = suspects.filter((mistake) => answerOf(mistake, grid) === answer);
    }
  }
  return suspects.length === 1 ? suspects[0] : undefined;
}
