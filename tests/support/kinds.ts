/** Inputs from all three front ends. Together they have every node and every rule. */
import fc from 'fast-check';
import { boxOf, cellOf, cheese, chessboard, defineProblem, grids, listOf, quadtree } from '../../index.ts';
import { forEngine, formOf } from '../../properties/define/for-engine.ts';
import { described, textOf, ZOO } from './descriptions.ts';

export const kindOf = (definition) => forEngine(defineProblem({ name: 'test', oracle: () => 0, ...definition })).kind;
const map = grids({ rows: [1, 12], cols: [1, 12], symbols: ['.', '#'] });

export const KINDS = {
  ...Object.fromEntries([cheese, chessboard, quadtree].map((problem) => [problem.name, () => forEngine(problem).kind])),
  'a grid with markers and a rule': () =>
    kindOf({
      rows: [1, 14],
      cols: [3, 9],
      symbols: ['.', '#', 'S', '*'],
      counts: { S: 1, '*': [0, 3] },
      legal: (grid) => grid.at(0, 0) !== '#',
    }),
  'typed fields': () =>
    kindOf({
      input: { map, start: cellOf('map', { holds: '.' }), box: boxOf('map'), steps: fc.nat(9) },
      legal: ({ steps }) => steps !== 3,
    }),
  'typed numbers and lists': () =>
    kindOf({
      input: { map: grids({ rows: [1, 9], cols: [1, 9], values: [-5, 1e12] }), stops: listOf(cellOf('map'), [0, 6]) },
    }),
  'typed fields without a grid': () => kindOf({ input: { text: fc.string(), count: fc.nat() } }),
  ...Object.fromEntries(Object.entries(ZOO).map(([name, lines]) => [name, () => described(lines).kind])),
};

const formFor = (input) => () => formOf(defineProblem({ name: 'test', input, oracle: () => 0 }));

/** A few of them, with their models. */
export const FORMS = {
  ...Object.fromEntries(
    ['words', 'a sum over cases', 'pasted', 'list along a line'].map((name) => [name, formFor(textOf(ZOO[name]))]),
  ),
  'typed fields': formFor({ map, steps: fc.nat(9) }),
};
