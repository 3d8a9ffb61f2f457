import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProblem } from '../../api/target/find-problem.ts';
import { readPasted } from '../../store/read-pasted.ts';
import { gridproof, ROOT } from '../support/run.ts';

async function reading(name, text) {
  const { kind } = (await findProblem(name)).problem;
  return kind.write(readPasted(kind, Buffer.from(text), 'post.txt').input);
}

const IMAGE = '2\n01\n10\n';
const TOMATOES = '3 2\n1 0 0\n0 -1 0\n';

test.each([
  ['quadtree', '01\r\n10\r\n', IMAGE],
  ['quadtree', '2 01 10', IMAGE],
  ['quadtree', '01 10', IMAGE],
  ['quadtree', '0 1 1 0', IMAGE],
  ['quadtree', '2 / 01 / 10', IMAGE],
  ['quadtree', '2\\n01\\n10', IMAGE],
  ['7576', '1 0 0\n0 -1 0', TOMATOES],
  ['7576', '3 2 1 0 0 0 -1 0', TOMATOES],
  ['2206', '010\n000', '2 3\n010\n000\n'],
  ['1012', '1 2 2 1 0 1', '1\n2 2 1\n0 1\n'],
  ['1012', '2 2 1\n0 1', '1\n2 2 1\n0 1\n'],
])('%s reads the post %j', async (name, text, clean) => {
  expect(await reading(name, text)).toBe(clean);
});

test.each([
  ['7576', '1 0 0 0 -1 0', /can be read in 2 ways, so add its size line.*"2 3".*"3 2"/],
  ['quadtree', '011\n000\n101', /If the size line "3" is missing: the side must be a power of two/],
  ['quadtree', '2 01 1', /With line breaks put in: the row is too short/],
  ['quadtree', '2\n01\n10\n1', /^post.txt, line 4, column 1: extra text after the last of 2 rows$/],
  ['quadtree', ' ', /^post.txt: the input is empty$/],
])('%s refuses the post %j, and names the cause', async (name, text, cause) => {
  await expect(reading(name, text)).rejects.toThrow(cause);
});

const pasted = (name) => join(ROOT, 'tests/faults/pasted', name);

test.each(['no-size-line-1992.txt', 'one-line-1992.txt'])('solve answers %s, and says how it read it', async (name) => {
  expect(await gridproof(['solve', 'quadtree', pasted(name)])).toMatchObject({
    code: 0,
    out: '((0101)(1010)0(0001))\n',
    err: expect.stringContaining('as a 4×4 grid'),
  });
});

test('an answer below the input is still refused', async () => {
  expect(await gridproof(['solve', 'cheese', pasted('answer-below-2638.txt')])).toMatchObject({
    code: 2,
    err: expect.stringMatching(/extra text after the last of 5 rows\n$/),
  });
});
