// bare-loop.mjs < others.json: make a grid, ask solver and oracle, compare, and nothing else. It runs each problem's
// default domains, and the other grids in its input. It prints how many grids that was, and the seconds that all but
// the `early` ones took.
import { readFileSync } from 'node:fs';
import { domainsOf } from '../../dist/generators/listed/domains.js';
import { Grid } from '../../dist/grid/grid.js';
import { problems } from '../../dist/properties/problems.js';

const others = JSON.parse(readFileSync(0, 'utf8'));
const result = { grids: 0, seconds: 0 };

function check({ solver, oracle }, grid) {
  if (solver(grid) !== oracle(grid)) throw new Error(`they differ on ${grid}`);
  result.grids++;
}

function checkAll(problem, grids) {
  for (const { rows, cols, cells } of grids) {
    check(problem, new Grid(rows, cols, problem.symbols, new Uint8Array(Buffer.from(cells, 'base64'))));
  }
}

for (const problem of problems) {
  checkAll(problem, others[problem.name].early);
  const start = performance.now();
  checkAll(problem, others[problem.name].among);
  for (const { count, inputAt } of domainsOf(problem, problem.generateUpTo, false)) {
    for (let index = 0; index < count; index++) check(problem, inputAt(index));
  }
  result.seconds += (performance.now() - start) / 1000;
}
console.log(JSON.stringify(result));
