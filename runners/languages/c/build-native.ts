import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Scope } from '../../process/scope.ts';
import { cachedBuild } from '../build-cache.ts';
import type { Launch, SourceFile } from '../language.ts';
import { compileError, runTool } from '../tool.ts';
import { memoryErrorIn } from './sanitizer-report.ts';
import { type Dialect, EMPTY_PROGRAM, type Toolchain, toolchainOf } from './toolchain.ts';

/** Searched after the system's headers, so its bits/stdc++.h serves only where there is none. */
const SPARE_HEADERS = fileURLToPath(new URL('../cpp/include', import.meta.url));
const SANITIZERS = [
  '-O1',
  '-g',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-fno-omit-frame-pointer',
];
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: 'detect_leaks=0:abort_on_error=0:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:color=never',
};
const WINDOWS_HINT =
  'That header exists only on Windows, and a judge lacks it too: remove it, and the calls that need it.';

/** The user's own headers, which belong in the cache's key. */
function localHeaders(text: string, folder: string, found = new Map<string, string>()): Map<string, string> {
  for (const [, name] of text.matchAll(/^\s*#\s*include\s*"([^"]+)"/gm)) {
    const path = resolve(folder, name);
    if (found.has(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    found.set(path, readFileSync(path, 'latin1'));
    localHeaders(found.get(path) as string, dirname(path), found);
  }
  return found;
}

interface Job {
  readonly source: SourceFile;
  readonly dialect: Dialect;
  readonly toolchain: Toolchain;
  readonly scope: Scope;
}

/** Builds in a cached folder. `steps` gets the arguments that name the source. */
function built(
  { source, dialect, toolchain, scope }: Job,
  flags: readonly string[],
  steps: (cwd: string, input: string[]) => Promise<void>,
): Promise<string> {
  const home = dirname(resolve(source.path));
  const inputs = [toolchain.identity, flags, source.name, source.text, [...localHeaders(source.text, home)]];
  return cachedBuild(scope, inputs, async (cwd) => {
    // It keeps its name, so that messages name the user's file.
    mkdirSync(join(cwd, 'src'), { recursive: true });
    writeFileSync(join(cwd, 'src', source.name), source.text);
    await steps(cwd, ['-iquote', home, '-idirafter', SPARE_HEADERS, '-x', dialect.language, `src/${source.name}`]);
  });
}

/** Compiles once, and links twice: alone, for fresh runs, and with the fork server, for warm ones. */
export async function buildNative(source: SourceFile, dialect: Dialect, scope: Scope): Promise<Launch> {
  const toolchain = await toolchainOf(dialect, scope);
  const { compiler, flags, linkFlags, forkServer } = toolchain;
  const job = { source, dialect, toolchain, scope };
  const serverKey = forkServer ? readFileSync(forkServer, 'base64') : '';
  const folder = await built(job, [...flags, ...linkFlags, serverKey], async (cwd, input) => {
    const demand = async (...args: string[]): Promise<void> => {
      const { ok, said } = await runTool(scope, [...compiler, ...args], { cwd });
      const hint = /\b(windows|conio)\.h\b/i.test(said) ? WINDOWS_HINT : undefined;
      if (!ok) throw compileError(source, said.replaceAll(`src/${source.name}`, source.path), hint);
    };
    await demand(...flags, '-c', ...input, '-o', 'program.o');
    await Promise.all([
      demand('program.o', ...linkFlags, '-o', 'program'),
      forkServer && runTool(scope, [...compiler, forkServer, 'program.o', ...linkFlags, '-o', 'warm'], { cwd }),
    ]);
    rmSync(join(cwd, 'program.o'));
  });
  const warm = join(folder, 'warm');
  return {
    command: [join(folder, 'program')],
    ...(existsSync(warm)
      ? { warm: { command: [warm], requests: 3 } }
      : { whyNotWarm: 'the fork server cannot be built here' }),
    sanitize: () => buildSanitized(job),
  };
}

class NoSanitizers extends Error {}

async function buildSanitized(job: Job): Promise<Launch | string> {
  const { compiler, flags, linkFlags } = job.toolchain;
  // AddressSanitizer cannot be linked statically.
  const all = [...flags, ...SANITIZERS, ...linkFlags.filter((flag) => flag !== '-static')];
  try {
    const folder = await built(job, all, async (cwd, input) => {
      const demand = async (command: string[], complaint: string): Promise<void> => {
        const { ok } = await runTool(job.scope, command, { cwd, env: SANITIZER_OPTIONS, background: true });
        if (!ok) throw new NoSanitizers(complaint);
      };
      writeFileSync(join(cwd, 'empty'), EMPTY_PROGRAM);
      await demand(
        [...compiler, '-x', job.dialect.language, 'empty', ...all, '-o', 'program'],
        `${compiler[0]} lacks them`,
      );
      await demand([join(cwd, 'program')], 'they do not start on this machine');
      await demand([...compiler, ...input, ...all, '-o', 'program'], 'the program does not compile with them');
    });
    return {
      command: [join(folder, 'program')],
      env: SANITIZER_OPTIONS,
      faultIn: (errors) => memoryErrorIn(errors, job.source),
    };
  } catch (thrown) {
    if (thrown instanceof NoSanitizers) return thrown.message;
    throw thrown;
  }
}
