import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { merge } from '../../api/merge.ts';
import { cheese } from '../../index.ts';
import type { ProblemReport, Report } from '../../model/report.ts';
import { annotations } from '../../reports/annotations.ts';
import { htmlReport } from '../../reports/html/page.ts';
import { junitReport } from '../../reports/junit.ts';
import { markdownReport } from '../../reports/markdown.ts';
import { terminalReport } from '../../reports/terminal.ts';
import { holesReport, NASTY, reportOf } from '../support/reports.ts';
import { folder, ROOT, read } from '../support/run.ts';
import { STEPS, suspect, traced } from '../support/traced.ts';

const shardOf = (index: number): Promise<Report> =>
  reportOf(cheese, cheese.solver, { laws: ['matches-oracle'], maxSize: 5, shard: { index, count: 2 } });

const failing: Report = await holesReport();
const shards = [await shardOf(1), await shardOf(2)];
const merged = (reports: Report[]): Report =>
  merge(reports.map((report) => folder({ 'report.json': JSON.stringify(report) })));
const passing = merged(shards);

const withProblem = (report: Report, fields: Partial<ProblemReport>): Report => ({
  ...report,
  problems: [{ ...report.problems[0], ...fields }],
});

/** Each report as running text, whatever its line breaks. */
const textsOf = (report: Report): string[] =>
  [terminalReport(report), markdownReport(report), junitReport(report), htmlReport(report)].map((text) =>
    text.replace(/\s+/g, ' '),
  );

test('a finding quotes its lines, and says why in every report', () => {
  const report = traced(failing, { suspects: [suspect(9), suspect(10, 3), suspect(31, 5, 1)] });
  expect(terminalReport(report)).toContain(`
  look at:      main.cpp
                 9 | step(9);
                10 | step(10);
                The counterexample runs these lines, and few similar inputs that pass do.
                31 | step(31);
                The counterexample runs this line 5 times, where most similar inputs that pass run
                it at most once.
                This is a hint on where to look: the fault may be elsewhere.
`);
  for (const text of textsOf(report)) expect(text).toMatch(/step\(31\);.*5 times, where .* at most once\..*a hint/);
  for (const text of textsOf(traced(failing))) expect(text).not.toMatch(/look at:|a hint/);
});

test('an annotation lands on the first line, unless a crash names its own', () => {
  const report = traced(failing, { suspects: [suspect(31), suspect(9)] });
  const placeOf = (one: Report): string => annotations(one, (file) => file).split(',title')[0];
  expect(placeOf(report)).toBe('::error file=main.cpp,line=31');
  expect(placeOf(withProblem(report, { file: 'other.cpp' }))).toBe('::error file=other.cpp');
  report.problems[0].findings[0].detail = 'main.cpp:4:2: runtime error';
  expect(placeOf(report)).toBe('::error file=main.cpp,line=4');
});

test.each([
  [[12], 1, 'the one traced input did not run line 12 of main.cpp.'],
  [[12, 15, 16, 17], 1200, 'none of the 1,200 traced inputs ran lines 12, 15–17 of main.cpp.'],
  [[1, 3, 4, 6, 8, 10, 12, 13, 20], 200, 'none of the 200 traced inputs ran lines 1, 3–4, 6, 8, 10 and 3 more of'],
])('a pass names the unreached lines %j', (unreached, inputs, words) => {
  for (const text of textsOf(traced(passing, { unreached, inputs }))) expect(text.toLowerCase()).toContain(words);
});

test('of the first three unreached lines, the short ones are quoted', () => {
  const report = traced(passing, { text: STEPS.with(14, 'x'.repeat(90)), unreached: [9, 15, 16, 17] });
  expect(terminalReport(report).match(/^ +\d+ \| .*/gm)).toEqual(['     9 | step(9);', '    16 | step(16);']);
});

test('nothing is said of unreached lines if there are none, after an error, or in a table', () => {
  for (const report of [traced(passing, { unreached: [] }), traced(failing, { unreached: [12] })]) {
    for (const text of textsOf(report)) expect(text).not.toContain('traced input');
  }
  const problems = ['a.c', 'b.c'].flatMap((file) => traced(passing, { file, unreached: [12] }).problems);
  const untraced = problems.map((problem) => ({ ...problem, source: undefined }));
  for (const write of [terminalReport, markdownReport])
    expect(write({ ...passing, problems })).toBe(write({ ...passing, problems: untraced }));
});

test('the source stays text', () => {
  const text = NASTY.split('\n').concat(NASTY);
  const suspects = text.map((code, index) => ({ ...suspect(index + 1), code }));
  for (const report of [
    traced(failing, { file: NASTY, text, suspects }),
    traced(passing, { file: NASTY, text, unreached: [1, 2, 3] }),
    traced(passing, { text, unreached: [4, 5] }),
  ]) {
    const [terminal, markdown] = [terminalReport(report), markdownReport(report)];
    const files = [junitReport(report), htmlReport(report)];
    for (const one of [terminal, markdown, ...files]) expect(one).not.toMatch(/[^\P{Cc}\t\n]|\u202e/u);
    for (const one of [terminal, markdown]) expect(one).not.toMatch(/^\s*::|##\[/m);
    for (const one of files) expect(one).not.toContain('<img');
    expect(markdown.replace(/^(`{3,})text\n.*?^\1$/gms, '')).not.toMatch(/^ *\d \| /m);
  }
});

test('merge keeps a source, and its unreached lines only after a pass', () => {
  const plain = shards.map((shard) => withProblem(traced(shard), { source: undefined }));
  const withUnreached = traced(shards[1], { unreached: [12] });
  const sourceOf = (...reports: Report[]): ProblemReport['source'] => merged(reports).problems[0].source;
  const source = { file: 'main.cpp', lines: STEPS };
  expect(sourceOf(...plain)).toBeUndefined();
  expect(sourceOf(plain[0], traced(shards[1]))).toEqual(source);
  expect(sourceOf(traced(shards[0]), withUnreached)).toEqual({ ...source, unreached: { lines: [12], inputs: 200 } });
  expect(sourceOf(withProblem(plain[0], { findings: failing.problems[0].findings }), withUnreached)).toEqual(source);
});

test('the schema knows the lines and the source', () => {
  const closed = (_: string, value: { properties?: object } | null): unknown =>
    value?.properties ? { ...value, additionalProperties: false } : value;
  const schema = JSON.parse(read(ROOT, 'model/report.schema.json'), closed);
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
  const report = traced(failing, { suspects: [suspect(9)], unreached: [12] });
  expect(validate(JSON.parse(JSON.stringify(report))) || validate.errors).toBe(true);
});

test('every report but junit.xml gives the worst case as the most that was seen', () => {
  const use = { size: '5×5 grid', input: '' };
  const worstCase = {
    time: { ...use, used: 925, allowed: 1000, confirmed: true },
    memory: { ...use, used: 12, allowed: null, confirmed: false },
  };
  for (const text of textsOf(withProblem(passing, { worstCase })).toSpliced(2, 1)) {
    expect(text).toMatch(/slowest seen: 0\.93 s, where the judge allows 1 s\.? most/i);
    expect(text).toMatch(/most memory seen: about 12 MB \(not measured again in a fresh process\)/i);
  }
});
