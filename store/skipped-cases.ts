/** Finds the files in `--cases` that look like cases and are not read, so that nobody believes they were checked. */
import { type Dirent, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Problem } from '../model/problem.ts';
import { parseCaseName } from './case-files.ts';
import { readInputFile } from './read-file.ts';

/** A file with such a name is a case if it reads as an input. */
const PLAIN_NAME = /^[^.]+(\.(txt|dat))?$/i;
/** The folder may be a whole repository, so the look around it is bounded. */
const MOST_DEPTH = 5;
const LARGEST_TRIED = 1024 * 1024;
const MOST_NAMED = 5;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function filesBelow(folder: string, ignored: readonly string[], depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name.startsWith('._') ? [] : [path];
    const isIgnored = entry.name.startsWith('.') || entry.name === 'node_modules' || ignored.includes(path);
    return isIgnored || depth === MOST_DEPTH ? [] : filesBelow(path, ignored, depth + 1);
  });
}

function readsAsInput(problem: Problem, file: string): boolean {
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > LARGEST_TRIED) return false;
    readInputFile(problem, file);
    return true;
  } catch {
    return false;
  }
}

/** A note, if there are any. `read` holds the inputs that were read, and `others` the names of unchecked problems. */
export function noteSkippedCases(
  problems: readonly Problem[],
  folder: string,
  read: readonly string[],
  others: readonly string[],
): string[] {
  const inputs = new Set(read);
  const keys = new Set(read.map((file) => parseCaseName(file)?.key.toLowerCase()));
  const isSkipped = (file: string): boolean => {
    const name = parseCaseName(file);
    if (name) return name.isInput ? !inputs.has(file) : !keys.has(name.key.toLowerCase());
    return PLAIN_NAME.test(basename(file)) && problems.some((problem) => readsAsInput(problem, file));
  };
  const ignored = others.map((name) => join(folder, name));
  const skipped = filesBelow(folder, ignored, 0).filter(isSkipped).sort();
  if (skipped.length === 0) return [];
  const more = skipped.length > MOST_NAMED ? ` and ${skipped.length - MOST_NAMED} more` : '';
  return [
    `--cases skipped ${skipped.slice(0, MOST_NAMED).join(', ')}${more}. An input is named like 1.in, input1.txt or in/1.txt. ` +
      `It lies in ${folder}, in a folder there with the problem's name, or below a data folder in either. ` +
      'Of an ICPC package, only data/sample and data/secret are read.',
  ];
}
