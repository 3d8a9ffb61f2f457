import type { InputModel } from '../../input/model.ts';
import type { Values } from '../../input/values.ts';
import { GridproofError } from '../../model/error.ts';
import type { InputKind } from '../../model/input-kind.ts';
import { recordKind } from '../record/kind.ts';

/** The grids, cells and boxes of typed fields have no text of their own: only the whole record has. */
function noText(): never {
  throw new Error('only the whole record of typed fields is read and written');
}

/** `legal` is the rule of a grid, where `grids` was given one. */
export const modelKind = (model: InputModel, legal?: (values: Values) => boolean): InputKind<Values> =>
  recordKind(model, {
    legal,
    read: noText,
    write: noText,
    unsatisfiable: () =>
      new GridproofError(
        'the definition is faulty: no input was found that fits all its fields. Loosen `legal`, `counts` or `holds`',
      ),
  });
