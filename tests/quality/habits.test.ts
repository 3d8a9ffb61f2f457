import { existsSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { checkSource, inC, inJavaScript, inPython, javaMain, ones, onesModule } from '../support/ones.ts';
import { folder, gridproof, testWith } from '../support/run.ts';

const TOOLS = { c: 'gcc', cpp: 'g++', py: 'python3', java: 'javac', js: 'node', ts: 'node' };
const SUPPLIED = [expect.stringContaining('A judge would not')];
const cp949 = (text) => iconv.encode(text, 'cp949');

/** Right programs as people write them, and the notes that each should get. */
const HABITS = [
  [
    'a Korean public class in a package, in CP949',
    '치즈 풀이.java',
    cp949(`package boj.골드;\n// public class Decoy {}\npublic class 똠방각하 {${javaMain()}}`),
  ],
  [
    'main in a second class that is not public',
    'a.java',
    `\ufeffpublic class Helper { public class Inner {} }\nclass Second {${javaMain()}}`,
  ],
  [
    'input.txt in Java',
    'a.java',
    `class A {${javaMain(undefined, 'new java.io.FileInputStream("src/input.txt")')}}`,
    SUPPLIED,
  ],
  ['freopen', 'a.c', inC(undefined, '', 'freopen("input.txt", "r", stdin);'), SUPPLIED],
  [
    'freopen only off the judge',
    'a.c',
    inC(undefined, '', '\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\n'),
  ],
  ['sys.stdin = open', 'a.py', inPython(undefined, 'sys.stdin = open("input/2638.txt")'), SUPPLIED],
  ['a file above its folder', 'a.py', inPython(undefined, "sys.stdin = open('../inputs.text', 'r')"), SUPPLIED],
  [
    'files only where input.txt exists',
    'a.py',
    inPython(
      undefined,
      'import os\nif os.path.exists("input.txt"):\n  sys.stdin = open("input.txt")\n  sys.stdout = open("out.txt", "w")',
    ),
  ],
  [
    'an import and an open on one line',
    'a.py',
    inPython(undefined, 'import sys; sys.stdin = open("input.txt")'),
    SUPPLIED,
  ],
  ['freopen in a macro', 'a.c', inC(undefined, '#define IN freopen("in.txt", "r", stdin)', 'IN;'), SUPPLIED],
  ['a joined path', 'a.js', inJavaScript(undefined, "require('path').join(__dirname, 'data', 'input.txt')"), SUPPLIED],
  [
    'a switch on the platform',
    'a.js',
    inJavaScript(undefined, "process.platform === 'linux' ? '/dev/stdin' : './test.txt'"),
  ],
  ['a file beside the script', 'a.js', inJavaScript(undefined, "__dirname + '/input.txt'"), SUPPLIED],
  [
    'a file split on CRLF',
    'a.js',
    "console.log(require('fs').readFileSync('test.txt', 'utf8').split('\\r\\n').slice(1).join('').split('1').length - 1)",
    [expect.stringContaining('CRLF'), ...SUPPLIED],
  ],
  [
    'Korean identifiers and system("pause")',
    `it's "a" 치즈 $(x).cpp`,
    inC('int 개수 = k; printf("%d\\n", 개수); system("pause");'),
  ],
  [
    'C++ in a .c file, with a byte-order mark',
    'a.c',
    `\ufeff${inC('printf("%d", std::abs(k));', '#include <cstdlib>')}`,
  ],
  [
    'Python in CP949 that says so',
    'queue.py',
    cp949(`# -*- coding: cp949 -*-\n${inPython('똠 = k\nprint(똠)', 'import queue; queue.Queue()')}`),
  ],
  ['Python in CP949 that does not say so', 'a.py', cp949(inPython('똠 = k\nprint(똠)'))],
  [
    'Python in Latin-1 that says so',
    'a.py',
    Buffer.from(`# coding: latin-1\n${inPython('print(k + ord("é") - 233)')}`, 'latin1'),
  ],
  ['Python in UTF-16', 'a.py', Buffer.from(`\ufeff${inPython()}`, 'utf16le')],
  [
    '/dev/stdin and /dev/stdout',
    'a.py',
    'open("/dev/stdout", "w").write(str(open("/dev/stdin").read().split()[2:].count("1")))',
    [expect.stringContaining('needed a new process')],
  ],
  [
    'an ES module',
    'a.js',
    "import fs from 'node:fs';\nconsole.log(fs.readFileSync(0, 'utf8').split('\\n').slice(1).join('').split('1').length - 1);",
  ],
  [
    'deep recursion in C',
    'a.c',
    inC(
      'printf("%d", k + (k == 1 ? deep(300000) : 0));',
      'int deep(int d) { volatile char pad[100]; pad[0] = 0; return d ? deep(d - 1) + pad[0] : 0; }',
    ),
  ],
  [
    'deep recursion in JavaScript',
    'a.js',
    inJavaScript('const deep = (d) => (d ? 1 + deep(d - 1) - 1 : k); console.log(deep(k === 1 ? 100000 : 0));'),
  ],
  [
    'deep recursion in Java',
    'a.java',
    `class A { static int deep(int d) { return d == 0 ? 0 : deep(d - 1); } ${javaMain('System.out.println(k + deep(k == 1 ? 300000 : 0));')}}`,
  ],
  [
    'a need for LF, no trailing space and a final newline',
    'a.py',
    'import re, sys\nt = sys.stdin.buffer.read()\nassert re.fullmatch(rb"(\\d+( \\d+)*\\n)+", t)\nprint(t.split()[2:].count(b"1"))',
  ],
  [
    'CRLF, trailing spaces and blank lines in the output, and chatter on standard error',
    'a.py',
    inPython('print(k, end=" \\r\\n\\r\\n")\nprint("x" * 99999, file=sys.stderr)'),
  ],
];

for (const [habit, name, source, notes = []] of HABITS) {
  testWith(TOOLS[name.split('.').at(-1)])(`a right program passes with ${habit}`, async () => {
    const result = await checkSource(name, source, {}, { ...ones, heights: [1, 2], widths: [2] });
    expect(result).toMatchObject({ findings: [], ok: true });
    expect(result.notes.filter((note) => !note.includes('--no-sanitize'))).toEqual(notes);
  });
}

test('require works below "type": "module", and numbers stay plain under FORCE_COLOR', async () => {
  const cwd = folder({ 'package.json': '{"type":"module"}', 'a.js': inJavaScript(), 'p.ts': onesModule() });
  expect(
    (
      await gridproof('prove p.ts --solver a.js --runs 1 --max-size 1 --fresh', {
        cwd,
        env: { TMPDIR: cwd, FORCE_COLOR: '1' },
      })
    ).code,
  ).toBe(0);
});

test('top-level await runs in fresh processes', async () => {
  const source =
    "let text = '';\nfor await (const part of process.stdin) text += part;\nconsole.log(text.split(/\\s/).slice(2).filter((x: string) => x === '1').length);";
  expect(await checkSource('a.ts', source, { maxSize: 1 })).toMatchObject({
    ok: true,
    notes: [expect.stringContaining('ES module')],
  });
});

testWith('g++')('windows.h stays a compile error, with a hint', async () => {
  await expect(checkSource('a.cpp', inC(undefined, '#include <windows.h>'))).rejects.toThrow(
    /windows\.h.*only on Windows/s,
  );
});

testWith('python3')('an input file is never supplied outside the temporary folder', async () => {
  const cwd = folder({
    'p.ts': onesModule(),
    'a.py': inPython(undefined, 'sys.stdin = open("../../../../../escaped.txt")'),
  });
  expect((await gridproof('prove p.ts --solver a.py --runs 1', { cwd, env: { TMPDIR: cwd } })).code).toBe(1);
  expect(existsSync(join(cwd, 'escaped.txt'))).toBe(false);
});

test('standard input never gets CRLF, whatever the source splits on', async () => {
  const source =
    "console.log(require('fs').readFileSync(process.pid < 0 ? 'in.txt' : 0, 'utf8').split('\\r\\n').slice(1).join('').split('1').length - 1)";
  expect(await checkSource('a.js', source)).toMatchObject({ ok: false, notes: [] });
});
