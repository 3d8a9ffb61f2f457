// How the files beside it were written. No test runs it.
// Run it in a copy of project/, with the gridproof of commit a830e75 and fast-check installed. Keep `written/`.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { prove } from 'gridproof';
import typed, { walls } from './typed.mjs';

const bin = `${process.cwd()}/node_modules/gridproof/dist/cli/bin.js`;
function gridproof(code, args, cwd) {
  const { status, stdout, stderr } = spawnSync('node', [bin, ...args.split(' ')], { cwd, encoding: 'utf8' });
  if (status !== code) throw new Error(`${args}: ${stdout}${stderr}`);
}
const FLAGS = '--seed 1 --runs 100 --jobs 1';
const STORE = `${FLAGS} --regressions written/regressions`;

// Each solver is wrong only above the least size, so that a run of the least size meets its input only by replay.
gridproof(1, `prove walk.grid --oracle walk-right.cjs --solver walk-wrong.cjs ${STORE}`);

// These oracles answer 0 for each case.
const READ = "const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n');";
for (const [name, cases, isWrong] of [
  ['batches', 'Number(lines[0])', "lines[0] > 1 && lines.some((line) => line.includes('.#'))"],
  ['until', '1', "lines[0] === '3 1' && lines[1] === '0 1 1'"],
  ['layers', '1', "lines[0].split(' ').every((side) => side > 1) && lines.at(-1).endsWith('-1')"],
  ['queries', '1', "lines[0] === '2 2' && lines[2].includes('#') && /R .*UD/.test(lines.at(-1))"],
]) {
  const count = name === 'until' ? "lines.filter((line, at) => at === lines.next && (lines.next += 1 + Number(line.split(' ')[1]))).length - 1" : cases;
  writeFileSync('right.cjs', `${READ}\nlines.next = 0;\nconsole.log('0\\n'.repeat(${count}));`);
  writeFileSync('wrong.cjs', `${READ}\nlines.next = 0;\nconsole.log((${isWrong} ? '1\\n' : '0\\n').repeat(${count}));`);
  gridproof(1, `prove ${name}.grid --oracle right.cjs --solver wrong.cjs ${STORE} --runs 1000`);
}

writeFileSync('right.js', 'function count(grid, word, pairs) { return [grid.length, word]; }');
writeFileSync(
  'wrong.js',
  "function count(grid, word, pairs) { return grid[1]?.[1] === '1' && word.includes('bc') && pairs[1]?.[1] ? [] : [grid.length, word]; }",
);
gridproof(1, `prove calls.grid --oracle right.js --solver wrong.js ${STORE}`);

const store = (law, solver) => prove(typed, { solver, laws: [law], seed: 1, runs: 500, regressions: 'written/regressions' });
await store('costs-do-not-matter', (input) => walls(input) + Number(input.map.rows > 2 && input.costs.at(0, 0) === 2));
await store('matches-oracle', (input) => {
  const { map, costs, boxes, tiles, options } = input;
  const isWrong = map.cols > 2 && costs.at(0, 0) < 0 && boxes.length > 1 && tiles[0].at(0, 0) === 'b' && options.name === '한';
  return Math.max(0, walls(input) - Number(isWrong));
});

gridproof(1, `prove --solver . ${FLAGS} --max-size 4`, 'folder');
cpSync('folder/.gridproof/regressions', 'written/folder-regressions', { recursive: true });

for (const shard of [1, 2]) {
  const flags = `--seed 1 --runs 100 --jobs 1 --no-store --regressions none --shard ${shard}/2`;
  for (const [run, code, args] of [
    ['passing', 0, 'walk.grid --oracle folder/week1/brute.cjs --solver walk-other.cjs'],
    ['failing', 1, 'walk.grid --oracle walk-right.cjs --solver walk-wrong.cjs'],
    ['typed', 0, 'typed.mjs --solver typed.mjs#walls'],
    ['folder', 1, '--solver folder --max-size 4'],
  ]) {
    writeFileSync('walk-other.cjs', `// Another right solution.\n${readFileSync('walk-right.cjs')}`);
    gridproof(code, `prove ${args} ${flags} --out out`);
    cpSync('out/report.json', `written/shards/${run}/${shard}/report.json`);
  }
}
