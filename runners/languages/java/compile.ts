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

const FLAGS = [
  '-J-XX:TieredStopAtLevel=1',
  '-J-XX:+UseSerialGC',
  '-J-XX:-UsePerfData',
  '-J-Duser.language=en',
  '-encoding',
  'UTF-8',
  '-nowarn',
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

export interface Classes {
  readonly folder: string;
  /** The user's other source files that went into them. */
  readonly dependencies: readonly string[];
}

const fileNameFor = ({ text }: SourceFile): string => `${publicClassOf(text) ?? 'Main'}.java`;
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

/** The files beside a source that declare the given classes. javac looks only for a file with a class's own name. */
function siblingsDeclaring(names: readonly string[], source: SourceFile): SourceFile[] {
  const home = dirname(resolve(source.path));
  const siblings = (names.length > 0 ? readdirSync(home) : [])
    .filter((name) => name.endsWith('.java') && name !== source.name)
    .flatMap((name) => trySource(join(home, name)) ?? [])
    .filter(({ text }) => packageOf(text) === packageOf(source.text));
  return names.flatMap((name) => {
    const declaring = siblings.filter(({ text }) => declaredClasses(text).includes(name));
    // Where several solutions each have a class of that name, a guess might check the wrong one.
    return declaring.length === 1 ? declaring : declaring.filter((file) => file.name === `${name}.java`);
  });
}

/**
 * javac finds most classes by itself, on the source path. Those that it cannot find or decode are handed to it as
 * copies in another round. The result is not cached, since any new file nearby could change it.
 */
async function compileWithNeighbours(scope: Scope, javac: Tool, source: SourceFile): Promise<Classes> {
  const root = packageRoot(source);
  const given = new Map([[resolve(source.path), source]]);
  while (true) {
    const cwd = newBuildFolder(scope);
    mkdirSync(join(cwd, 'classes'));
    const copies = [...given.values()].map((file, index) => {
      const copy = join(cwd, String(index), fileNameFor(file));
      mkdirSync(dirname(copy));
      writeFileSync(copy, file.text);
      return { copy, path: file.path };
    });
    const command = [...javac.command, ...FLAGS, '-verbose', '-sourcepath', root, ...copies.map(({ copy }) => copy)];
    const { ok, said } = await runTool(scope, command, { cwd, env: ENV });
    const found = [...said.matchAll(PARSED)]
      .map(([, path]) => resolve(path.replace(`${root}:`, root + sep)))
      .filter((path) => !path.startsWith(cwd + sep));
    const dependencies = [...new Set([...given.keys(), ...found])].slice(1);
    if (ok) return { folder: join(cwd, 'classes'), dependencies };

    const missing = [...said.matchAll(MISSING_CLASS)].map((match) => match[1] ?? match[2]);
    const undecoded = found.flatMap((path) => trySource(path) ?? []).filter((file) => file.text !== String(file.bytes));
    const more = [...undecoded, ...siblingsDeclaring(missing, source)].filter(({ path }) => !given.has(path));
    for (const file of more) given.set(file.path, file);
    if (more.length > 0) continue;

    let message = said.replace(/^\[.*\]\n/gm, '');
    for (const { copy, path } of copies) message = message.replaceAll(copy, path);
    const awaited = missing.map((name) => resolve(dirname(source.path), `${name}.java`));
    throw compileError(source, message, undefined, [...dependencies, ...awaited]);
  }
}

/** A program that compiles alone never sees its neighbours, so someone's `Queue.java` cannot hide the library's. */
export async function compileProgram(scope: Scope, javac: Tool, source: SourceFile): Promise<Classes> {
  try {
    const folder = await compileAlone(scope, javac, source, { [fileNameFor(source)]: source.text });
    return { folder, dependencies: [] };
  } catch (thrown) {
    if (!(thrown instanceof CompileError)) throw thrown;
    return compileWithNeighbours(scope, javac, source);
  }
}
