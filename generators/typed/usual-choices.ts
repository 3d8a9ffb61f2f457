/** What can be learnt about an arbitrary by asking it for values: it cannot list them, nor always tell its own. */
import type { Choice, Choices } from '../../model/choice.ts';
import { distinct, range } from '../../model/lists.ts';

const SAMPLES = 60;
const MOST_STEPS = 200;

export interface UsualChoices {
  /** Different values: the simplest, then those of the shortest text. */
  readonly some: readonly Choice[];
  /** False only for a value that the arbitrary cannot have made. */
  allows(choice: Choice): boolean;
}

function simplestFrom(choices: Choices, first: Choice): Choice {
  let simplest = first;
  for (let step = 0; step < MOST_STEPS; step++) {
    const [next] = choices.simpler(simplest);
    if (!next) break;
    simplest = next;
  }
  return simplest;
}

export function usualChoices(choices: Choices): UsualChoices {
  const samples = range(SAMPLES).map((seed) => choices.draw(seed));
  const sorted = samples.toSorted((a, b) => a.json.length - b.json.length);
  const knowsItsOwn = samples.every((sample) => choices.recognizes(sample));
  return {
    some: distinct([simplestFrom(choices, sorted[0]), ...sorted], ({ json }) => json),
    allows: (choice) => !knowsItsOwn || typeof choice.start === 'number' || choices.recognizes(choice),
  };
}

/** Each list of one choice for each field, where every field gives its first few and the lists are at most `most`. */
export function combinations(fields: readonly UsualChoices[], most: number): { each: Choice[][]; lists: Choice[][] } {
  const counts = fields.map(() => 1);
  for (let round = 1; round < most; round++) {
    for (const [index, { some }] of fields.entries()) {
      const total = counts.reduce((product, count) => product * count, 1);
      if (counts[index] < some.length && (total / counts[index]) * (counts[index] + 1) <= most) counts[index]++;
    }
  }
  const each = fields.map(({ some }, index) => some.slice(0, counts[index]));
  const lists = each.reduce<Choice[][]>((all, own) => all.flatMap((list) => own.map((one) => [...list, one])), [[]]);
  return { each, lists };
}
