/** Which headers a compiler reads, and which of them are the user's. */
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve, sep } from 'node:path';
import type { Scope } from '../../process/scope.ts';
import { locate } from '../source-file.ts';
import { runTool } from '../tool.ts';

const HEADER_PATHS = ['CPATH', 'C_INCLUDE_PATH', 'CPLUS_INCLUDE_PATH'];
const OTHER_PATHS = ['LIBRARY_PATH', 'COMPILER_PATH'];
const OTHER_SETTINGS = ['GCC_EXEC_PREFIX', 'SDKROOT'];
/** These make a build depend on the clock, or on a file that the compiler does not list. */
const UNLISTED_INPUT = /__has_include|__DATE__|__TIME__|__TIMESTAMP__|\.incbin/;

/** An empty part of such a list means the current folder. */
const foldersIn = (variable: string): string[] =>
  process.env[variable] ? process.env[variable].split(delimiter).map((folder) => resolve(folder)) : [];

/** The folders that the user's environment adds to the search for headers. */
export const addedFolders = (): string[] => HEADER_PATHS.flatMap(foldersIn);

/** The variables that steer the compiler. Their folders are made absolute, since it runs in another folder. */
export function compilerEnvironment(): Record<string, string> {
  const paths = [...HEADER_PATHS, ...OTHER_PATHS].map((name) => [name, foldersIn(name).join(delimiter)]);
  const settings = OTHER_SETTINGS.map((name) => [name, process.env[name]]);
  return Object.fromEntries([...paths, ...settings].filter(([, value]) => value));
}

/** The folders in which the compiler looks of its own accord. `input` names an empty program in `cwd`. */
export async function findSystemFolders(
  scope: Scope,
  compiler: readonly string[],
  input: readonly string[],
  cwd: string,
): Promise<string[]> {
  const env = { LC_ALL: 'C', ...Object.fromEntries(HEADER_PATHS.map((name) => [name, ''])) };
  const { said } = await runTool(scope, [...compiler, '-E', '-v', ...input, '-o', '/dev/null'], { cwd, env });
  const list = /<\.\.\.> search starts here:\n([\s\S]*?)End of search list/.exec(said)?.[1] ?? '/usr/include';
  return (
    list
      .split('\n')
      .map((line) => line.trim().replace(' (framework directory)', ''))
      // A folder that CC itself names, as in "gcc -I/home/me/lib", is the user's.
      .filter((folder) => folder !== '' && !compiler.some((word) => word.endsWith(folder)))
      .map((folder) => locate(folder))
  );
}

/** The files in the rule for make that `-M` and `-MD` write, as the compiler spelled them. */
export function readMakeRule(path: string): string[] | undefined {
  if (!existsSync(path)) return undefined;
  const rule = readFileSync(path, 'utf8').replaceAll('\\\n', ' ');
  const words = rule.slice(rule.indexOf(': ') + 1).match(/(?:\\[ \t#]|\S)+/g) ?? [];
  return words.map((word) => word.replace(/\\([ \t#])/g, '$1').replaceAll('$$', '$'));
}

export const isBelow = (file: string, folders: readonly string[]): boolean =>
  folders.some((folder) => file.startsWith(join(folder, sep)));

export const hasUnlistedInput = (text: string): boolean => UNLISTED_INPUT.test(text);
