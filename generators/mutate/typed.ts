/** Mutates typed fields. */
import type { TypedInput, TypedValues } from '../../input/fields/typed-input.ts';
import type { Values } from '../../input/values.ts';
import type { InputKind } from '../../model/input-kind.ts';
import type { Random } from '../../model/random.ts';

/** How often a field from an arbitrary is changed, and not the grids, where there are both. */
const CHANGES_CHOICE = 0.25;

/** The result may break the user's own rule. An arbitrary's value can only be drawn anew. */
export function mutateFields(
  inner: InputKind<Values>,
  { plain, model }: TypedInput,
  { values, choices }: TypedValues,
  random: Random,
  toGreatest: boolean,
): TypedValues | undefined {
  if (plain.length === 0 || (model.grids.length > 0 && !random.chance(CHANGES_CHOICE))) {
    const mutated = inner.mutate?.(values, random, toGreatest);
    return mutated && { values: mutated, choices };
  }
  const index = random.int(0, plain.length - 1);
  return { values, choices: choices.with(index, plain[index].choices.draw(random.int(0, 2 ** 31))) };
}
