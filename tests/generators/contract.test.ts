/** What holds for every node and rule. Mutations and whole enumerations have their own files beside this one. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tryInput } from '../../generators/random/generate.ts';
import { PASSES } from '../../generators/shrink/passes.ts';
import { readDescription } from '../../input/from/description/describe.ts';
import { parseDescription } from '../../input/from/description/parse.ts';
import { findViolation } from '../../input/legality.ts';
import { RULES } from '../../input/rules/index.ts';
import { SCALES } from '../../model/input-kind.ts';
import { evenly, range, sum } from '../../model/lists.ts';
import { compareInputs } from '../../model/order.ts';
import { seededRandom } from '../../model/random.ts';
import { described, take, textOf, ZOO } from '../support/descriptions.ts';
import { FORMS, KINDS, kindOf } from '../support/kinds.ts';

test.each([
  ['N | N-1 lines: u v | 2 <= N <= 600 | 1 <= u < v <= N | v distinct', '600'],
  ['N | N lines: s | 1 <= N <= 600 | s is a word of "ab" | length(s) = 10 | s distinct', '600'],
  ['N | grid N x N of 1..1000 | 2 <= N <= 30 | cells distinct | (1, 1) holds 1..2 | (N, N) holds 1..2', '30'],
  ['N | grid N x N of "#." | N lines: a b | 2 <= N <= 40 | (a, b) is a cell | (a, b) reaches (1, 1) through .', '40'],
  ['N | (a)*N | 1 <= N <= 10^5 | 1 <= a <= 10^4 | a increasing | sum(a) <= 10^4', '140'],
  ['N | N lines: k (v)*k | 1 <= N <= 10^4 | 0 <= k < N | 1 <= v <= N | sum(k) <= 10^4', '10000'],
  ['N | grid N x N of 0 1 | 2 <= N <= 60 | grid is symmetric | diagonal holds 0 | count(1) = 3 in each row', '60'],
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

describe.each(Object.keys(KINDS))('%s', (name) => {
  const kind = KINDS[name]();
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

test('the descriptions here use every rule', () => {
  const lines = Object.values(ZOO).flatMap((one) => parseDescription(textOf(one), 'test'));
  const used = lines.map(({ statement }) => (statement.is === 'line-count' ? 'countInLine' : statement.rule));
  expect(Object.keys(RULES).filter((name) => !used.includes(name))).toEqual([]);
});

test.each(Object.keys(ZOO))(
  'most tries at the greatest size are legal, so the rules hold by construction: %s',
  (name) => {
    const { model } = readDescription(textOf(ZOO[name]), 'test');
    const isLegal = (values) => !findViolation(model, values);
    const made = range(10).filter((seed) => tryInput(model, 'largest', seededRandom(seed), isLegal));
    expect(made.length).toBeGreaterThanOrEqual(6);
  },
);

test.each(Object.entries(PASSES))('the pass %s proposes a simpler input somewhere, the same each time', (_, pass) => {
  const helps = (name, seed) => {
    const { own, model } = FORMS[name]();
    const { kind } = own;
    const values = kind.generate(seed % 2 ? 'small' : 'tiny', seededRandom(seed));
    const propose = () => take(pass({ model, values }), 60).flatMap((attempt) => attempt() ?? []);
    expect(propose().map(kind.key)).toEqual(propose().map(kind.key));
    return propose().some((input) => kind.isLegal(input) && compareInputs(kind, input, values) < 0);
  };
  expect(Object.keys(FORMS).some((name) => [1, 2, 3].some((seed) => helps(name, seed)))).toBe(true);
});

describe.each([
  [{ rows: [8, 50], cols: [8, 50], symbols: ['0', '1'] }, 'N M | grid N x M of 0 1 | 8 <= N, M <= 50', 43_745],
  [
    { rows: [3, 12], cols: [4, 9], symbols: ['0', '1', '2'], border: true, counts: { 2: 1 } },
    'N M | grid N x M of 0 1 2 | 3 <= N <= 12 | 4 <= M <= 9 | border is 0 | count(2) = 1',
  ],
  [
    { side: [1, 16], powersOf: 2, symbols: ['0', '1'] },
    'N | grid N x N of 0 1 | N is a power of 2 | 1 <= N <= 16',
    65_554,
  ],
])('the bare grid %j and its description', (definition, description, enumerated) => {
  const kinds = [kindOf(definition), described(description).kind];
  const textsOf = (kind, lists) =>
    lists.map(({ count, inputAt }) => [
      count,
      evenly(range(count), 5)
        .flatMap((index) => inputAt(index) ?? [])
        .map(kind.write),
    ]);
  const expectAlike = (resultOf) => expect(resultOf(kinds[0])).toEqual(resultOf(kinds[1]));

  test('have the same domains', () => {
    expectAlike((kind) => textsOf(kind, kind.domains(false)));
    if (enumerated) expect(sum(kinds[1].domains(false).map(({ count }) => count))).toBe(enumerated);
  });

  test('have the same sweeps and corner cases', () => {
    expectAlike((kind) => textsOf(kind, kind.sweeps(1)));
    expectAlike((kind) => kind.corners().map(({ input }) => kind.write(input)));
  });

  test('shrink alike', () => {
    const text = kinds[0].write(kinds[0].generate('small', seededRandom(3)));
    expectAlike((kind) => take(kind.simpler(kind.read(text, 'text')), 400).map(({ input }) => kind.write(input)));
  });
});
