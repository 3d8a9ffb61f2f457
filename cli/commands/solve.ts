import { findProblem } from '../../api/find-problem.ts';
import type { Grid } from '../../grid/grid.ts';
import { answerText } from '../../model/answer.ts';
import { packPicture } from '../../model/picture.ts';
import type { Problem } from '../../model/problem.ts';
import { readGridFile } from '../../store/read-file.ts';
import { EXIT, print, wantsColour } from '../output.ts';

async function oracleAnswer(problem: Problem, grid: Grid): Promise<string> {
  const { withOracle } = await import('../../api/open-oracle.ts');
  return withOracle(problem, { fresh: true }, async (oracle) => (await oracle([grid]))[0]);
}

async function explanation(problem: Problem, grid: Grid): Promise<string> {
  const [{ pictureText }, { default: picocolors }] = await Promise.all([
    import('../../reports/text-picture.ts'),
    import('picocolors'),
  ]);
  const picture = packPicture(grid.rows, grid.cols, (problem.explain ?? problem.draw)(grid));
  return `\n${pictureText(picture, picocolors.createColors(wantsColour())).join('\n')}\n`;
}

export async function run(
  name: string,
  file: string | undefined,
  flags: { oracle?: boolean; explain?: boolean },
): Promise<number> {
  const { problem } = await findProblem(name);
  const grid = readGridFile(problem, file === '-' ? undefined : file);
  print(
    `${problem.solver && !flags.oracle ? answerText(problem.solver(grid.copy())) : await oracleAnswer(problem, grid)}\n`,
  );
  if (flags.explain) print(await explanation(problem, grid));
  return EXIT.held;
}
