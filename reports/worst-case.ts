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

/** Rounded up, so that "at most" stays true and a quick program does not take "0 s". */
const roundedSeconds = (ms: number): string => seconds(Math.ceil(ms / 10) * 10);
const megabytes = (count: number): string => `${figure(count)} MB`;

const outOf = ({ used, allowed }: Use, inWords: (amount: number) => string): string =>
  allowed === null ? inWords(used) : `${inWords(used)} of ${inWords(allowed)}`;

/** "at most 0.31 s of 1 s and 12 MB of 128 MB". */
export function describeWorstCase({ worstCase, findings }: ProblemReport): string | undefined {
  if (!worstCase) return undefined;
  const { time, memory } = worstCase;
  const amounts = `${outOf(time, roundedSeconds)}${memory ? ` and ${outOf(memory, megabytes)}` : ''}`;
  const isPartial = findings.some((finding) => isError(finding) || finding.verdict === 'timeout');
  const among = isPartial ? ', on the cases that it answered' : '';
  if (time.confirmed && (memory?.confirmed ?? true)) return `at most ${amounts}${among}`;
  return `about ${amounts}${among} (not measured again in a fresh process)`;
}

/** The lines of a text report, each with its label. The files are named only `withFiles`. */
export function worstCaseLines(problem: ProblemReport, withFiles: boolean): [label: string, text: string][] {
  const words = describeWorstCase(problem);
  if (!words) return [];
  const inputs = worstInputs(problem).map(({ name, size }) => `${name} (${size})`);
  const lines: [string, string][] = [['worst case', words]];
  return withFiles && inputs.length > 0 ? [...lines, ['saved as', inputs.join(', ')]] : lines;
}
