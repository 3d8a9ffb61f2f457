// bare-loop.mjs < others.json: make a grid, ask solver and oracle, compare, and nothing else. It takes each problem's
// other grids from its input, then the default domains. It prints how many grids that was, and the domains' seconds.
import { readFileSync } from 'node:fs';
import { domainsOf } from '../../dist/generators/domains.js';
import { Grid } from '../../dist/grid/grid.js';
import { problems } from '../../dist/properties/problems.js';

const others = JSON.parse(readFileSync(0, 'utf8'));
const result = { grids: 0, seconds: 0 };

function check({ solver, oracle }, grid) {
  if (solver(grid) !== oracle(grid)) throw new Error(`they differ on ${grid}`);
  result.grids++;
}

for (const problem of problems) {
  for (const { rows, cols, cells } of others[problem.name] ?? []) {
    check(problem, new Grid(rows, cols, problem.symbols, new Uint8Array(Buffer.from(cells, 'base64'))));
  }
  const start = performance.now();
  for (const { count, gridAt } of domainsOf(problem, problem.generateUpTo, false)) {
    for (let index = 0; index < count; index++) check(problem, gridAt(index));
  }
  result.seconds += (performance.now() - start) / 1000;
}
console.log(JSON.stringify(result));
