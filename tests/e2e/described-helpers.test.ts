import { expect } from 'vitest';
import { BOARD, onBoard, proveFiles } from '../support/described.ts';
import { testWith } from '../support/run.ts';

const inPy = testWith('python3');
const TINY = BOARD.replace('<= 4', '<= 2');
/** Both crash on a board without a one. */
const FIRST = { 'p.grid': TINY, 'brute.py': onBoard('print(*ones[0])'), 'main.py': onBoard('print(*ones[0])') };
const LAST = { ...FIRST, 'p.grid': `${TINY}count(1) >= 1`, 'main.py': onBoard('print(*ones[-1])') };
const COUNT = { 'brute.py': onBoard('print(len(ones))'), 'main.py': onBoard('print(len(ones))') };
const CHECKER = `import sys
given, output, _ = [open(path).read().split() for path in sys.argv[1:]]
row, col = map(int, output)
sys.exit(row > int(given[0]) or given[1 + (row - 1) * int(given[1]) + col] != '1')`;

inPy.each([
  ['exits with 42', 'v.py', onBoard('exit(42 if ones else 43)')],
  ['asserts', 'v.py', onBoard('assert ones')],
  ['raises', 'v.py', onBoard("if not ones: raise ValueError('blank')")],
  ['throws', 'v.js', "if (!/\\n[^]*1/.test(require('fs').readFileSync(0, 'utf8'))) throw new Error('blank');"],
])('what a validator that %s rejects reaches neither the oracle nor the solution', async (_, validator, source) => {
  const { report, laws } = await proveFiles({ ...FIRST, [validator]: source }, { validator });
  // The boards of 1×1, 1×2, 2×1 and 2×2 that are not blank.
  expect([report.ok, laws[0].proved.cases]).toEqual([true, 1 + 3 + 3 + 15]);
});

inPy.each([
  ['validator', 'exit(1)', /validator .*h\.py rejects every input/],
  ['validator', onBoard('ones[0]'), /validator .*h\.py failed.*IndexError.*The input:\n\d \d\n0/s],
  ['checker', 'exit(1)', /checker .*h\.py rejects the oracle's own answer/],
  [
    'checker',
    'import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): mistyped()',
    /checker .*h\.py failed.*NameError.*output that it was to judge/s,
  ],
  ['generator', 'mistyped()', /generator .*h\.py with the seed \d+ failed.*NameError/s],
  ['generator', 'print(1, 1)\nprint(7)', /the output of the generator .*h\.py with the seed \d+, line 2/],
])('a faulty %s is the culprit (%#)', async (role, source, message) => {
  const files = role === 'checker' ? LAST : { ...COUNT, 'p.grid': TINY };
  await expect(proveFiles({ ...files, 'h.py': source }, { [role]: 'h.py' })).rejects.toThrow(message);
});

inPy('a checker accepts another right answer, and a wrong one is shrunk', async () => {
  const files = { ...LAST, 'check.py': CHECKER };
  expect((await proveFiles(files, { checker: 'check.py' })).findings).toEqual([]);
  const swapped = { ...files, 'main.py': onBoard('print(*ones[0][::-1])') };
  expect((await proveFiles(swapped, { checker: 'check.py' })).findings).toMatchObject([{ input: '1 2\n0 1\n' }]);
});

inPy("a generator's inputs are run and shrunk", async () => {
  const { findings } = await proveFiles(
    {
      'p.grid': 'N K\n1 <= N, K <= 1000000000',
      'brute.py': 'print(0)',
      'main.py': "print(int(input().split()[1] == '123456789'))",
      'gen.py': 'import sys\nprint(1000 + int(sys.argv[1]) % 1000, 123456789)',
    },
    { generator: 'gen.py' },
  );
  expect(findings).toMatchObject([{ input: '1 123456789\n' }]);
});

inPy('a validator that rejects most inputs gets a note', async () => {
  const { notes } = await proveFiles({ ...COUNT, 'v.py': onBoard('assert len(ones) == n * m') }, { validator: 'v.py' });
  expect(notes).toEqual([expect.stringContaining('rejected most inputs')]);
});

inPy.each([
  ['answer <= 2', 'print(len(ones))', 'print(min(2, len(ones)))', 'print(min(1, len(ones)))', '1 2\n1 1\n'],
  ['answers within 1e-3', 'print(n / 3)', "print(f'{n / 3:.4f}')", "print(f'{n / 3:.2f}')", '1 1\n0\n'],
  ['answers in any order', 'print(n, m, 0)', 'print(0, m, n)', 'print(0, n, n)', '1 2\n0 0\n'],
])('under `%s` a right solution passes, and a wrong one does not', async (rule, oracle, right, wrong, input) => {
  const findingsOf = async (end) =>
    (await proveFiles({ 'p.grid': TINY + rule, 'brute.py': onBoard(oracle), 'main.py': onBoard(end) })).findings;
  expect(await findingsOf(right)).toEqual([]);
  expect(await findingsOf(wrong)).toMatchObject([{ input }]);
});
