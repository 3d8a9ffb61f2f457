import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GridproofError } from '../../model/error.ts';
import { seededRandom } from '../../model/random.ts';
import { described, mutationsOf, ZOO } from '../support/descriptions.ts';

const { kind: robot } = described(
  'T cases | N M | r c | grid N x M of 0 1 | 1 <= T, N, M <= 5 | (r, c) is a cell | (r, c) holds 0',
);
const SAMPLE = '1\n2 3\n1 2\n1 0 1\n0 0 1\n';

test.each([
  ['', 'a.in: the input is empty'],
  ['6\n', 'a.in, line 1, column 1: the number of cases must be from 1 to 5, found "6"'],
  ['1\n2 30\n', 'a.in, line 2, column 3: it breaks the rule `1 <= T, N, M <= 5`, with M = 30'],
  ['1\n2\n', 'a.in, line 2, column 2: M is missing from the line `N M`'],
  ['1\n2 x\n', 'a.in, line 2, column 3: M must be a whole number, found "x"'],
  ['1\n2 3\n1 2\n1 0 2\n', 'a.in, line 4, column 5: wrong cell "2": a cell is one of 0 1'],
  ['1\n2 3\n1 2\n1 0\n', 'a.in, line 4, column 4: the row is too short: expected 3 cells, found 2'],
  ['1\n2 3\n1 2\n1 0 1\n', 'a.in, line 4, column 6: the input ends here, but row 2 of 2 must follow'],
  [`${SAMPLE}7\n`, 'a.in, line 6, column 1: extra text after the end of the input: "7"'],
  [SAMPLE.replace('1 2', '1 1'), 'a.in, in the case that ends at line 5: it breaks the rule `(r, c) holds 0`'],
])('%j is refused with its line and cause', (text, message) => {
  expect(() => robot.read(text, 'a.in')).toThrow(message);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['tabs, trailing spaces and blank lines', SAMPLE.replaceAll(' ', '\t').replaceAll('\n', ' \n\n')],
  ['no last line end', SAMPLE.trimEnd()],
])('an input with %s is the same input', (_, text) => {
  expect(robot.write(robot.read(text, 'a.in'))).toBe(SAMPLE);
});

test.each([
  ['1 2\nSE', true],
  ['2 3\nS.#\n#.E', true],
  ['2 2\nS#\n#E', false],
  ['1 5\nS.#.E', false],
  ['1 4\nS.SE', false],
])('between ends that hold other cells, %j has a way: %s', (text, hasWay) => {
  const { kind } = described(
    'N M | grid N x M of ".#SE" | 1 <= N, M <= 5 | (1, 1) holds S | (N, M) holds E | (1, 1) reaches (N, M) through .',
  );
  if (hasWay) expect(kind.write(kind.read(text, 'a.in'))).toBe(`${text}\n`);
  else expect(() => kind.read(text, 'a.in')).toThrow('it breaks the rule `(1, 1) reaches');
});

test.each(Object.entries(ZOO))('any text is an input of "%s" or gives a clear error', (_, description) => {
  const { kind } = described(description);
  const texts = [1, 2, 3].map((seed) => kind.write(kind.generate('tiny', seededRandom(seed))));
  const property = fc.property(fc.oneof({ arbitrary: mutationsOf(texts), weight: 9 }, fc.uint8Array()), (text) => {
    try {
      const input = kind.read(text, 'a.in');
      expect(kind.isLegal(input)).toBe(true);
      expect(kind.key(kind.read(kind.write(input), 'written'))).toBe(kind.key(input));
    } catch (thrown) {
      if (!(thrown instanceof GridproofError)) throw thrown;
      expect(thrown.message).toMatch(/^a\.in[,:] /);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
