import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { SourceFile } from '../language.ts';
import { compileError } from '../tool.ts';

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** javac wants a public class in a file of its own name. */
export function publicClassOf(text: string): string | undefined {
  let depth = 0;
  let topLevel = '';
  for (const piece of text.replace(COMMENT_OR_LITERAL, ' ').split(/([{}])/)) {
    if (piece === '{' || piece === '}') depth += piece === '{' ? 1 : -1;
    else if (depth === 0) topLevel += ` ${piece}`;
  }
  return /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u.exec(topLevel)?.[1];
}

/** The class with a `main`, by its constants. Of several, the judge's `Main` or the public one. */
export function mainClassIn(classes: string, source: SourceFile, preferred: string): string {
  const names = readdirSync(classes, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.class'))
    .filter((file) => {
      const bytes = readFileSync(join(classes, file));
      return bytes.includes('\x01\x00\x04main') && bytes.includes('([Ljava/lang/String;)V');
    })
    .map((file) => file.slice(0, -'.class'.length))
    .sort((a, b) => a.length - b.length);
  const named = (wanted: string): string | undefined => names.find((name) => basename(name) === wanted);
  const main = named('Main') ?? named(preferred) ?? names[0];
  if (!main) throw compileError(source, 'no class has `public static void main(String[] args)`');
  return main.replaceAll(sep, '.');
}
