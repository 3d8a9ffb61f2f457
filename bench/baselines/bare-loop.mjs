// The default run's enumerations with nothing around them: make a grid, ask both, compare. Prints the seconds.
import { domainsOf } from '../../dist/generators/domains.js';
import { problems } from '../../dist/properties/problems.js';

const start = performance.now();
for (const problem of problems) {
  for (const { count, gridAt } of domainsOf(problem, problem.generateUpTo, false)) {
    for (let index = 0; index < count; index++) {
      const grid = gridAt(index);
      if (problem.solver(grid) !== problem.oracle(grid)) throw new Error(`they differ on ${grid}`);
    }
  }
}
console.log(String((performance.now() - start) / 1000));
