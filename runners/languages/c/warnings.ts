/** The compiler's warnings that can explain a failure. Those about style, such as an unused variable, are left out. */
import { resolve } from 'node:path';
import type { CompilerWarning } from '../../../model/report.ts';
import { attempt } from '../../process/usage.ts';
import type { SourceFile } from '../language.ts';
import { readSource } from '../source-file.ts';

/** These are off by default, and both gcc and clang know them. */
const ASKED_FOR = [
  'return-type',
  'uninitialized',
  'array-bounds',
  'format',
  'sequence-point',
  'parentheses',
  'empty-body',
  'misleading-indentation',
  'unused-value',
  'tautological-compare',
];
/** These are on by default, or come with one of those above. */
const ALSO_TELLING = [
  'maybe-uninitialized',
  'sometimes-uninitialized',
  'aggressive-loop-optimizations',
  'stringop-overflow',
  'format-overflow',
  'overflow',
  'integer-overflow',
  'constant-conversion',
  'shift-count-overflow',
  'div-by-zero',
  'division-by-zero',
  'return-local-addr',
  'return-stack-address',
  'sizeof-array-argument',
  'unsequenced',
  'multichar',
];

export const WARNING_FLAGS = ASKED_FOR.map((name) => `-W${name}`);

/** The word "warning" is not matched, since the compiler may speak another language. */
const WARNING = /^(.+?):(\d+):\d+: [^:\n]+: (.*) \[-W([\w-]+)=?\]$/gm;
/** `a && b || c` nearly always means what it does. */
const HARMLESS = /&&.* within .*\|\||ambiguous .else/;

/** The telling warnings about the source, which the compiler knew as `copy`, and about the user's `headers`. */
export function warningsIn(
  said: string,
  source: SourceFile,
  copy: string,
  headers: readonly string[],
): CompilerWarning[] {
  return [...said.matchAll(WARNING)].flatMap(([, name, line, message, kind]) => {
    if (![...ASKED_FOR, ...ALSO_TELLING].includes(kind) || HARMLESS.test(message)) return [];
    const header = (): SourceFile | undefined =>
      headers.includes(resolve(name)) ? attempt(() => readSource(name), undefined) : undefined;
    const file = name === copy ? source : header();
    const code = file?.text.split('\n')[Number(line) - 1]?.trim();
    return file && code ? [{ file: file.path, line: Number(line), message, code }] : [];
  });
}
