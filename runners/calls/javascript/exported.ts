/** Under a `call` line, an export may stand in for the function that the line names. */
import type { SourceFile } from '../../languages/language.ts';
import { javascriptOutline } from './outline.ts';

export const DEFAULT_EXPORT = /\bexport\s+default\b|\bmodule\.exports\s*=(?!\s*\{)/;
const OWN_NAME = /^\s*(?:(?:async\s+)?function\s+([\w$]+)|([\w$]+)\s*(?:;|$))/m;

export interface Callee {
  readonly source: SourceFile;
  readonly name: string;
}

/** The default export as a function with a name in its file. One without a name is given `spareName`. */
export function defaultExportOf(source: SourceFile, spareName: string): Callee | undefined {
  const { code } = javascriptOutline(source.text);
  const found = DEFAULT_EXPORT.exec(code);
  if (!found) return undefined;
  const end = found.index + found[0].length;
  const own = OWN_NAME.exec(code.slice(end).trimStart().split('\n')[0]);
  // The name in `module.exports = function solve…` is known only inside that function.
  const name = own?.[2] ?? (found[0].startsWith('export') ? own?.[1] : undefined);
  if (name) return { source, name };
  const text = `${source.text.slice(0, found.index)}const ${spareName} =${source.text.slice(end)}`;
  return { source: { ...source, text }, name: spareName };
}

export const definesFunction = ({ source, name }: Callee): boolean =>
  javascriptOutline(source.text)
    .listFunctions()
    .some((signature) => signature.name === name);

/** Whether it is written for the record of all arguments, as in `({ grid, k }) => …`. */
export const takesRecord = ({ source, name }: Callee): boolean =>
  javascriptOutline(source.text)
    .listFunctions()
    .some((one) => one.name === name && one.parameters[0]?.name.startsWith('{'));
