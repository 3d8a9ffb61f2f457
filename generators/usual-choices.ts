/** What can be learnt about an arbitrary by asking it for values: it cannot list them, nor always tell its own. */

import type { ArbitraryNode } from '../input/schema/nodes.ts';
import type { Choice, Choices } from '../model/choice.ts';
import { distinct, product, range } from '../model/lists.ts';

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

const known = new WeakMap<ArbitraryNode, UsualChoices>();

export function usualChoices(node: ArbitraryNode): UsualChoices {
  if (!known.has(node)) known.set(node, learn(node.choices));
  return known.get(node) as UsualChoices;
}

function learn(choices: Choices): UsualChoices {
  const samples = range(SAMPLES).map((seed) => choices.draw(seed));
  const sorted = samples.toSorted((a, b) => a.json.length - b.json.length);
  const knowsItsOwn = samples.every((sample) => choices.recognizes(sample));
  return {
    some: distinct([simplestFrom(choices, sorted[0]), ...sorted], ({ json }) => json),
    allows: (choice) => !knowsItsOwn || typeof choice.start === 'number' || choices.recognizes(choice),
  };
}

/** The first few choices of each arbitrary, so that they have at most `most` combinations. */
export function fewChoices(nodes: readonly ArbitraryNode[], most: number): Choice[][] {
  const usual = nodes.map((node) => usualChoices(node).some);
  const counts = nodes.map(() => 1);
  for (let round = 1; round < most; round++) {
    for (const [place, some] of usual.entries()) {
      if (counts[place] < some.length && (product(counts) / counts[place]) * (counts[place] + 1) <= most)
        counts[place]++;
    }
  }
  return usual.map((some, place) => some.slice(0, counts[place]));
}
