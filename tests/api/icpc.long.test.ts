import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { inC, inJavaScript, inPython, javaMain, onesModule } from '../support/ones.ts';
import { folder, gridproof, read, testWith } from '../support/run.ts';

/** The strictest rule for a name that a release of problemtools has had. */
const LEGAL_NAME = /^[a-z0-9]([\w.-]*[a-z0-9])?$/i;
const EXPORT = 'export p.mjs --format icpc --out ones --runs 1';

const pathsIn = (home: string): string[] => readdirSync(home, { recursive: true, encoding: 'utf8' }).sort();

/** Builds a helper as problemtools does, and gives a function that runs it from elsewhere and returns its exit code. */
function build(home: string): (input: string, ...args: string[]) => number | null {
  execFileSync('./build', { cwd: home });
  return (input, ...args) => spawnSync(join(home, 'run'), args, { input }).status;
}

testWith(
  'python3',
  'gcc',
  'javac',
)('a package has the limits, the validator and each solution under its verdict', async () => {
  const cwd = folder({
    'p.mjs': onesModule('timeLimit: 2000, memoryLimit: 128'),
    'brute.py': inPython('print(same(k))', 'from lib import same'),
    'lib.py': 'def same(k: int) -> int:\n    return k\n',
    'valid.c': inC('return n < 1 || n > MOST;', '#include "most.h"'),
    'most.h': '#define MOST 6\n',
    'all/_두 개.py': inPython('print(min(k, 2))'),
    'all/dies.js': inJavaScript('if (k > 1) process.exit(3);\nconsole.log(k);'),
    'all/zero.java': `public class Main {${javaMain('System.out.println(0);')}}`,
    'all/right.py': inPython(),
    'all/function.mjs': 'export default () => 0;',
  });
  const flags = '--oracle brute.py --validator valid.c --solver all --memory-limit 256MB';
  const { code, out, err } = await gridproof(`${EXPORT} ${flags}`, { cwd });
  expect([code, err]).toEqual([0, '']);
  const home = join(cwd, 'ones');
  expect(pathsIn(home).filter((path) => !LEGAL_NAME.test(basename(path)))).toEqual([]);
  expect(read(home, 'problem.yaml')).toBe('name: "ones"\nvalidator_flags: case_sensitive\nlimits:\n  memory: 256\n');
  expect(read(home, 'domjudge-problem.ini')).toBe('timelimit = 2\n');
  expect(pathsIn(join(home, 'submissions')).filter((path) => path.includes('.'))).toEqual([
    'accepted/brute/lib.py',
    'accepted/brute/main.py',
    'accepted/right.py',
    'run_time_error/dies.js',
    'wrong_answer/program.py',
    'wrong_answer/zero/Main.java',
  ]);
  expect(out).toContain('all/function.mjs is not in the package, since it is a function');
  expect(out.match(/^- .*/gm)).toEqual([
    '- the statement, as problem_statement/problem.en.tex',
    '- author, license and uuid in problem.yaml',
  ]);

  const validate = build(join(home, 'input_validators/valid'));
  const inputs = pathsIn(home).filter((path) => path.endsWith('.in'));
  expect(new Set(inputs.map((path) => validate(read(home, path))))).toEqual(new Set([42]));
  expect(validate('7 1\n')).toBe(43);
});

testWith('python3')(
  "a checker becomes the output validator, and a later export keeps the setter's configuration",
  async () => {
    const cwd = folder({
      'p.mjs': onesModule(),
      'check.py':
        'import sys\noutput, answer = (int(open(path).read()) for path in sys.argv[2:4])\nsys.exit(output < answer)\n',
    });
    const home = join(cwd, 'ones');
    const first = await gridproof(`${EXPORT} --checker check.py`, { cwd });
    expect(first.out).toMatch(/^- a program in input_validators.*\n- a right solution/m);
    expect(read(home, 'problem.yaml')).toContain('validation: custom\n');
    const check = build(join(home, 'output_validators/check'));
    const files = folder({ input: '1 2\n1 1\n', answer: '2\n' });
    const args = [join(files, 'input'), join(files, 'answer'), files];
    expect(['3\n', '1\n'].map((output) => check(output, ...args))).toEqual([42, 43]);

    appendFileSync(join(home, 'problem.yaml'), 'author: Kim\n');
    const { code, out } = await gridproof(EXPORT, { cwd });
    expect([code, out]).toEqual([0, expect.stringMatching(/problem.yaml was left as you.*- license and uuid in/s)]);
    expect(read(home, 'problem.yaml')).toContain('author: Kim');
    expect(readdirSync(home).sort()).toEqual(['data', 'gridproof-export.json', 'problem.yaml']);
  },
);
