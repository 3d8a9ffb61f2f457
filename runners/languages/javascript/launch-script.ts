import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loader } from 'esbuild';
import type { Scope } from '../../process/scope.ts';
import type { Launch, SourceFile } from '../language.ts';

const RUNNER = fileURLToPath(new URL(`./warm-runner${extname(import.meta.url)}`, import.meta.url));
const NODE = [process.execPath, '--stack-size=65536'];
export const ENV = { NODE_OPTIONS: '', NODE_V8_COVERAGE: '' };

export async function transpile(source: SourceFile, loader: Loader, format: 'cjs' | 'esm'): Promise<string> {
  const target = `node${process.versions.node}`;
  const { transform } = await import('esbuild');
  const { code } = await transform(source.text, {
    loader,
    format,
    target,
    sourcefile: source.path,
    sourcemap: 'inline',
    charset: 'utf8',
  });
  return code;
}

/** The ending tells Node the kind of module, whatever package.json lies above the temporary folder. */
export async function launchScript(
  scope: Scope,
  script: { text: string; isModule: boolean },
  asCommonJs: string | undefined,
  flags: string[] = [],
): Promise<Launch> {
  const name = script.isModule ? 'main.mjs' : 'main.cjs';
  const launch: Launch = { command: [...NODE, ...flags, name], env: ENV, files: { [name]: script.text } };
  if (asCommonJs === undefined) return { ...launch, whyNotWarm: 'it can only run as an ES module' };
  const runner = join(scope.folder, 'warm-runner.cjs');
  const { build } = await import('esbuild');
  await build({
    entryPoints: [RUNNER],
    outfile: runner,
    bundle: true,
    platform: 'node',
    logLevel: 'silent',
    tsconfigRaw: {},
  });
  return {
    ...launch,
    files: { 'main.cjs': asCommonJs, ...launch.files },
    warm: { command: [...NODE, runner, 'main.cjs'], requests: 3 },
  };
}

/** What the warm runner can run, unless the program needs top-level await or import.meta. */
export async function toCommonJs(source: SourceFile, loader: Loader): Promise<string | undefined> {
  return source.text.includes('import.meta') ? undefined : transpile(source, loader, 'cjs').catch(() => undefined);
}
