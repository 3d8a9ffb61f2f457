/** Reads Stryker's report, and fails if a mutant survived that is not explained as equivalent. */
import { readFileSync } from 'node:fs';
import { EQUIVALENT_MUTANTS } from './equivalent-mutants.ts';

interface MutatedFile {
  source: string;
  mutants: { status: string; replacement: string; location: { start: { line: number } } }[];
}

const { files }: { files: Record<string, MutatedFile> } = JSON.parse(
  readFileSync('reports/mutation/mutation.json', 'utf8'),
);
const mutants = Object.entries(files).flatMap(([file, { source, mutants: own }]) =>
  own.map((mutant) => ({ ...mutant, file, text: source.split('\n')[mutant.location.start.line - 1] })),
);
const survivors = mutants.filter(({ status }) => status !== 'Killed' && status !== 'Timeout');
const unexplained = survivors.filter(
  ({ file, text, replacement }) =>
    !EQUIVALENT_MUTANTS.some(
      ({ solver, line, replacements = [''] }) =>
        file === `solvers/${solver}.ts` &&
        text.includes(line) &&
        replacements.some((part) => replacement.includes(part)),
    ),
);

for (const { file, location, status, replacement } of unexplained)
  console.log(`${file}:${location.start.line}: ${status}: ${replacement}`);
const equivalent = survivors.length - unexplained.length;
console.log(
  `${mutants.length} mutants: ${mutants.length - survivors.length} killed, ${equivalent} equivalent, ${unexplained.length} unexplained`,
);
process.exitCode = unexplained.length > 0 || mutants.length === 0 ? 1 : 0;
