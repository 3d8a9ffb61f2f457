/** The verdict of `replay` on a case that failed. */
import { type Finding, isError } from '../model/report.ts';
import { cut } from '../model/wording.ts';
import { VERDICTS, warningsText } from './phrases.ts';
import { inertInLogs, visible } from './safe-text.ts';

export interface ReplayedFailure extends Pick<Finding, 'law' | 'verdict' | 'severity' | 'compilerWarnings'> {
  /** For each of the case's inputs. */
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  readonly isBeyondOracle?: boolean;
  readonly onlyWhiteSpace?: boolean;
  readonly detail?: string;
}

/** A longer answer does not fit on a screen. */
const LONGEST_ANSWER = 2000;

function block(label: string, text: string): string[] {
  const lines = visible(text).split('\n');
  return lines.length === 1
    ? [`${`${label}:`.padEnd(9)} ${lines[0]}`]
    : [`${label}:`, ...lines.map((line) => `  ${line}`)];
}

function conclusionOf(failure: ReplayedFailure): string {
  const { verdict, law, onlyWhiteSpace } = failure;
  const what = `${onlyWhiteSpace ? 'other white space' : VERDICTS[verdict]}${verdict === 'broken-law' ? ` (${law})` : ''}`;
  return isError(failure) ? `Failed: ${what}.` : `Warning: ${what}. With --strict, that is an error.`;
}

/** The detail of a crash quotes standard error, which the user has just seen. */
function withoutShown(detail: string, shown: string): string {
  const [first, ...quoted] = detail.split('\n');
  const unseen = quoted.filter((line) => !shown.includes(line) && !line.includes('[…'));
  return [first.replace(/ The end of standard error:$/, ''), ...unseen].join('\n');
}

/** `shown` is what the user has seen of the subject's own output. */
export function failureText(failure: ReplayedFailure, shown: string): string {
  const { verdict, expected, actual, isBeyondOracle, detail } = failure;
  const answer = (text: string): string => cut(text, LONGEST_ANSWER) || '(nothing)';
  const answers = actual.flatMap((own, index) => {
    const whose = index === 0 ? '' : `related ${index}, `;
    return [
      ...(isBeyondOracle ? [] : block(`${whose}expected`, answer(expected[index]))),
      ...block(`${whose}actual`, answer(own)),
    ];
  });
  const warnings = verdict === 'slow' ? '' : warningsText(failure);
  const lines = [
    ...answers,
    ...(detail ? block('detail', shown && verdict === 'crash' ? withoutShown(detail, shown) : detail) : []),
    ...(warnings ? block('compiler', warnings) : []),
    conclusionOf(failure),
  ];
  return inertInLogs(`${lines.join('\n')}\n`);
}
