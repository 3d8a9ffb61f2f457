// A user's script. Every line must keep compiling and running; library.test.ts does both.
// What the library returns is only read here, never built, so that later releases may add fields to it.
import fc from 'fast-check';
import {
  type Answer,
  assertProved,
  type Box,
  boxOf,
  type CellClass,
  CounterexampleError,
  cellOf,
  cheese,
  cheeseOracle,
  chessboard,
  chessboardOracle,
  type Drawing,
  decode,
  defineProblem,
  type Family,
  type Finding,
  Grid,
  GridproofError,
  type GridsOptions,
  grids,
  type InputDefinition,
  type InputProblem,
  IntGrid,
  type IntGridsOptions,
  inputs,
  type Law,
  type LawResult,
  type LawRules,
  law,
  listOf,
  type Mistake,
  monotone,
  type Cell as Place,
  type Problem,
  type ProblemDefinition,
  type ProblemReport,
  type ProveOptions,
  paddingKeepsAnswer,
  prove,
  quadtree,
  quadtreeOracle,
  type Random,
  type Report,
  readGrid,
  type Scale,
  type Size,
  type Solver,
  type Sweep,
  solveCheese,
  solveChessboard,
  solveQuadtree,
  symmetriesKeepAnswer,
  type TextFormat,
  type Verdict,
  writeGrid,
} from 'gridproof';

/** Compiles only if the values are of type T. */
function typed<T>(..._values: T[]): void {}

function same<T>(actual: T, expected: NoInfer<T>): void {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) throw new Error(`expected ${wanted}, found ${found}`);
}

function passed(report: Report): Report {
  if (!report.ok) throw new Error(`expected a pass, found ${JSON.stringify(report)}`);
  return report;
}

const thrownBy = (promise: Promise<unknown>): Promise<unknown> => promise.catch((thrown) => thrown);

// Grids and their text

type Bit = '0' | '1';
const diagonal: Grid<Bit> = Grid.from(['10', ['0', '1']], ['0', '1']);
const size: Size = diagonal;
same<number[]>([size.rows, size.cols], [2, 2]);
same<readonly Bit[]>(diagonal.symbols, ['0', '1']);
typed<Uint8Array>(diagonal.cells);
same([...diagonal.cells], [1, 0, 0, 1]);
same<(Bit | undefined)[]>([diagonal.at(0, 0), diagonal.at(2, 0)], ['1', undefined]);
same<Bit[]>(diagonal.with(0, 1, '1').toArrays()[0], ['1', '1']);
same<boolean>(diagonal.copy().equals(new Grid<Bit>(2, 2, ['0', '1'], Uint8Array.of(1, 0, 0, 1))), true);
same(new Grid(1, 2, ['a', 'b']).toArrays(), [['a', 'a']]);
same<string>(typeof diagonal.toString(), 'string');
typed<Grid>(diagonal, Grid.from<Bit>(['0'], ['0', '1']));
// @ts-expect-error The symbols are inferred, so a mistyped one does not compile.
typed(() => diagonal.with(0, 0, 'x'));

const format: TextFormat = { header: 'cols rows', spaced: false };
typed<TextFormat['header']>('rows cols', 'cols rows', 'side', 'none');
same<string>(writeGrid({ format }, Grid.from(['10'], ['0', '1'])), '2 1\n10\n');
same(writeGrid(quadtree, diagonal), '2\n10\n01\n');
same(readGrid(quadtree, '2\n10\n01\n').equals(diagonal), true);
same(readGrid(quadtree, new TextEncoder().encode('2\r\n10\r\n01'), 'a file').equals(diagonal), true);

// The built-in problems

const crumb: Grid = new Grid(5, 5, cheese.symbols).with(2, 2, '1');
const white = new Grid(8, 8, chessboard.symbols);
same<number[]>([solveCheese(crumb), cheeseOracle(crumb)], [1, 1]);
same<number[]>([solveChessboard(white), chessboardOracle(white)], [32, 32]);
same<string[]>([solveQuadtree(diagonal), quadtreeOracle(diagonal)], ['(1001)', '(1001)']);
same<Bit[][]>(decode('(1001)', 2).toArrays(), diagonal.toArrays());
typed<Problem<Bit>>(cheese, quadtree);
typed<Problem<'W' | 'B'>>(chessboard);

// Laws

type Cell = '.' | '#';
const count = (grid: Grid): number => grid.cells.filter(Boolean).length;
const internals = { count };

const plainRules: LawRules = { holds: (answer) => answer >= 0 };
const textRules: LawRules<string> = { read: (answer) => answer, holds: (answer) => answer.length > 0 };
const givenRules: LawRules<number, number> = { given: () => 0, holds: (answer, _, { given }) => answer >= given };
const allRules: LawRules<bigint, { copies: number }, typeof internals> = {
  grids: (draw: () => Grid, random: Random) => (random.chance(0.5) ? draw() : draw().copy()),
  applies: (grid: Grid) => grid.rows > 0,
  given: (_grid: Grid, random: Random) => ({ copies: random.pick([1, random.int(1, 2)]) }),
  related: (grid: Grid, _random: Random, given) => Array.from({ length: given.copies }, () => grid.copy()),
  read: (answer: string, _grid: Grid) => BigInt(answer),
  holds(answer, related, evidence) {
    typed<Grid>(evidence.input, ...evidence.related);
    typed<readonly bigint[]>(evidence.answers);
    return answer === related && evidence.answers.length === evidence.given.copies;
  },
  inspect: (own, grid: Grid, given) => (own.count(grid) * given.copies < 0 ? 'a negative count' : undefined),
};
const literalLaw: Law = { name: 'written-out', statement: 'A law is a plain object.', holds: () => true };
const laws: Law[] = [
  law('plain', 'No count is negative.', plainRules),
  law<string>('text', 'No answer is empty.', textRules),
  law<number, number>('given', 'No count is below what is given.', givenRules),
  law<bigint, { copies: number }, typeof internals>('all-rules', 'Copies have one answer.', allRules),
  law('inferred', 'A copy has the same answer.', {
    given: (_, random) => random.int(0, 3),
    related: (grid, _, given) => (given > 3 ? undefined : grid.copy()),
    read: (answer) => answer.split(''),
    holds: (answer, related) => answer.join() === related.join(),
  }),
  literalLaw,
  symmetriesKeepAnswer(),
  paddingKeepsAnswer('.'),
  monotone('walls-add', 'More walls count for more.', { from: '.', to: '#', answer: 'never-falls' }),
  monotone('gaps-take', 'Fewer walls count for less.', { from: '#', to: '.', answer: 'never-rises' }),
];
typed<Law>(
  symmetriesKeepAnswer('mirror', 'upside-down', 'half-turn', 'transpose', 'anti-transpose', 'right-turn', 'left-turn'),
);
const made: Law = laws[3];
same<string[]>([made.name, made.statement], ['all-rules', 'Copies have one answer.']);
for (const rule of [made.grids, made.applies, made.given, made.related, made.read, made.holds, made.inspect])
  same(typeof rule, 'function');

// Definitions

typed<Answer>('a', 1, 1n, true, ['a', 1, 1n]);
const solver: Solver<Cell> = (grid) => grid.toArrays().flatMap((row) => row.filter((cell) => cell === '#')).length;
const mistake: Mistake<Cell> = { name: 'one-more', advice: 'Start at 0.', solve: (grid) => count(grid) + 1 };
typed<Solver>(count);
typed<Mistake>({ name: 'zero', advice: 'Count.', solve: () => 0 });
const family: Family = (canvas: Grid, random: Random) => {
  canvas.cells.fill(random.int(0, 1));
};
const sweep: Sweep = {
  extent: 1,
  cost: 2,
  draw(canvas: Grid, top: number, left: number) {
    canvas.cells[top * canvas.cols + left] = 1;
  },
};
typed<CellClass['tone']>('empty', 'solid', 'warm', 'cool', 'alert');
const legend: CellClass[] = [
  { glyph: '.', label: 'floor', tone: 'empty' },
  { glyph: '#', label: 'wall', tone: 'solid' },
];
const explain = (grid: Grid, actual?: string): Drawing => ({
  legend,
  frames: [
    { caption: `not ${actual}`, cells: grid.cells, boxes: [{ top: 0, left: 0, rows: 1, cols: 1, focus: true }] },
    { caption: 'again', cells: [...grid.cells] },
  ],
});

const definition: ProblemDefinition<Cell> = {
  name: 'walls',
  aliases: ['7'],
  title: 'Count the walls',
  rows: [1, 4],
  cols: [1, 4],
  symbols: ['.', '#'],
  border: false,
  legal: (grid) => grid.at(0, 0) !== undefined,
  blanks: ({ rows, cols }: Size) => [new Grid(rows, cols, ['.', '#'])],
  format: { header: 'rows cols', spaced: false },
  oracle: solver,
  check: (_grid, actual: string, expected: string) => Number(actual) === Number(expected),
  solver,
  internals,
  laws,
  mistakes: [mistake],
  doubtful: (grid) => !grid.toArrays().flat().includes('#'),
  generateUpTo: 3,
  timeLimit: 1000,
  families: { even: family },
  corners: { full: (canvas: Grid) => void canvas.cells.fill(1) },
  sweeps: { wall: sweep },
  labels: { tall: (grid: Grid) => grid.rows > grid.cols },
  noun: 'map',
  blankName: 'an empty map',
  legend,
  explain,
};
const walls: Problem<Cell> = defineProblem<Cell>(definition);
const squares = defineProblem({
  name: 'squares',
  side: [4, 8],
  powersOf: 2,
  border: true,
  symbols: ['a', 'b'],
  oracle: count,
});
typed<Problem<'a' | 'b'>>(squares);
const byFile: ProblemDefinition = {
  name: 'by-file',
  rows: 1,
  cols: 1,
  symbols: ['0', '1'],
  oracle: { file: 'one.cjs' },
};
typed<Problem>(
  defineProblem(byFile),
  defineProblem({ ...byFile, format: {}, oracle: { file: new URL('one.cjs', import.meta.url) } }),
);
typed<ProblemDefinition>({ name: 'one-side', side: 2, symbols: ['0', '1'], oracle: count });

// The fields of a problem

const wall = Grid.from(['#'], ['.', '#']);
same<string[]>(
  [walls.name, walls.title, walls.noun, walls.blankName],
  ['walls', 'Count the walls', 'map', 'an empty map'],
);
same<readonly string[]>(walls.aliases, ['7']);
same<readonly Cell[]>(walls.symbols, ['.', '#']);
same<(readonly number[])[]>(
  [squares.heights, squares.widths],
  [
    [4, 8],
    [4, 8],
  ],
);
same<[boolean, number | undefined, number]>([squares.square, squares.base, squares.frame], [true, 2, 1]);
same<[TextFormat['header'], boolean]>([walls.format.header, walls.format.spaced], ['rows cols', false]);
same<[number, number | undefined]>([walls.generateUpTo, walls.timeLimit], [3, 1000]);
same<Answer>(typeof walls.oracle === 'function' ? walls.oracle(wall) : walls.oracle.file, 1);
same<Answer | undefined>(walls.solver?.(wall), 1);
same(walls.internals === internals, true);
typed<readonly Law[]>(walls.laws);
same(
  walls.laws.map(({ name }) => name),
  ['matches-oracle', ...laws.map(({ name }) => name)],
);
typed<readonly Mistake[]>(walls.mistakes);
same(
  walls.mistakes.map((one) => [one.name, one.advice, one.solve(wall)]),
  [['one-more', 'Start at 0.', 2]],
);
same(typeof (walls.families.even satisfies Family), 'function');
same(typeof (walls.corners.full satisfies (canvas: Grid) => void), 'function');
same([walls.sweeps.wall.extent, walls.sweeps.wall.cost, typeof walls.sweeps.wall.draw], [1, 2, 'function']);
same<(boolean | undefined)[]>(
  [walls.labels.tall(wall), walls.legal?.(wall), walls.doubtful?.(wall), walls.check?.(wall, '01', '1')],
  [false, true, false, true],
);
same<Grid[] | undefined>(walls.blanks?.({ rows: 1, cols: 1 }), [new Grid(1, 1, ['.', '#'])]);
same<readonly CellClass[]>(walls.draw(wall).legend, legend);
same<string | undefined>(walls.explain?.(wall, '2').frames[0].caption, 'not 2');
typed<Drawing | undefined>(walls.draw(wall), walls.explain?.(wall));

// Proving

const few = { seed: 1, runs: 1, jobs: 1 };
const tiny = { ...few, maxSize: 1, laws: ['matches-oracle'] };
const options: ProveOptions<Cell> = {
  solver: [solver, async (grid) => count(grid)],
  seed: 3,
  runs: 2,
  timeout: 10_000,
  maxSize: 2,
  laws: ['matches-oracle', 'all-rules'],
  deep: true,
  jobs: 1,
  shard: { index: 1, count: 2 },
  regressions: 'regressions',
  store: false,
  strict: true,
  sanitize: false,
  fresh: true,
  keepGoing: true,
  signal: new AbortController().signal,
};
const report: Report = passed(await prove<Cell>(walls, options));
const byCommand: ProveOptions = { ...tiny, command: 'tail -n 1', cases: 'cases', time: 5000 };
same(passed(await prove('ones.mjs', byCommand)).settings.time, 5000);
same(passed(await prove('ones.mjs', { ...tiny, solver: 'one.cjs' })).problems[0].file, 'one.cjs');
passed(await prove(defineProblem(byFile), { ...tiny, solver: count }));
passed(await prove(walls, { ...few, runs: 5 }));
passed(await prove('1992', { ...tiny, solver: solveQuadtree }));
typed<() => Promise<Report>>(
  () => prove(cheese),
  () => assertProved('cheese', solveCheese),
);
same((await prove(walls, { ...few, signal: AbortSignal.abort() })).interrupted, true);

// A spread problem is a problem, and its own fields count.
passed(await prove({ ...cheese, solver: cheeseOracle }, { ...tiny, maxSize: 5 }));
same((await prove({ ...cheese, solver: () => -1 }, { ...tiny, maxSize: 5 })).ok, false);

passed(await assertProved(walls, (grid) => count(grid), { ...few, runs: 5 }));
passed(await assertProved<Cell>(walls, async (grid) => solver(grid), tiny));
const refusal = await thrownBy(prove('no-such-problem'));
same(refusal instanceof GridproofError && refusal.name, 'GridproofError');
typed<Error>(new GridproofError('why'), new CounterexampleError(report));
const failure = await thrownBy(assertProved(walls, mistake.solve, { ...tiny, strict: true }));
if (!(failure instanceof CounterexampleError)) throw new Error(`expected a counterexample, found ${failure}`);
same<'CounterexampleError'>(failure.name, 'CounterexampleError');

// The fields of a report. command-line.long.test.ts checks their JSON types against the schema.

const { settings, shard } = report;
same<[1, 'gridproof', number]>([report.version, report.tool, report.seed], [1, 'gridproof', 3]);
same<[boolean, boolean, string | null]>([report.ok, report.interrupted, report.error], [true, false, null]);
same<number[] | null>(shard && [shard.index, shard.count], [1, 2]);
same<(number | null)[]>([settings.runs, settings.time, settings.maxSize], [2, null, 2]);
same<boolean[]>([settings.deep, settings.strict, settings.keepGoing], [true, true, true]);
same<string[]>(settings.laws.toSorted(), ['all-rules', 'matches-oracle']);
same(report.problems.length, 2);

const result: ProblemReport = failure.report.problems[0];
typed<string>(result.name, result.subject, result.fingerprint);
typed<string | null>(result.file);
typed<number>(result.executions);
typed<Record<string, number>>(result.labels, result.sizes);
typed<string[]>(report.notes, result.leftOut, result.notes);

const lawResult: LawResult = result.laws[0];
typed<string>(lawResult.name, lawResult.statement);
same<'held' | 'failed' | 'skipped'>(lawResult.status, 'failed');
typed<number>(lawResult.cases);
typed<string | null>(lawResult.reason);
typed<{ domain: string; cases: number } | null>(lawResult.proved);
typed<{ domain: string; cases: number } | undefined>(lawResult.share);

const finding: Finding = result.findings[0];
typed<Verdict>('wrong-answer', 'broken-law', 'crash', 'timeout', 'output-limit');
typed<Verdict>('memory-limit', 'memory-error', 'flaky', 'slow');
same<Verdict>(finding.verdict, 'wrong-answer');
same<'error' | 'warning'>(finding.severity, 'error');
same<'smallest' | 'local' | 'cut-short'>(finding.minimality, 'smallest');
same<string>(finding.law, 'matches-oracle');
same<(string | null)[]>([finding.resembles, finding.advice], ['one-more', 'Start at 0.']);
typed<string>(finding.input, finding.expected, finding.actual);
typed<string | null>(finding.detail, finding.command, finding.stored);
typed<number>(finding.searchExecutions, finding.shrinkExecutions, finding.enumerationExecutions, finding.marks);
typed<boolean>(finding.confirmed, finding.doubtful);
typed<string[]>(finding.alsoBroken, finding.related ?? []);
typed<number[]>(finding.cellsThatMatter);
typed<unknown>(finding.given);
const others = finding.relatedAnswers ?? [];
typed<string>(...others.flatMap(({ expected, actual }) => [expected, actual]));
const pictures = [finding.picture, finding.explanation ?? [], finding.steps, others.map((one) => one.picture)].flat();
for (const picture of pictures) {
  typed<number>(picture.rows, picture.cols);
  typed<readonly CellClass[]>(picture.legend);
  for (const { caption, cells, boxes } of picture.frames) {
    typed<string>(caption, cells);
    for (const { top, left, rows, cols, focus } of boxes) typed<[number[], boolean?]>([[top, left, rows, cols], focus]);
  }
}

// With fast-check

const RUNS = { seed: 1, numRuns: 10 };
const rectangles: GridsOptions<Cell> = {
  rows: [3, 6],
  cols: 4,
  symbols: ['.', '#'],
  border: true,
  legal: (grid) => grid.rows !== 5,
  blanks: ({ rows, cols }) => [new Grid(rows, cols, ['.', '#'])],
  families: { even: family },
};
const powers: GridsOptions = { side: [1, 9], powersOf: 3, symbols: ['a', 'b', 'c'] };
const maps: fc.Arbitrary<Grid<Cell>> = grids<Cell>(rectangles);
fc.assert(
  fc.property(maps, (grid) => [3, 4, 6].includes(grid.rows) && grid.cols === 4 && grid.at(0, 0) === '.'),
  RUNS,
);
fc.assert(
  fc.property(grids(powers), (grid) => [1, 3, 9].includes(grid.rows) && grid.rows === grid.cols),
  RUNS,
);
fc.assert(
  fc.property(grids(walls), (grid) => solver(grid) === count(grid)),
  RUNS,
);
const shrunk = fc.check(
  fc.property(grids({ side: [1, 4], symbols: ['.', '#'] }), (grid) => count(grid) === 0),
  { seed: 1 },
);
same<Cell[][] | undefined>(shrunk.counterexample?.[0].toArrays(), [['#']]);

// Typed fields and descriptions

const numbers: IntGrid = IntGrid.from([[1, 2]]).with(0, 1, 5);
same<[number, number, number | undefined, number[][]]>(
  [numbers.rows, numbers.cols, numbers.at(0, 1), numbers.toArrays()],
  [1, 2, 5, [[1, 5]]],
);
const costs: IntGridsOptions = { rows: 1, cols: [1, 2], values: [0, 1] };
const fields = defineProblem({
  name: 'fields',
  input: {
    map: grids({ rows: 1, cols: [1, 2], symbols: ['.', '#'], counts: { '#': [0, 1] } }),
    costs: grids(costs),
    start: cellOf('map', { holds: '.' }),
    boxes: listOf(boxOf('costs'), [0, 1]),
    flags: listOf(fc.boolean(), 1),
  },
  oracle(input) {
    typed<{ map: Grid<Cell>; costs: IntGrid; start: Place; boxes: Box[]; flags: boolean[] }>(input);
    return input.start.col;
  },
  legal: ({ flags }) => flags.length > 0,
  targets: { column: ({ start }, answer: string) => start.col + Number(answer) },
  laws: [
    law('flags-do-not-matter', 'Another flag keeps the answer.', {
      given: fc.boolean(),
      related: (input, _, flag) => ({ ...input, flags: [flag] }),
      holds: (before, after, { input }) => before === after && after === input.start.col,
    }),
  ],
});
passed(await assertProved(fields, ({ start }) => start.col, { ...few, runs: 60 }));
// @ts-expect-error The record is inferred, so a mistyped field does not compile.
typed(() => assertProved(fields, ({ goal }) => goal));
fc.assert(
  fc.property(inputs(fields), ({ map, start }) => map.at(start.row, start.col) === '.'),
  RUNS,
);

const described: InputDefinition<{ N: number }> = {
  name: 'described',
  input: 'N\n1 <= N <= 9',
  make: (random: Random, scale: Scale) => ({ N: scale === 'tiny' ? 1 : random.int(1, 9) }),
};
typed<string>(described.input);
const twice: InputProblem = defineProblem({ name: 'twice', input: described.input, oracle: ({ N }) => 2 * N });
passed(
  await prove(twice, { ...few, runs: 60, solver: ({ N }) => Number(N) + Number(N), timeLimit: 1000, memoryLimit: 128 }),
);

console.log('done');
