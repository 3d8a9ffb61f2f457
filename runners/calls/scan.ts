/** Reading declarations from a source's text, for the outlines of all languages. */
import type { Signature } from './driver.ts';

export const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** The index of the bracket that closes the one at `open`. */
export function closingBracket(code: string, open: number): number {
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if ('([{'.includes(code[at])) depth++;
    if (')]}'.includes(code[at]) && --depth === 0) return at;
  }
  return code.length;
}

/** Splits a list of parameters at the commas that lie within no brackets. */
export function splitParameters(list: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const token of list.split(/(=>|->|<<|[()[\]{}<>,])/)) {
    if (/^[([{<]$/.test(token)) depth++;
    if (/^[)\]}>]$/.test(token)) depth--;
    if (token === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The line and the text of the declaration between two indices. */
export function locateDeclaration(code: string, from: number, to: number): Pick<Signature, 'line' | 'text'> {
  const text = code.slice(from, to);
  const start = from + text.search(/\S/);
  return { line: code.slice(0, start).split('\n').length, text: text.trim().replace(/\s+/g, ' ') };
}

/** A part of a source in which declarations stand. The bodies within it, and all outside it, are blank. */
export interface Region {
  readonly code: string;
  readonly owner?: string;
}

function withoutBodies(code: string): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    if (piece === '}') depth--;
    const shown = depth > 0 ? blank(piece) : piece;
    if (piece === '{') depth++;
    return shown;
  });
}

/** For languages with braces: the top level, and the body of each class there. Indices stay those of `code`. */
export function declarationRegions(code: string): Region[] {
  const top = withoutBodies(code);
  const classes = [...top.matchAll(/\b(?:class|struct)\s+(\w+)[^{};()]*\{/g)].map((match) => {
    const start = match.index + match[0].length;
    const body = code.slice(start, closingBracket(code, start - 1));
    return { owner: match[1], code: blank(code.slice(0, start)) + withoutBodies(body) };
  });
  return [{ code: top }, ...classes];
}
