import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { SourceFile } from '../language.ts';
import { compileError } from '../tool.ts';

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** A source without its comments, its literals and the bodies of its classes. */
function topLevelOf(text: string): string {
  let depth = 0;
  let topLevel = '';
  for (const piece of text.replace(COMMENT_OR_LITERAL, ' ').split(/([{}])/)) {
    if (piece === '{' || piece === '}') depth += piece === '{' ? 1 : -1;
    else if (depth === 0) topLevel += ` ${piece}`;
  }
  return topLevel;
}

/** javac wants a public class in a file of its own name. */
export function publicClassOf(text: string): string | undefined {
  return /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u.exec(topLevelOf(text))?.[1];
}

export function declaredClasses(text: string): string[] {
  return [...topLevelOf(text).matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu)].map(
    ([, name]) => name,
  );
}

/** Empty for the default package. */
export const packageOf = (text: string): string => /\bpackage\s+([^\s;]+)\s*;/.exec(topLevelOf(text))?.[1] ?? '';

/** The classes in a folder that have a `main`, by their constants. They are paths without an ending, the shortest first. */
export function classesWithMain(classes: string): string[] {
  return readdirSync(classes, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.class'))
    .filter((file) => {
      const bytes = readFileSync(join(classes, file));
      return bytes.includes('\x01\x00\x04main') && bytes.includes('([Ljava/lang/String;)V');
    })
    .map((file) => file.slice(0, -'.class'.length))
    .sort((a, b) => a.length - b.length);
}

/** The source's own class with a `main`. Of several, the judge's `Main` or the public one. */
export function mainClassIn(classes: string, source: SourceFile, hasNeighbours: boolean): string {
  const preferred = publicClassOf(source.text) ?? 'Main';
  const own = declaredClasses(source.text).map((name) => join(...packageOf(source.text).split('.'), name));
  // A neighbour that lends a class may be a program too.
  const isOwn = (found: string): boolean => own.some((name) => found === name || found.startsWith(`${name}$`));
  const names = classesWithMain(classes).filter((found) => !hasNeighbours || isOwn(found));
  const named = (wanted: string): string | undefined => names.find((name) => basename(name) === wanted);
  const main = named('Main') ?? named(preferred) ?? names[0];
  if (!main) throw compileError(source, 'no class has `public static void main(String[] args)`');
  return main.replaceAll(sep, '.');
}
