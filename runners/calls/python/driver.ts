import { readFileSync } from 'node:fs';
import { python, SCRIPT } from '../../languages/python/language.ts';
import type { Driver } from '../driver.ts';
import { pythonOutline } from './outline.ts';

/** The copy of the user's source, which call.py runs. No module can have this name. */
const SOLUTION = 'gridproof-solution.py';

export const pythonDriver: Driver = {
  outline: pythonOutline,
  declare({ name, element, depth }) {
    const type = element === 'int' || element === 'long' ? 'int' : 'str';
    return `${name}: ${'List['.repeat(depth)}${type}${']'.repeat(depth)}`;
  },
  async build({ source, call }, scope) {
    const { files = {}, env, ...launch } = await python.build(source, scope);
    return {
      ...launch,
      entry: `${SOLUTION}:${call.name}`,
      files: { [SOLUTION]: files[SCRIPT], [SCRIPT]: readFileSync(new URL('./call.py', import.meta.url)) },
      env: {
        ...env,
        GRIDPROOF_CALLED_FILE: SOLUTION,
        GRIDPROOF_CALL: JSON.stringify([call.name, call.parameters.length, call.inPlace]),
      },
    };
  },
  cleanTrace: (stderr, { path }) => stderr.replace(/"[^"\n]*gridproof-solution\.py"/g, () => `"${path}"`),
};
