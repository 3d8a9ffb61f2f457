import { listOf } from '../../api/target/find-problem.ts';
import { findProblems } from '../../api/target/select.ts';
import type { Problem } from '../../model/problem.ts';
import { jsonText } from '../../reports/json.ts';
import { EXIT, print } from '../output.ts';

function describe(problem: Problem): string {
  const width = Math.max(...problem.laws.map((law) => law.name.length));
  const sizes = `${problem.kind.sizeLimits.least} to ${problem.kind.sizeLimits.greatest}`;
  const laws = problem.laws.map((law) => `  ${law.name.padEnd(width)}  ${law.statement}\n`);
  return `${listOf([problem])}: ${problem.title}, ${sizes}\n${laws.join('')}`;
}

export async function run(named: string[], { json }: { json?: boolean }): Promise<number> {
  const problems = (await findProblems(named)).map((found) => found.problem);
  const data = problems.map(({ name, aliases, title, laws }) => ({
    name,
    aliases,
    title,
    laws: laws.map((law) => ({ name: law.name, statement: law.statement })),
  }));
  print(json ? jsonText({ version: 1, problems: data }) : problems.map(describe).join('\n'));
  return EXIT.held;
}
