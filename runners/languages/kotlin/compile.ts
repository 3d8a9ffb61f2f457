import { copyFileSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GridproofError } from '../../../model/error.ts';
import { cut } from '../../../model/wording.ts';
import type { Scope } from '../../process/scope.ts';
import { cachedBuild } from '../build-cache.ts';
import { ENV, QUICK_START } from '../java/compile.ts';
import type { SourceFile } from '../language.ts';
import { compileError, runTool } from '../tool.ts';

/** The judge's name for every source. A class is named after its file, and not every file's name would do. */
export const FILE_NAME = 'Main.kt';

const INSTALL = 'install the Kotlin compiler (brew install kotlin, or sdk install kotlin)';
/** `-verbose` makes it name its home, where the standard library lies. Its command is often only a wrapper. */
const FLAGS = [...QUICK_START, '-nowarn', '-no-reflect', '-verbose', '-d', 'classes'];
const HOME = /^logging: using Kotlin home directory:? (.+)$/im;
/** Before Kotlin 1.8, the standard library came in three parts. */
const LIBRARY = /^kotlin-stdlib(-jdk\d)?\.jar$/;

interface Kotlinc {
  readonly path: string;
  /** It takes seconds to tell its version, so the place and the time of its file stand for that. */
  readonly version: readonly [string, number];
}

export async function findKotlinc(scope: Scope): Promise<Kotlinc> {
  const { ok, said } = await runTool(scope, ['/bin/sh', '-c', 'command -v kotlinc']);
  if (!ok) throw new GridproofError(`kotlinc was not found: ${INSTALL}`);
  const path = resolve(said.trim());
  return { path, version: [realpathSync(path), statSync(path).ctimeMs] };
}

/** The folder of the program's classes, and the files of the library that they were compiled against. */
export async function compileKotlin(
  scope: Scope,
  kotlinc: Kotlinc,
  source: SourceFile,
): Promise<{ classes: string; libraries: string[] }> {
  const folder = await cachedBuild(scope, [kotlinc.version, FLAGS, source.text], async (cwd) => {
    writeFileSync(join(cwd, FILE_NAME), source.text);
    mkdirSync(join(cwd, 'classes'));
    const { ok, said } = await runTool(scope, [kotlinc.path, ...FLAGS, FILE_NAME], { cwd, env: ENV });
    const message = said.replace(/^logging: .*\n/gm, '');
    const firstError = message.search(/^Main\.kt:\d+/m);
    if (!ok && firstError >= 0)
      throw compileError(
        source,
        message.slice(firstError).replace(/^Main\.kt(?=:\d)/gm, () => source.path),
      );
    const home = HOME.exec(said)?.[1];
    if (!ok || !home) throw new GridproofError(`kotlinc does not work: ${INSTALL}\n${cut(message.trim(), 500)}`);
    for (const name of readdirSync(join(home, 'lib'))) {
      if (LIBRARY.test(name)) copyFileSync(join(home, 'lib', name), join(cwd, name));
    }
  });
  const libraries = readdirSync(folder).filter((name) => LIBRARY.test(name));
  return { classes: join(folder, 'classes'), libraries: libraries.map((name) => join(folder, name)) };
}
