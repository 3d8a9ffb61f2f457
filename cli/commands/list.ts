import { readFileSync } from 'node:fs';
import { catalogueNames, cataloguePath } from '../../api/target/catalogue.ts';
import { describeProblems } from '../../api/target/find-problem.ts';
import { findProblems } from '../../api/target/select.ts';
import { titleOf } from '../../input/from/description/describe.ts';
import type { Problem } from '../../model/problem.ts';
import { jsonText } from '../../reports/json.ts';
import { visible } from '../../reports/safe-text.ts';
import { EXIT, print } from '../output.ts';

/** A description is printed as it is, so that it can be copied into a file. */
function describe(problem: Problem): string {
  const { description, laws, title, kind } = problem;
  if (description !== undefined && laws.length === 1) return `${visible(description.replaceAll('\r', '').trim())}\n`;
  const width = Math.max(...laws.map((law) => law.name.length));
  const lines = laws.map((law) => `  ${law.name.padEnd(width)}  ${law.statement}\n`);
  return `${describeProblems([problem])}: ${title}, ${kind.sizeLimits.least} to ${kind.sizeLimits.greatest}\n${lines.join('')}`;
}

function readCatalogue(): { name: string; title: string }[] {
  return catalogueNames().map((name) => ({
    name,
    title: titleOf(readFileSync(cataloguePath(name), 'utf8'))?.replace(`Baekjoon ${name}: `, '') ?? name,
  }));
}

function catalogueText(entries: readonly { name: string; title: string }[]): string {
  const cells = entries.map(({ name, title }) => `${name.padStart(7)}  ${title}`);
  const half = Math.ceil(cells.length / 2);
  const rows = cells.slice(0, half).map((cell, row) => `${`${cell.padEnd(42)}${cells[half + row] ?? ''}`.trimEnd()}\n`);
  return `Descriptions of Baekjoon problems. Each needs --oracle FILE, and \`list NUMBER\` prints it:\n${rows.join('')}`;
}

export async function run(named: string[], { json }: { json?: boolean }): Promise<number> {
  const problems = (await findProblems(named)).map((found) => found.problem);
  const catalogue = named.length === 0 ? readCatalogue() : undefined;
  const data = problems.map(({ name, aliases, title, laws, description }) => ({
    name,
    aliases,
    title,
    laws: laws.map((law) => ({ name: law.name, statement: law.statement })),
    description,
  }));
  const texts = [...problems.map(describe), ...(catalogue ? [catalogueText(catalogue)] : [])];
  print(json ? jsonText({ version: 1, problems: data, catalogue }) : texts.join('\n'));
  return EXIT.held;
}
