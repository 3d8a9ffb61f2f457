/** Compiles a Java program: alone, as a judge does, or else with the classes that it needs from the files near it. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { Scope } from '../../process/scope.ts';
import { attempt } from '../../process/usage.ts';
import { cachedBuild, newBuildFolder } from '../build-cache.ts';
import type { SourceFile } from '../language.ts';
import { readSource } from '../source-file.ts';
import { CompileError, compileError, runTool, type Tool } from '../tool.ts';
import { declaredClasses, packageOf, publicClassOf } from './find-classes.ts';

/** For the JVM of a compiler, which runs only briefly. */
export const QUICK_START = ['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '-J-XX:-UsePerfData'];
const FLAGS = [
  ...QUICK_START,
  '-J-Duser.language=en',
  '-encoding',
  'UTF-8',
  '-nowarn',
  // The names of local variables serve the debugger, and the message of a NullPointerException.
  '-g',
  '-d',
  'classes',
  // The program runs without the user's CLASSPATH, so it must not be compiled against that.
  '-cp',
  'classes',
];
/** Class files are named after their classes, which may be Korean. */
export const ENV = { LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' };

/** How `-verbose` names each source that javac reads. A file on the source path is written `folder:name`. */
const PARSED = /^\[parsing started \w+\[(.*)\]\]$/gm;
const MISSING_CLASS = /symbol: +(?:class|variable) (\S+)|package ([^\s.]+) does not exist/g;
const MAY_NEED_SOURCE_PATH = /cannot find symbol|does not exist/;

export interface Classes {
  readonly folder: string;
  /** The user's other source files that went into them. */
  readonly dependencies: readonly string[];
}

export const fileNameFor = ({ text }: SourceFile): string => `${publicClassOf(text) ?? 'Main'}.java`;
const trySource = (path: string): SourceFile | undefined => attempt(() => readSource(path), undefined);

/** The folder of classes for some texts, by their file names. Messages call the first one `source`. */
export async function compileAlone(
  scope: Scope,
  javac: Tool,
  source: SourceFile,
  files: Readonly<Record<string, string>>,
): Promise<string> {
  const folder = await cachedBuild(scope, [javac, FLAGS, files], async (cwd) => {
    const names = Object.keys(files);
    for (const name of names) writeFileSync(join(cwd, name), files[name]);
    mkdirSync(join(cwd, 'classes'));
    const { ok, said } = await runTool(scope, [...javac.command, ...FLAGS, ...names], { cwd, env: ENV });
    if (!ok) throw compileError(source, said.replaceAll(names[0], source.path));
  });
  return join(folder, 'classes');
}

/** The folder in which the packages begin: above the source's own package, if its folders are named after that. */
function packageRoot(source: SourceFile): string {
  const home = dirname(resolve(source.path));
  const ending = sep + packageOf(source.text).replaceAll('.', sep);
  return ending !== sep && home.endsWith(ending) ? home.slice(0, -ending.length) || sep : home;
}

/** The files beside a source that hold the given classes: those named after one, or else those that declare one. */
function siblingsHolding(names: readonly string[], source: SourceFile): SourceFile[] {
  const home = dirname(resolve(source.path));
  const own = declaredClasses(source.text);
  const siblings = (names.length > 0 ? readdirSync(home) : [])
    .filter((name) => name.endsWith('.java') && name !== source.name)
    .flatMap((name) => trySource(join(home, name)) ?? [])
    .filter(({ text }) => packageOf(text) === packageOf(source.text))
    .map((file) => ({ file, classes: declaredClasses(file.text) }))
    // A file with its own `Main` beside this one's is another solution.
    .filter(({ classes }) => !classes.some((name) => own.includes(name)));
  return names.flatMap((name) => {
    const named = siblings.filter(({ file }) => file.name === `${name}.java`);
    const holding = named.length > 0 ? named : siblings.filter(({ classes }) => classes.includes(name));
    // Where several files have a class of that name, a guess might check the wrong one.
    return holding.length === 1 ? [holding[0].file] : [];
  });
}

/** One run of javac. */
interface Round {
  /** The folder of classes, if it succeeded. */
  readonly classes?: string;
  readonly message: string;
  /** The files that it took from the source path. */
  readonly found: readonly string[];
}

/** Compiles decoded copies of some sources. With `root`, javac may look for more in the packages below that. */
async function compileTogether(
  scope: Scope,
  javac: Tool,
  sources: readonly SourceFile[],
  root?: string,
): Promise<Round> {
  const cwd = newBuildFolder(scope);
  const classes = join(cwd, 'classes');
  mkdirSync(classes);
  const copies = sources.map((file, index) => {
    const copy = join(cwd, String(index), fileNameFor(file));
    mkdirSync(dirname(copy));
    writeFileSync(copy, file.text);
    return copy;
  });
  const search = root === undefined ? [] : ['-verbose', '-sourcepath', root];
  const { ok, said } = await runTool(scope, [...javac.command, ...FLAGS, ...search, ...copies], { cwd, env: ENV });
  const found = [...said.matchAll(PARSED)]
    .map(([, path]) => resolve(path.replace(`${root}:`, `${root}${sep}`)))
    .filter((path) => !copies.includes(path));
  let message = said.replace(/^\[.*\]\n/gm, '');
  for (const [index, copy] of copies.entries()) message = message.replaceAll(copy, sources[index].path);
  return { classes: ok ? classes : undefined, message, found };
}

/**
 * Adds the files of the classes that javac misses, round by round. The source path, on which it finds other packages,
 * comes last: there someone's `Queue.java` would hide the library's class. The result is not cached, since any new
 * file nearby could change it.
 */
async function compileWithNeighbours(
  scope: Scope,
  javac: Tool,
  source: SourceFile,
  alone: CompileError,
): Promise<Classes> {
  const added = new Map<string, SourceFile>();
  let root: string | undefined;
  let round: Round = { message: alone.message, found: [] };
  const dependencies = (): string[] => [...new Set([...added.keys(), ...round.found])];
  while (round.classes === undefined) {
    const missing = [...round.message.matchAll(MISSING_CLASS)].map((match) => match[1] ?? match[2]);
    const undecoded = round.found
      .flatMap((path) => trySource(path) ?? [])
      .filter((file) => file.text !== String(file.bytes));
    const more = [...undecoded, ...siblingsHolding(missing, source)].filter(({ path }) => !added.has(path));
    for (const file of more) added.set(file.path, file);
    if (more.length === 0 && (root !== undefined || !MAY_NEED_SOURCE_PATH.test(round.message))) {
      if (root === undefined && added.size === 0) throw alone;
      const awaited = missing.map((name) => resolve(dirname(source.path), `${name}.java`));
      throw compileError(source, round.message, undefined, [...dependencies(), ...awaited]);
    }
    if (more.length === 0) root = packageRoot(source);
    round = await compileTogether(scope, javac, [source, ...added.values()], root);
  }
  return { folder: round.classes, dependencies: dependencies() };
}

/** A program that compiles alone never sees its neighbours. */
export async function compileProgram(scope: Scope, javac: Tool, source: SourceFile): Promise<Classes> {
  try {
    const folder = await compileAlone(scope, javac, source, { [fileNameFor(source)]: source.text });
    return { folder, dependencies: [] };
  } catch (thrown) {
    if (!(thrown instanceof CompileError)) throw thrown;
    return compileWithNeighbours(scope, javac, source, thrown);
  }
}
