/** How sources are turned into what Node or the warm runner can run. gridproof and the program's loader both use this. */
import { compileFunction } from 'node:vm';
import type { TransformOptions } from 'esbuild';

/** The options of tsc that change what a program does. */
export interface TypeScriptOptions {
  readonly useDefineForClassFields: boolean;
  readonly alwaysStrict: boolean;
  readonly experimentalDecorators?: boolean;
  readonly verbatimModuleSyntax?: boolean;
}

export const COMMON_JS_NAMES = ['exports', 'require', 'module', '__filename', '__dirname'];
const HAS_IMPORT_OR_EXPORT = /(^|[;}])\s*(import(\s+[\w$]|\s*[{*"'])|export\s*[\s{*=])/m;
const BASICS = { target: `node${process.versions.node}`, charset: 'utf8' } as const;

/** What must stay at the start of a file. */
export const FIRST_WORDS = /^(?:#!.*\r?\n)?(?:(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(["'])use strict\1)?/;

export const withoutShebang = (text: string): string => text.replace(/^\ufeff?#!.*/, '');

export function isCommonJs(text: string): boolean {
  try {
    compileFunction(withoutShebang(text), COMMON_JS_NAMES);
    return true;
  } catch {
    return false;
  }
}

export function fromTypeScript(
  path: string,
  text: string,
  format: 'cjs' | 'esm',
  options: TypeScriptOptions | undefined,
): TransformOptions {
  // tsc makes every module strict, while esbuild does so only on request.
  const alwaysStrict = options?.alwaysStrict || HAS_IMPORT_OR_EXPORT.test(text);
  const tsconfigRaw = { compilerOptions: { ...options, alwaysStrict } };
  return { ...BASICS, loader: 'ts', format, sourcefile: path, sourcemap: 'inline', tsconfigRaw };
}

/** Makes CommonJS of an ES module for the warm runner. It stays strict, and has none of CommonJS's own names. */
export const FROM_ES_MODULE: TransformOptions = {
  ...BASICS,
  loader: 'js',
  format: 'cjs',
  banner: '"use strict";',
  define: { this: 'undefined', ...Object.fromEntries(COMMON_JS_NAMES.map((name) => [name, `${name}$notDefined`])) },
};

/** esbuild takes `module` and `exports` for its own in a file without an export, so each file is given one. */
export const withExport = (text: string): string => `${text}\nexport {};`;

/** What in a text would behave differently in a `vm` context, with no way to notice that when it happens. */
export function findUnfaithfulSyntax(text: string): string | undefined {
  if (/(?<![.\w$])import\s*\(/.test(text)) return 'import()';
  // The copies that structuredClone makes belong to the runner, and so lack what a program adds to its own classes.
  if (text.includes('structuredClone') && /\binstanceof\b|\b(Array|Object|Map|Set)\.prototype\.\w+\s*=[^=]/.test(text))
    return 'structuredClone together with instanceof or a changed prototype';
  // Node's buffers, errors and promises come from outside the context, so they are no instances of its classes.
  return /\binstanceof\s+(Uint8Array|ArrayBuffer|(Type)?Error|Promise)\b/.exec(text)?.[0].replace(/\s+/, ' ');
}
