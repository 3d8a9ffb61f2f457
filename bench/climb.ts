/** How near a default run comes to the worst case of programs that are slow only on a special shape. */
import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { range } from '../model/lists.ts';
import { GRIDPROOF, inRepository, type Row, ratioRow, scratch, timed } from './measure.ts';

/** Each input is timed this often, and its least time counts, since whatever else runs can only add to it. */
const TIMINGS = 5;

function square(side: number, cellAt: (row: number, col: number) => number | string, gap = ' '): string {
  const rows = range(side).map((row) => range(side).map((col) => cellAt(row, col)));
  return `${side} ${side}\n${rows.map((row) => `${row.join(gap)}\n`).join('')}`;
}

const isCorridorWall = (line: number, along: number): number =>
  Number(line % 2 === 1 && along !== (line % 4 === 1 ? 119 : 0));

function ring(thickness: number): string {
  return square(50, (row, col) => {
    const depth = Math.min(row, col, 49 - row, 49 - col);
    return Number(depth >= 1 && depth <= thickness);
  });
}

/** Every third row is a corridor, with teeth above and below it. The first column joins the corridors. */
const isCombWall = (row: number, col: number): number =>
  Number(col > 0 && row % 3 !== 1 && (col + (row % 3) / 2) % 2 === 1);

/** Where it is not plain which input is the worst, there are several, and the slowest counts. */
const PROGRAMS = [
  {
    shape: 'a long corridor',
    file: 'corridor.c',
    byHand: () => [square(120, isCorridorWall), square(120, (row, col) => isCorridorWall(col, row))],
  },
  { shape: 'a hollow ring', file: 'ring.c', byHand: () => [1, 2, 3, 4, 5, 6].map(ring) },
  {
    shape: 'very many small regions',
    file: 'regions.py',
    byHand: () => [square(50, (row, col) => '#.'[(row + col) % 2], '')],
  },
  {
    shape: 'one long slope',
    file: 'slope.c',
    byHand: () => [square(70, (row, col) => 1 + 70 * row + (row % 2 === 0 ? col : 69 - col))],
  },
  { shape: 'a comb of dead ends', file: 'comb.c', byHand: () => [square(80, isCombWall)] },
];

function commandFor(source: string): string[] {
  if (source.endsWith('.py')) return ['python3', '-S', source];
  const built = join(scratch, 'climb');
  timed(['cc', '-O2', '-o', built, source]);
  return [built];
}

/** The oracle is the same program but for a comment, so the oracle is as slow on the shape as a brute force would be. */
function slowestFound(source: string): string {
  const problem = source.replace(/\.\w+$/, '.grid');
  const oracle = join(scratch, `oracle${extname(source)}`);
  writeFileSync(oracle, `${readFileSync(source, 'utf8')}${source.endsWith('.py') ? '#' : '//'} The oracle.\n`);
  const flags = ['--oracle', oracle, '--solver', source, '--no-store', '--json'];
  return JSON.parse(timed([...GRIDPROOF, 'prove', problem, ...flags]).output).problems[0].worstCase.time.input;
}

export async function* climb(): AsyncGenerator<Row> {
  for (const { shape, file, byHand } of PROGRAMS) {
    const source = inRepository(`bench/programs/climb/${file}`);
    const inputs = [slowestFound(source), ...byHand()];
    const command = commandFor(source);
    const rounds = range(TIMINGS).map(() => inputs.map((input) => 1000 * timed(command, { input }).seconds));
    const [found, ...built] = inputs.map((_, place) => Math.min(...rounds.map((round) => round[place])));
    const what = `Worst time found, against a worst case built by hand: ${shape}`;
    yield ratioRow(what, [[found, Math.max(...built)]], 'ms', { atLeast: 0.8 });
  }
}
