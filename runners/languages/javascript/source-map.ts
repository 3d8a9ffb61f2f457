import { SourceMap } from 'node:module';
import type { Place } from './instrument.ts';

const INLINE_MAP = /data:application\/json;(?:charset=[\w-]+;)?base64,([\w+/=]+)\s*$/;

/** The source map that a transpiled text, or its URL, ends with. */
export function inlineMapOf(text: string): SourceMap | undefined {
  const [, encoded] = INLINE_MAP.exec(text.slice(text.lastIndexOf('data:application/json'))) ?? [];
  return encoded ? new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString())) : undefined;
}

/** The file and the line that a place in a transpiled text comes from. */
export function originOf(map: SourceMap, { line, column }: Place): { file: string; line: number } | undefined {
  const entry = map.findEntry(line - 1, column);
  // The nearest entry may be that of an earlier line, if this one is the transpiler's own.
  return 'originalLine' in entry && entry.generatedLine === line - 1
    ? { file: entry.originalSource, line: entry.originalLine + 1 }
    : undefined;
}
