import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Scope } from '../../process/scope.ts';
import { cachedCompilation, type Reading } from '../build-cache.ts';
import type { Launch, SourceFile } from '../language.ts';
import { locate } from '../source-file.ts';
import { compileError, runTool } from '../tool.ts';
import { addedFolders, hasUnlistedInput, isBelow, readMakeRule } from './headers.ts';
import { memoryErrorIn } from './sanitizer-report.ts';
import { type Dialect, EMPTY_PROGRAM, type Toolchain, toolchainOf } from './toolchain.ts';
import { WARNING_FLAGS, warningsIn } from './warnings.ts';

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
/** What Visual Studio offers and a judge does not, as it shows in a compiler's message, and what to do about it. */
const WINDOWS_ONLY: readonly [sign: RegExp, hint: string][] = [
  [
    /\b(windows|conio|tchar|stdafx|crtdbg)\.h\b/i,
    'That header exists only on Windows, and a judge lacks it too: remove it, and the calls that need it.',
  ],
  [
    /['‘`"](\w*(scanf|printf|gets|strcpy|strcat|strtok|fopen|freopen|memcpy)_s)['’"]/,
    'That function exists only on Windows, and a judge lacks it too: use the one without _s, such as scanf, and drop its size arguments.',
  ],
];

/** The file in which the compiler lists what it read. */
const RULE = 'headers.d';
/** The file in a build that keeps what the compiler said, since a cached build is not compiled again. */
const WARNINGS = 'warnings.txt';

interface Job {
  readonly source: SourceFile;
  readonly dialect: Dialect;
  readonly toolchain: Toolchain;
  readonly scope: Scope;
}

const homeOf = ({ path }: SourceFile): string => dirname(resolve(path));

/** The arguments that name the copy of the source, and let it find the headers beside the original. */
function inputArguments({ source, dialect }: Job, copy: string): string[] {
  const prelude = (dialect.prelude ?? []).flatMap((header) => ['-include', header]);
  return ['-iquote', homeOf(source), '-idirafter', SPARE_HEADERS, ...prelude, '-x', dialect.language, copy];
}

const usersOwn = ({ toolchain, dialect }: Job, files: readonly string[]): string[] =>
  files.filter(
    (file) => !isBelow(file, [...toolchain.systemFolders, SPARE_HEADERS]) && !dialect.prelude?.includes(file),
  );

/** Reads and removes the compiler's list. Its first file is the copy of the source. */
function takeHeaders(cwd: string): string[] | undefined {
  const names = readMakeRule(join(cwd, RULE));
  rmSync(join(cwd, RULE), { force: true });
  return names && [...new Set(names.slice(1))];
}

/** Has the preprocessor list the headers, without compiling. A build in `cwd` has left the copy of the source. */
async function scanHeaders(job: Job, flags: readonly string[], cwd: string): Promise<{ ok: boolean; names: string[] }> {
  const { compiler, env } = job.toolchain;
  const src = join(cwd, 'src');
  const command = [...compiler, ...flags, '-M', '-MF', RULE, ...inputArguments(job, `./${job.source.name}`)];
  const { ok } = await runTool(job.scope, command, { cwd: src, env });
  return { ok, names: takeHeaders(src) ?? [] };
}

/** After a compile error: the user's headers, and each place where one that is missing might appear. */
async function headersToMend(job: Job, cwd: string): Promise<string[]> {
  const { names } = await scanHeaders(job, [...job.toolchain.flags, '-MG'], cwd);
  const found = usersOwn(
    job,
    names.filter(isAbsolute).map((name) => locate(name)),
  );
  const folders = [homeOf(job.source), ...addedFolders(), ...found.map(dirname)];
  const missing = names.filter((name) => !isAbsolute(name));
  return [...found, ...missing.flatMap((name) => folders.map((folder) => resolve(folder, name)))];
}

/**
 * Builds in a cached folder. `steps` gets the arguments that name the source and list its headers. `flags` are those
 * for compiling, and `linking` is whatever else decides the result.
 */
async function built(
  job: Job,
  flags: readonly string[],
  linking: readonly string[],
  steps: (cwd: string, input: string[]) => Promise<void>,
): Promise<{ folder: string; dependencies: string[] }> {
  const { source, toolchain, scope } = job;
  const inputs = [toolchain.identity, flags, linking, job.dialect.prelude, source.name, source.text];
  const { folder, files } = await cachedCompilation(scope, inputs, {
    async compile(cwd): Promise<Reading> {
      // It keeps its name, so that messages name the user's file.
      mkdirSync(join(cwd, 'src'));
      writeFileSync(join(cwd, 'src', source.name), source.text);
      await steps(cwd, ['-MD', '-MF', RULE, ...inputArguments(job, `src/${source.name}`)]);
      const names = takeHeaders(cwd);
      const read = (names ?? []).map((name) => locate(name, cwd)).filter((file) => !isBelow(file, [cwd]));
      const texts = usersOwn(job, read)
        .filter(existsSync)
        .map((file) => readFileSync(file, 'latin1'));
      return { files: read, isUnrepeatable: !names || [source.text, ...texts].some(hasUnlistedInput) };
    },
    async scan(cwd) {
      const { ok, names } = await scanHeaders(job, flags, cwd);
      return ok ? { files: names.filter(isAbsolute).map((name) => locate(name)) } : undefined;
    },
  });
  return { folder, dependencies: usersOwn(job, files) };
}

/** Compiles once, and links twice: alone, for fresh runs, and with the fork server, for warm ones. */
export async function buildNative(source: SourceFile, dialect: Dialect, scope: Scope): Promise<Launch> {
  const toolchain = await toolchainOf(dialect, scope);
  const { compiler, env, flags, linkFlags, forkServer } = toolchain;
  const job = { source, dialect, toolchain, scope };
  const compiling = [...flags, ...WARNING_FLAGS];
  const copy = `src/${source.name}`;
  const serverKey = forkServer ? readFileSync(forkServer, 'base64') : '';
  const { folder, dependencies } = await built(job, compiling, [...linkFlags, serverKey], async (cwd, input) => {
    const demand = async (...args: string[]): Promise<string> => {
      const { ok, said } = await runTool(scope, [...compiler, ...args], { cwd, env });
      if (ok) return said;
      const hint = WINDOWS_ONLY.find(([sign]) => sign.test(said))?.[1];
      throw compileError(source, said.replaceAll(copy, source.path), hint, await headersToMend(job, cwd));
    };
    writeFileSync(join(cwd, WARNINGS), await demand(...compiling, '-c', ...input, '-o', 'program.o'));
    await Promise.all([
      demand('program.o', ...linkFlags, '-o', 'program'),
      forkServer && runTool(scope, [...compiler, forkServer, 'program.o', ...linkFlags, '-o', 'warm'], { cwd, env }),
    ]);
    rmSync(join(cwd, 'program.o'));
  });
  const warm = join(folder, 'warm');
  return {
    command: [join(folder, 'program')],
    dependencies,
    ...(existsSync(warm)
      ? { warm: { command: [warm], requests: 3 } }
      : { whyNotWarm: 'the fork server cannot be built here' }),
    sanitize: () => buildSanitized(job),
    warnings: warningsIn(readFileSync(join(folder, WARNINGS), 'utf8'), source, copy, dependencies),
    // A failed `assert` names the file.
    cleanTrace: (errors) => errors.replaceAll(`: ${copy}:`, () => `: ${source.path}:`),
    forDebugger: () => buildForDebugger(job),
  };
}

async function buildForDebugger(job: Job): Promise<Launch> {
  const { source, scope, dialect } = job;
  const { compiler, env, flags, linkFlags } = job.toolchain;
  const compiling = [...flags.filter((flag) => !flag.startsWith('-O')), '-g', '-O0'];
  const linking = linkFlags.filter((flag) => flag !== '-static');
  // The debugger then shows the user's file, and not the copy that was compiled.
  const mapped = [...compiling, `-fdebug-prefix-map=src/=${homeOf(source)}/`];
  const { folder } = await built(job, mapped, linking, async (cwd, input) => {
    const { ok, said } = await runTool(scope, [...compiler, ...mapped, ...input, ...linking, '-o', 'program'], {
      cwd,
      env,
    });
    if (!ok) throw compileError(source, said, 'That is the build for the debugger, with -g -O0.');
  });
  return {
    command: [join(folder, 'program')],
    buildByHand: [...compiler, ...compiling, '-x', dialect.language, source.path, ...linking],
  };
}

class NoSanitizers extends Error {}

async function buildSanitized(job: Job): Promise<Launch | string> {
  const { compiler, flags, linkFlags } = job.toolchain;
  // AddressSanitizer cannot be linked statically.
  const all = [...flags, ...SANITIZERS, ...linkFlags.filter((flag) => flag !== '-static')];
  const env = { ...job.toolchain.env, ...SANITIZER_OPTIONS };
  try {
    const { folder } = await built(job, [...flags, ...SANITIZERS], all, async (cwd, input) => {
      const demand = async (command: string[], complaint: string): Promise<void> => {
        const { ok } = await runTool(job.scope, command, { cwd, env, background: true });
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
