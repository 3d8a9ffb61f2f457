// Type-checked and run beside each release of fast-check. Every check here fails on purpose, because most of what
// differs between the releases is in shrinking.
import * as fc from 'fast-check';
import { cellOf, defineProblem, grids, inputs, law, listOf, prove } from 'gridproof';

function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) throw new Error(`${what}: expected ${wanted}, found ${found}`);
}

/** The last value that fails is the shrunk one. Release 4 throws where 5 rejects, and 5 has no `fc.check`. */
async function counterexample<T>(arbitrary: fc.Arbitrary<T>, holds: (value: T) => boolean): Promise<T | undefined> {
  let last: T | undefined;
  const property = fc.property(arbitrary, (value) => {
    if (!holds(value)) last = value;
    return holds(value);
  });
  try {
    await fc.assert(property, { seed: 1 });
  } catch (thrown) {
    if (!String(thrown).includes('Counterexample')) throw thrown;
  }
  return last;
}

// gridproof's arbitraries in fast-check's runner: alone, and inside its combinators, which call methods of their shrinks.
const maps = grids({ rows: [1, 9], cols: [1, 9], symbols: ['.', '#'] });
const isOpen = (rows: string[][]): boolean => !rows.flat().includes('#');
const arrays = maps.filter((map) => map.rows !== 5).map((map) => map.toArrays());
const chained = fc.nat(3).chain(() => fc.oneof(arrays, arrays));
expectSame('grids', (await counterexample(maps, (map) => isOpen(map.toArrays())))?.toArrays(), [['#']]);
expectSame('map and filter', await counterexample(arrays, isOpen), [['#']]);
expectSame('chain and oneof', await counterexample(chained, isOpen), [['#']]);
expectSame('array', await counterexample(fc.array(arrays), (list) => list.every(isOpen)), [[['#']]]);

// fast-check's arbitraries in gridproof's runner.
const greatest = defineProblem({
  name: 'greatest',
  input: { map: maps, at: cellOf('map'), terms: listOf(fc.nat(1000), [1, 5]) },
  oracle: ({ terms }) => Math.max(...terms),
});
const record = await counterexample(inputs(greatest), ({ terms }) => terms.every((term) => term < 37));
expectSame('inputs', [record?.map.toArrays(), record?.terms], [[['.']], [37]]);

const capped = await prove(greatest, { solver: ({ terms }) => Math.min(36, Math.max(...terms)), seed: 1 });
expectSame('a field', JSON.parse(capped.problems[0].findings[0].input).terms, [37]);

const bounded = defineProblem({
  name: 'bounded',
  input: { map: maps },
  laws: [
    law('given-is-small', 'The given number is below 37.', {
      given: fc.nat(1000),
      holds: (_, __, { given }) => {
        fc.pre(given !== 37);
        return given < 37;
      },
    }),
  ],
});
const broken = await prove(bounded, { solver: () => 0, seed: 1 });
expectSame('given', broken.problems[0].findings[0].given, 38);
