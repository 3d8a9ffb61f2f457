import type { GridMistake, GridSolver } from '../../grid/problem.ts';

/** Mistakes that fit any problem, given a right solver and a likely constant answer. */
export function sharedMistakes(solve: GridSolver, constant: string): GridMistake[] {
  return [
    {
      name: 'same-answer-for-every-input',
      advice: "Work the answer out from the input: a sample's answer is printed whatever it holds.",
      solve: () => constant,
    },
    {
      name: 'prints-debugging-text',
      advice: 'Print the answer alone, and send the size that was read to standard error.',
      solve: (grid) => `${grid.rows} ${grid.cols}\n${solve(grid)}`,
    },
  ];
}
