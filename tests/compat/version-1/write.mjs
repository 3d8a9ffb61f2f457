// How the files beside it were written, except shards/warning. No test runs it.
// Run it in an empty folder that holds a copy of ones.mjs, with gridproof 0.1.0 installed.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cheese, chessboard, prove } from 'gridproof';
import ones, { count } from './ones.mjs';

const gridproof = (args) => spawnSync('node', ['node_modules/gridproof/dist/cli/bin.js', ...args.split(' ')]);
const store = (problem, law, solver) =>
  prove(problem, { solver, laws: [law], seed: 1, runs: 300, regressions: 'regressions' });

// Each solver is wrong only above the least size, so that a run of the least size meets its input only by replay.
await store(ones, 'matches-oracle', (grid) => count(grid) + Number(grid.rows === 3 && count(grid) >= 4));
await store(ones, 'symmetries-keep-answer', (grid) => count(grid) + Number(grid.rows === 3 && grid.at(0, 0) === '1'));
await store(ones, 'a-row-bounds-answer', (grid) => (grid.rows === 3 && grid.cols === 3 ? 0 : count(grid)));
await store(cheese, 'matches-oracle', (grid) => cheese.solver(grid) * (grid.rows > 6 ? 2 : 1));
await store(chessboard, 'planted-window-bounds-answer', (grid) => (grid.rows > 8 ? 32 : chessboard.solver(grid)));

const program = (body) => `const [n, m, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
const k = cells.filter((cell) => cell === '1').length;\n${body}\n`;
// The crash is on a corner case, which belongs to shard 1. The smaller failure is in shard 2.
writeFileSync('wrong.cjs', program("if (k === 9) process.exit(3);\nconsole.log(k + (n + m + cells.join('') === '23110101'));"));
writeFileSync('right.cjs', program('console.log(k);'));
for (const shard of [1, 2]) {
  const flags = `--seed 1 --runs 20 --jobs 1 --no-store --shard ${shard}/2`;
  gridproof(`prove ones.mjs --solver right.cjs ${flags} --out shards/passing/${shard}`);
  gridproof(`prove ones.mjs --solver wrong.cjs ${flags} --out shards/failing/${shard}`);
}

for (const format of ['oj', 'icpc']) gridproof(`export ones.mjs --format ${format} --out exports/${format}`);
