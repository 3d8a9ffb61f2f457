import { type Arbitrary, array } from 'fast-check';
import { Grid } from '../grid/grid.ts';
import { IntGrid } from '../grid/int-grid.ts';
import { boundsOf, type Range } from '../grid/space.ts';
import {
  type BoxField,
  type CellField,
  isGridsField,
  type JsonForm,
  type PlaceList,
} from '../input/from/fields/fields.ts';
import { isArbitrary } from '../model/choice.ts';
import { GridproofError } from '../model/error.ts';

/** How an item is kept as JSON, if it holds grids. */
function jsonFormOf(item: Arbitrary<unknown> & { json?: JsonForm }): JsonForm | undefined {
  if (!isGridsField(item)) return item.json;
  const { space } = item;
  return {
    flatten: (grid) => (grid as Partial<Grid> | undefined)?.toArrays?.() ?? grid,
    revive: (rows) =>
      'values' in space ? IntGrid.from(rows as number[][]) : Grid.from(rows as string[][], space.symbols),
  };
}

const eachWith =
  (change: (item: unknown) => unknown) =>
  (list: unknown): unknown =>
    Array.isArray(list) ? list.map(change) : list;

/**
 * An array of a field's values, of a fixed length or of one within `[min, max]`.
 * @example
 * queries: listOf(boxOf('table'), [1, 100])
 */
export function listOf<Item extends CellField | BoxField>(item: Item, length: Range): PlaceList<NoInfer<Item>>;
export function listOf<Item>(item: Arbitrary<Item>, length: Range): Arbitrary<Item[]>;
export function listOf(item: CellField | BoxField | Arbitrary<unknown>, length: Range): PlaceList | Arbitrary<unknown> {
  const [least, most] = boundsOf(length);
  if (!(Number.isInteger(least) && Number.isInteger(most) && least >= 0 && least <= most))
    throw new GridproofError('the length in listOf(field, length) must be a whole number or [min, max], from 0');
  if (isArbitrary(item)) {
    const form = jsonFormOf(item);
    const json = form && { flatten: eachWith(form.flatten), revive: eachWith(form.revive) };
    return Object.assign(array(item, { minLength: least, maxLength: most, size: 'max' }), { json });
  }
  if (item?.is !== 'cell' && item?.is !== 'box')
    throw new GridproofError(
      'listOf takes cellOf(…), boxOf(…), grids(…) or a fast-check arbitrary. Cells and boxes can be in one list, not in a list of lists',
    );
  return { is: 'list', item, least, most };
}
