import XmlBuilder from 'fast-xml-builder';
import {
  errorsOfRun,
  type Finding,
  isError,
  type LawResult,
  type ProblemReport,
  type Report,
} from '../model/report.ts';
import { conclusionOf, headline, resultOf } from './phrases.ts';
import { oneLine, visible } from './safe-text.ts';
import { uncheckedResult } from './subject-table.ts';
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

function counts(name: string, laws: readonly LawResult[], errors: number, skippedFiles = 0): object {
  const having = (status: LawResult['status']): number => laws.filter((law) => law.status === status).length;
  return {
    $name: name,
    $tests: laws.length + errors + skippedFiles,
    $failures: having('failed'),
    $errors: errors,
    $skipped: having('skipped') + skippedFiles,
    $time: 0,
  };
}

/** A suite for each subject that has no result, and one for the files that were skipped. */
function suitesWithoutResult({ unchecked = [], skipped = [] }: Report): object[] {
  const errors = unchecked.map((one) => {
    const classname = oneLine(`${one.problem}.${one.subject}`);
    const error = { $message: uncheckedResult(one), $type: one.cause, text: visible(one.error) };
    const $file = one.file === null ? undefined : oneLine(one.file);
    return {
      ...counts(classname, [], 1),
      testcase: { $classname: classname, $name: 'run', $file, $line: one.line, $time: 0, error },
    };
  });
  const testcase = skipped.map(({ file, reason }) => ({
    $classname: 'skipped',
    $name: oneLine(file),
    $time: 0,
    skipped: { $message: oneLine(reason) },
  }));
  return skipped.length > 0 ? [...errors, { ...counts('skipped', [], 0, skipped.length), testcase }] : errors;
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
  suites.push(...suitesWithoutResult(report));
  const isUnfinished = errorsOfRun(report) !== '' || report.interrupted;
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
    testsuites: {
      ...counts('gridproof', laws, Number(isUnfinished) + (report.unchecked?.length ?? 0), report.skipped?.length),
      testsuite: suites,
    },
  });
}
