/** Finds the form of line that a faulty one was meant to be. */

/** An example of each form, with the words that give it away. */
const FORMS: readonly [example: string, words: string][] = [
  ['1 <= N, M <= 100', '< <= > >= ≤ ≥ = =< => ~ ..'],
  ['N M K', ''],
  ['grid N x M of 0 1', 'grid x of matrix board'],
  ['K lines: x y', 'lines line rows :'],
  ['P (x y)*P', '* ('],
  ['T cases', 'cases tests testcases'],
  ['cases until 0 0', 'cases until eof'],
  ['blank line', 'blank empty line'],
  ['N is a power of 2', 'is power of'],
  ['d is one of L R', 'is one of in'],
  ['S is a word of "UDLR"', 'is word string of'],
  ['1 <= length(S) <= 100', 'length len size ( <='],
  ['count(S) = 1', 'count ( = exactly'],
  ['border is #', 'border edge is'],
  ['(1, 1) holds 0', 'holds contains [ ( ,'],
  ['cells distinct', 'cells distinct unique'],
  ['cells of 1 are connected', 'cells of are connected'],
  ['(1, 1) reaches (N, M) through 1', 'reaches through ( ,'],
  ['(r, c) is a cell from 0', 'is cell from point ( ,'],
  ['(r, c) distinct', 'distinct unique ( ,'],
  ['answer <= 10^9', 'answer <='],
  ['answers within 1e-6', 'answers within tolerance'],
  ['lines in any order', 'answers any order'],
  ['words in any order', 'words any order'],
  ['time limit 1 s', 'time timelimit limit'],
  ['memory limit 128 MB', 'memory limit mb'],
  ['oracle brute.cpp', 'oracle'],
  ['call solution(grid)', 'call ('],
];

const letterPairs = (word: string): string[] => [...`^${word}`].map((_, at) => `^${word}$`.slice(at, at + 2));

/** From 0 to 1: the share of pairs of letters that two words have in common. */
function likeness(a: string, b: string): number {
  const pairs = letterPairs(a);
  return (2 * letterPairs(b).filter((pair) => pairs.includes(pair)).length) / (a.length + b.length + 2);
}

/** The one of `words` that `word` is most like, if it is like any. */
export function nearestWord(word: string, words: readonly string[]): string | undefined {
  const score = (other: string): number => likeness(word.toLowerCase(), other.toLowerCase());
  return words.filter((other) => score(other) >= 0.45).sort((a, b) => score(b) - score(a))[0];
}

/** The example that is most like a line. Long words count more than short ones and signs. */
export function nearestForm(line: string): string {
  if (/^\w+(\s*,\s*\w+)+$/.test(line)) return 'N M K';
  const tokens = line.toLowerCase().match(/[a-z]+|[<>=≤≥]+|\.\.|\S/g) ?? [];
  const score = (words: string): number =>
    words.split(' ').reduce((total, word) => {
      const best = Math.max(
        0,
        ...tokens.map((token) => (word.length > 3 ? likeness(word, token) : Number(word === token))),
      );
      return total + (best < 0.5 ? 0 : best * Math.min(word.length + 1, 5));
    }, 0);
  const [[example, words]] = FORMS.toSorted((a, b) => score(b[1]) - score(a[1]));
  return score(words) > 0 ? example : 'N M K';
}
