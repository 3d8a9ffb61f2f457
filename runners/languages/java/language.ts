import { readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { GridproofError } from '../../../model/error.ts';
import type { Scope } from '../../process/scope.ts';
import type { Language, Launch, SourceFile } from '../language.ts';
import { findTool, type Tool } from '../tool.ts';
import { compileAlone, compileProgram, ENV, fileNameFor } from './compile.ts';
import { debugJava } from './debug.ts';
import { mainClassIn } from './find-classes.ts';

const RUNNER_FILES = ['WarmRunner.java', 'ExitRedirect.java', 'Meter.java'];
const JUDGE_FLAGS = ['-Xss512m', '-XX:+UseSerialGC', '-Dfile.encoding=UTF-8', '-DONLINE_JUDGE=1', '-DBOJ=1'];
// The first heap would grow with the machine's memory, and a killed JVM would leave its counters in /tmp.
const FIRST_HEAP = '-Xms256m';
const OWN_FLAGS = [FIRST_HEAP, '-XX:-UsePerfData'];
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

const readFiles = (files: readonly URL[]): Record<string, string> =>
  Object.fromEntries(files.map((file) => [basename(file.pathname), readFileSync(file, 'utf8')]));

export async function buildJava(source: SourceFile, scope: Scope, caller?: Caller): Promise<Launch> {
  const install = 'a JDK (apt install default-jdk, or brew install openjdk)';
  const [javac, jvm] = await Promise.all([
    findTool(scope, { names: ['javac'], ask: ['-version'], install }),
    // With the flags, a JVM that cannot start under them fails here, and not as the program.
    findTool(scope, { names: ['java'], ask: [...JUDGE_FLAGS, ...OWN_FLAGS, '-version'], install }),
  ]);
  const runnerFiles = readFiles(RUNNER_FILES.map((file) => new URL(file, import.meta.url)));
  const [{ folder: classes, dependencies }, runner, callerClasses] = await Promise.all([
    compileProgram(scope, javac, source),
    compileAlone(scope, javac, source, runnerFiles).catch(() => undefined),
    caller && compileAlone(scope, javac, source, readFiles([caller.file])),
  ]);
  const main = caller?.main ?? mainClassIn(classes, source, dependencies.length > 0);
  checkRuntime(jvm, join(callerClasses ?? classes, `${main.replaceAll('.', '/')}.class`));
  const start = (folder: string): string[] => {
    const classPath = callerClasses ? folder + delimiter + callerClasses : folder;
    return [...jvm.command, ...JUDGE_FLAGS, ...OWN_FLAGS, '-cp', classPath];
  };
  const command = [...start(classes), main];
  const withHeap = (megabytes: number): string[] => command.with(command.indexOf(FIRST_HEAP), `-Xmx${megabytes}m`);
  const cleanTrace = (errors: string): string =>
    errors.replaceAll(`(${fileNameFor(source)}:`, () => `(${source.name}:`);
  const launch = { command, withHeap, cleanTrace, entry: `${main}.main`, env: ENV, dependencies, startUpTime: 600 };
  if (!runner) return { ...launch, whyNotWarm: 'the warm runner needs Java 11 or later' };
  // The runner's own standard input carries its requests.
  const texts = [source.text, ...dependencies.map((file) => readFileSync(file, 'latin1'))];
  if (texts.some((text) => /FileDescriptor\.in|\/dev\/stdin/.test(text)))
    return { ...launch, whyNotWarm: 'it reads past System.in' };
  return { ...launch, warm: { command: [...start(runner), 'gridproof.WarmRunner', classes, main], requests: 0 } };
}

export const java: Language = {
  name: 'Java',
  extensions: ['.java'],
  allowedTime: (base) => 2 * base + 1000,
  allowedMemory: (base) => 2 * base + 16,
  build: (source, scope) => buildJava(source, scope),
  debug: debugJava,
};
