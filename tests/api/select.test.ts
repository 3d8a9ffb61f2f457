import { expect, test } from 'vitest';
import { selectTargets } from '../../api/target/select.ts';

const problemOf = async (solver) => (await selectTargets([], { solver, oracle: 'brute.py' })).specs[0].problem.name;

test.each([
  ['cheese2.py', 'cheese'],
  ['2638_cheese.py', 'cheese'],
  ['boj_1018/Main.java', 'chessboard'],
  ['leetcode/boj/1992.py', 'quadtree'],
  ['7576_cheese.py', '7576'],
])('%s solves %s', async (path, name) => {
  expect(await problemOf(path)).toBe(name);
});

test.each(['9999_cheese.py', '9999/cheese.py', 'leetcode/1992.py', 'swea/1018.py'])(
  '%s may solve another problem than it seems to, so the user must name it',
  (path) => expect(problemOf(path)).rejects.toThrow('it is unclear which problem'),
);

test('a list of solvers with a gap does not check the built-in solver in its place', () =>
  expect(selectTargets(['cheese'], { solver: [undefined] })).rejects.toThrow('but one is undefined'));
