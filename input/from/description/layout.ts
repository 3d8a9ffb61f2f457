/** Adds a description's layout lines to the model. */

import { MAX_AREA } from '../../../grid/space.ts';
import { itemsOf } from '../../columns.ts';
import { atMost, constant, type Origin, variableAt } from '../../schema/expression.ts';
import { type GridNode, gridsWithin, isWords, type Repeat, type Words } from '../../schema/nodes.ts';
import type { Values } from '../../schema/values.ts';
import { fixedWords } from '../../text/read.ts';
import { startsWithClosing } from '../../text/write.ts';
import { gridCells, refuseNameAsSymbol } from './cells.ts';
import type { Names } from './names.ts';
import { DescriptionError, type ParsedLine } from './parse.ts';
import type { Field, Layout, Repeated, Setting, Term } from './syntax.ts';

/** The name under which a function gets lines of several shapes, if the description gives them none. */
const LINES = 'lines';

/** Goes on with the layout in the items of a repeat. */
function inItems<T>(names: Names, repeat: Repeat, add: () => T): T {
  names.within = repeat;
  const added = add();
  names.within = repeat.within;
  return added;
}

function addRepeat(
  names: Names,
  form: Repeat['form'],
  given: Pick<Repeated, 'name' | 'length'>,
  origin: Origin,
): Repeat {
  const length = names.resolveSize(given.length, origin);
  const name = given.name ? names.claim(given.name, origin) : undefined;
  return names.builder.addRepeat({ form, name, length, origin, within: names.within });
}

/** Adds a line to the record in which the layout goes on. */
function addWords(names: Names, fields: readonly Field[], origin: Origin): void {
  const words = fields.map((field) => {
    if ('literal' in field) return field.literal;
    if ('text' in field) return names.declare(field, origin);
    const repeat = addRepeat(names, 'inline', field, origin);
    inItems(names, repeat, () => addWords(names, field.names, origin));
    return repeat;
  });
  names.builder.recordOf(names).layout.push(words);
}

/** Refuses two shapes that one line could have. */
function checkShapes(shapes: readonly Repeat[], origin: Origin): void {
  const fixed = shapes.map(fixedWords);
  for (const [place, a] of fixed.entries()) {
    for (const b of fixed.slice(place + 1)) {
      const differs = (word: Words[number], at: number): boolean => {
        const other = b.words[at];
        return typeof word === 'string' && typeof other === 'string' && word.toLowerCase() !== other.toLowerCase();
      };
      if (a.words.some(differs) || (a.areAll && b.areAll && a.words.length !== b.words.length)) continue;
      throw new DescriptionError(
        'two of these shapes look alike. Start each with its own number or quoted word: `1 x y | 2 x y`',
        origin,
      );
    }
  }
}

function addList(names: Names, { statement, origin }: ParsedLine<Extract<Layout, { is: 'list' }>>): void {
  const { builder } = names;
  const { counter, shapes } = statement;
  const isNameFree = !builder.nodes.some(({ name }) => name === LINES);
  const name = statement.name ?? (shapes.length > 1 && isNameFree ? { text: LINES, at: 0 } : null);
  const lines = addRepeat(names, 'lines', { ...statement, name }, origin);
  builder.recordOf(names).layout.push(lines);
  inItems(names, lines, () => {
    if (counter) names.declare(counter, origin, 'counter');
    if (shapes.length === 1) return addWords(names, shapes[0], origin);
    const repeats = builder.addShapes(shapes.length, lines);
    for (const [place, repeat] of repeats.entries())
      inItems(names, repeat, () => addWords(names, shapes[place], origin));
    checkShapes(repeats, origin);
  });
}

function addGrid(names: Names, { statement, origin }: ParsedLine<Extract<Layout, { is: 'grid' }>>): void {
  const { builder, within } = names;
  const [cols, rows, layers] = statement.sides.map((side) => names.resolveSize(side, origin)).reverse();
  // A block's grid needs no name of its own. After `grid`, such grids are called `grid2`, `grid3` and so on.
  const unnamed = gridsWithin(builder.root).filter((grid) => /^grid\d*$/.test(grid.name));
  const number = unnamed.length > 0 && unnamed.every((grid) => grid.within !== within) ? unnamed.length + 1 : '';
  const name = names.claim(statement.name ?? { text: `grid${number}`, at: origin.column - 1 }, origin);
  refuseNameAsSymbol(statement.cells, names.all, origin);
  const cells = gridCells(statement.cells, origin, (term) => names.resolveSize(term, origin));
  builder.recordOf(names).layout.push(builder.addGrid({ name, origin, within, layers, rows, cols, ...cells }));
}

/** How many of the lines after one are indented further than it. */
export function countIndented(lines: readonly ParsedLine[], place: number): number {
  const end = lines.findIndex(({ origin }, other) => other > place && origin.column <= lines[place].origin.column);
  return (end < 0 ? lines.length : end) - place - 1;
}

function addBlock(
  names: Names,
  { statement, origin }: ParsedLine<Extract<Layout, { is: 'block' }>>,
  lines: readonly ParsedLine[],
): void {
  const block = addRepeat(names, 'block', statement, origin);
  names.builder.recordOf(names).layout.push(block);
  inItems(names, block, () => {
    if (statement.counter) names.declare(statement.counter, origin, 'counter');
    addLayout(names, lines);
  });
  if (block.item.layout.every((line) => isWords(line) && line.length === 0))
    throw new DescriptionError('put the lines that are repeated below this one, and indent them', origin);
}

/** Makes all the rest of the layout one case. */
export function addCases(names: Names, { statement, origin }: ParsedLine<Extract<Setting, { is: 'cases' }>>): void {
  const { builder } = names;
  const { count, closing } = statement;
  const variable = count ? names.declare(count, origin) : closing && builder.addVariable('the number of cases', origin);
  const length = variable ? variableAt(variable.index) : names.resolveSize(statement.length as Term, origin);
  const cases = builder.addRepeat({ form: 'cases', length, closing: closing?.join(' '), origin });
  builder.root.layout.push(...(count && variable ? [[variable]] : []), cases);
  builder.root.limits.push(
    atMost(constant(1), length, origin),
    ...(closing ? [atMost(length, constant(MAX_AREA), origin)] : []),
  );
  if (cases.closing) {
    const startsSo = (values: Values): boolean =>
      [...itemsOf(values, cases)].some((item) => startsWithClosing(cases, item));
    cases.rules.push({
      origin,
      findBreach: (values) => (startsSo(values) ? 'a case that starts with the closing line' : undefined),
    });
  }
  names.within = cases;
}

function addLayerGap(names: Names, { statement, origin }: ParsedLine<Extract<Setting, { is: 'layer-gap' }>>): void {
  const grid = names.builder.nodes.findLast(
    (node): node is GridNode => node.is === 'grid' && node.layers !== undefined,
  );
  if (!grid)
    throw new DescriptionError('this needs a grid with three sides above it, such as `grid L x R x C of ".#"`', origin);
  if (grid.blankLines)
    throw new DescriptionError('another line says where the blank lines are: keep one of the two', origin);
  grid.blankLines = statement.where;
}

/** Adds those of the lines that are layout. */
export function addLayout(names: Names, lines: readonly ParsedLine[]): void {
  for (let place = 0; place < lines.length; place++) {
    const { statement, origin } = lines[place];
    if (statement.is === 'values') addWords(names, statement.fields, origin);
    else if (statement.is === 'list') addList(names, { statement, origin });
    else if (statement.is === 'grid') addGrid(names, { statement, origin });
    else if (statement.is === 'layer-gap') addLayerGap(names, { statement, origin });
    else if (statement.is === 'block') {
      const count = countIndented(lines, place);
      addBlock(names, { statement, origin }, lines.slice(place + 1, place + 1 + count));
      place += count;
    }
  }
}
