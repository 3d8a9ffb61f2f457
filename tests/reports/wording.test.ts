import { expect, test } from 'vitest';
import { cheese, defineProblem, law, prove } from '../../index.ts';
import { inputsWrongFirst } from '../../reports/finding-inputs.ts';
import { headline } from '../../reports/phrases.ts';
import { terminalReport } from '../../reports/terminal.ts';
import { holesReport, reportOf } from '../support/reports.ts';
import { folder } from '../support/run.ts';

test('a headline says what happened in plain words', async () => {
  const [finding] = (await holesReport()).problems[0].findings;
  expect(headline(finding)).toBe('Wrong answer on this 5×5 grid (the smallest possible size)');
  expect(headline({ ...finding, verdict: 'crash', minimality: 'local' })).toBe(
    'Crash on this 5×5 grid (the smallest found)',
  );
});

test('a broken law leads with the grid whose answer is wrong', async () => {
  const solver = (grid) => cheese.solver(grid) + Number(grid.rows > 5);
  const text = terminalReport(await reportOf(cheese, solver, { laws: ['padding-keeps-answer'] }));
  expect(text).toContain('broken law padding-keeps-answer on this 6×5 grid and a related one');
  expect(text).toMatch(/related 1 \(wrong answer\) +original\n/);
  expect(text).toMatch(/related 1:\n6 5\n.*original:\n5 5\n/s);
  expect(text).toMatch(/expected: +1\n +actual: +2\n +original: +1, which is right/);
});

test('so it does for a described input, whose values are shown', async () => {
  const problem = defineProblem({
    name: 'parity',
    input: 'N\n1 <= N <= 9',
    oracle: ({ N }) => N % 2,
    laws: [law('two-more', '', { related: ({ N }) => ({ N: N + 2 }), holds: (own, other) => own === other })],
  });
  const report = await prove(problem, { seed: 1, laws: ['two-more'], solver: ({ N }) => (N === 9 ? 5 : N % 2) });
  const [finding] = report.problems[0].findings;
  expect(finding.wrongAnswers).toEqual([1]);
  expect(inputsWrongFirst(finding).map(({ input }) => input)).toEqual(['9\n', '7\n']);
  expect(terminalReport(report)).toMatch(/related 1 \(wrong answer\)\n +N = 9\n\n +original\n +N = 7\n/);
});

test('the terminal ends with the errors, after passes, notes and warnings', async () => {
  const report = await holesReport();
  const [failed] = report.problems;
  const [error] = failed.findings;
  const problems = [
    { ...failed, findings: [error, { ...error, severity: 'warning' }] },
    { ...failed, name: 'right', findings: [] },
  ];
  const text = terminalReport({ ...report, problems, notes: ['a note'] });
  expect(text.match(/^(right|cheese|warning|error| {2}note):/gm)).toEqual([
    'right:',
    '  note:',
    'cheese:',
    'warning:',
    'error:',
  ]);
});

test('a pass says how many regressions it replayed', async () => {
  const options = { regressions: folder(), runs: 5, maxSize: 5 };
  const pass = async () => terminalReport(await reportOf(cheese, cheese.solver, options));
  expect(await pass()).toMatch(/Passed: .* Replayed 0 regressions\.\n$/);
  await reportOf(cheese, cheese.mistakes[0].solve, options);
  expect(await pass()).toMatch(/Passed: .* Replayed 1 regression\.\n$/);
});
