import { join } from 'node:path';
import { defineProblem, prove } from '../../index.ts';
import { folder } from './run.ts';

/** Counting the ones makes for programs of a line or two, so that each test shows only what it is about. */
export const ONES = {
  name: 'ones',
  rows: [1, 6],
  cols: [1, 6],
  symbols: ['0', '1'],
  oracle: (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0),
};
export const ones = defineProblem(ONES);

/** The same problem as a module, with more fields. */
export const onesModule = (more = '') => `import { defineProblem, law } from 'gridproof';
const count = (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0);
export default defineProblem({ name: 'ones', rows: [1, 6], cols: [1, 6], symbols: ['0', '1'], oracle: count, ${more} });`;

/** Programs that leave the count in `k`, then do what they are told. */
export const inC = (end = 'printf("%d\\n", k);', top = '', begin = '') => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
${top}
int main(void) { ${begin}
  int n = 0, m = 0, k = 0, x = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) { scanf("%d", &x); k += x; }
  ${end}
  return 0;
}`;

export const inPython = (end = 'print(k)', begin = '') =>
  `import sys\n${begin}\nk = sum(map(int, sys.stdin.read().split()[2:]))\n${end}\n`;

export const inJavaScript = (end = 'console.log(k);', from = "'/dev/stdin'") =>
  `const k = require('fs').readFileSync(${from}, 'utf8').trim().split(/\\s+/).slice(2).filter((x) => x === '1').length;\n${end}\n`;

export const javaMain = (end = 'System.out.println(k);', from = 'System.in') => `
  public static void main(String[] args) throws Exception {
    java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.InputStreamReader(${from}));
    int k = 0;
    for (int word = 0; in.nextToken() != -1; word++) if (word >= 2) k += (int) in.nval;
    ${end}
  }`;

/** Checks one source file, with few and fixed cases. */
export async function checkSource(name, source, options = {}, problem = ones) {
  const solver = join(folder({ [name]: source }), name);
  const report = await prove(problem, { solver, seed: 1, runs: 1, jobs: 1, sanitize: false, ...options });
  const [result] = report.problems;
  return { ok: report.ok, report, solver, ...result, finding: result.findings[0] };
}
