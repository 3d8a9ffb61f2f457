import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { debugWith, ONES, runPrinted } from '../support/replay.ts';
import { folder, gridproof, testWith } from '../support/run.ts';

const asProgram = (file) => `ones.grid one.txt --oracle brute.py --solver ${file}`;
const asFunction = (file) => `call.grid one.json --oracle count.py --solver ${file}`;
const atPrompt = (prompt, ...lines) => lines.map((line) => [prompt, line]);

testWith('gcc', 'gdb')("gdb stops in the user's file, and the program reads its input in every run", async () => {
  const source =
    '#include <stdio.h>\nint main() {\n  int n = 0, m = 0;\n  scanf("%d %d", &n, &m);\n  printf("%d\\n", m);\n}\n';
  const cwd = folder({ ...ONES, 'src/main.c': source });
  const steps = atPrompt(
    /\(gdb\) /,
    'break 5',
    'continue',
    'print m',
    'continue',
    'run',
    'print n + m',
    'kill',
    'quit',
  );
  const { code, said } = await debugWith(asProgram('src/main.c'), cwd, steps);
  expect(said).toContain(`main () at ${cwd}/src/main.c:3`);
  expect(said).toContain('$1 = 2');
  expect(said).toContain('$2 = 3');
  expect(code).toBe(1);
});

testWith('g++', 'gdb')('gdb stops in a called method, whose prints show', async () => {
  const source = `#include <unistd.h>\n#include <vector>\n#include <cstdio>
struct Solution { int count(std::vector<std::vector<int>> grid) {
  printf("rows: %d\\n", (int) grid.size());
  return 1;
} };`;
  const cwd = folder({ ...ONES, 'main.cpp': source });
  const { code, said } = await debugWith(asFunction('main.cpp'), cwd, atPrompt(/\(gdb\) /, 'continue', 'quit'));
  expect(said).toMatch(/Solution::count \([\s\S]*main\.cpp:5/);
  expect(said).toContain('rows: 1');
  expect(code).toBe(0);
});

testWith('rustc', 'gdb')('gdb stops in the main function of Rust', async () => {
  const cwd = folder({ ...ONES, 'main.rs': 'fn main() {\n  let answer = 1;\n  println!("{}", answer);\n}\n' });
  const { said } = await debugWith(asProgram('main.rs'), cwd, atPrompt(/\(gdb\) /, 'next', 'print answer', 'quit'));
  expect(said).toContain('$1 = 1');
});

testWith('go', 'gdb')('gdb stops in the main function of Go', async () => {
  const cwd = folder({ ...ONES, 'a.go': 'package main\nfunc main() {\n  answer := 41\n  println(answer)\n}\n' });
  const { said } = await debugWith(
    asProgram('a.go'),
    cwd,
    atPrompt(/\(gdb\) /, 'break 4', 'continue', 'print answer', 'kill', 'quit'),
  );
  expect(said).toContain('$1 = 41');
});

testWith('kotlinc', 'jdb')("jdb stops in the main function of Kotlin, and lists the user's source", async () => {
  const cwd = folder({ ...ONES, '1.kt': 'package boj.`1`\nfun main() {\n  println(2 - 1)\n}\n' });
  const steps = [
    [/main\[1\] /, 'cont'],
    [/Breakpoint hit[\s\S]*main\[1\] /, 'cont'],
  ];
  const { code, said } = await debugWith(asProgram('1.kt'), cwd, steps);
  expect(said).toMatch(/3 +println\(2 - 1\)/);
  expect(code).toBe(0);
});

testWith('python3')('pdb has the commands while the program has the input, and it stops at a crash', async () => {
  const source = 'n, m = map(int, input().split())\nrow = input().split()\nprint(row[m])\n';
  const cwd = folder({ ...ONES, 'main.py': source, 'code.py': 'raise SystemExit(3)\n' });
  const steps = atPrompt(/\(Pdb\) /, 'b 2', 'c', 'p m + 40', 'c', 'p row', 'q');
  const { code, said } = await debugWith(asProgram('main.py'), cwd, steps);
  expect(said).toContain(`> ${cwd}/main.py(2)`);
  expect(said).toContain('(Pdb) 42');
  // The error and the prompt come on different streams, so either may be first.
  expect(said).toMatch(/IndexError[\s\S]*\['0', '1'\]\n\(Pdb\)/);
  expect(code).toBe(1);
});

testWith('python3')('pdb stops in a called function', async () => {
  const cwd = folder({ ...ONES, 'main.py': 'class Solution:\n    def count(self, grid):\n        return 1\n' });
  const { code, said } = await debugWith(asFunction('main.py'), cwd, atPrompt(/\(Pdb\) /, 'p grid', 'c'));
  expect(said).toMatch(/main\.py\(\d\)count\(\)/);
  expect(said).toContain('[[0, 1]]');
  expect(code).toBe(0);
});

testWith('python3')("Node's inspector steps through a program that reads its input", async () => {
  const source = "const text = require('fs').readFileSync(0, 'utf8');\nconsole.log(1);\n";
  const steps = [
    [/> 1 const text/, 'n'],
    [/> 2 console/, 'exec text'],
    [/'1 2/, '.exit'],
  ];
  const { code, said } = await debugWith(asProgram('main.js'), folder({ ...ONES, 'main.js': source }), steps);
  expect(said).toContain(String.raw`'1 2\n0 1\n'`);
  expect(code).toBe(0);
});

test("Node's inspector stops in an exported function", async () => {
  const cwd = folder({
    'one.txt': '1\n0\n',
    'solve.ts': 'export default function solve(image: { rows: number }) {\n  return String(image.rows);\n}\n',
  });
  const steps = [
    [/> *\d+ +return String/, 'exec image.rows + 41'],
    [/\b42\n/, '.exit'],
  ];
  const { code, said } = await debugWith('quadtree one.txt --solver solve.ts', cwd, steps);
  expect(said).toMatch(/\b42\n/);
  expect(code).toBe(1);
});

testWith(
  'javac',
  'jdb',
  'python3',
)('jdb stops in main, and knows the local variables', async () => {
  const source = `package boj; class Ones { public static void main(String[] args) {
    int sum = new java.util.Scanner(System.in).nextInt() + 41;
    System.out.println(1);
  } }`;
  const steps = [
    [/^(?=[\s\S]*Deferring breakpoint)(?=[\s\S]*VM Started[\s\S]*main\[1\])/, 'cont'],
    [/int sum =[\s\S]*main\[1\]/, 'next'],
    [/println[\s\S]*main\[1\]/, 'print sum'],
    [/sum = 42/, 'quit'],
  ];
  const { code, said } = await debugWith(asProgram('ones.java'), folder({ ...ONES, 'ones.java': source }), steps);
  expect(said).toContain('sum = 42');
  expect(code).toBe(0);
});

test('for a command, --debug prints the line to start from', async () => {
  const args = ['replay', 'quadtree', 'one.txt', '--command', 'echo 0', '--debug'];
  const { code, out } = await gridproof(args, { cwd: folder({ 'one.txt': '1\n0\n' }) });
  expect(out).toContain("sh -c 'echo 0' < one.txt");
  expect(code).toBe(0);
});

testWith('gcc')('without a debugger, --debug prints the commands of a build for one', async () => {
  const broken = '#!/bin/sh\nexit 1\n';
  const cwd = folder({ 'one.txt': '1\n0\n', 'main.c': 'int main() {}\n', 'bin/gdb': broken, 'bin/lldb': broken });
  for (const name of ['gdb', 'lldb']) chmodSync(join(cwd, 'bin', name), 0o755);
  const env = { PATH: `${cwd}/bin:${process.env.PATH}` };
  const { out, err } = await gridproof('replay quadtree one.txt --solver main.c --debug', { cwd, env });
  expect(err).toContain('neither gdb nor lldb was found');
  const commands = out.match(/^ {2}(.*-g -O0.*|\.\/debug\.out.*)$/gm);
  expect(commands).toHaveLength(2);
  expect((await runPrinted(commands.join(' && '), cwd)).code).toBe(0);
});
