/** What the words in a path say about a judge and a problem's number. */

const BAEKJOON = ['boj', 'baekjoon', '백준'];

/** These number their problems too: 1926 of SWEA has nothing to do with Baekjoon's 1926. */
const OTHER_JUDGES = [
  ...['swea', 'programmers', '프로그래머스', 'leetcode', 'codeforces', 'atcoder', 'codeup', '코드업', 'jungol', '정올'],
  ...['softeer', 'codetree', 'goorm', 'cses', 'uva', 'poj', 'kattis', 'hackerrank'],
];

/** `Boj2638_bruteForce` has the words boj, 2638, brute and force. */
export function wordsIn(name: string): string[] {
  const spaced = name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** A number of four or five digits that is no recent year. */
export const isJudgeNumber = (word: string): boolean => /^[1-9]\d{3,4}$/.test(word) && !/^20[123]\d$/.test(word);

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** The words of a name, and each run of them joined, so that `quad_tree` names quadtree and `ballot` no ball. */
export function phrasesIn(name: string): string[] {
  const words = wordsIn(name).map((word) => word.replace(/^0+(?=\d{4})/, ''));
  const runs = words.flatMap((_, first) => words.slice(first).map((_, more) => words.slice(first, first + more + 1)));
  // The date 10_18 is not the number 1018.
  return runs.filter((run) => run.length === 1 || !run.every(isNumber)).map((run) => run.join(''));
}

/** Of the parts of a path, from the file upwards, the first that names a judge decides. */
export function isOfOtherJudge(parts: readonly string[]): boolean {
  const judges = parts
    .map((part) => phrasesIn(part).filter((phrase) => [...BAEKJOON, ...OTHER_JUDGES].includes(phrase)))
    .find((found) => found.length > 0);
  return judges?.every((judge) => OTHER_JUDGES.includes(judge)) ?? false;
}
