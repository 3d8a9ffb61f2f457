import { messageOf } from '../../../model/error.ts';
import { launchScript, toCommonJs, transpile } from '../javascript/launch-script.ts';
import { type Language, scriptTime } from '../language.ts';
import { compileError } from '../tool.ts';

/** Transpiled once, without a type check, and then run as JavaScript. */
export const typescript: Language = {
  name: 'TypeScript',
  extensions: ['.ts', '.cts', '.mts'],
  allowedTime: scriptTime,
  async build(source, scope) {
    const asCommonJs = await toCommonJs(source, 'ts');
    const text =
      asCommonJs ??
      (await transpile(source, 'ts', 'esm').catch((thrown: unknown) => {
        throw compileError(source, messageOf(thrown));
      }));
    return launchScript(scope, { text, isModule: asCommonJs === undefined }, asCommonJs, ['--enable-source-maps']);
  },
};
