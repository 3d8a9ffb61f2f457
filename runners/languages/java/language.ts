import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { cachedBuild } from '../../build-cache.ts';
import type { Language, SourceFile } from '../../language.ts';
import { compileError, findTool, runTool } from '../../tool.ts';

const RUNNER = new URL('./WarmRunner.java', import.meta.url);
const JUDGE_FLAGS = ['-Xss512m', '-XX:+UseSerialGC', '-Dfile.encoding=UTF-8', '-DONLINE_JUDGE=1', '-DBOJ=1'];
// The first heap would grow with the machine's memory, and a killed JVM would leave its counters in /tmp.
const OWN_FLAGS = ['-Xms256m', '-XX:-UsePerfData'];
const JAVAC_FLAGS = [
  '-J-XX:TieredStopAtLevel=1',
  '-J-XX:+UseSerialGC',
  '-J-XX:-UsePerfData',
  '-encoding',
  'UTF-8',
  '-nowarn',
];
/** Class files are named after their classes, which may be Korean. */
const ENV = { LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' };
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** javac wants a public class in a file of its own name. */
function publicClassOf(text: string): string | undefined {
  let depth = 0;
  let topLevel = '';
  for (const piece of text.replace(COMMENT_OR_LITERAL, ' ').split(/([{}])/)) {
    if (piece === '{' || piece === '}') depth += piece === '{' ? 1 : -1;
    else if (depth === 0) topLevel += ` ${piece}`;
  }
  return /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u.exec(topLevel)?.[1];
}

/** The class with a `main`, by its constants. Of several, the judge's `Main` or the public one. */
function mainClassIn(classes: string, source: SourceFile, preferred: string): string {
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

export const java: Language = {
  name: 'Java',
  extensions: ['.java'],
  allowedTime: (base) => 2 * base + 1000,
  async build(source, scope) {
    const install = 'a JDK (apt install default-jdk, or brew install openjdk)';
    const [javac, jvm] = await Promise.all(
      ['javac', 'java'].map((name) => findTool(scope, { names: [name], ask: ['-version'], install })),
    );
    const compile = (name: string, text: string): Promise<string> =>
      cachedBuild(scope, [javac, JAVAC_FLAGS, text], async (cwd) => {
        writeFileSync(join(cwd, `${name}.java`), text);
        mkdirSync(join(cwd, 'classes'), { recursive: true });
        const { ok, said } = await runTool(scope, [...javac.command, ...JAVAC_FLAGS, '-d', 'classes', `${name}.java`], {
          cwd,
          env: ENV,
        });
        if (!ok) throw compileError(source, said.replaceAll(`${name}.java`, source.path));
      }).then((folder) => join(folder, 'classes'));

    const name = publicClassOf(source.text) ?? 'Main';
    const [classes, runner] = await Promise.all([
      compile(name, source.text),
      compile('WarmRunner', readFileSync(RUNNER, 'utf8')).catch(() => undefined),
    ]);
    const main = mainClassIn(classes, source, name);
    const start = [...jvm.command, ...JUDGE_FLAGS, ...OWN_FLAGS, '-cp'];
    const launch = { command: [...start, classes, main], env: ENV };
    if (!runner) return { ...launch, whyNotWarm: 'the warm runner needs Java 11 or later' };
    // The runner's own standard input carries its requests.
    if (/FileDescriptor\.in|\/dev\/stdin/.test(source.text))
      return { ...launch, whyNotWarm: 'it reads past System.in' };
    return { ...launch, warm: { command: [...start, runner, 'gridproof.WarmRunner', classes, main], requests: 0 } };
  },
};
