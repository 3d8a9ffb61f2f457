import XmlBuilder from 'fast-xml-builder';
import { type Finding, isError, type LawResult, type ProblemReport, type Report } from '../model/report.ts';
import { conclusionOf, headline, resultOf } from './phrases.ts';
import { oneLine, visible } from './safe-text.ts';
import { findingText } from './text-finding.ts';

const builder = new XmlBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  textNodeName: 'text',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
});

function testCase(problem: ProblemReport, classname: string, law: LawResult): object {
  const own = problem.findings.filter((finding) => finding.law === law.name || finding.alsoBroken.includes(law.name));
  const textOf = (findings: Finding[]): string[] => findings.map((finding) => findingText(problem, finding).join('\n'));
  // A law can fail by a crash that is reported under another.
  const errors = (own.some(isError) ? own : problem.findings).filter(isError);
  const { result, extent } = resultOf(law);
  return {
    $classname: classname,
    $name: law.name,
    $file: problem.file === null ? undefined : oneLine(problem.file),
    $time: 0,
    skipped: law.status === 'skipped' ? { $message: oneLine(extent) } : undefined,
    // GitLab shows only a failure's text, never its message.
    failure:
      law.status === 'failed'
        ? { $message: headline(errors[0]), $type: errors[0].verdict, text: textOf(errors).join('\n\n') }
        : undefined,
    'system-out': [`${result} ${oneLine(extent)}`, ...textOf(own.filter((finding) => !isError(finding)))].join('\n\n'),
  };
}

function counts(name: string, laws: readonly LawResult[], errors: number): object {
  const having = (status: LawResult['status']): number => laws.filter((law) => law.status === status).length;
  return {
    $name: name,
    $tests: laws.length + errors,
    $failures: having('failed'),
    $errors: errors,
    $skipped: having('skipped'),
    $time: 0,
  };
}

/** One test case for each problem, subject and law. A run that did not end adds one with an error. */
export function junitReport(report: Report): string {
  const suites: object[] = report.problems.map((problem) => {
    // GitLab drops test cases that share both names, so the subject is part of the class's.
    const classname = `${problem.name}.${oneLine(problem.subject)}`;
    return {
      ...counts(classname, problem.laws, 0),
      properties: { property: { $name: 'seed', $value: report.seed } },
      testcase: problem.laws.map((law) => testCase(problem, classname, law)),
    };
  });
  const isUnfinished = report.error !== null || report.interrupted;
  if (isUnfinished) {
    const error = { $message: conclusionOf(report), text: visible(report.error ?? 'The run was interrupted.') };
    suites.push({
      ...counts('gridproof', [], 1),
      testcase: { $classname: 'gridproof', $name: 'run', $time: 0, error },
    });
  }
  const laws = report.problems.flatMap((problem) => problem.laws);
  return builder.build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: { ...counts('gridproof', laws, Number(isUnfinished)), testsuite: suites },
  });
}
