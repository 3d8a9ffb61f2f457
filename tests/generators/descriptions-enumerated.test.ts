import { expect, test } from 'vitest';
import { distinct, range } from '../../model/lists.ts';
import { compareRanks } from '../../model/order.ts';
import { described } from '../support/descriptions.ts';

/** Everything that `build` can return, whatever its calls of `choose` pick. */
function everyResult(build) {
  const results = [];
  for (let picks = []; ; ) {
    let next = 0;
    results.push(
      build((...options) => {
        picks[next] ??= { place: 0, count: options.length };
        return options[picks[next++].place];
      }),
    );
    picks = picks.slice(0, picks.findLastIndex(({ place, count }) => place + 1 < count) + 1);
    if (picks.length === 0) return results;
    picks.at(-1).place++;
  }
}

const table = (rows, cols, cell, gap = ' ') => range(rows).map(() => range(cols).map(cell).join(gap));
const grid = (choose, rows, cols, ...cells) => [`${rows} ${cols}`, ...table(rows, cols, () => choose(...cells))];
const textsOf = (kind, domains) =>
  domains.flatMap(({ count, inputAt }) => range(count).flatMap((index) => inputAt(index) ?? [])).map(kind.write);

function isRead(kind, text) {
  try {
    return Boolean(kind.read(text, 'text'));
  } catch {
    return false;
  }
}

// Each function writes all texts that the domain's name covers, and illegal ones too. The reader sorts those out.
test.each([
  [
    'N M | grid N x M of 0 1 2 3 | 1 <= N, M <= 2 | count(2) = 2 | count(3) <= 1',
    'of at most 4 cells',
    (choose) => grid(choose, choose(1, 2), choose(1, 2), 0, 1, 2, 3),
  ],
  [
    'N M | grid N x M of . S E | 1 <= N <= 2 | 2 <= M <= 3 | count(S) = 1 | count(E) = 1 | (N, M) holds E',
    'of at most 6 cells',
    (choose) => grid(choose, choose(1, 2), choose(2, 3), '.', 'S', 'E'),
  ],
  [
    'N M | grid N x M of 0 1 | r c | N = 3 | M = 3 | border is 1 | (r, c) is a cell from 0 | (r, c) holds 1',
    'of at most 9 cells',
    (choose) => [
      '3 3',
      `1 ${choose(0, 1)} 1`,
      `1 ${choose(0, 1)} 1`,
      '1 1 1',
      ...table(1, 2, () => choose(0, 1, 2, 3)),
    ],
  ],
  [
    'N M | grid N x M of 0 1 | 1 <= N <= 2 | 1 <= M <= 3 | cells of 0 are connected | (1, 1) reaches (N, M) through 1',
    'of at most 6 cells',
    (choose) => grid(choose, choose(1, 2), choose(1, 2, 3), 0, 1),
  ],
  [
    'N M | grid N x M of 1..5 | 1 <= N, M <= 2 | cells distinct',
    'of at most 4 cells',
    (choose) => grid(choose, choose(1, 2), choose(1, 2), 1, 2, 3, 4, 5),
  ],
  [
    'N M | grid N x M of 1..99 | 1 <= N, M <= 2 | cells distinct',
    'of at most 4 cells, with cells as the least values in every order',
    (choose, rows = choose(1, 2), cols = choose(1, 2)) =>
      grid(choose, rows, cols, ...[1, 2, 3, 4].slice(0, rows * cols)),
  ],
  [
    'N M | grid N x M of -50..50 | K | 1 <= N, M <= 2 | 1 <= K <= 100 | N*M <= 2',
    'of at most 2 cells, with K in {1, 2, 100} and cells in {-50, 0, 1, 50}',
    (choose) => [...grid(choose, choose(1, 2), choose(1, 2), -50, 0, 1, 50), choose(1, 2, 100)],
  ],
  [
    'K | N M | grid N x M of 0..K | N = 1 | 1 <= M, K <= 3',
    'of at most 3 cells',
    (choose) => [choose(1, 2, 3), ...grid(choose, 1, choose(1, 2, 3), 0, 1, 2, 3)],
  ],
  [
    'N K | K lines: y x | 1 <= N <= 2 | 0 <= K <= 3 | (y, x) is a cell of N x N | (y, x) distinct',
    'of at most 4 cells and 3 list items',
    (choose, count = choose(0, 1, 2, 3)) => [`${choose(1, 2)} ${count}`, ...table(count, 2, () => choose(1, 2))],
  ],
  [
    'H | grid H x 1 x 2 of 0 1 | S d | 1 <= H, length(S) <= 2 | S is a word of "ab" | d is one of L R',
    'of at most 4 cells',
    (choose, layers = choose(1, 2)) => [
      layers,
      ...table(layers, 2, () => choose(0, 1)),
      `${choose('a', 'b')}${choose('', 'a', 'b')} ${choose('L', 'R')}`,
    ],
  ],
  [
    'N K | grid N x N of 0 | 1 <= N <= 3 | 1 <= K <= 100 | K <= 98*N - 96 | K*(3-N) >= 3*(N-1)*(3-N) | K*(3-N) <= 50 | 97*(N-2) <= K',
    'of at most 9 cells, with K in {1, 2, 100}',
    (choose, side = choose(1, 2, 3)) => [`${side} ${choose(1, 2, 100)}`, ...table(side, side, () => 0)],
    true,
  ],
  [
    'N | N lines as i: (x)*i | 1 <= N <= 3 | 0 <= x <= 1',
    'of at most 9 list items',
    (choose, rows = choose(1, 2, 3)) => [rows, ...range(rows).flatMap((row) => table(1, row + 1, () => choose(0, 1)))],
  ],
  [
    'Q | Q lines: 0 a ‖ 1 a b ‖ "X" | 0 <= Q <= 3 | 1 <= a <= 2 | a <= b <= 2',
    'of at most 3 list items',
    (choose, count = choose(0, 1, 2, 3)) => [
      count,
      ...range(count).map(() => choose('0 1', '0 2', '1 1 1', '1 1 2', '1 2 1', '1 2 2', 'X')),
    ],
  ],
  [
    'M | M lines: k (a)*k | 1 <= M <= 2 | 0 <= k <= 2 | 0 <= a <= 2 | a increasing | sum(k) <= 3',
    'of at most 6 list items',
    (choose, count = choose(1, 2)) => [
      count,
      ...range(count).map((_, __, ___, k = choose(0, 1, 2)) => [k, ...range(k).map(() => choose(0, 1, 2))].join(' ')),
    ],
  ],
  [
    'K | K times: |   h w |   grid h x w of 0 1 | 1 <= K <= 2 | 1 <= h, w <= 2 | h + w <= 3',
    'of at most 4 cells and 2 list items',
    (choose, count = choose(1, 2)) => [
      count,
      ...range(count).flatMap(() => grid(choose, ...choose([1, 1], [1, 2], [2, 1]), 0, 1)),
    ],
  ],
  [
    'N M | grid N x M of 0 1 2 | 1 <= N, M <= 3 | grid is symmetric | diagonal holds 0 | count(2) <= 1 in each row',
    'of at most 9 cells',
    (choose, side = choose(1, 2, 3)) => grid(choose, side, side, 0, 1, 2),
  ],
  [
    'N M | grid N x M of 0..3 | 1 <= N <= 2 | M is even | 1 <= M <= 3 | rows sorted | each of 2..3 occurs once',
    'of at most 4 cells',
    (choose) => grid(choose, choose(1, 2), choose(1, 2, 3), 0, 1, 2, 3),
  ],
  [
    'N M | grid N x M of 0 1 | 1 <= N, M <= 3 | grid is symmetric | row 1 holds 1',
    'of at most 9 cells',
    (choose, side = choose(1, 2, 3)) => grid(choose, side, side, 0, 1),
  ],
  ['2 cases | a | 1 <= a <= 3', ', repeated 2 times', (choose, a = choose(0, 1, 2, 3)) => [a, a]],
])('the domain of %s holds every input %s, once', (description, name, build, holdsMore) => {
  const { kind } = described(description);
  const domains = kind.domains(false);
  const listed = textsOf(kind, domains).sort();
  const legal = everyResult(build)
    .map((lines) => `${lines.join('\n')}\n`)
    .filter((text) => isRead(kind, text));
  expect(domains.at(-1).name).toBe(`every input ${name}`.replace(' ,', ','));
  expect(listed.filter((text) => !holdsMore || legal.includes(text))).toEqual(legal.sort());
  expect(listed).not.toEqual([]);

  // "Smallest" rests on this: unless a list below an input is endless, they hold every input of a lesser size.
  const sizeOf = (text) => kind.rank(kind.read(text, 'text')).slice(0, 3);
  const sizes = new Map(listed.map((text) => [text, sizeOf(text)]));
  for (const text of distinct(listed, (one) => String(sizes.get(one)))) {
    const below = kind.smallerThan(kind.read(text, 'text'));
    const lesser = listed.filter((other) => compareRanks(sizes.get(other), sizes.get(text)) < 0);
    if (below.every(({ count }) => count < Infinity)) expect(textsOf(kind, below).sort()).toEqual(lesser);
  }
});

test('the inputs below one are all those of fewer cells', () => {
  const { kind } = described('N M | grid N x M of 0 1 | 1 <= N, M <= 50');
  const lesser = everyResult((choose) => grid(choose, ...choose([1, 1], [1, 2], [2, 1], [1, 3], [3, 1]), 0, 1));
  expect(textsOf(kind, kind.smallerThan(kind.read('2 2\n0 0\n0 0\n', 'text'))).sort()).toEqual(
    lesser.map((lines) => `${lines.join('\n')}\n`).sort(),
  );
});

test('the inputs below one are endless where only some values are listed', () => {
  const { kind } = described('N | grid N x N of 1..1000 | 1 <= N <= 50');
  expect(kind.smallerThan(kind.read('2\n1 1\n1 1\n', 'text')).at(-1).count).toBe(Infinity);
});
