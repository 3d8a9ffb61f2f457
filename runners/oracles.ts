import { GridproofError, messageOf } from '../grid/error.ts';
import { type Grid, sizeName } from '../grid/grid.ts';
import { type Answer, answerText } from '../model/answer.ts';
import type { Solver } from '../model/problem.ts';
import type { Oracle, Subject } from '../model/subject.ts';
import { seconds } from '../model/wording.ts';
import { finishesWithin } from './deadline.ts';

const SHOWN_CELLS = 150;
const TOO_SLOW = 'If it is only slow, set `generateUpTo`, or give --max-size or a longer --timeout.';

function faulty(grid: Grid, what: string): GridproofError {
  const shown = grid.cells.length <= SHOWN_CELLS ? `\n${String(grid).trimEnd()}` : '';
  return new GridproofError(`the definition is faulty: the oracle fails on a ${sizeName(grid)} grid. ${what}${shown}`);
}

function textOf(solve: Solver, grid: Grid): string {
  let answer: Answer;
  try {
    answer = solve(grid.copy());
  } catch (thrown) {
    throw faulty(grid, `It threw: ${messageOf(thrown)}`);
  }
  const isAnswer = typeof answer === 'object' ? Array.isArray(answer) : answer !== undefined && !Number.isNaN(answer);
  if (!isAnswer) throw faulty(grid, `It returned ${answer}, which is no answer.`);
  return answerText(answer);
}

/** Without `timeout`, someone else must be watching for a hang. */
export function functionOracle(solve: Solver, timeout?: number): Oracle {
  if (timeout === undefined) return async (grids) => grids.map((grid) => textOf(solve, grid));
  return async (grids) => {
    const answers: string[] = [];
    while (answers.length < grids.length) {
      const before = answers.length;
      finishesWithin(timeout, () => {
        while (answers.length < grids.length) answers.push(textOf(solve, grids[answers.length]));
      });
      if (answers.length === before)
        throw faulty(grids[before], `It did not end within ${seconds(timeout)}. ${TOO_SLOW}`);
    }
    return answers;
  };
}

export function programOracle(program: Subject): Oracle {
  return async (grids) => {
    let outcomes = await program.answer(grids);
    if (outcomes.at(-1)?.breakdown && program.coolDown?.('it broke down')) outcomes = await program.answer(grids);
    return outcomes.map(({ output, breakdown }, index) => {
      if (breakdown)
        throw faulty(grids[index], `${breakdown.detail}${breakdown.verdict === 'timeout' ? ` ${TOO_SLOW}` : ''}`);
      if (output === '') throw faulty(grids[index], 'It printed nothing.');
      return output;
    });
  };
}
