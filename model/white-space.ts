/** When an answer with the right words is still wrong, because of the white space between them. */
import { hasIndentedLine, isPicture } from './answer.ts';
import type { Problem } from './problem.ts';

const countBlankLines = (answer: string): number => answer.split('\n').filter((line) => line === '').length;

/** A built-in problem has the judge's number as an alias, and a description names the judge in its first comment. */
const isBaekjoons = ({ title, aliases }: Problem): boolean =>
  /\b(baekjoon|boj)(\b|\d)|백준/i.test(title) || aliases.some((alias) => /^\d{4,5}$/.test(alias));

/** Why a judge would reject `actual`, which has the same words as `expected`. Nothing, if most judges would accept it. */
export function whySpaceMatters(problem: Problem, actual: string, expected: string): string | undefined {
  if (problem.check && !problem.checksByRules) return 'the checker rejects it';
  if (isPicture(expected)) return 'the spaces are part of the right answer';
  if (!isBaekjoons(problem)) return undefined;
  if (hasIndentedLine(actual)) return 'Baekjoon rejects a space at the start of a line';
  return countBlankLines(actual) > countBlankLines(expected) ? 'Baekjoon rejects an extra blank line' : undefined;
}
