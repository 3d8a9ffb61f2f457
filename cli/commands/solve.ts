import { findProblem } from '../../api/target/find-problem.ts';
import { answerText } from '../../model/answer.ts';
import type { Input } from '../../model/input-kind.ts';
import type { Problem } from '../../model/problem.ts';
import { readInputFile } from '../../store/read-file.ts';
import { EXIT, print, wantsColour } from '../output.ts';

async function oracleAnswer(problem: Problem, input: Input): Promise<string> {
  const { withOracle } = await import('../../api/target/open-oracle.ts');
  return withOracle({ problem }, { fresh: true }, async (oracle) => (await oracle([input]))[0].output);
}

async function explanation(problem: Problem, input: Input): Promise<string> {
  const [{ pictureText }, { default: picocolors }] = await Promise.all([
    import('../../reports/text-picture.ts'),
    import('picocolors'),
  ]);
  const picture = (problem.kind.explain ?? problem.kind.picture)(input);
  return `\n${pictureText(picture, picocolors.createColors(wantsColour())).join('\n')}\n`;
}

export async function run(
  name: string,
  file: string | undefined,
  flags: { oracle?: boolean; explain?: boolean },
): Promise<number> {
  const { problem } = await findProblem(name);
  const input = readInputFile(problem, file === '-' ? undefined : file);
  print(
    `${problem.solver && !flags.oracle ? answerText(problem.solver(problem.kind.copy(input))) : await oracleAnswer(problem, input)}\n`,
  );
  if (flags.explain) print(await explanation(problem, input));
  return EXIT.held;
}
