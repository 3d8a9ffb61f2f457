// spawn-loop.mjs SECONDS COMMAND... < inputs.json: a fresh process for each case, and nothing else. Prints the cases a
// second. It is a small process of its own, because forking a large one is slower.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const [seconds, program, ...args] = process.argv.slice(2);
const inputs = JSON.parse(readFileSync(0, 'utf8'));
const start = performance.now();
let count = 0;
for (; performance.now() - start < seconds * 1000; count++) {
  const { status } = spawnSync(program, args, { input: inputs[count % inputs.length] });
  if (status !== 0) throw new Error(`${program} ended with ${status}`);
}
console.log(String((1000 * count) / (performance.now() - start)));
