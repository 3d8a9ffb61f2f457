import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedBuild } from '../build-cache.ts';
import type { Language } from '../language.ts';
import { compileError, findTool, runTool } from '../tool.ts';
import { mainClassIn, publicClassOf } from './find-classes.ts';

const RUNNER_FILES = ['WarmRunner.java', 'ExitRedirect.java'];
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

export const java: Language = {
  name: 'Java',
  extensions: ['.java'],
  allowedTime: (base) => 2 * base + 1000,
  async build(source, scope) {
    const install = 'a JDK (apt install default-jdk, or brew install openjdk)';
    const [javac, jvm] = await Promise.all(
      ['javac', 'java'].map((name) => findTool(scope, { names: [name], ask: ['-version'], install })),
    );
    const compile = (files: Record<string, string>): Promise<string> =>
      cachedBuild(scope, [javac, JAVAC_FLAGS, files], async (cwd) => {
        const names = Object.keys(files);
        for (const name of names) writeFileSync(join(cwd, name), files[name]);
        mkdirSync(join(cwd, 'classes'), { recursive: true });
        const command = [...javac.command, ...JAVAC_FLAGS, '-d', 'classes', ...names];
        const { ok, said } = await runTool(scope, command, { cwd, env: ENV });
        if (!ok) throw compileError(source, said.replaceAll(names[0], source.path));
      }).then((folder) => join(folder, 'classes'));

    const name = publicClassOf(source.text) ?? 'Main';
    const runnerFiles = RUNNER_FILES.map((file) => [file, readFileSync(new URL(file, import.meta.url), 'utf8')]);
    const [classes, runner] = await Promise.all([
      compile({ [`${name}.java`]: source.text }),
      compile(Object.fromEntries(runnerFiles)).catch(() => undefined),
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
