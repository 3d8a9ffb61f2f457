/** The words that every kind of report shares. */

import { sum } from '../model/lists.ts';
import { type Finding, isError, type LawResult, type Report, type Verdict } from '../model/report.ts';
import { counted, cut, figure } from '../model/wording.ts';

export const VERDICTS: Record<Verdict, string> = {
  'wrong-answer': 'wrong answer',
  'broken-law': 'broken law',
  crash: 'crash',
  timeout: 'time-out',
  'output-limit': 'output limit',
  'memory-limit': 'memory limit',
  'memory-error': 'memory error',
  flaky: 'flaky',
  slow: 'slow',
};

const MINIMALITY = { smallest: 'smallest size', local: 'no move shrinks it further', 'cut-short': 'not fully shrunk' };

export const UNKNOWN_ANSWER = '(unknown: the oracle is too slow for this input)';

export function headline({ verdict, law, size, minimality, onlyWhiteSpace }: Finding): string {
  return `${onlyWhiteSpace ? 'other white space' : VERDICTS[verdict]} under ${law}, on this ${size} (${MINIMALITY[minimality]})`;
}

/** Answers of more lines than this are too long to compare by eye. */
const MOST_LINES_BY_EYE = 4;

function firstDifference({ verdict, expected, actual }: Finding): string | false {
  const [right, own] = [expected, actual].map((answer) => answer.split('\n'));
  if (verdict !== 'wrong-answer' || right.length <= MOST_LINES_BY_EYE) return false;
  const place = right.findIndex((line, index) => line !== own[index]);
  // The middle of a very long output is not kept, and nothing is known about the lines from there on.
  if (place < 0 || own[place]?.includes('characters cut')) return false;
  const [wanted, found] = [right[place], own[place] ?? '(nothing)'].map((line) => cut(line, 60));
  return `first in line ${figure(place + 1)}: expected ${wanted}, actual ${found}`;
}

/** The remarks that stand beneath a finding's answers. */
export function remarksOf(finding: Finding): [label: string, text: string][] {
  const remarks: [string, string | false | null][] = [
    ['differs', firstDifference(finding)],
    ['doubtful', finding.doubtful && 'The statement is silent about this input, so a judge may never send it.'],
    [
      'unconfirmed',
      !finding.confirmed && finding.verdict !== 'flaky' && 'The run was interrupted before this was run again.',
    ],
    ['given', finding.given !== undefined && JSON.stringify(finding.given)],
    ['behaves like', finding.resembles && `${finding.resembles}. ${finding.advice}`],
    ['advice', finding.resembles ? null : finding.advice],
    ['also breaks', finding.alsoBroken.join(', ')],
    ['stored', finding.stored],
    ['saved as', finding.files ? Object.values(finding.files).join(', ') : null],
  ];
  return remarks.filter((remark): remark is [string, string] => Boolean(remark[1]));
}

/** Each warning, with the line that it is about beneath it. */
export const warningsText = ({ compilerWarnings = [] }: Pick<Finding, 'compilerWarnings'>): string =>
  compilerWarnings.map(({ file, line, message, code }) => `${file}:${line}: ${message}\n  ${code}`).join('\n');

export type Result = 'proved' | 'tested' | 'failed' | 'skipped';

export function resultOf(law: LawResult): { result: Result; extent: string } {
  if (law.status === 'skipped') return { result: 'skipped', extent: law.reason ?? '' };
  if (law.status === 'failed') return { result: 'failed', extent: `within ${counted(law.cases, 'case')}` };
  if (!law.proved) return { result: 'tested', extent: counted(law.cases, 'case') };
  const { domain, cases } = law.proved;
  return { result: 'proved', extent: `for ${domain} (${figure(cases)}); tested on ${figure(law.cases - cases)} more` };
}

/** Who was checked, and with which seed. */
export function titleOf({ problems, seed, shard }: Report): string {
  const names = [...new Set(problems.map((problem) => problem.subject))].join(', ');
  const subjects = names === 'built-in solver' && problems.length > 1 ? 'built-in solvers' : names;
  return `${subjects || 'nothing checked'}, seed ${seed}${shard ? `, shard ${shard.index}/${shard.count}` : ''}`;
}

/** The run in one sentence. */
export function conclusionOf(report: Report): string {
  const findings = report.problems.flatMap((problem) => problem.findings);
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  const tally = [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')]
    .filter(Boolean)
    .join(' and ');
  if (report.interrupted) return `Interrupted${tally ? `, with ${tally}` : ''}.`;
  if (report.error !== null) return `Could not check${tally ? ` everything; ${tally}` : ''}.`;
  if (errors > 0) return `Failed: ${tally}.`;
  const cases = sum(report.problems.flatMap((problem) => problem.laws).map((law) => law.cases));
  const share = report.shard ? ' A shard alone proves nothing: merge them all.' : '';
  return `Passed: ${counted(cases, 'case')}${tally ? `, with ${tally}` : ''}.${share}`;
}
