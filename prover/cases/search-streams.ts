/** The cases that a run makes itself: generated inputs for each law and, for the oracle's, sweeps and enumeration. */

import { GridproofError, isSkip, messageOf } from '../../model/error.ts';
import {
  type Input,
  type InputKind,
  type InputList,
  isSmall,
  LARGE_INPUT,
  type NamedInput,
  SCALES,
  type Scale,
  type SweepList,
} from '../../model/input-kind.ts';
import { range } from '../../model/lists.ts';
import type { Problem } from '../../model/problem.ts';
import { seededRandom, seedFrom } from '../../model/random.ts';
import type { Run } from '../context.ts';
import { type Plan, type PlannedLaw, plannedLaws, takesEveryInput } from '../plan.ts';
import { type Case, caseOf, faultyLaw, makeCase } from './case.ts';
import type { Stream, StreamPolicy } from './stream.ts';

const POLICIES = {
  domain: {
    timeShare: { group: 'domains', part: 0.35 },
    effort: 1,
    recheckedCases: 0,
    isDomain: true,
    comesFirst: true,
  },
  sweep: { timeShare: { group: 'sweeps', part: 0.15 }, effort: 60, recheckedCases: 2 },
  small: {
    timeShare: { group: 'small', part: 0.2 },
    effort: 10,
    recheckedCases: 32,
    isTallied: true,
    comesFirst: true,
  },
  large: { timeShare: { group: 'large', part: 0.15 }, effort: 300, recheckedCases: 6, isTallied: true },
  corners: { timeShare: { group: 'corners', part: 1 }, effort: 300, recheckedCases: Infinity },
  largeCorners: { timeShare: { group: 'large corners', part: 0.15 }, effort: 300, recheckedCases: 6 },
  fromProgram: { timeShare: { group: 'generator', part: 0.3 }, effort: 300, recheckedCases: 16, isTallied: true },
  smallOfLaw: { timeShare: { group: 'laws', part: 0.15 }, effort: 10, recheckedCases: 32, comesFirst: true },
  largeOfLaw: { timeShare: { group: 'laws', part: 0.15 }, effort: 300, recheckedCases: 6 },
} satisfies Record<string, Omit<StreamPolicy, 'chunkSize'>>;

/** The report puts "some" before the name of a sweep that was not finished. */
const SWEEP_NAMES: Record<SweepList['through'], string> = {
  positions: 'positions in the sweep of the greatest size',
  lattices: 'patterns of evenly spaced cells',
  sizes: 'sizes in the sweep of all sizes',
  counts: 'shapes that overflow small counters',
};

/** A large input costs a hundred small ones, so it is one in this many. */
const INPUTS_PER_LARGE = 16;
const SWEPT_PER_RUN = 2;
const SMALL_CHUNK = 32;
/** A law that does not apply to an input gets another, and after a few tries a smaller one. */
const TRIES = 24;
const TRIES_PER_SCALE = 6;

/** Every chunk of small inputs starts with the smallest. */
function smallScale(index: number): Scale {
  if (index % SMALL_CHUNK < 14) return 'tiny';
  return index % SMALL_CHUNK < 26 ? 'small' : 'medium';
}

const largeScale = (index: number): Scale => (index % 2 === 0 ? 'largest' : 'large');

/** The policy for a stream of a kind's largest inputs, where those are large. Each then takes long to make and to run. */
const lateIfLarge = (kind: InputKind): Partial<StreamPolicy> =>
  kind.mostValues > LARGE_INPUT ? { comesLate: true, chunkSize: 1, recheckedCases: 2 } : {};

/** An ordinary input, or one of the law's own making if that is legal. */
function generateInput(kind: InputKind, law: PlannedLaw, scale: Scale, seed: number): Input | undefined {
  const random = seededRandom(seed);
  const generate = (): Input => kind.generate(scale, random);
  if (!law.grids) return generate();
  try {
    const input = law.grids(generate, random);
    return kind.isLegal(input) ? input : undefined;
  } catch (thrown) {
    if (isSkip(thrown)) return undefined;
    if (thrown instanceof GridproofError) throw thrown;
    throw faultyLaw(law, `throws while it makes an input: ${messageOf(thrown)}`);
  }
}

/** A law's case of that number in a stream of generated ones. Nothing, if the law applies to none of the inputs tried. */
export function generateCase(
  { problem, kind, plan }: Pick<Run, 'problem' | 'kind' | 'plan'>,
  law: PlannedLaw,
  stream: string,
  index: number,
  first = smallScale(index),
): Case | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const scale = SCALES[Math.max(0, SCALES.indexOf(first) - Math.floor(tries / TRIES_PER_SCALE))];
    const seed = seedFrom(plan.seed, problem.name, law.name, stream, index, tries);
    const input = generateInput(kind, law, scale, seed);
    const made = input && makeCase(problem, kind, law, input, seed + 1);
    if (made) return made;
  }
  return undefined;
}

function generatedStreams(problem: Problem, kind: InputKind, law: PlannedLaw, plan: Plan): [Stream, Stream] {
  const large = Math.floor(plan.runs / INPUTS_PER_LARGE);
  // A long run takes its cases in fewer messages, which leaves the cores to the workers.
  const bulk = plan.deep ? 8 : 1;
  const common = { law, name: `generated ${kind.noun}s` };
  return [
    {
      ...common,
      ...(law.kind === 'oracle' ? POLICIES.small : POLICIES.smallOfLaw),
      count: Number.isFinite(plan.runs) ? plan.runs - large : Infinity,
      chunkSize: SMALL_CHUNK * bulk,
      caseAt: (index) => generateCase({ problem, kind, plan }, law, 'small', index),
    },
    {
      ...common,
      ...(law.kind === 'oracle' ? POLICIES.large : POLICIES.largeOfLaw),
      count: large,
      chunkSize: 4 * bulk,
      ...lateIfLarge(kind),
      caseAt: (index) => generateCase({ problem, kind, plan }, law, 'large', index, largeScale(index)),
    },
  ];
}

function listedStreams(problem: Problem, kind: InputKind, law: PlannedLaw, plan: Plan): Stream[] {
  const casesOf = (list: InputList<Input | undefined>): Pick<Stream, 'law' | 'count' | 'caseAt'> => ({
    law,
    count: list.count,
    caseAt(index) {
      const input = list.inputAt(index);
      return input && caseOf(problem, input);
    },
  });
  const streams: Stream[] = [];
  let total = 0;
  for (const domain of kind.domains(plan.deep)) {
    total += domain.count;
    if (total > plan.enumerationLimit) break;
    // Chunks grow with the domain: a small one gives an early verdict, and a large one few messages.
    const chunkSize = domain.count > 20_000 ? 2048 : 128;
    streams.push({ ...POLICIES.domain, ...casesOf(domain), name: domain.name, chunkSize });
  }
  for (const sweep of kind.sweeps(plan.seed)) {
    const count = Math.min(sweep.count, Math.ceil((SWEPT_PER_RUN * plan.runs) / sweep.cost));
    streams.push({
      ...POLICIES.sweep,
      ...casesOf(sweep),
      name: SWEEP_NAMES[sweep.through],
      isWorthFinishing: sweep.through !== 'sizes',
      count,
      chunkSize: Math.ceil(32 / sweep.cost),
      ...(!sweep.isSmall && lateIfLarge(kind)),
    });
  }
  return streams;
}

/** The corner cases that are too large to run before the search. */
function cornerStreams(problem: Problem, kind: InputKind, law: PlannedLaw): Stream[] {
  const casesOf = ({
    count,
    inputAt,
  }: InputList<NamedInput | undefined>): Pick<Stream, 'law' | 'count' | 'caseAt'> => ({
    law,
    count,
    caseAt(index) {
      const corner = inputAt(index);
      return corner && makeCase(problem, kind, law, corner.input, 0);
    },
  });
  const corners = kind.corners().filter(({ input }) => !isSmall(kind, input));
  const middling = casesOf({ count: corners.length, inputAt: (index) => corners[index] });
  const large = casesOf(kind.largeCorners());
  return [
    { ...POLICIES.corners, ...middling, name: 'corner cases', chunkSize: 8 },
    { ...POLICIES.largeCorners, ...large, name: 'large corner cases', chunkSize: 1, ...lateIfLarge(kind) },
  ].filter(({ count }) => count > 0);
}

/** The inputs that the user's generator prints. Only those of the latest span and the first few are kept. */
export function generatorStream({ problem, generate, laws, plan }: Run): Stream[] {
  const [law] = laws;
  if (!generate || !law) return [];
  const policy = POLICIES.fromProgram;
  const inputs = new Map<number, Input>();
  return [
    {
      ...policy,
      name: 'inputs of --generator',
      law,
      count: plan.runs,
      chunkSize: 8,
      sharding: plan.shard && { shard: plan.shard, turn: 0 },
      async prepare({ from, to }) {
        for (const index of inputs.keys()) if (index >= policy.recheckedCases) inputs.delete(index);
        // A generator in C or Java may read its seed into a signed 32-bit integer.
        const seeds = range(to - from).map((offset) => seedFrom(plan.seed, 'generator', from + offset) >>> 1);
        for (const [offset, input] of (await generate(seeds)).entries()) inputs.set(from + offset, input);
      },
      caseAt(index) {
        const input = inputs.get(index);
        return input && makeCase(problem, problem.kind, law, input, index);
      },
    },
  ];
}

export function searchStreams(problem: Problem, plan: Plan): Stream[] {
  const kind = problem.kind.limitedTo(plan.maxSize);
  const { shard } = plan;
  const laws = plannedLaws(problem, plan);
  return laws
    .flatMap((law) => {
      const [small, large] = generatedStreams(problem, kind, law, plan);
      const corners = takesEveryInput(law, laws) ? cornerStreams(problem, kind, law) : [];
      return [small, ...corners, ...(law.kind === 'oracle' ? listedStreams(problem, kind, law, plan) : []), large];
    })
    .map((stream, turn) => ({ ...stream, sharding: shard && { shard, turn } }));
}
