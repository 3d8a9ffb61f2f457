import { create } from 'xmlbuilder2';
import { isError, type LawResult, type ProblemReport, type Report } from '../model/report.ts';
import { conclusionOf, headline, resultOf } from './phrases.ts';
import { oneLine, visible } from './safe-text.ts';
import { findingText } from './text-finding.ts';

type Element = ReturnType<typeof create>;

/** xmlbuilder2 leaves whatever looks like an entity as it is, which would change text such as "&lt;". */
const literal = (text: string): string => text.replaceAll('&', '&amp;');

function addCase(suite: Element, problem: ProblemReport, classname: string, law: LawResult): void {
  const file = problem.file === null ? {} : { file: literal(oneLine(problem.file)) };
  const testCase = suite.ele('testcase', { classname, name: law.name, ...file, time: 0 });
  const findings = problem.findings.filter(
    (finding) => finding.law === law.name || finding.alsoBroken.includes(law.name),
  );
  const errors = findings.filter(isError);
  const textOf = (some: typeof findings): string =>
    literal(some.map((finding) => findingText(problem, finding).join('\n')).join('\n\n'));
  const { result, extent } = resultOf(law);
  if (law.status === 'skipped') testCase.ele('skipped', { message: literal(oneLine(extent)) });
  if (law.status === 'failed') {
    // A law can fail by a crash that is reported under another. GitLab shows only the text, never the message.
    const shown = errors.length > 0 ? errors : problem.findings.filter(isError);
    testCase.ele('failure', { message: headline(shown[0]), type: shown[0].verdict }).txt(textOf(shown));
  }
  const warnings = textOf(findings.filter((finding) => !isError(finding)));
  testCase.ele('system-out').txt(`${result} ${literal(oneLine(extent))}${warnings && `\n\n${warnings}`}`);
}

/** One test case for each problem, subject and law. A run that did not end adds one with an error. */
export function junitReport(report: Report): string {
  const unfinished = Number(report.error !== null || report.interrupted);
  const counts = (laws: readonly LawResult[], errors: number) => ({
    tests: laws.length + errors,
    failures: laws.filter((law) => law.status === 'failed').length,
    errors,
    skipped: laws.filter((law) => law.status === 'skipped').length,
    time: 0,
  });
  const all = counts(
    report.problems.flatMap((problem) => problem.laws),
    unfinished,
  );
  const root = create({ version: '1.0', encoding: 'UTF-8' }).ele('testsuites', { name: 'gridproof', ...all });
  for (const problem of report.problems) {
    // Jenkins takes what precedes the last dot for a package, and GitLab drops cases that share both names.
    const classname = `${problem.name}.${literal(oneLine(problem.subject))}`;
    const suite = root.ele('testsuite', { name: classname, ...counts(problem.laws, 0) });
    suite.ele('properties').ele('property', { name: 'seed', value: report.seed });
    for (const law of problem.laws) addCase(suite, problem, classname, law);
  }
  if (unfinished) {
    const testCase = root
      .ele('testsuite', { name: 'gridproof', ...counts([], 1) })
      .ele('testcase', { classname: 'gridproof', name: 'run', time: 0 });
    testCase
      .ele('error', { message: conclusionOf(report) })
      .txt(literal(visible(report.error ?? 'The run was interrupted.')));
  }
  return `${root.end({ prettyPrint: true })}\n`;
}
