/** Works out the options with which tsc would compile a file. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { GridproofError, messageOf } from '../../../model/error.ts';
import type { TypeScriptOptions } from '../javascript/transform.ts';

interface CompilerOptions extends Partial<TypeScriptOptions> {
  readonly target?: string;
  readonly module?: string;
  readonly strict?: boolean;
}

export interface Project {
  /** The tsconfig.json that applies, and those that it extends. */
  readonly files: readonly string[];
  readonly compilerOptions: CompilerOptions;
  /** The major version of the TypeScript in the user's node_modules, if there is one. */
  readonly version: number | undefined;
}

const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*")|\/\/.*|\/\*[\s\S]*?\*\//g;
const STRING_OR_LAST_COMMA = /("(?:\\.|[^"\\])*")|,(?=\s*[}\]])/g;
const TARGET_BEFORE_CLASS_FIELDS = /^es(3|5|6|201\d|202[01])$/i;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function findAbove(path: string, name: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return isFile(join(folder, name)) ? join(folder, name) : findAbove(folder, name);
}

/** Reads JSON as tsc does: with comments, and with commas before closing brackets. */
function readJson<T>(path: string): Partial<T> {
  try {
    const text = readFileSync(path, 'utf8').replace(STRING_OR_COMMENT, '$1').replace(STRING_OR_LAST_COMMA, '$1');
    return JSON.parse(text.trim() || '{}') ?? {};
  } catch (thrown) {
    throw new GridproofError(`cannot read ${path}: ${messageOf(thrown)}`);
  }
}

function findBase(request: string, config: string): string {
  const isPath = isAbsolute(request) || request.startsWith('.');
  for (const candidate of [request, `${request}.json`, `${request}/tsconfig.json`]) {
    try {
      const path = isPath ? resolve(dirname(config), candidate) : createRequire(config).resolve(candidate);
      if (isFile(path) && (isPath || path.endsWith('.json'))) return path;
    } catch {
      // The package has no such file, so the next spelling is tried.
    }
  }
  throw new GridproofError(`${config} extends ${request}, which was not found`);
}

function readConfig(path: string, extending: readonly string[]): Omit<Project, 'version'> {
  if (extending.includes(path)) throw new GridproofError(`${path} extends itself`);
  const config = readJson<{ extends: string | string[]; compilerOptions: CompilerOptions }>(path);
  const bases = [config.extends ?? []].flat().map((base) => readConfig(findBase(base, path), [...extending, path]));
  return {
    files: [path, ...bases.flatMap(({ files }) => files)],
    compilerOptions: Object.assign({}, ...bases.map((base) => base.compilerOptions), config.compilerOptions),
  };
}

/** The nearest tsconfig.json and the nearest TypeScript, in the source's folder or above it. */
export function findProject(source: string): Project {
  const config = findAbove(resolve(source), 'tsconfig.json');
  const installed = findAbove(resolve(source), 'node_modules/typescript/package.json');
  const version = installed && Number.parseInt(readJson<{ version: string }>(installed).version ?? '', 10);
  return { ...(config ? readConfig(config, []) : { files: [], compilerOptions: {} }), version: version || undefined };
}

/** Fills in the defaults of a version of tsc. Version 6 changed them: it is always strict, and has a modern target. */
export function withDefaults(options: CompilerOptions, version: number): TypeScriptOptions {
  const target = options.target ?? (version >= 6 || /^node(\d+|next)$/i.test(options.module ?? '') ? 'esnext' : 'es5');
  return {
    useDefineForClassFields: options.useDefineForClassFields ?? !TARGET_BEFORE_CLASS_FIELDS.test(target),
    alwaysStrict: options.alwaysStrict ?? (version >= 6 || options.strict === true),
    experimentalDecorators: options.experimentalDecorators,
    verbatimModuleSyntax: options.verbatimModuleSyntax,
  };
}
