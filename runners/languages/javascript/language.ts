import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { messageOf } from '../../../model/error.ts';
import { type Language, scriptTime } from '../language.ts';
import { compileError, runTool } from '../tool.ts';
import { ENV, launchScript, toCommonJs, transpile } from './launch-script.ts';

function isCommonJs(text: string): boolean {
  try {
    compileFunction(text.replace(/^#!.*/, ''), ['exports', 'require', 'module', '__filename', '__dirname']);
    return true;
  } catch {
    return false;
  }
}

export const javascript: Language = {
  name: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  allowedTime: scriptTime,
  async build(source, scope) {
    const { text } = source;
    if (isCommonJs(text) && !source.name.endsWith('.mjs')) return launchScript(scope, { text, isModule: false }, text);
    // esbuild's messages are clearer, so it checks the syntax first. Node then checks what only it refuses.
    await transpile(source, 'js', 'esm').catch((thrown: unknown) => {
      throw compileError(source, messageOf(thrown));
    });
    writeFileSync(join(scope.folder, 'main.mjs'), text);
    const { ok, said } = await runTool(scope, [process.execPath, '--check', 'main.mjs'], {
      cwd: scope.folder,
      env: ENV,
    });
    if (!ok) throw compileError(source, said.replace(/^\s+at .*\n/gm, ''));
    return launchScript(scope, { text, isModule: true }, await toCommonJs(source, 'js'));
  },
};
