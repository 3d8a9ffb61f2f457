import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, ROOT, read, start } from '../support/run.ts';

test('a script that follows the manual compiles and runs against the built package', async () => {
  const cwd = folder({
    'package.json': '{ "type": "module" }',
    'uses-library.ts': read(ROOT, 'tests/compat/uses-library.ts'),
    'ones.mjs': read(ROOT, 'tests/compat/ones.mjs'),
    'one.cjs':
      "console.log(require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(2).filter(Number).length);",
    'cases/one.in': '1 1\n1\n',
    'cases/one.ans': '1\n',
  });
  // The package is found as an installed one is: through the `exports` of its package.json, which lead to dist/.
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/gridproof'));
  symlinkSync(join(ROOT, 'node_modules/fast-check'), join(cwd, 'node_modules/fast-check'));
  const node = (...args) => start([process.execPath, ...args], { cwd }).done;

  const flags = '--strict --module nodenext --target es2023 --skipDefaultLibCheck uses-library.ts'.split(' ');
  const compiled = await node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags);
  expect([compiled.out, compiled.err, compiled.code]).toEqual(['', '', 0]);
  const { out, err, code } = await node('uses-library.js');
  expect([out, err, code]).toEqual(['done\n', '', 0]);
});
