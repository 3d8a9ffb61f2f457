import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GridproofError } from '../../../model/error.ts';
import type { Scope } from '../../process/scope.ts';
import type { Language, Launch, SourceFile } from '../language.ts';
import type { Tool } from '../tool.ts';
import { compileProgram, fileNameFor } from './compile.ts';
import { debugInJdb } from './debug.ts';
import { mainClassIn, packageOf } from './find-classes.ts';
import { compileOwn, compileRunner, findJavac, findJvm, JVM_ALLOWANCES, launchInJvm } from './jvm.ts';

/** A class file's major version is its Java release plus this. */
const CLASS_VERSION_OFFSET = 44;

/** A runtime that is older than the compiler refuses every class, which would look like the program's crash. */
function checkRuntime(jvm: Tool, classFile: string): void {
  const needed = readFileSync(classFile).readUInt16BE(6) - CLASS_VERSION_OFFSET;
  const release = Number(/version "(?:1\.)?(\d+)/.exec(jvm.said)?.[1] ?? needed);
  if (release >= needed) return;
  throw new GridproofError(
    `the JDK does not match its runtime: javac compiles for Java ${needed}, but java is version ${release}. ` +
      'Put the bin folder of one JDK first in PATH',
  );
}

/** A class of gridproof's own whose `main` runs in place of the source's. */
interface Caller {
  readonly file: URL;
  readonly main: string;
}

export async function buildJava(source: SourceFile, scope: Scope, caller?: Caller): Promise<Launch> {
  const [javac, jvm] = await Promise.all([findJavac(scope), findJvm(scope)]);
  const [{ folder: classes, dependencies }, runner, callerClasses] = await Promise.all([
    compileProgram(scope, javac, source),
    compileRunner(scope, javac, source).catch(() => undefined),
    caller && compileOwn(scope, javac, source, [caller.file]),
  ]);
  const main = caller?.main ?? mainClassIn(classes, source, dependencies.length > 0);
  checkRuntime(jvm, join(callerClasses ?? classes, `${main.replaceAll('.', '/')}.class`));
  const libraries = callerClasses ? [callerClasses] : [];
  return launchInJvm(jvm, runner, { source, fileName: fileNameFor(source), classes, main, libraries, dependencies });
}

export const java: Language = {
  name: 'Java',
  extensions: ['.java'],
  ...JVM_ALLOWANCES,
  build: (source, scope) => buildJava(source, scope),
  debug: (job) => debugInJdb(job, packageOf(job.source.text), fileNameFor(job.source)),
};
