import fc from 'fast-check';
import { boxOf, cellOf, defineProblem, grids, law, listOf } from 'gridproof';

export const walls = ({ map }) => map.toArrays().flat().filter((cell) => cell === '#').length;

export const definition = {
  name: 'typed',
  input: {
    map: grids({ rows: [1, 5], cols: [1, 5], symbols: ['.', '#'] }),
    costs: grids({ rows: [1, 2], cols: [1, 2], values: [-3, 3] }),
    start: cellOf('map', { holds: '.' }),
    boxes: listOf(boxOf('map'), [1, 3]),
    tiles: listOf(grids({ side: 1, symbols: ['a', 'b'] }), [1, 2]),
    options: fc.record({ diagonal: fc.boolean(), name: fc.constantFrom('a b', '한') }),
  },
  oracle: walls,
  laws: [
    law('costs-do-not-matter', 'Another cost keeps the answer.', {
      given: fc.record({ cost: fc.integer({ min: 1, max: 3 }) }),
      related: (input, _, { cost }) => ({ ...input, costs: input.costs.with(0, 0, cost) }),
      holds: (before, after) => before === after,
    }),
  ],
};

export default defineProblem(definition);
