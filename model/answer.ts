/** What a solver or an oracle returns. An array is one line for each item. */
export type Answer = string | number | bigint | boolean | readonly (string | number | bigint)[];

/** Output as a judge sees it: without carriage returns, trailing spaces and trailing blank lines. */
export function normalize(output: string): string {
  if (!/\s/.test(output)) return output;
  const lines = output.replaceAll('\r', '').split('\n');
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

export function answerText(answer: Answer): string {
  if (typeof answer === 'number') return String(answer);
  return normalize(Array.isArray(answer) ? answer.join('\n') : String(answer));
}
