// Runs a script in this process for some seconds, on the inputs that standard input lists. Prints the runs a second.
const { readFileSync } = require('node:fs');

const inputs = JSON.parse(readFileSync(0, 'utf8'));
const program = new Function('require', 'console', readFileSync(process.argv[3], 'utf8'));
const start = performance.now();
let runs = 0;
while (performance.now() - start < 1000 * Number(process.argv[2])) {
  for (const text of inputs) program(() => ({ readFileSync: () => text }), { log: String });
  runs += inputs.length;
}
console.log((1000 * runs) / (performance.now() - start));
