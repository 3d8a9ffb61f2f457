/** Reports of a solution whose lines were traced. */
import type { ProblemReport, Report, SuspectLine } from '../../model/report.ts';

/** A source of 60 lines, each of which names its own number. */
export const STEPS: string[] = Array.from({ length: 60 }, (_, index) => `\tstep(${index + 1});`);

export const suspect = (line: number, times = 1, whenPassing = 0): SuspectLine => ({
  line,
  code: STEPS[line - 1],
  times,
  whenPassing,
});

interface Trace {
  readonly file?: string;
  readonly text?: string[];
  readonly suspects?: SuspectLine[];
  readonly unreached?: number[];
  readonly inputs?: number;
}

/** A copy of a report on one subject, as if that had been traced. */
export function traced(
  report: Report,
  { file = 'main.cpp', text = STEPS, suspects, unreached, inputs = 200 }: Trace = {},
): Report {
  const problem: ProblemReport = {
    ...report.problems[0],
    subject: file,
    file,
    source: { file, lines: text, ...(unreached && { unreached: { lines: unreached, inputs } }) },
    findings: report.problems[0].findings.map((finding) => ({ ...finding, lines: suspects })),
  };
  return { ...report, problems: [problem] };
}
