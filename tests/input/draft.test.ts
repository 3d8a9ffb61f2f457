import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftDescription } from '../../input/draft/draft.ts';
import { GridproofError } from '../../model/error.ts';
import { seededRandom } from '../../model/random.ts';
import { described, mutationsOf, ZOO } from '../support/descriptions.ts';
import { folder, gridproof } from '../support/run.ts';

const draft = (...samples) =>
  draftDescription(samples.map((lines) => ({ source: 'a.in', content: lines.replaceAll('|', '\n') })));
const layoutOf = ({ text }) => text.split('\n\n')[0].trim().replaceAll('\n', ' | ');
/** The draft with limits that are wide enough for every sample here. */
const filled = (text) => text.replaceAll('? <=', '-1000 <=').replaceAll('?..', '-1000..').replaceAll('?', '1000');

test.each([
  ['2 3|0 1 0|1 1 0', 'N M | grid N x M of 0 1'],
  ['3 2|0 -1 0|1 1 0', 'M N | grid N x M of 0 1 -1'],
  ['2 4|0110|0001', 'N M | grid N x M of "01"'],
  ['2 3|#-"|+.0', `N M | grid N x M of ".0#+-" '"'`],
  ['3|110|101|111', 'N | grid N x N of "01"'],
  ['1|8|0 0|7 0', 'T cases | a | b c | d e'],
  ['2|o x|x x', 'N | grid N x N of o x'],
  ['2 20 50|50 30|20 40', 'N a b | grid N x N of ?..?'],
  ['3 3|1 1 0|1 1 1|1 0 1|1 1 1', 'N M | a b c | grid N x M of 0 1'],
  ['2 3|5 6|7 8|1 1 2 2|1 2 1 2|2 1 2 2', 'N K | grid N x N of ?..? | K lines: a b c d'],
  ['3 2|1 L|7 D|...|.#.|...', 'N K | K lines: x y | grid N x N of ".#"'],
  ['2 3|...|.#.|4 1 1 2 2 1 2 2 1|UDLR', 'N M | grid N x M of ".#" | K (x y)*K | a'],
  ['2 5|0 1|1 1|9 8 7 6 5', 'N K | grid N x N of 0 1 | (a)*K'],
  ['3 2 4|000|010|000|000|100|000|000|001', 'M N H | grid H x N x M of "01"'],
  ['2 3|ab.|...||10 20 30|40 50 60', 'N M | grid1: grid N x M of ".ab" | blank line | grid2: grid N x M of ?..?'],
  ['..R.|.GR.|GGRR', 'grid 3 x 4 of ".GR"'],
  ['2|5 6 3|0 0|1 0|4 4|9 9 1|5 5', 'T cases | a b K | K lines: x y'],
  ['1|5 6 3|0 0|1 0|4 4', 'T cases | a b K | K lines: x y'],
  ['3|8|0 0|7 0|100|0 0|30 50|10|1 1|1 1', 'T cases | a | b c | d e'],
  ['1 1|0|3 2|1 1 1|1 0 1|0 0', 'cases until 0 0 | M N | grid N x M of 0 1'],
  ['1 2|.#|3 1|#|.|.', 'cases until end | N M | grid N x M of ".#"'],
  ['4|7|3 8|8 1 0|2 7 4 4', 'N | N lines as i: (a)*i'],
  ['2|3|1|2 3|4 5 6|2|9|8 7', 'T cases | N | N lines as i: (a)*i'],
  ['2|4 2 1|3 1 4|1 2 3|2 3 4', 'N | N*N lines: a b c'],
  ['2 4|1 2|3 4|1 1 1 2 2|0 2 1 7|1 2 2 2 2|0 1 1 5', 'N K | grid N x N of ?..? | K lines: 0 a b c | 1 d e f g'],
  ['2 2|1 2|3 4|2|0 1 1 5|1 1 1 2 2', 'N M | grid N x M of ?..? | K | K lines: 0 a b c | 1 d e f g'],
  ['5|push 1|push 2|top|pop|pop', 'K | K lines: "pop" | "push" a | "top"'],
  ['2 2|..|.#|3|2 1 1 2 2|1 2 1|2 1 2 2 1', 'N M | grid N x M of ".#" | K | K lines: a (x y)*a'],
  ['2 2 3|S..|...||###|#.E', 'H N M | grid H x N x M of ".#ES" | blank line between layers'],
  ['2 3 3|..|.#|..||##|#.|..||..|..|##', 'M N H | grid H x N x M of ".#" | blank line between layers'],
  [
    '3 2 4|S...|.##.||####|##.#||####|#E..||1 1 3|S#E||0 0 0',
    'cases until 0 0 0 | H N M | grid H x N x M of ".#ES" | blank line after each layer',
  ],
])('the layout of %s is %s', (sample, layout) => {
  const drafted = draft(sample);
  expect(layoutOf(drafted)).toBe(layout);
  const { kind } = described(filled(drafted.text).replaceAll(' | ', '|'));
  const text = `${sample.replaceAll('|', '\n')}\n`;
  expect(kind.write(kind.read(text, 'a.in'))).toBe(text);
});

test('a sample that leaves the order of the sides open is told so, and a second one settles it', () => {
  expect(draft('2 2|0 1|1 0').hints.join()).toContain('this fits too: `M N / grid N x M of 0 1`');
  const both = draft('2 2|0 1|1 0', '3 1|0 2 0');
  expect(layoutOf(both)).toBe('M N | grid N x M of 0 1 2');
  expect(both.hints.join()).not.toContain('fits too');
});

test.each([
  ['2|1|2 3', 'too small to be sure of `N lines as i: (a)*i`'],
  ['3|push 1|pop|top', 'too small to be sure of `K lines: "pop" | "push" a | "top"`'],
  ['3 2 1|0 1 0|1 1 0', 'this fits too: `M N H / grid H x N x M of 0 1`'],
  ['4|1 5|2 3 4|1 7|2 1 1', 'this fits too: `K / K lines: 1 a | 2 x y`'],
  ['..R.|.GR.|GGRR', 'No value in the samples gives a side'],
])('the draft of %s says that it is unsure', (sample, hint) => {
  expect(draft(sample).hints.join()).toContain(hint);
});

test.each(['4|7|3 8|8 1 0|2 7 4 4', '2 3 4|S...|.##.|....||####|##.#|#E..', '2 3|0 1 0|1 1 0'])(
  'the draft of %s leaves no doubt about the layout',
  (sample) => {
    expect(draft(sample).hints.join()).not.toMatch(/too small|fits too/);
  },
);

test('rules that the sample obeys are suggested, and not written', () => {
  const { text, hints } = draft('3 4|####|#S.#|####', '3 5|#####|#..S#|#####');
  expect(text).toBe('N M\ngrid N x M of ".#S"\n\n? <= N <= ?\n? <= M <= ?\n');
  expect(hints.join()).toContain('`border is #`, `count(S) = 1`');
});

test('any text gives a draft or a clear error', () => {
  const texts = Object.values(ZOO)
    .map(described)
    .map(({ kind }) => kind.write(kind.generate('tiny', seededRandom(1))));
  const property = fc.property(mutationsOf(texts), (content) => {
    try {
      expect(draftDescription([{ source: 'a.in', content }]).text).toMatch(/\S\n$/);
    } catch (thrown) {
      if (!(thrown instanceof GridproofError)) throw thrown;
      expect(thrown.message).toMatch(
        /^a\.in: the input is empty|^found no layout that fits a\.in|^a\.in holds a function/,
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('`init` prints only the draft on standard output, and the draft does not run', async () => {
  const { code, out, err } = await gridproof('init', { input: '\ufeff2\r\n01\r\n11\r\n' });
  expect([code, out]).toEqual([0, 'N\ngrid N x N of "01"\n\n? <= N <= ?\n']);
  expect(err).toContain('Replace each `?`');
  const run = await gridproof('prove my.grid', { cwd: folder({ 'my.grid': out }) });
  expect(run.code).toBe(2);
  expect(run.err).toContain('my.grid, line 4, column 1: write the limit from the statement in place of this `?`');
});

test.each(['[["1","0"],["0","1"]]', 'grid = [|  [1, 0],|  [0, 1]|]'])(
  "a function's arguments get no draft: %s",
  (sample) => {
    expect(() => draft(sample)).toThrow('Write a description with a `call` line');
  },
);
