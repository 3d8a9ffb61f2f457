import type { GridMistake, GridSolver } from '../../grid/problem.ts';

type Fits = NonNullable<GridMistake['fits']>;

/** The family of these faulty solvers: the answers are all those of one of them. `undefined` stands for any answer. */
export const anyOf =
  (...solvers: ((...args: Parameters<GridSolver>) => number | undefined)[]): Fits =>
  (answers) =>
    solvers.some((solve) => answers.every(({ input, actual }) => String(solve(input) ?? actual) === actual));

/** The family of solvers that are right up to some number, and give that number for every greater answer. */
export const isCapped: Fits = (answers) => {
  const cap = Math.max(...answers.map(({ actual }) => Number(actual)));
  return cap > 1 && answers.every(({ actual, expected }) => actual === String(Math.min(cap, Number(expected))));
};

/** Mistakes that fit any problem, given a right solver and a likely constant answer. */
export function sharedMistakes(solve: GridSolver, constant: string): GridMistake[] {
  return [
    {
      name: 'same-answer-for-every-input',
      advice: 'It prints the same whatever the input holds: check that the input is read, and that the answer uses it.',
      solve: () => constant,
      fits: (answers) => answers.every(({ actual }) => actual !== '' && actual === answers[0].actual),
    },
    {
      name: 'prints-debugging-text',
      advice: 'Print the answer alone, and send the size that was read to standard error.',
      solve: (grid) => `${grid.rows} ${grid.cols}\n${solve(grid)}`,
    },
  ];
}
