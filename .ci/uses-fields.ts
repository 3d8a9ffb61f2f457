// Type-checked and run against the installed package, once as an ES module and once as CommonJS.
import * as fc from 'fast-check';
import { assertProved, boxOf, cellOf, defineProblem, grids, inputs, law, listOf, paddingKeepsAnswer } from 'gridproof';

const lookUp = defineProblem({
  name: 'look-up',
  input: {
    table: grids({ rows: [1, 6], cols: [1, 6], values: [0, 9] }),
    cell: cellOf('table'),
    boxes: listOf(boxOf('table'), [1, 3]),
    extra: fc.nat(9),
  },
  oracle: ({ table, cell, boxes, extra }) => table.toArrays()[cell.row][cell.col] + boxes[0].rows + extra,
  legal: ({ extra }) => extra !== 7,
  // @ts-expect-error The record's types are inferred, and `extra` is a number.
  check: ({ extra }, actual) => extra === actual,
  laws: [
    paddingKeepsAnswer(0),
    law('extra-is-added', 'The extra is added.', {
      given: fc.nat(9),
      related: (record, _, extra) => ({ ...record, extra }),
      holds: (before, after, { input, given }) => before - input.extra === after - given,
    }),
    // @ts-expect-error A law knows the record too.
    law('no-such-field', 'Nothing is missing.', { holds: (_, __, { input }) => input.missing === undefined }),
  ],
});

const misspelled = { map: grids({ side: 2, symbols: ['.', '#'] }), at: cellOf('mpa') };
// @ts-expect-error There is no grid of that name.
export const define = () => defineProblem({ name: 'a', input: misspelled, oracle: () => 0 });

fc.assert(fc.property(grids({ side: [1, 8], symbols: ['a', 'b'] }), (grid) => grid.rows === grid.cols));
fc.assert(fc.property(inputs(lookUp), ({ table, cell }) => cell.row < table.rows));
assertProved(lookUp, ({ table, cell, boxes, extra }) => (table.at(cell.row, cell.col) ?? 0) + boxes[0].rows + extra, {
  runs: 20,
});
