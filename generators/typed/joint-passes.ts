/** Candidates that change several fields at once, since `legal` or the fault may tie those to each other. */
import type { TypedInput, TypedValues } from '../../input/fields/typed-input.ts';
import type { InputModel } from '../../input/model.ts';
import { rearrange } from '../../input/rearrange.ts';
import type { Values } from '../../input/values.ts';
import { halvings } from '../shrink/pass.ts';

const MOST_CHOICES = 12;

/** Every grid without as many of its first or last rows, or columns. */
export function* cropAll(model: InputModel, values: Values): Generator<Values> {
  for (const side of values.tables.length > 0 ? (['rows', 'cols'] as const) : []) {
    for (const count of halvings(Math.min(...values.tables.map((table) => table[side])) - 1)) {
      for (const shift of [0, count]) {
        yield rearrange(model, values, ({ rows, cols }) => ({
          ...{ rows, cols, [side]: { rows, cols }[side] - count },
          place: (row, col) => (side === 'rows' ? [row - shift, col] : [row, col - shift]),
        }));
      }
    }
  }
}

/** Each of those together with a simpler value of one arbitrary. */
export function* cropAndShrink({ model, plain }: TypedInput, { values, choices }: TypedValues): Generator<TypedValues> {
  const crops = plain.length > 0 ? [...cropAll(model, values)] : [];
  for (const [index, field] of plain.entries()) {
    let left = MOST_CHOICES;
    for (const choice of field.choices.simpler(choices[index])) {
      for (const cropped of crops) yield { values: cropped, choices: choices.with(index, choice) };
      if (--left === 0) break;
    }
  }
}
