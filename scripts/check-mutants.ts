/** Reads the Stryker report that it is given, and fails if a mutant survived that is not explained as equivalent. */
import { readFileSync } from 'node:fs';
import { EQUIVALENT_MUTANTS } from './equivalent-mutants.ts';

interface Position {
  line: number;
  column: number;
}

interface MutatedFile {
  source: string;
  mutants: { status: string; replacement: string; location: { start: Position; end: Position } }[];
}

const [, , report] = process.argv;
if (report === undefined) throw new Error('name a report, such as reports/mutation/engine.json');

const { files }: { files: Record<string, MutatedFile> } = JSON.parse(readFileSync(report, 'utf8'));
const mutants = Object.entries(files).flatMap(([file, { source, mutants: own }]) =>
  own.map((mutant) => {
    const { start, end } = mutant.location;
    const text = source.split('\n')[start.line - 1];
    const original = text.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined);
    return { ...mutant, file, text, original };
  }),
);
const survivors = mutants.filter(({ status }) => status !== 'Killed' && status !== 'Timeout');
const unexplained = survivors.filter(
  (mutant) =>
    !EQUIVALENT_MUTANTS[mutant.file]?.some(
      ({ line, replacements = [''] }) =>
        mutant.text.includes(line) && replacements.some((part) => mutant.replacement.includes(part)),
    ),
);

for (const { file, location, status, original, replacement } of unexplained)
  console.log(`${file}:${location.start.line}: ${status}: ${original} → ${replacement}`);
const equivalent = survivors.length - unexplained.length;
console.log(
  `${mutants.length} mutants: ${mutants.length - survivors.length} killed, ${equivalent} equivalent, ${unexplained.length} unexplained`,
);
process.exitCode = unexplained.length > 0 || mutants.length === 0 ? 1 : 0;
