/** Which of a repository's files a source loads. It is read from the text, since nothing has been built yet. */

import { basename, dirname, extname } from 'node:path';
import { nearest, stemOf, textOf } from './files.ts';

const QUOTED = /(?:#\s*include\s*|\b(?:require|import)\s*\(?\s*|\bfrom\s*)["']([^"'\n]+)["']/g;
const LISTED = /^[ \t]*(?:from|import|(?:pub )?mod)[ \t]+([^\n#;]+)/gm;

/** Sources can load each other only within one of these groups of endings. */
const FAMILIES = [/^\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc)$/, /^\.[cm]?[jt]s$/, /^\.py/, /^\.java$/, /^\.rs$/];

const familyOf = (path: string): RegExp | undefined => FAMILIES.find((one) => one.test(extname(path).toLowerCase()));

/** The name by which a file is imported. A package's first file goes by its folder's. */
const importName = (path: string): string =>
  ['__init__', 'index', 'mod'].includes(stemOf(path)) ? basename(dirname(path)) : stemOf(path);

function namesImportedBy(path: string): string[] {
  const text = textOf(path) ?? '';
  const wordsOf = (part: string): string[] => part.match(/[\p{L}\d_]+/gu) ?? [];
  // Java needs no import for a class beside it. A class that the file declares is its own.
  if (extname(path) === '.java') {
    const declared = [...text.matchAll(/\b(?:class|record|enum|interface)\s+([\p{L}\d_]+)/gu)].map(([, name]) => name);
    return wordsOf(text).filter((word) => !declared.includes(word));
  }
  // A program in Kotlin or Go is one file.
  if (!familyOf(path)) return [];
  if (/^\.(py|rs)/.test(extname(path))) return [...text.matchAll(LISTED)].flatMap(([, names]) => wordsOf(names));
  return [...text.matchAll(QUOTED)].flatMap(([, name]) => [stemOf(name), basename(name)]);
}

/** Gives a function that lists a source and all that it loads, directly or not, among `files`. */
export function importFinder(files: readonly string[]): (source: string) => string[] {
  const byName = new Map<string, string[]>();
  for (const file of files) byName.set(importName(file), [...(byName.get(importName(file)) ?? []), file]);
  const direct = (source: string): string[] =>
    [...new Set(namesImportedBy(source))].flatMap((name) => {
      const named = (byName.get(name) ?? []).filter((file) => familyOf(file) === familyOf(source));
      return nearest(source, named, (file) => file);
    });
  return (source) => {
    const found = new Set([source]);
    for (const file of found) for (const imported of direct(file)) found.add(imported);
    return [...found];
  };
}
