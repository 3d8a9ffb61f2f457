/** The typed fields of which a definition's `input` is made, and the types of their values. */
import type { Arbitrary } from 'fast-check';
import type { Grid } from '../../../grid/grid.ts';
import type { IntGrid } from '../../../grid/int-grid.ts';
import type { Space } from '../../../grid/space.ts';
import { GridproofError } from '../../../model/error.ts';
import { refuseUnknown } from '../../../model/option-names.ts';
import type { Box } from '../../../model/picture.ts';
import type { GridHooks } from '../../schema/nodes.ts';
import type { IntSpace } from '../grid-space.ts';

/** Rows and columns count from 0. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** What `grids` adds to its arbitrary, so that as a field it is generated together with its points. */
export interface GridsField {
  readonly space: (Space | IntSpace) & Pick<GridHooks, 'families' | 'blanks'>;
}

export interface CellField<Name extends string = string> {
  readonly is: 'cell';
  readonly of: Name;
  readonly holds?: readonly (string | number)[];
}

export interface BoxField<Name extends string = string> {
  readonly is: 'box';
  readonly of: Name;
}

export interface PlaceList<Item = CellField | BoxField> {
  readonly is: 'list';
  readonly item: Item;
  readonly least: number;
  readonly most: number;
}

/** A cell or a box of the grid called `Name`, or a list of those. */
export type PlaceField<Name extends string = string> =
  CellField<Name> | BoxField<Name> | PlaceList<CellField<Name> | BoxField<Name>>;

/** The way to JSON and back for an arbitrary's values, where those hold grids. */
export interface JsonForm {
  flatten(value: unknown): unknown;
  revive(value: unknown): unknown;
}

export type Field<Name extends string = string> = (Arbitrary<unknown> & { json?: JsonForm }) | PlaceField<Name>;

type GridNames<F> = { [Name in keyof F]: F[Name] extends Arbitrary<Grid | IntGrid> ? Name : never }[keyof F] & string;

/** It names no type of value, since TypeScript would infer that of an inline `fc.option(…)` from it. */
type AnyArbitrary = Record<'generate' | 'shrink', unknown>;

/** The fields of `F`, as they must be: each cell and box is of one of its grids. */
export type Fields<F> = Record<string, AnyArbitrary | PlaceField<GridNames<F>>>;

export type ValueOf<F> =
  F extends Arbitrary<infer Value>
    ? Value
    : F extends PlaceList<infer Item>
      ? ValueOf<Item>[]
      : F extends CellField
        ? Cell
        : Box;

/** What a problem's functions get. */
export type RecordOf<F> = { -readonly [Name in keyof F]: ValueOf<F[Name]> };

/**
 * A cell of the grid in another field. It moves with the grid as that shrinks.
 * @example
 * start: cellOf('map', { holds: '.' })
 */
export function cellOf<const Name extends string>(
  grid: Name,
  options: { holds?: string | number | readonly (string | number)[] } = {},
): CellField<NoInfer<Name>> {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new GridproofError(`write cellOf('${grid}', { holds: ${JSON.stringify(options)} })`);
  refuseUnknown(options, ['holds'], 'cellOf(…)');
  const { holds } = options;
  return { is: 'cell', of: grid, holds: holds === undefined ? undefined : [holds].flat() };
}

/** A rectangle of at least one cell, within the grid in another field. */
export function boxOf<const Name extends string>(grid: Name): BoxField<NoInfer<Name>>;
export function boxOf(grid: string, options?: unknown): BoxField {
  if (typeof options === 'object')
    throw new GridproofError("boxOf(…) takes no options: state a rule in the problem's `legal`");
  return { is: 'box', of: grid };
}

export const isGridsField = (field: unknown): field is GridsField => typeof (field as GridsField)?.space === 'object';
