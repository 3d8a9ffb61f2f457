import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GridproofError } from '../model/error.ts';
import type { Problem } from '../model/problem.ts';
import { replaceFile } from './write-file.ts';

export type ExportFormat = 'oj' | 'icpc';

export interface TestCase {
  readonly name: string;
  readonly input: string;
  readonly answer: string;
  readonly isSample: boolean;
}

/** Lists the files of an export with their hashes, so that the next export knows which are its own. */
const MANIFEST = '.gridproof-export.json';
const OWN_PATH = /^(data\/(sample|secret)\/)?[\w-]+\.(in|out|ans|yaml)$/;

const hashOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

/** A case's path in the set, without its ending. */
export function casePath({ name, isSample }: TestCase, index: number, format: ExportFormat): string {
  const base = `${String(index + 1).padStart(2, '0')}-${name.replace(/[^\w-]+/g, '-')}`;
  return format === 'oj' ? base : `data/${isSample ? 'sample' : 'secret'}/${base}`;
}

function filesOf(problem: Problem, cases: readonly TestCase[], format: ExportFormat): Map<string, string> {
  const files = new Map<string, string>();
  // The default validator ignores letter case unless it is told otherwise.
  if (format === 'icpc')
    files.set('problem.yaml', `name: ${JSON.stringify(problem.title)}\nvalidator_flags: case_sensitive\n`);
  for (const [index, one] of cases.entries()) {
    const { input, answer } = one;
    const path = casePath(one, index, format);
    files.set(`${path}.in`, input);
    files.set(`${path}.${format === 'oj' ? 'out' : 'ans'}`, `${answer}\n`);
  }
  return files;
}

function readManifest(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  try {
    return Object.fromEntries(
      Object.entries<string>(JSON.parse(readFileSync(path, 'utf8')).files).filter(([name]) => OWN_PATH.test(name)),
    );
  } catch {
    throw new GridproofError(`${path} is damaged, so nothing was written: choose another --out`);
  }
}

/** Writes a test set in place of an earlier one. It writes nothing if a file in its way is not its own, unchanged. */
export function writeTestSet(folder: string, problem: Problem, cases: readonly TestCase[], format: ExportFormat): void {
  const files = filesOf(problem, cases, format);
  const earlier = readManifest(join(folder, MANIFEST));
  const hashOnDisk = (name: string): string | undefined => {
    const path = join(folder, name);
    if (!existsSync(path)) return undefined;
    return lstatSync(path).isFile() ? hashOf(readFileSync(path)) : 'no file';
  };
  for (const [name, text] of files) {
    if (![undefined, earlier[name], hashOf(text)].includes(hashOnDisk(name))) {
      throw new GridproofError(
        `${join(folder, name)} is not gridproof's own, so nothing was written: move it, or choose another --out`,
      );
    }
  }
  for (const [name, text] of files) replaceFile(join(folder, name), text);
  for (const [name, hash] of Object.entries(earlier)) {
    if (!files.has(name) && hashOnDisk(name) === hash) rmSync(join(folder, name));
  }
  const hashes = Object.fromEntries([...files].map(([name, text]) => [name, hashOf(text)]));
  replaceFile(join(folder, MANIFEST), `${JSON.stringify({ version: 1, files: hashes }, null, 2)}\n`);
}
