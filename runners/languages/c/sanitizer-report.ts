import type { ExecutionError } from '../../../model/subject.ts';
import type { SourceFile } from '../language.ts';

// A stack overflow is left to the plain build: the sanitizer's frames are much larger. So is a refused allocation.
const ADDRESS_ERROR = /ERROR: (AddressSanitizer: (?!stack-overflow|allocator|out of memory|requested|failed)[\w-]+)/;
const UNDEFINED_BEHAVIOUR = /runtime error: (.*)/;

/** The first line of the source that a report names, after a line break. Empty if it names none. */
export function sourceLineIn(report: string, source: SourceFile): string {
  const line = report
    .split(`${source.name}:`)
    .slice(1)
    .map((rest) => Number.parseInt(rest, 10))
    .find((number) => number > 0);
  return line ? `\n${source.name}:${line}: ${source.text.split('\n')[line - 1]?.trim() ?? ''}` : '';
}

/** The memory error in a sanitized build's standard error, with the source line, if it reports one. */
export function memoryErrorIn(errors: string, source: SourceFile): ExecutionError | undefined {
  const found = ADDRESS_ERROR.exec(errors) ?? UNDEFINED_BEHAVIOUR.exec(errors);
  if (!found) return undefined;
  const report = errors.slice(errors.lastIndexOf('\n', found.index) + 1);
  const access = /^(READ|WRITE) of size \d+/m.exec(report)?.[0].toLowerCase();
  const what = found[0].startsWith('ERROR')
    ? `${found[1]}${access ? ` (${access})` : ''}`
    : `Undefined behaviour: ${found[1]}`;
  return { verdict: 'memory-error', detail: what + sourceLineIn(report, source) };
}
