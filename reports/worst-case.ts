/** The worst case in words, and the files that keep its inputs. */
import { createHash } from 'node:crypto';
import { isError, type ProblemReport, type Use } from '../model/report.ts';
import { figure, seconds } from '../model/wording.ts';

export interface WorstInput {
  /** "slowest" or "heaviest". */
  readonly role: string;
  readonly size: string;
  /** The name of its file, beside the report. */
  readonly name: string;
  readonly text: string;
}

const ROLES = { time: 'slowest', memory: 'heaviest' } as const;

/** An input has no room for a mark. So its name holds a hash of it, by which a later run knows the file for its own. */
const fileName = (role: string, text: string): string =>
  `${role}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}.in`;

export const isWorstInputFile = (name: string, read: () => string): boolean =>
  Object.values(ROLES).some((role) => name.startsWith(`${role}-`) && name === fileName(role, read()));

/** After an error that is not about time or memory, its counterexample is the input to look at, and few cases may have run. */
export const hasOtherError = ({ findings }: ProblemReport): boolean =>
  findings.some((finding) => isError(finding) && finding.verdict !== 'slow' && finding.verdict !== 'memory-limit');

/** Every report names these files, and an input to hash may have many megabytes. */
const fileNames = new WeakMap<Use, string>();

export function worstInputs(problem: ProblemReport): WorstInput[] {
  if (hasOtherError(problem)) return [];
  return (['time', 'memory'] as const).flatMap((what) => {
    const use = problem.worstCase?.[what];
    const role = ROLES[what];
    if (!use) return [];
    const name = fileNames.get(use) ?? fileName(role, use.input);
    fileNames.set(use, name);
    return [{ role, size: use.size, name, text: use.input }];
  });
}

/** Rounded up, so that a quick program does not take "0 s". */
const roundedSeconds = (ms: number): string => seconds(Math.ceil(ms / 10) * 10);
const megabytes = (count: number): string => `${figure(count)} MB`;

function describeUse(use: Use, inWords: (amount: number) => string, isPartial: boolean): string {
  const amount = `${inWords(use.used)}${isPartial ? ' on the cases that it answered' : ''}`;
  const limit = use.allowed === null ? '' : `, where the judge allows ${inWords(use.allowed)}`;
  return use.confirmed ? `${amount}${limit}` : `about ${amount}${limit} (not measured again in a fresh process)`;
}

/**
 * The figures, each with its label: "slowest seen" and "0.31 s, where the judge allows 1 s".
 * They are never called a bound, since an input that was not tried may be worse.
 */
export function describeWorstCase({ worstCase, findings }: ProblemReport): [label: string, text: string][] {
  if (!worstCase) return [];
  const { time, memory } = worstCase;
  const isPartial = findings.some((finding) => isError(finding) || finding.verdict === 'timeout');
  const lines: [string, string][] = [['slowest seen', describeUse(time, roundedSeconds, isPartial)]];
  if (memory) lines.push(['most memory seen', describeUse(memory, megabytes, isPartial)]);
  return lines;
}

/** The lines of a text report, each with its label. The files are named only `withFiles`. */
export function worstCaseLines(problem: ProblemReport, withFiles: boolean): [label: string, text: string][] {
  const lines = describeWorstCase(problem);
  const inputs = worstInputs(problem).map(({ name, size }) => `${name} (${size})`);
  return withFiles && inputs.length > 0 ? [...lines, ['saved as', inputs.join(', ')]] : lines;
}
