import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../../model/error.ts';
import { debugScript } from '../../debug/inspector.ts';
import { type Language, scriptTime } from '../language.ts';
import { compileError, runTool } from '../tool.ts';
import { ENV, launchScript, transform } from './launch-script.ts';
import { isCommonJs } from './transform.ts';

export const javascript: Language = {
  name: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  allowedTime: scriptTime,
  allowedMemory: (base) => 2 * base,
  debug: debugScript,
  async build(source, scope) {
    const { text } = source;
    if (isCommonJs(text) && !source.name.endsWith('.mjs'))
      return launchScript(scope, source, { text, isModule: false });
    // esbuild's messages are clearer, so it checks the syntax first. Node then checks what only it refuses.
    await transform(text, { format: 'esm', sourcefile: source.path }).catch((thrown: unknown) => {
      throw compileError(source, messageOf(thrown));
    });
    writeFileSync(join(scope.folder, 'main.mjs'), text);
    const { ok, said } = await runTool(scope, [process.execPath, '--check', 'main.mjs'], {
      cwd: scope.folder,
      env: ENV,
    });
    if (!ok) throw compileError(source, said.replace(/^\s+at .*\n/gm, ''));
    return launchScript(scope, source, { text, isModule: true });
  },
};
