import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { normalize } from '../model/answer.ts';
import { decodeText } from '../model/decode-text.ts';
import { fileError, GridproofError } from '../model/error.ts';
import type { Input } from '../model/input-kind.ts';
import type { Problem } from '../model/problem.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { readInputFile, readLimited } from './read-file.ts';

const SAMPLE_ADVICE = "If this is the judge's own sample, the description or the oracle is wrong.";

export function namesIn(folder: string, recursive = false): string[] {
  try {
    return readdirSync(folder, { recursive, encoding: 'utf8' }).sort();
  } catch (thrown) {
    throw fileError('read', folder, thrown);
  }
}

/** Hidden files are left out: macOS puts a `._` twin beside each file on some disks. */
export function inputsIn(folder: string, recursive = false): string[] {
  return namesIn(folder, recursive)
    .filter((name) => /(^|[/\\])[^./\\][^/\\]*\.in$/.test(name))
    .map((name) => join(folder, name));
}

export const beside = (input: string, ending: string): string => input.replace(/\.in$/, ending);

function readInput(problem: Problem, file: string, advice: string | undefined): Input {
  try {
    return readInputFile(problem, file);
  } catch (thrown) {
    throw thrown instanceof GridproofError && advice ? new GridproofError(`${thrown.message}\n${advice}`) : thrown;
  }
}

/** `advice` says what to do if the case does not fit the problem. Without an oracle, a case needs no answer. */
export function readCase(problem: Problem, file: string, advice?: string, needsAnswer = !!problem.oracle): StoredCase {
  const input = readInput(problem, file, advice);
  const answerFile = ['.ans', '.out'].map((ending) => beside(file, ending)).find(existsSync);
  if (!answerFile && !needsAnswer) return { file, input, advice };
  if (!answerFile) throw new GridproofError(`${file} has no answer: expected ${beside(file, '.ans')} or .out`);
  return { file, input, advice, answer: { file: answerFile, text: normalize(decodeText(readLimited(answerFile))) } };
}

export const smallestFirst = ({ kind }: Problem, cases: StoredCase[]): StoredCase[] =>
  cases.sort((a, b) => kind.countValues(a.input) - kind.countValues(b.input));

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Both layouts: `.in` files in the folder itself, or anywhere below its `data/`. */
function inputsOfSet(folder: string): string[] {
  const data = join(folder, 'data');
  return [...inputsIn(folder), ...(isFolder(data) ? inputsIn(data, true) : [])];
}

/**
 * The cases of `--cases DIR`, for each problem: those in `DIR/<problem>/` and, when there is only one problem,
 * those in DIR itself.
 */
export function readCaseFolder(problems: readonly Problem[], folder: string): Map<Problem, StoredCase[]> {
  const loose = inputsOfSet(folder);
  if (loose.length > 0 && problems.length > 1) {
    throw new GridproofError(
      `${folder} holds the cases of one problem: name it, or move them to ${join(folder, '<problem>')}`,
    );
  }
  const cases = problems.map((problem): [Problem, StoredCase[]] => {
    const own = [problem.name, ...problem.aliases]
      .map((name) => join(folder, name))
      .filter(isFolder)
      .flatMap(inputsOfSet);
    return [
      problem,
      smallestFirst(
        problem,
        [...loose, ...own].map((file) => readCase(problem, file, problem.description && SAMPLE_ADVICE)),
      ),
    ];
  });
  if (cases.some(([, found]) => found.length > 0)) return new Map(cases);
  throw new GridproofError(`${folder} holds no .in files for ${problems.map((problem) => problem.name).join(' or ')}`);
}
