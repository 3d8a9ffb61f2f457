import { expect } from 'vitest';
import { gridproof, testWith } from '../support/run.ts';
import { proveFiles } from '../support/trust.ts';

const problemOf = (name) => ({
  'p.grid': `call ${name}(nums)\nnums: n lines: x\n1 <= n <= 20\n0 <= x <= 9\n`,
  'brute.py': `def ${name}(nums):\n    return sum(nums)\n`,
});

/** Each keeps its total in a global or static variable. `reset` stands at the start of the call. */
const SOLUTIONS = {
  'main.py': [
    'python3',
    (reset) =>
      `total = 0\nclass Solution:\n    def add(self, nums):\n        global total\n        ${reset}\n        total += sum(nums)\n        return total\n`,
  ],
  'main.js': [
    'node',
    (reset) =>
      `let total = 0;\nvar add = function (nums) { ${reset}; for (const x of nums) total += x; return total; };`,
  ],
  'main.cpp': [
    'g++',
    (reset) =>
      `int total;\nclass Solution { public: int add(vector<int>& nums) { ${reset}; for (int x : nums) total += x; return total; } };`,
  ],
  'Main.java': [
    'javac',
    (reset) =>
      `class Solution { static int total; public int add(int[] nums) { ${reset}; for (int x : nums) total += x; return total; } }`,
  ],
};

for (const [file, [tool, source]] of Object.entries(SOLUTIONS)) {
  testWith('python3', tool)(`${file}: a variable that is not reset shows in two calls, which replay`, async () => {
    const check = (reset) => proveFiles({ ...problemOf('add'), [file]: source(reset) }, '--runs 20 --no-sanitize');
    const { code, finding, cwd } = await check('total += 0');
    expect([code, finding.law, finding.input, finding.expected]).toEqual([1, 'second-call-is-right', '[0]\n', '0']);
    expect(JSON.parse(finding.related[0]).reduce((a, b) => a + b)).toBe(Number(finding.actual));
    expect((await gridproof('replay', { cwd })).code).toBe(1);
    expect((await check('total = 0')).code).toBe(0);
  });
}

const python = testWith('python3');

python('a cache shows after another input, and the terminal has both calls', async () => {
  const main = 'cache = {}\ndef add(nums):\n    return cache.setdefault(len(nums), sum(nums))\n';
  const { cwd } = await proveFiles({ ...problemOf('add'), 'main.py': main }, '--runs 20');
  const { code, out } = await gridproof('prove p.grid --oracle brute.py --solver main.py --runs 1', { cwd });
  expect([code, out]).toEqual([1, expect.stringMatching(/first call:\n\[\d\]\n +second call:\n\[\d\]\n/)]);
});

python('a field of the instance is new for each call', async () => {
  const main =
    'class Solution:\n    total = 0\n    def add(self, nums):\n        self.total += sum(nums)\n        return self.total\n';
  expect((await proveFiles({ ...problemOf('add'), 'main.py': main }, '--runs 20')).code).toBe(0);
});

python('Programmers starts a process for each call', async () => {
  const main = 'seen = []\ndef solution(nums):\n    seen.extend(nums)\n    return sum(seen)\n';
  expect((await proveFiles({ ...problemOf('solution'), 'main.py': main }, '--runs 20')).code).toBe(0);
});

python('an answer that is wrong alone is reported alone', async () => {
  const { finding } = await proveFiles({ ...problemOf('add'), 'main.py': 'def add(nums):\n    return max(nums)\n' });
  expect([finding.law, finding.related]).toEqual(['matches-oracle', undefined]);
});
