/** The values of an input. They are never changed once they are complete, so inputs may share parts. */
import type { Choice } from '../../model/choice.ts';

export interface Shape {
  readonly layers: number;
  readonly rows: number;
  readonly cols: number;
}

export type CellsConstructor = Uint8ArrayConstructor | Int32ArrayConstructor | Float64ArrayConstructor;

/** The cells of a grid: layer after layer, and row after row. */
export interface Table extends Shape {
  readonly cells: Uint8Array | Int32Array | Float64Array;
}

/** The value of a variable: an integer, a label's place, or a word. */
export type Value = number | string;

/** That of any node. A repeat's is its number of items. */
export type NodeValue = Value | Table | Choice;

/**
 * One record, with a column for each node. The column of one of its own nodes holds one value, and that of a node in
 * a repeat holds the values of all items in order. So a long list is a few arrays, and no million objects.
 * An item that has been taken out, with `itemsOf`, has the numbers around it in the columns of the outer nodes.
 */
export interface Values {
  readonly columns: readonly (readonly NodeValue[])[];
}
