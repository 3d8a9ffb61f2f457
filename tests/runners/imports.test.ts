import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { prove } from '../../index.ts';
import { inJavaScript, ones } from '../support/ones.ts';
import { resultOf, withBuild } from '../support/programs.ts';
import { folder, testWith } from '../support/run.ts';

const UNUSED = { 'src/unused.py': '', 'src/unused.js': '' };
const FIELDS = `class A { x = 1; }\nclass B extends A { x: number; }\n`;

/** Programs that print 123 from their other files: the first file, those that it loads, and any note. */
const PROGRAMS = [
  [
    'Python with a package, a folder above, and the name of a standard module',
    {
      'src/queue.py': `import os, queue, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), "..", "lib"))
import main, three\nfrom pack.two import two\nqueue.Queue()\nprint(main.one + two + three.three)`,
      'src/main.py': 'one = "1"',
      'src/pack/__init__.py': '',
      'src/pack/two.py': 'from .inner import two',
      'src/pack/inner.py': 'two = "2"',
      'lib/three.py': 'three = "3"',
    },
  ],
  [
    'Python whose own module hides a standard one',
    { 'src/a.py': 'import heapq\nprint(heapq.seen.pop())', 'src/heapq.py': 'seen = [123]' },
  ],
  [
    'require of JSON, a folder above and a package, below "type": "module"',
    {
      'src/a.js': `console.log(require('./data/one.json').pop() + require(__dirname + '/../two') + require('three'));`,
      'src/data/one.json': '["1"]',
      'two.js': "module.exports = '2';",
      'package.json': '{"type":"module"}',
      'node_modules/three/package.json': '{"main":"lib.js"}',
      'node_modules/three/lib.js': "module.exports = '3';",
    },
  ],
  [
    'import of a module, CommonJS and JSON',
    {
      'src/a.mjs': `import one from './one.mjs'; import two from '../two.cjs';
import three from './three.json' with { type: 'json' }; console.log(one + two.two + three.pop());`,
      'src/one.mjs': "export default '1';",
      'two.cjs': "exports.two = '2';",
      'src/three.json': '["3"]',
    },
  ],
  [
    'import of a package that offers require another file',
    {
      'src/a.mjs': "import all from 'all'; console.log(all);",
      'node_modules/all/package.json': '{"exports":{"import":"./a.mjs","require":"./none.cjs"}}',
      'node_modules/all/a.mjs': 'export default 123;',
    },
    'the package all',
  ],
  [
    'TypeScript with a tsconfig.json that extends another',
    {
      'src/a.ts': "import { one } from './one.js'; import two from '../two'; console.log(one + two + 3);",
      'src/one.ts': `${FIELDS}export const one: string = String(new B().x);`,
      'two/index.ts': 'export default 2 as number;',
      'tsconfig.json': '{ // a comment\n "extends": "./base", }',
      'base.json': '{ "compilerOptions": { "target": "ES2020" } }',
    },
  ],
  [
    'TypeScript as an ES module',
    {
      'src/a.mts': "import { all } from './all.mjs'; console.log(all);",
      'src/all.mts': 'export const all: number = 123;',
    },
  ],
];

for (const [what, files, reason] of PROGRAMS) {
  const [name, ...loaded] = Object.keys(files);
  testWith(name.endsWith('.py') ? 'python3' : 'node')(`local imports work in ${what}`, () =>
    withBuild({ ...files, ...UNUSED }, async (open, home) => {
      const before = readdirSync(home, { recursive: true });
      const program = open();
      for (const fresh of [true, false, false])
        expect(await resultOf(program, '', { fresh })).toEqual({ output: '123' });
      expect(program.notes).toEqual(reason ? [expect.stringContaining(reason)] : []);
      expect(program.dependencies.list().map((path) => relative(home, path))).toEqual(loaded.sort());
      expect(readdirSync(home, { recursive: true })).toEqual(before);
    }),
  );
}

async function check(files) {
  const solver = join(folder(files), Object.keys(files)[0]);
  const { ok, problems } = await prove(ones, { solver, seed: 1, runs: 1, jobs: 1, maxSize: 2 });
  return { ok, notes: problems[0].notes };
}

testWith('python3')('a module may read the input file, and a table beside the source stays a table', async () => {
  const files = {
    'a.py': 'import json, reader\nprint(reader.words[2:].count(json.load(open("table.json"))))',
    'reader.py': 'words = open("input.txt").read().split()',
    'table.json': '"1"',
  };
  expect(await check(files)).toEqual({ ok: true, notes: [expect.stringContaining('supplied as input.txt.')] });
});

test.each([
  ['no settings', {}, 'undefined'],
  ['tsc 5', { 'node_modules/typescript/package.json': '{"version":"5.9.2"}' }, '1'],
  ['useDefineForClassFields off', { 'tsconfig.json': '{"compilerOptions":{"useDefineForClassFields":false}}' }, '1'],
])('a class field that is declared again behaves as under tsc, with %s', (_, files, output) =>
  withBuild({ 'a.ts': `${FIELDS}console.log(new B().x);`, ...files }, async (open) => {
    expect(await resultOf(open(), '')).toEqual({ output });
  }),
);

test('where no tsc is named, a program that needs the class fields of tsc 5 passes with a note', async () => {
  const source = FIELDS + inJavaScript('console.log(k * new B().x);');
  expect(await check({ 'a.ts': source })).toEqual({ ok: true, notes: [expect.stringContaining('tsc 5')] });
});
