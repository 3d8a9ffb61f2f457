import { spawn } from 'node:child_process';
import { BIN, start } from './run.ts';

/** A problem with a program or a function as its solution: the number of ones in a grid. */
export const ONES = {
  'ones.grid': 'n m\ngrid n x m of 0..1\n1 <= n, m <= 4\n',
  'brute.py': 'import sys\nprint(sys.stdin.read().split()[2:].count("1"))\n',
  'call.grid': 'call count(grid)\ngrid n x m of 0..1\n1 <= n, m <= 4\n',
  'count.py': 'def count(grid):\n    return sum(map(sum, grid))\n',
  'one.txt': '1 2\n0 1\n',
  'one.json': '[[0,1]]\n',
};

/** Runs a command that gridproof printed in a shell, with this build in place of the installed one. */
export const runPrinted = (command, cwd) =>
  start(['sh', '-c', command.replace(/^npx gridproof/, `'${process.execPath}' '${BIN}'`)], { cwd }).done;

/** Runs `replay --debug`. Each step is a pattern to wait for in the output, and the line to type then. */
export function debugWith(args, cwd, steps) {
  const child = spawn(process.execPath, [BIN, 'replay', ...args.split(' '), '--debug'], { cwd });
  const waiting = [...steps];
  let said = '';
  let seen = 0;
  const hear = (text) => {
    said += text;
    if (!waiting[0]?.[0].test(said.slice(seen))) return;
    seen = said.length;
    child.stdin.write(`${waiting.shift()[1]}\n`);
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
  // A debugger that never says what is expected is stopped, so that the test can show what it did say.
  const timer = setTimeout(() => child.kill(), 60_000);
  return new Promise((resolve) =>
    child.on('close', (code) => {
      clearTimeout(timer);
      resolve({ code, said });
    }),
  );
}
