import { assertProved, defineProblem } from 'gridproof';
import { describe, expect, test } from 'vitest';
import { folder, gridproof, read, testWith } from '../support/run.ts';
import { proveFiles, RIGHT_SUM, SUM } from '../support/trust.ts';

const python = testWith('python3');

describe('a checker', () => {
  const WORDS = 'import sys\nown, right = (open(path).read().split() for path in sys.argv[2:])\n';

  python.each([
    ['prints its verdict', `${WORDS}print("AC" if own == right else "WA")`, /accepts nonsense.*"WA"/],
    [
      'prints its verdict, and crashes on words',
      `${WORDS}print(int(int(own[0]) == int(right[0])))`,
      /accepts nonsense/,
    ],
    [
      'prints some of its verdicts',
      `${WORDS}assert own[0].isdigit()\nif own != right: print("Wrong")`,
      /prints its verdict/,
    ],
    ['accepts everything', 'pass', /accepts nonsense/],
  ])('that %s is refused', async (_, checker, message) => {
    const { code, report } = await proveFiles({ ...SUM, 'main.py': 'print(0)', 'checker.py': checker });
    expect([code, report.error]).toEqual([2, expect.stringMatching(message)]);
  });

  python('that rejects everything is refused, although both programs agree', async () => {
    const { code, report } = await proveFiles({
      ...SUM,
      'main.py': RIGHT_SUM,
      'checker.py': 'print("never"); exit(1)',
    });
    expect([code, report.error]).toEqual([2, expect.stringContaining("rejects the oracle's own answer: never")]);
  });

  python('has the last word on white space, and the finding has its words', async () => {
    const checker = 'import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): sys.exit("lines differ")';
    const files = { ...SUM, 'brute.py': 'print(1, 2)', 'main.py': 'print(1)\nprint(2)', 'checker.py': checker };
    const { code, finding } = await proveFiles(files);
    expect([code, finding.severity, finding.checkerSaid]).toEqual([1, 'error', 'lines differ']);
  });

  python.each([
    [1, 1],
    [2, 1],
    [43, 1],
    [3, 2],
  ])("with testlib's exit code %i ends the run with %i", async (said, code) => {
    const checker = `${WORDS}if own != right:\n    print("a better answer", file=sys.stderr)\n    sys.exit(${said})`;
    const result = await proveFiles({ ...SUM, 'main.py': 'print(0)', 'checker.py': checker });
    expect([result.code, result.out]).toEqual([code, expect.stringContaining('a better answer')]);
  });
});

describe('a validator', () => {
  const READ = 'a, b = map(int, input().split())\n';

  python.each([
    ['in a usual word', 'print("valid" if a < b else "invalid")'],
    ['in any words', 'print("ok" if a < b else "nope")'],
    ['as a number', 'print(int(a < b))'],
    ['only for a no', 'if a >= b: print("a is", a, "and so too large")'],
  ])('that prints its verdict %s is refused', async (_, line) => {
    const main = `${READ}print(a + b if a < b else 0)`;
    const { code, report } = await proveFiles({ ...SUM, 'main.py': main, 'validator.py': READ + line });
    expect([code, report.error]).toEqual([2, expect.stringContaining('prints its verdict')]);
  });

  python.each(['print("ok")', 'print(a, b)', 'print("a is", a)', 'print(a < b)\nassert a < b'])(
    'may %s',
    async (line) => {
      expect((await proveFiles({ ...SUM, 'main.py': RIGHT_SUM, 'validator.py': READ + line })).code).toBe(0);
    },
  );

  python('is quoted where it rejects a sample', async () => {
    const files = {
      ...SUM,
      'main.py': RIGHT_SUM,
      'validator.py': `${READ}if a == 77: exit("no 77, please")`,
      's/1.in': '77 1\n',
    };
    const { code, report } = await proveFiles(files, '--runs 5 --cases s');
    expect([code, report.error]).toEqual([2, expect.stringContaining('the validator rejects it: no 77, please')]);
  });
});

describe('a brute force', () => {
  const LIST = 'N\n(x)*N\n1 <= N <= 100\n1 <= x <= 100\n';
  const LIST_SUM = 'input()\nprint(sum(map(int, input().split())))\n';
  /** The greatest sum without two neighbours. */
  const NO_NEIGHBOURS =
    'input()\nold = new = 0\nfor x in map(int, input().split()):\n    old, new = new, max(new, old + x)\nprint(new)\n';
  const BY_MASKS = `#include <cstdio>
int main() {
  int n, x[100], best = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", x + i);
  for (int mask = 0; mask < (1 << n); mask++) {
    if (mask & (mask >> 1)) continue;
    int sum = 0;
    for (int i = 0; i < n; i++) if (mask >> i & 1) sum += x[i];
    if (sum > best) best = sum;
  }
  printf("%d\\n", best);
}`;
  const shortArray = (length) => `#include <stdio.h>
int x[${length}];
int main(void) {
  int n, sum = 0, value;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) { scanf("%d", &value); ((volatile int *)x)[i] = value; if (i < ${length}) sum += x[i]; }
  printf("%d\\n", sum);
}`;

  testWith('python3', 'g++')('whose 1 << n overflows does not get a right solution blamed', async () => {
    const files = {
      'p.grid': LIST,
      'brute.cpp': BY_MASKS,
      'main.py': NO_NEIGHBOURS,
      's/1.in': `31\n${'5 '.repeat(31)}\n`,
    };
    const { code, problem } = await proveFiles(files, '--runs 20 --cases s');
    expect([code, problem.findings]).toEqual([0, []]);
    expect(problem.comparedUpTo).toBeLessThan(32);
  });

  testWith('python3', 'gcc')('is trusted up to where the sanitizers object, unless that is a tiny input', async () => {
    const check = (length) => proveFiles({ 'p.grid': LIST, 'brute.c': shortArray(length), 'main.py': LIST_SUM });
    const [large, tiny] = [await check(40), await check(3)];
    expect([large.code, large.problem.comparedUpTo]).toEqual([0, 41]);
    expect(large.problem.notes).toContainEqual(expect.stringContaining('did something undefined'));
    expect([tiny.code, tiny.report.error]).toEqual([2, expect.stringContaining('brute.c did something undefined')]);
  });

  python('that crashes when large still catches a wrong solution, and on a tiny input is exit code 2', async () => {
    const upTo = (most) => `assert int(input()) <= ${most}\nprint(sum(map(int, input().split())))\n`;
    const wrong = 'input()\nprint(sum(map(int, input().split()[:20])))\n';
    const check = (most, main) => proveFiles({ 'p.grid': LIST, 'brute.py': upTo(most), 'main.py': main });
    expect((await check(25, LIST_SUM)).code).toBe(0);
    expect((await check(25, wrong)).finding).toMatchObject({ verdict: 'wrong-answer', expected: '21' });
    expect((await check(3, LIST_SUM)).report.error).toContain('brute.py crashed');
  });

  test('that is a function is trusted up to where it throws', async () => {
    const sum = ({ x }) => x.reduce((a, b) => a + b);
    const oracle = (input) => (input.N > 30 ? new Array(-1) : sum(input));
    const { problems } = await assertProved(defineProblem({ name: 'sum', input: LIST, oracle }), sum, { seed: 1 });
    expect(problems[0].comparedUpTo).toBe(31);
  });

  testWith('gcc')('writes no answer into a test set that it got by luck', async () => {
    const cwd = folder({ 'p.grid': LIST, 'brute.c': shortArray(40) });
    expect((await gridproof('export p.grid --oracle brute.c --out set', { cwd })).code).toBe(0);
    const inputs = Object.keys(JSON.parse(read(cwd, 'set/.gridproof-export.json')).files).filter((name) =>
      name.endsWith('.in'),
    );
    expect(inputs.length).toBeGreaterThan(3);
    expect(Math.max(...inputs.map((name) => Number.parseInt(read(cwd, 'set', name), 10)))).toBeLessThanOrEqual(40);
  });
});
