import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCALES } from '../../model/input-kind.ts';
import { evenly, range } from '../../model/lists.ts';
import { seededRandom } from '../../model/random.ts';
import { described, take, ZOO } from '../support/descriptions.ts';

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
    fc.assert(fc.property(inputs, expectReadBack), { seed: 1, numRuns: 40, endOnFailure: true });
  });

  test('so are corner cases, sweeps and enumerated inputs', () => {
    const listed = [...kind.sweeps(1), ...kind.domains(false)].flatMap(({ count, inputAt }) =>
      evenly(range(Math.min(count, 500)), 8).flatMap((index) => inputAt(index) ?? []),
    );
    const corners = kind.corners().map(({ input }) => input);
    expect(corners).not.toEqual([]);
    for (const input of [...corners, ...listed]) expectReadBack(input);
  });

  test('so is every shrunk input that the kind calls legal', () => {
    const candidates = ['tiny', 'small', 'medium'].flatMap((scale, seed) =>
      take(kind.simpler(kind.generate(scale, seededRandom(seed))), 30).map(({ input }) => input),
    );
    const legal = candidates.filter(kind.isLegal);
    expect(legal).not.toEqual([]);
    for (const input of legal) expectReadBack(input);
  });
});
