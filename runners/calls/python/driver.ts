import { readFileSync } from 'node:fs';
import type { Call } from '../../../model/call.ts';
import type { Launch } from '../../languages/language.ts';
import { python, SCRIPT } from '../../languages/python/language.ts';
import type { Driver } from '../driver.ts';
import { pythonOutline } from './outline.ts';

/** The copy of the user's source, which call.py runs. No module can have this name. */
const SOLUTION = 'gridproof-solution.py';

function withCaller({ files = {}, env, traced, ...launch }: Launch, call: Call): Launch {
  const { name, parameters, inPlace } = call;
  return {
    ...launch,
    entry: `${SOLUTION}:${name}`,
    files: { [SOLUTION]: files[SCRIPT], [SCRIPT]: readFileSync(new URL('./call.py', import.meta.url)) },
    env: {
      ...env,
      GRIDPROOF_CALLED_FILE: SOLUTION,
      GRIDPROOF_CALL: JSON.stringify([name, parameters.length, inPlace]),
    },
    traced: traced && (() => traced().then((built) => built && withCaller(built, call))),
  };
}

export const pythonDriver: Driver = {
  outline: pythonOutline,
  declare({ name, element, depth }) {
    const type = element === 'int' || element === 'long' ? 'int' : 'str';
    return `${name}: ${'List['.repeat(depth)}${type}${']'.repeat(depth)}`;
  },
  build: async ({ source, call }, scope) => withCaller(await python.build(source, scope), call),
  cleanTrace: (stderr, { path }) => stderr.replace(/"[^"\n]*gridproof-solution\.py"/g, () => `"${path}"`),
};
