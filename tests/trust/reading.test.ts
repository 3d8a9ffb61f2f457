import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readSource } from '../../runners/languages/source-file.ts';
import { folder, gridproof } from '../support/run.ts';

const bytes = (text) => Buffer.from(text, 'latin1');

/** Prints the number of rows, and then the number of walls. */
const WALLS = {
  'p.grid': 'N M\ngrid N x M of ".W"\n1 <= N, M <= 2\n',
  'main.py': 'import sys\ntext = sys.stdin.read()\nprint(text.split()[0])\nprint(text.count("W"))\n',
  'brute.py': 'n = int(input().split()[0])\nprint(n)\nprint(sum(input().count("W") for _ in range(n)))\n',
};
const prove = (files) =>
  gridproof('prove p.grid --oracle brute.py --solver main.py --cases samples --runs 5', {
    cwd: folder({ ...WALLS, ...files }),
  });

describe.concurrent('a byte that is no text', () => {
  test.for([
    ['a bare grid', 'quadtree', bytes('2\n0\xff\xfe\xc31\n00\n'), 'line 2, column 2'],
    ['a described input', 'p.grid --oracle brute.py', bytes('2 2\r\nWW\r\nW\xa0W\r\n'), 'line 3, column 2'],
    ['UTF-16 without a mark', 'quadtree', Buffer.from('2\n01\n00\n', 'utf16le'), 'line 1, column 2'],
  ])('in %s is an error with its place', async ([, problem, input, place]) => {
    const { code, err } = await gridproof(`solve ${problem} 1.in`, {
      cwd: folder({ ...WALLS, '1.in': input }),
    });
    expect([code, err]).toEqual([2, expect.stringContaining(`1.in, ${place}: this byte is no text in UTF-8`)]);
  });

  test('in an answer is an error with its place', async () => {
    const { code, err } = await prove({ 'samples/1.in': '1 1\nW\n', 'samples/1.out': bytes('1\n1\xff\n') });
    expect([code, err]).toEqual([2, expect.stringContaining('1.out, line 2, column 2: this byte is no text')]);
  });

  test.for(['1 <= N,\xffM <= 2', 'grid N x M of "./\xff"'])('in the description line %j is an error', async (line) => {
    const { code, err } = await prove({ 'p.grid': bytes(`N M\n${line}\n`) });
    expect([code, err]).toEqual([2, expect.stringMatching(/line 2.*this byte is no text/s)]);
  });
});

describe.concurrent('a sample', () => {
  const SPACED = 'N M\ngrid N x M of . W\n1 <= N, M <= 2\n';
  const BLANK = 'N M\nblank line\ngrid N x M of ".W"\n1 <= N, M <= 2\n';
  const LAYERS = 'L R C\ngrid L x R x C of ".#"\nblank line\n1 <= L, R, C <= 3\n';
  test.for([
    ['blank lines between layers', LAYERS, '2 1 1\n.\n\n#\n\n', 3, 'this line is blank'],
    ['no blank line', BLANK, '\n1 2\n.W\n', 3, 'the layout has a blank line here'],
    ['spaced cells', WALLS['p.grid'], '1 2\n. W\n', 2, 'the spaces between cells differ'],
    ['unspaced cells', SPACED, '1 2\n.W\n', 2, 'the spaces between cells differ'],
    ['lower case', WALLS['p.grid'], '1 2\n.w\n', 2, 'the letter case differs'],
    ['a leading zero', WALLS['p.grid'], '01 2\n.W\n', 1, 'found "01 2", where the layout has "1 2"'],
  ])('with %s does not fit the layout', async ([, description, sample, line, why]) => {
    const { code, err } = await prove({ 'p.grid': description, 'samples/1.in': sample });
    expect([code, err]).toEqual([
      2,
      expect.stringContaining(`line ${line}: the sample does not fit the layout: ${why}`),
    ]);
  });

  test('fits however it was saved, and so do its answer and its description', async () => {
    const { code, err } = await prove({
      'p.grid': iconv.encode(`// 벽 세기\r\n${WALLS['p.grid'].replace('N M', 'N M // 크기')}`, 'cp949'),
      'samples/1.in': '\ufeff2 2 \r\n.W\r\nWW\r\n\r\n',
      'samples/1.out': '2\r3\r',
      'samples/2.in': Buffer.from('\ufeff\n 1\t2\r\r\n.\u200bW', 'utf16le'),
      'samples/2.out': '1\r\n1\r\n\x1a',
    });
    expect([code, err]).toEqual([0, '']);
  });

  test('of a built-in problem may have any layout', async () => {
    const cwd = folder({ 'samples/1.in': '2\n\n0 1\n0 0\n' });
    expect((await gridproof('prove quadtree --cases samples --runs 1 --max-size 1', { cwd })).code).toBe(0);
  });
});

describe.each(['cp949', 'utf8', 'utf16'])('a short source in %s', (encoding) => {
  test.each(['int main() {} // 답\n', 'print("예")', '똠 = int(input())\n', 'class 치즈 {}', '# ㅋㅋ\nx = 1'])(
    'is read as %j',
    (text) => {
      const home = folder({ source: iconv.encode(text, encoding) });
      expect(readSource(join(home, 'source')).text).toBe(text);
    },
  );
});
