/**
 * The parser of one line of a description. To make it takes a fifth of a second, so that waits for the first line,
 * and scripts/build.ts puts the finished parser in this file's place.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type peggy from 'peggy';
import type { Statement } from './syntax.ts';

let parser: peggy.Parser | undefined;

export function parse(line: string, options: object): Statement {
  const { generate }: typeof peggy = createRequire(import.meta.url)('peggy');
  parser ??= generate(readFileSync(new URL('./grammar.peggy', import.meta.url), 'utf8'), { cache: true });
  return parser.parse(line, options);
}
