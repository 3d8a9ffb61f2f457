/** Wraps a kind, for inputs that hold several cases. Their classic bug is state that is left from case to case. */
import type { CaseRule } from '../input/model.ts';
import { MOST_VALUES, type Room } from '../input/sizes.ts';
import {
  type Candidate,
  type InputKind,
  type InputList,
  type InputValues,
  LARGE_INPUT,
  SCALES,
  type Scale,
} from '../model/input-kind.ts';
import { range, sum } from '../model/lists.ts';
import type { Random } from '../model/random.ts';
import { counted } from '../model/wording.ts';
import { mutateCases } from './mutate/several-cases.ts';
import { volumeRanges } from './record/display.ts';
import { halvings } from './shrink/pass.ts';

export interface Cases<I> {
  readonly cases: readonly I[];
}

/** Where the statement gives no greatest number of cases, an input has up to this many. */
const MOST_OPEN_CASES = 20;
/** An input with very many cases repeats this many different ones. */
const MOST_DIFFERENT = 50;
const MOST_DRAWN = 4;

function generateCases<I>(inner: InputKind<I>, least: number, most: number, scale: Scale, random: Random): I[] {
  const few = Math.min(most, least + random.pick([0, 1, 1, 2, 3]));
  const count = random.chance(scale === 'largest' ? 0.4 : 0.05)
    ? scale === 'largest'
      ? most
      : Math.min(most, MOST_OPEN_CASES)
    : few;
  const lesser = SCALES.slice(0, SCALES.indexOf(scale) + 1);
  const cases: I[] = [];
  let room = MOST_VALUES - count * inner.countValues(inner.generate('tiny', random));
  while (cases.length < Math.min(count, MOST_DIFFERENT)) {
    const own = cases.length === 0 ? scale : room > inner.mostValues ? random.pick(lesser) : 'tiny';
    const one =
      cases.length > 0 && own !== 'tiny' && random.chance(0.15) ? cases[cases.length - 1] : inner.generate(own, random);
    cases.push(one);
    room -= inner.countValues(one);
  }
  // What a large case leaves behind shows in a smaller one after it.
  if (random.chance(0.7)) cases.sort((a, b) => inner.countValues(b) - inner.countValues(a));
  const fillers = range(cases.length < count ? MOST_DIFFERENT : 0).map(() => inner.generate('tiny', random));
  while (cases.length < count) cases.push(random.pick(fillers));
  return cases;
}

/** The cases that fit in `room` values. To keep `needed` of them, the smallest stands in for those that do not fit. */
function withinRoom<I>(inner: InputKind<I>, cases: readonly I[], needed: number, room: number): I[] {
  const sizes = new Map([...new Set(cases)].map((one) => [one, inner.countValues(one)]));
  const [smallest, leastSize] = [...sizes].reduce((a, b) => (b[1] < a[1] ? b : a));
  const kept: I[] = [];
  let spare = room - needed * leastSize;
  for (const one of cases) {
    const extra = (sizes.get(one) ?? 0) - (kept.length < needed ? leastSize : 0);
    if (extra <= spare) {
      kept.push(one);
      spare -= extra;
    } else if (kept.length < needed) kept.push(smallest);
  }
  return kept;
}

/** Where the shrinking of one case goes on. The place -1 stands for all cases together. */
interface Resume {
  readonly place: number;
  readonly inner: unknown;
}

/** Drops cases, makes them alike, shrinks alike ones together, and then shrinks each alone. */
function* simplerCases<I>(inner: InputKind<I>, cases: readonly I[], resume?: Resume): Generator<Candidate<Cases<I>>> {
  function* shrinkCase(place: number, from?: unknown): Generator<Candidate<Cases<I>>> {
    for (const { input, resume: next } of inner.simpler(cases[Math.max(0, place)], from)) {
      const changed = place < 0 ? cases.map(() => input) : cases.with(place, input);
      yield { input: { cases: changed }, resume: next === undefined ? undefined : { place, inner: next } };
    }
  }
  if (resume) yield* shrinkCase(resume.place, resume.inner);
  for (const one of cases.slice(-MOST_DIFFERENT)) yield { input: { cases: [one] } };
  for (const length of halvings(cases.length - 1)) {
    for (let start = 0; start < cases.length; start += length)
      yield { input: { cases: cases.toSpliced(start, length) } };
  }
  if (cases.length > 1) {
    for (const one of cases.slice(-MOST_DIFFERENT)) yield { input: { cases: cases.map(() => one) } };
    // Cases that disturb each other in one cell must lose the same rows and columns.
    if (cases.every((one) => inner.equals(one, cases[0]))) yield* shrinkCase(-1);
  }
  for (const place of cases.keys()) yield* shrinkCase(place);
}

export function severalCases<I>(
  inner: InputKind<I>,
  rule: CaseRule,
  text: Pick<InputValues<Cases<I>>, 'read' | 'write'>,
  room: Room,
): InputKind<Cases<I>> {
  const { least } = rule;
  const most = Math.max(least, Math.min(Number.isFinite(rule.most) ? rule.most : MOST_OPEN_CASES, room.cases));
  /** How many times a case fits in an input. Each fits once. */
  const timesFitting = (one: I): number => Math.max(1, Math.floor(room.values / inner.countValues(one)));
  const fits = (one: I): boolean => timesFitting(one) >= least;
  function generate(scale: Scale, random: Random): Cases<I> {
    const cases = generateCases(inner, least, most, scale, random);
    if (cases.length === 1 || sum(cases.map(inner.countValues)) <= room.values) return { cases };
    // Either the number of cases gives way, or their sizes do.
    const many = cases.reduce((count, one) => Math.max(count, timesFitting(one)), least);
    return { cases: withinRoom(inner, cases, random.pick([least, Math.min(cases.length, many)]), room.values) };
  }
  const repeated = (one: I, count = least): Cases<I> => ({
    cases: range(Math.max(least, Math.min(count, timesFitting(one)))).map(() => one),
  });
  const eachAlone = <List extends InputList<I | undefined>>(
    list: List,
    isUsed: (one: I) => boolean = () => true,
  ): Omit<List, 'inputAt'> & InputList<Cases<I> | undefined> => ({
    ...list,
    inputAt(index) {
      const one = list.inputAt(index);
      return one && isUsed(one) ? repeated(one) : undefined;
    },
  });
  const total =
    (measure: (one: I) => number) =>
    ({ cases }: Cases<I>): number =>
      sum(cases.map(measure));
  const key = ({ cases }: Cases<I>): string => cases.map(inner.key).join('\n');
  const twice = (one: I): Cases<I> => repeated(one, Math.min(most, Math.max(least, 2)));
  const mostValues = Math.min(MOST_VALUES, most * inner.mostValues);
  const isCapped = rule.most !== Infinity && (most < rule.most || most * inner.mostValues > room.values);

  return {
    ...volumeRanges(mostValues, total(inner.countValues)),
    ...text,
    noun: inner.noun,
    sizeLimits: inner.sizeLimits,
    leastSide: inner.leastSide,
    generateUpTo: inner.generateUpTo,
    // Many small cases make a long input, but none that is hard for a brute force.
    mostValues: inner.mostValues > LARGE_INPUT ? mostValues : Math.min(mostValues, LARGE_INPUT),
    notes: isCapped
      ? [
          most < rule.most
            ? `An input has room for about two million values, so none has more than ${counted(most, 'case')}.`
            : 'The limits allow more than two million values in one input, so the number of cases and their sizes reach their greatest in turn, not all at once.',
        ]
      : inner.notes,
    longestSide: ({ cases }) => cases.reduce((longest, one) => Math.max(longest, inner.longestSide(one)), 1),
    limitedTo: (side) => severalCases(inner.limitedTo(side), rule, text, room),

    key,
    copy: (input) => input,
    equals: (a, b) => a === b || key(a) === key(b),
    fromValue: (value) => value as Cases<I>,
    isLegal: ({ cases }) =>
      cases.length >= least && cases.length <= rule.most && [...new Set(cases)].every(inner.isLegal),

    checkRules: inner.checkRules,
    generate,
    generateGreatest: (random) => generate('largest', random),
    mutate:
      inner.mutate &&
      ((input, random, toGreatest) => {
        const cases = mutateCases(inner, input.cases, { least, most, room: room.values }, random, toGreatest);
        return cases && [...new Set(cases)].every(inner.isLegal) ? { cases } : undefined;
      }),
    corners() {
      const corners = inner.corners().filter(({ input }) => fits(input));
      const many = corners
        .slice(0, 1)
        .map(({ input }) => ({ name: 'many-cases', input: repeated(input, Math.min(most, 1000)) }));
      const falling = corners
        .map(({ input }) => input)
        .reverse()
        .slice(0, most);
      return [
        ...corners.map(({ name, input }) => ({ name, input: repeated(input) })),
        ...(most > least ? corners.map(({ name, input }) => ({ name: `${name}-twice`, input: twice(input) })) : []),
        ...many,
        ...(falling.length > least ? [{ name: 'large-before-small', input: { cases: falling } }] : []),
      ];
    },
    largeCorners() {
      const { count, inputAt } = inner.largeCorners();
      return {
        count,
        inputAt(index) {
          const corner = inputAt(index);
          return corner && fits(corner.input) ? { name: corner.name, input: repeated(corner.input) } : undefined;
        },
      };
    },
    sweeps: (seed) => inner.sweeps(seed).map((sweep) => eachAlone(sweep, fits)),
    domains: (deep) =>
      inner.domains(deep).map((domain) => ({
        ...eachAlone(domain),
        name: `${domain.name}, ${least === 1 ? 'as the only case' : `repeated ${least} times`}`,
      })),

    rank({ cases }) {
      const ranks = cases.map(inner.rank);
      return [cases.length, ...(ranks[0] ?? []).map((_, place) => sum(ranks.map((rank) => rank[place])))];
    },
    simpler: ({ cases }, resume) => simplerCases(inner, cases, resume as Resume | undefined),
    smallerThan:
      inner.smallerThan &&
      (({ cases }) => {
        const alone = (inner.smallerThan?.(cases[0]) ?? []).map((domain) => eachAlone(domain));
        // With two cases or more, every input of one case is smaller, and those cannot all be run.
        return cases.length === 1
          ? alone
          : [...alone, { name: 'other inputs of fewer cases', count: Infinity, inputAt: () => undefined }];
      }),
    sampleBelow({ cases }, done) {
      const samplers = cases.length <= MOST_DRAWN ? cases.map((one) => inner.sampleBelow?.(one, done)) : [undefined];
      if (samplers.includes(undefined)) return undefined;
      return (random) => {
        const made = samplers.slice(0, random.int(least, cases.length)).map((sample) => sample?.(random));
        return made.every((one) => one !== undefined) ? { cases: made } : undefined;
      };
    },

    sizeName: ({ cases }) =>
      cases.length === 1 ? inner.sizeName(cases[0]) : `input of ${counted(cases.length, 'case')}`,
    countValues: total(inner.countValues),
    countMarks: total(inner.countMarks),
    picture: ({ cases }) => inner.picture(cases[0]),
    parts({ cases }) {
      const parts = cases
        .slice(0, MOST_DRAWN)
        .map(
          (one) => inner.parts?.(one) ?? { pictures: [{ title: inner.noun, picture: inner.picture(one) }], values: [] },
        );
      const inCase = (place: number, text: string): string => (cases.length > 1 ? `case ${place + 1}: ${text}` : text);
      return {
        pictures: parts.flatMap(({ pictures }, place) =>
          pictures.map(({ title, picture }) => ({ title: inCase(place, title), picture })),
        ),
        values: parts.flatMap(({ values }, place) =>
          values.map(({ name, text: own }, at) => ({ name: at === 0 ? inCase(place, name) : name, text: own })),
        ),
      };
    },
    flips: ({ cases }) =>
      (cases.length === 1 ? (inner.flips?.(cases[0]) ?? []) : []).map(({ cell, input }) => ({
        cell,
        input: { cases: [input] },
      })),
  };
}
