/** Which of a repository's files a source loads. It is read from the text, since nothing has been built yet. */

import { isBuiltin } from 'node:module';
import { basename, dirname, extname } from 'node:path';
import { nearest, stemOf, textOf } from './files.ts';

const STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const SLASH_COMMENT_OR_STRING = new RegExp(`//.*|/\\*[\\s\\S]*?\\*/|${STRING}`, 'g');
const HASH_COMMENT_OR_STRING = new RegExp(`#.*|'''[\\s\\S]*?'''|${STRING}`, 'g');
/** A comment or a string is matched whole, so that an import within it is passed over. */
const QUOTED_IMPORT = new RegExp(
  `(?:#\\s*include\\s*|\\b(?:require|import)\\s*\\(?\\s*|\\bfrom\\s*)["']([^"'\\n]+)["']|${SLASH_COMMENT_OR_STRING.source}`,
  'g',
);
const PYTHON_IMPORT = /\b(?:from[ \t]+([\p{L}\d_.]+)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^\n;]+)/gu;
const RUST_MODULE = /\bmod\s+(\w+)\s*;/g;

/** Sources can load each other only within one family. `computed` matches a load whose file the text does not tell. */
const FAMILIES = [
  { endings: /^\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc)$/, computed: /#\s*include\s+[A-Za-z_]/ },
  { endings: /^\.[cm]?[jt]s$/, computed: /\b(?:require|import)\s*\((?!\s*\))/ },
  { endings: /^\.py/, computed: /\b(?:importlib|__import__|runpy|exec|sys\.path)\b/ },
  { endings: /^\.java$/, computed: /\b(?:forName|loadClass)\b/ },
  { endings: /^\.rs$/, computed: /\binclude!|#\[path\b/ },
];

export const familyOf = (path: string): (typeof FAMILIES)[number] | undefined =>
  FAMILIES.find(({ endings }) => endings.test(extname(path).toLowerCase()));

const isPython = (path: string): boolean => /^\.py/i.test(extname(path));

/** A source without its comments and strings. */
export const codeOf = (path: string): string =>
  (textOf(path) ?? '').replace(isPython(path) ? HASH_COMMENT_OR_STRING : SLASH_COMMENT_OR_STRING, ' ');

export const hasComputedImport = (path: string): boolean => familyOf(path)?.computed.test(codeOf(path)) ?? false;

/** The name by which a file is imported. A package's first file goes by its folder's. */
const importName = (path: string): string =>
  ['__init__', 'index', 'mod'].includes(stemOf(path)) ? basename(dirname(path)) : stemOf(path);

/** With `from`, the name is a module only if it lies in a folder of that name. */
interface Import {
  readonly name: string;
  readonly from?: string;
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\d_]+/gu) ?? [];

function pythonImports(code: string): Import[] {
  return [...code.replace(/\\\r?\n/g, ' ').matchAll(PYTHON_IMPORT)].flatMap(([, module = '', names]) => {
    const from = wordsOf(module).at(-1);
    const imported = wordsOf(names.replace(/\sas\s+[\p{L}\d_]+/gu, '')).map((name) => ({ name, from }));
    return [...wordsOf(module).map((name) => ({ name })), ...imported];
  });
}

/** Java needs no import for a class beside it. A class that the file declares is its own. */
function javaImports(code: string): Import[] {
  const declared = [...code.matchAll(/\b(?:class|record|enum|interface)\s+([\p{L}\d_]+)/gu)].map(([, name]) => name);
  return [...new Set(wordsOf(code))].filter((word) => !declared.includes(word)).map((name) => ({ name }));
}

function importsIn(path: string): Import[] {
  // A program in Kotlin or Go is one file.
  if (!familyOf(path)) return [];
  if (isPython(path)) return pythonImports(codeOf(path));
  if (extname(path) === '.java') return javaImports(codeOf(path));
  if (extname(path) === '.rs') return [...codeOf(path).matchAll(RUST_MODULE)].map(([, name]) => ({ name }));
  return [...(textOf(path) ?? '').matchAll(QUOTED_IMPORT)].flatMap(([, name]) =>
    name === undefined || isBuiltin(name) ? [] : [{ name: stemOf(name) }, { name: basename(name) }],
  );
}

/** Gives a function that lists a source and all that it may load, directly or not, among `files`. */
export function importFinder(files: readonly string[]): (source: string) => string[] {
  const byName = new Map<string, string[]>();
  for (const file of files) {
    for (const name of new Set([importName(file), stemOf(file)])) byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  const direct = (source: string): string[] =>
    importsIn(source).flatMap(({ name, from }) => {
      const named = (byName.get(name) ?? [])
        .filter((file) => file !== source && familyOf(file) === familyOf(source))
        .filter(
          (file) => from === undefined || [dirname(file), dirname(dirname(file))].some((one) => basename(one) === from),
        );
      // `#include "../lib/grid.h"` and `import lib.grid` may mean another file than the nearest of that name.
      const words = new Set(named.length > 1 ? wordsOf(textOf(source) ?? '') : []);
      const inNamedFolder = named.filter((file) => wordsOf(basename(dirname(file))).every((word) => words.has(word)));
      return [...nearest(source, named, (file) => file), ...inNamedFolder];
    });
  return (source) => {
    const found = new Set([source]);
    for (const file of found) for (const imported of direct(file)) found.add(imported);
    return [...found];
  };
}
