import fc from 'fast-check';
import { defineInputProblem } from '../../properties/define/define-input-problem.ts';
import { forEngine } from '../../properties/define/for-engine.ts';

/** A description whose lines are joined by ` | `. The shapes of a line are joined by ` ‖ `. */
export const textOf = (lines) => lines.replaceAll(' | ', '\n').replaceAll(' ‖ ', ' | ');

export const described = (lines) =>
  forEngine(defineInputProblem({ name: 'test', input: textOf(lines), oracle: () => 0 }, 'test.grid'));

export function take(items, count) {
  const taken = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

/** Descriptions that are in no catalogue. Together they use every form of the notation. */
export const ZOO = {
  words:
    'N M | grid N x M of ".#A-C" | S | d | 1 <= N, M <= 12 | S is a word of "UDLR" | 1 <= length(S) <= 30 | d is one of L R',
  'named list of labels':
    'N K | moves: K lines: t turn | 2 <= N <= 40 | 0 <= K <= 30 | 1 <= t <= 10^4 | t distinct | turn is one of L D',
  'list along a line':
    'N M | grid N x M of 0 1 | P (x y)*P | 1 <= N, M <= 9 | 0 <= P <= 20 | (x, y) is a cell from 0 | (x, y) distinct | (x, y) holds 0',
  'blank line, cases until end': 'cases until end | N | grid N x N of -5..5 | blank line | 1 <= N <= 8',
  'cases until a legal-looking line': 'cases until 0 0 | a b | 0 <= a, b <= 3',
  'at least two cases': 'T cases | N | (a)*N | 2 <= T <= 5 | 1 <= N <= 6 | -10^9 <= a <= 10^9',
  'layers with markers':
    'cases until 0 0 0 | L R C | grid L x R x C of ".#SE" | 1 <= L, R, C <= 6 | count(S) = 1 | count(E) = 1',
  'several grids':
    'N M | height: grid N x M of 1..1000 | blank line | grid N x M of ".PK" | r c | 2 <= N, M <= 10 | count(P) = 1 | count(K) >= 1 | border is 1 in height | (r, c) is a cell in height',
  'distinct cells': 'N | grid N x N of 1..N*N | 1 <= N <= 12 | cells distinct | (1, 1) holds 1',
  'sliding puzzle': 'grid 3 x 3 of 0..8 | cells distinct',
  connected: 'N M | grid N x M of 0 1 2 | 3 <= N, M <= 15 | cells of 1 2 are connected | count(2) = 2 | count(1) >= 3',
  'connected floor':
    'N M | grid N x M of "#.S" | 3 <= N, M <= 15 | border is # | count(S) = 1 | cells of . S are connected',
  reaches:
    'N M | a b c d | grid N x M of "#." | 1 <= N, M <= 15 | (a, b) is a cell | (c, d) is a cell | (a, b) != (c, d) | (a, b) reaches (c, d) through .',
  'power of two':
    'N Q | grid N x N of 0..100 | (L)*Q | N is a power of 2 | 2 <= N <= 32 | 1 <= Q <= 10 | 0 <= L | 2^L <= N',
  pasted: 'N M x | grid N × M of 1..x | 1 ≤ N, M ≤ 1,000 | N × M ≤ 10^3 | 1 ≤ x ≤ 1,000,000,000',
  unequal:
    'N M | M lines: a b w | 2 <= N <= 20 | 1 <= M <= N*(N-1)/2 | 1 <= a, b <= N | a != b | (a, b) distinct | -9 <= w <= 9 | w != 0',
  'dependent counts':
    'N M K | grid N x M of 0 1 2 | 2 <= N, M <= 10 | 1 <= K < min(10, N*M) | K <= count(2) <= 2*K | count(1) <= count(0)',
  'equal counts': 'N | grid N x N of ".BW" | 2 <= N <= 8 | count(B) = count(W) | count(B) >= 1',
  'board without cells':
    'N M K | r c | K lines: y x | 1 <= N, M <= 10^9 | 1 <= K <= 3 | (r, c) is a cell of N x M from 0 | (y, x) is a cell of N x M | (y, x) != (1, 1) | (y, x) distinct',
  'sum of sizes': 'A B | grid A+B x 2*A-1 of o x | 1 <= A <= 6 | 0 <= B <= 6 | A + B <= 8',
  'list of words':
    'N L | N lines: name | 1 <= N <= 20 | 2 <= L <= 10 | name is a word of "ab" | length(name) = L | name distinct',
  'tree edges': 'N | N-1 lines: u v | 1 <= N <= 20 | 1 <= u < v <= N | v distinct',
  'one of some numbers':
    'N d | grid N x N of 0..3 | N is one of 3 5 7 | d is one of 90 -90 180 | ((N+1)/2, (N+1)/2) holds 0',
  'points on marked cells':
    'N K | grid N x N of 0 1 | r c | K lines: y x | 2 <= N <= 8 | 1 <= K <= N*N - 1 | (r, c) is a cell | (y, x) is a cell | (y, x) distinct | (y, x) != (r, c) | (r, c) holds 1 | (y, x) holds 0',
  'lines of several shapes':
    'N M Q | grid N x M of 0..9 | Q lines: 0 r c v ‖ 1 r1 c1 r2 c2 ‖ "UNDO" | 1 <= N, M <= 9 | 1 <= Q <= 30 | 0 <= v <= 9 | (r, c) is a cell | 1 <= r1 <= r2 <= N | 1 <= c1 <= c2 <= M',
  'shapes with lists': 'Q | Q lines: 1 k (a)*k ‖ 2 k | 0 <= Q <= 12 | 1 <= k <= 6 | -5 <= a <= k',
  triangle: 'N | N lines as i: (x)*i | 1 <= N <= 20 | 0 <= x <= 9999',
  'parents before children': 'N | N-1 lines as i: p | 1 <= N <= 30 | 1 <= p <= i',
  'lists in a list':
    'n M | M lines: k (r c)*k | 2 <= n <= 9 | 0 <= M <= 6 | 2 <= k <= 7 | (r, c) is a cell of n x n | (r, c) turns at right angles',
  blocks:
    'N K | K times: |   h w |   grid h x w of ".#" | Q | 1 <= N <= 9 | 1 <= K <= 6 | 1 <= h, w <= N | count(#) >= 1 | 1 <= Q <= K',
  'blocks in blocks':
    'A | A times as i: |   B |   B times: |     (x)*i |   y | 1 <= A, B <= 4 | 0 <= x, y <= 50 | y distinct',
  'a fixed number of cases': '3 cases | N | grid N x N of 0 1 | 1 <= N <= 7 | N is odd',
  'blank lines in layers': 'L N | grid L x N x N of ".#" | blank line between layers | 1 <= L, N <= 5',
  steps: 'N K | (a)*N | 2 <= N <= 20 | N is even | 1 <= K <= floor(N / 2) | 0 <= a <= 100 | a is a multiple of 5',
  'a sum over cases': 'T cases | N M | grid N x M of 0 1 | 1 <= T <= 30 | 1 <= N, M <= 12 | sum(N * M) <= 150',
  'a sum over items': 'N S | (a)*N | 1 <= N <= 15 | 1 <= S <= 60 | 1 <= a <= 20 | sum(a) = S',
  'a sum of distinct numbers': 'N | (a)*N | 1 <= N <= 1000 | 1 <= a <= 500 | a increasing | sum(a) <= 500',
  'lists of neighbours': 'N | N lines: k (v)*k | 1 <= N <= 40 | 0 <= k < N | 1 <= v <= N | v distinct | sum(k) <= 100',
  'a regular graph':
    'N | grid N x N of 0 1 | 3 <= N <= 20 | grid is symmetric | diagonal holds 0 | count(1) = 2 in each row',
  'items in order': 'N | N lines: t v | (u)*N | 1 <= N <= 20 | 1 <= t <= 25 | 0 <= v, u <= 9 | t increasing | u sorted',
  'cells in order': 'N M | grid N x M of -20..20 | 1 <= N, M <= 9 | rows increasing | columns sorted',
  'cells in reading order': 'N M | grid N x M of 0..50 | 1 <= N, M <= 9 | cells increasing',
  'all different': 'N | N*N lines: s a b | 2 <= N <= 5 | 1 <= s, a, b <= N*N | s distinct | s, a, b all different',
  'each once': 'N M | grid N x N of 0..M | 2 <= N <= 8 | 1 <= M <= 9 | each of 1..M occurs once',
  'held lines':
    'N M | r c | grid N x M of 0 1 2 | 2 <= N, M <= 9 | (r, c) is a cell | (r, c) does not hold 2 | row 1 holds 0 | column M holds 0 1',
  'counts in lines':
    'N M | grid N x M of ".#" | 2 <= N, M <= 9 | count(#) >= 1 in each row | count(.) >= 1 in each column | count(#) <= 1 in row 1',
  distances: 'N | grid N x N of 0..99 | 1 <= N <= 12 | grid is symmetric | diagonal holds 0',
  'lists as arguments':
    'call f(park as strings, [r, c], routes as strings) | park: grid H x W of "OX" | r c | routes: K lines: op n | 1 <= H, W, K <= 8 | (r, c) is a cell from 0 | op is one of N S | 1 <= n <= 9',
  'rules on answers':
    'N | grid N x N of 0..9 | 1 <= N <= 5 | answer <= 10^9 | answers within 1e-6 | answers in any order | time limit 1 s | memory limit 128 MB',
};

const ODD_WORDS = [
  '',
  '0',
  '-1',
  '1',
  '2',
  '99999999999999999999',
  '0.5',
  '\n',
  ' ',
  '(',
  ')',
  ',',
  '"',
  '..',
  '^',
  '/',
  '-',
];

/** The texts with a few words replaced by odd ones or by others of the text, and texts of any characters. */
export function mutationsOf(texts) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...ODD_WORDS), fc.nat())), {
    minLength: 1,
    maxLength: 3,
  });
  const mutated = fc.tuple(fc.constantFrom(...texts), edits).map(([text, changes]) => {
    const words = text.match(/\w+|\W/g);
    for (const [place, word] of changes)
      words[place % words.length] = typeof word === 'string' ? word : words[word % words.length];
    return words.join('');
  });
  return fc.oneof({ arbitrary: mutated, weight: 9 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 });
}
