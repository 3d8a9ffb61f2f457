import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCALES } from '../../model/input-kind.ts';
import { evenly, range } from '../../model/lists.ts';
import { seededRandom } from '../../model/random.ts';
import { described, take, ZOO } from '../support/descriptions.ts';

test.each([
  ['N | N-1 lines: u v | 2 <= N <= 600 | 1 <= u < v <= N | v distinct', '600'],
  ['N | N lines: s | 1 <= N <= 600 | s is a word of "ab" | length(s) = 10 | s distinct', '600'],
  ['N | grid N x N of 1..1000 | 2 <= N <= 30 | cells distinct | (1, 1) holds 1..2 | (N, N) holds 1..2', '30'],
  ['N | grid N x N of "#." | N lines: a b | 2 <= N <= 40 | (a, b) is a cell | (a, b) reaches (1, 1) through .', '40'],
])('%s reaches its greatest size', (description, size) => {
  const { kind } = described(description);
  const sizes = range(3).map((seed) => kind.write(kind.generateGreatest(seededRandom(seed))).split('\n')[0]);
  expect(sizes).toEqual([size, size, size]);
});

test('no case is generated that reads as the closing line', () => {
  const { kind } = described('cases until 0 0 | a b | 0 <= a, b <= 1');
  const lines = range(50).flatMap((seed) =>
    kind
      .write(kind.generate('tiny', seededRandom(seed)))
      .split('\n')
      .slice(0, -2),
  );
  expect(new Set(lines)).toEqual(new Set(['0 1', '1 0', '1 1']));
});

describe.each(Object.entries(ZOO))('%s', (_, description) => {
  const { kind } = described(description);
  const inputs = fc
    .tuple(fc.constantFrom(...SCALES), fc.nat())
    .map(([scale, seed]) => kind.generate(scale, seededRandom(seed)));
  /** The reader checks every rule, so this shows that the input is legal too. */
  function expectReadBack(input) {
    const text = kind.write(input);
    expect(kind.key(kind.read(text, JSON.stringify(text.slice(0, 200))))).toBe(kind.key(input));
  }

  test('generated inputs are legal, and are read as they were written', () => {
    fc.assert(fc.property(inputs, expectReadBack), { seed: 1, numRuns: 15, endOnFailure: true });
  });

  test('so are corner cases, sweeps and enumerated inputs', () => {
    const listed = [...kind.sweeps(1), ...kind.domains(false)].flatMap(({ count, inputAt }) =>
      evenly(range(Math.min(count, 500)), 4).flatMap((index) => inputAt(index) ?? []),
    );
    const corners = kind.corners().map(({ input }) => input);
    expect(corners).not.toEqual([]);
    for (const input of [...corners, ...listed]) expectReadBack(input);
  });

  test('so is every shrunk input that the kind calls legal', () => {
    const candidates = ['tiny', 'small', 'medium'].flatMap((scale, seed) =>
      take(kind.simpler(kind.generate(scale, seededRandom(seed))), 20).map(({ input }) => input),
    );
    const legal = candidates.filter(kind.isLegal);
    expect(legal).not.toEqual([]);
    for (const input of legal) expectReadBack(input);
  });
});
