/** Tells the problem of a file or a command that the user has named without one. */
import { resolve, sep } from 'node:path';
import { GridproofError } from '../../model/error.ts';
import { isJudgeNumber, isNumber, isOfOtherJudge, wordsIn } from '../folder/path-words.ts';
import { catalogueNames } from './catalogue.ts';
import { describeProblems, type FoundProblem, findProblem, namesOf } from './find-problem.ts';

const joined = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');

/** Problems share names: 2636 is called Cheese, as 2638 is. So a name does not count beside a judge's number. */
function hasName(parts: readonly string[], name: string): boolean {
  if (isNumber(name)) return parts.some((part) => part.split(/\D+/).includes(name));
  return parts.some(
    (part, place) =>
      joined(part).includes(joined(name)) && ![...wordsIn(part), parts[place - 1] ?? ''].some(isJudgeNumber),
  );
}

/**
 * The one problem that a path names: `2638.cpp`, `boj_1018/Main.java`. The folders above count only if it names none.
 * With `orCatalogue`, a number that no candidate has may be the catalogue's.
 */
export async function problemNamedIn(
  path: string,
  candidates: readonly FoundProblem[],
  orCatalogue: boolean,
): Promise<FoundProblem> {
  for (const parts of [path, resolve(path)].map((text) => text.split(sep))) {
    if (orCatalogue && isOfOtherJudge(parts.toReversed())) break;
    const isNamed = (name: string): boolean => hasName(parts, name);
    const named = candidates.filter(({ problem }) => namesOf(problem).some(isNamed));
    if (named.length === 1) return named[0];
    const listed = orCatalogue && named.length === 0 ? catalogueNames().filter(isNamed) : [];
    if (listed.length === 1) return findProblem(listed[0]);
    if (named.length + listed.length > 1) break;
  }
  const others = orCatalogue ? ', a number that `list` shows, or a description' : '';
  throw new GridproofError(
    `it is unclear which problem ${path} solves. Name one of: ${describeProblems(candidates.map(({ problem }) => problem))}${others}`,
  );
}
