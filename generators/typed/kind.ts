/** Typed fields as a kind of input: the kind of their grids, cells and boxes, with a choice for each other field. */

import type { TypedInput, TypedValues } from '../../input/fields/typed-input.ts';
import type { Values } from '../../input/values.ts';
import type { Choice } from '../../model/choice.ts';
import { GridproofError } from '../../model/error.ts';
import type { Domain, InputKind, InputList, InputShrinking, InputSources, Scale } from '../../model/input-kind.ts';
import { range, sum } from '../../model/lists.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { cut, inWords } from '../../model/wording.ts';
import { LARGE_PROBES, legalGenerator } from '../legal-generator.ts';
import { mutateFields } from '../mutate/typed.ts';
import { oncePerSide } from '../once-per-side.ts';
import { cropAll, cropAndShrink } from './joint-passes.ts';
import { combinations, type UsualChoices } from './usual-choices.ts';

export interface TypedRules {
  readonly input: TypedInput;
  /** For each of the input's plain fields. */
  readonly usual: readonly UsualChoices[];
  legal?(input: TypedValues): boolean;
  make?(random: Random, scale: Scale): TypedValues;
  /** Draws the grids anew from their fields' own families, if any has some. The result may break a rule. */
  redraw?(values: Values, random: Random): Values;
  /** There is `make` and no `legal`. Nothing can then tell whether another input is legal, so only made ones are run. */
  readonly isMadeOnly: boolean;
  read(text: string | Uint8Array, source: string): TypedValues;
}

/** An enumeration takes at most this many lists of choices with each value of the grids. */
const MOST_COMBINATIONS = 6;
/** Where only made inputs are run, shrinking can only try this many small ones. */
const FRESH_INPUTS = 100;
/** A family knows nothing of what the cells of `cellOf` must hold, so its grid is tried with this many inputs. */
const FAMILY_TRIES = 8;
/** Stands for the smaller inputs that cannot be listed. It is endless, so it is never finished. */
const OTHER_CHOICES: Domain<TypedValues> = { name: 'other choices', count: Infinity, inputAt: () => undefined };

/** The parts that the sources and the shrinking share. */
function typedParts(inner: InputKind<Values>, { input, usual, legal, make, redraw, isMadeOnly }: TypedRules) {
  const isLegal = (one: TypedValues): boolean =>
    inner.isLegal(one.values) &&
    usual.every(({ allows }, index) => allows(one.choices[index])) &&
    (legal?.(one) ?? true);
  const draw = (random: Random): Choice[] => input.plain.map(({ choices }) => choices.draw(random.int(0, 2 ** 31)));
  /** The values of the model are legal already. */
  const join = (values: Values | undefined, choices: readonly Choice[]): TypedValues | undefined =>
    values && (legal?.({ values, choices }) ?? true) ? { values, choices } : undefined;
  function generateValues(scale: Scale, random: Random): Values | undefined {
    for (let tries = redraw && random.chance(0.5) ? FAMILY_TRIES : 0; tries > 0; tries--) {
      const values = inner.generate(scale, random);
      const redrawn = values && redraw?.(values, random);
      if (redrawn && inner.isLegal(redrawn)) return redrawn;
    }
    return inner.generate(scale, random);
  }
  const tryOnce = (scale: Scale, random: Random): TypedValues | undefined =>
    make && (isMadeOnly || random.chance(0.5))
      ? [make(random, scale)].find(isLegal)
      : join(generateValues(scale, random), draw(random));
  const { each, lists } = combinations(usual, MOST_COMBINATIONS);
  const withEachChoice = (domain: Domain<Values>): Domain<TypedValues> => ({
    name: domain.name,
    count: domain.count * lists.length,
    inputAt: (index) => join(domain.inputAt(Math.floor(index / lists.length)), lists[index % lists.length]),
  });
  const taken = each.map(
    (own, index) => `${input.plain[index].name} in {${own.map(({ json }) => cut(json, 40)).join(', ')}}`,
  );
  return { isLegal, draw, join, tryOnce, withEachChoice, taken, simplest: lists[0] };
}

type Parts = ReturnType<typeof typedParts>;

function typedSources(inner: InputKind<Values>, rules: TypedRules, parts: Parts): InputSources<TypedValues> {
  const { draw, join, tryOnce, withEachChoice, taken, simplest } = parts;
  const { generate, checkLarge } = legalGenerator(
    tryOnce,
    () =>
      new GridproofError(
        'the definition is faulty: `legal` rejects nearly every input, or `make` gives none that fits the fields. Loosen the rule, or give `make`',
      ),
  );
  const unlessMadeOnly = <T>(list: () => readonly T[]): readonly T[] => (rules.isMadeOnly ? [] : list());
  const largeCorners: InputSources<TypedValues>['largeCorners'] = () => {
    const { count, inputAt } = inner.largeCorners();
    return {
      count: rules.isMadeOnly ? 0 : count,
      inputAt(index) {
        const corner = inputAt(index);
        const input = join(corner?.input, draw(seededRandom(index)));
        return corner && input && { name: corner.name, input };
      },
    };
  };
  const withDrawnChoices = <List extends InputList<Values | undefined>>(list: List) => ({
    ...list,
    inputAt: (index: number) => join(list.inputAt(index), draw(seededRandom(index))),
  });
  return {
    checkRules: () => inner.checkRules() ?? checkLarge(rules.legal ? LARGE_PROBES / 4 : 0),
    generate,
    generateGreatest: (random) => generate('largest', random),
    mutate: rules.isMadeOnly
      ? undefined
      : (one, random, toGreatest) =>
          [mutateFields(inner, rules.input, one, random, toGreatest)].find((child) => child && parts.isLegal(child)),
    corners: () =>
      unlessMadeOnly(inner.corners).flatMap(({ name, input: values }) => {
        const input = join(values, simplest);
        return input ? [{ name, input }] : [];
      }),
    largeCorners,
    sweeps: (seed) => unlessMadeOnly(() => inner.sweeps(seed)).map(withDrawnChoices),
    domains: (deep) =>
      unlessMadeOnly(() => inner.domains(deep)).map((domain) => ({
        ...withEachChoice(domain),
        name: taken.length > 0 ? `${domain.name}, with ${inWords(taken)}` : domain.name,
      })),
  };
}

function typedShrinking(inner: InputKind<Values>, rules: TypedRules, parts: Parts): InputShrinking<TypedValues> {
  const { plain } = rules.input;
  const rank = ({ values, choices }: TypedValues): number[] => [
    ...inner.rank(values),
    -sum(choices.map(({ steps }) => steps)),
  ];
  if (rules.isMadeOnly) {
    return {
      rank,
      *simpler() {
        for (const seed of range(FRESH_INPUTS)) {
          const input = parts.tryOnce(seed % 4 === 3 ? 'small' : 'tiny', seededRandom(seed));
          if (input) yield { input };
        }
      },
    };
  }
  return {
    // Only fast-check knows which of two choices is simpler, so each of its shrink steps counts as a gain.
    rank,
    *simpler({ values, choices }, resume) {
      function* simplerChoices(): Generator<{ input: TypedValues; resume: string }> {
        for (const [index, field] of plain.entries()) {
          for (const choice of field.choices.simpler(choices[index]))
            yield { input: { values, choices: choices.with(index, choice) }, resume: 'choices' };
        }
      }
      if (resume === 'choices') yield* simplerChoices();
      for (const cropped of values.tables.length > 1 ? cropAll(rules.input.model, values) : [])
        yield { input: { values: cropped, choices } };
      for (const candidate of inner.simpler(values, resume === 'choices' ? undefined : resume))
        yield { ...candidate, input: { values: candidate.input, choices } };
      if (resume !== 'choices') yield* simplerChoices();
      for (const input of cropAndShrink(rules.input, { values, choices })) yield { input };
    },
    // Nobody can list an arbitrary's values, so with one nothing is called "smallest".
    smallerThan: ({ values }) => [
      ...(inner.smallerThan?.(values) ?? [{ ...OTHER_CHOICES, inputAt: () => undefined }]).map(parts.withEachChoice),
      ...(plain.length > 0 ? [OTHER_CHOICES] : []),
    ],
    sampleBelow({ values, choices }, done) {
      const below = inner.sampleBelow?.(values, done);
      return below && ((random) => parts.join(below(random), random.chance(0.5) ? choices : parts.draw(random)));
    },
  };
}

export function typedKind(inner: InputKind<Values>, rules: TypedRules): InputKind<TypedValues> {
  const parts = typedParts(inner, rules);
  const { input } = rules;
  const key = ({ values, choices }: TypedValues): string => `${choices.map(({ json }) => json)} ${inner.key(values)}`;
  const { noun, sizeLimits, sizeRanges, leastSide, generateUpTo, mostValues, notes } = inner;
  return {
    ...{ noun, sizeLimits, sizeRanges, leastSide, generateUpTo, mostValues, notes },
    ...typedSources(inner, rules, parts),
    ...typedShrinking(inner, rules, parts),
    longestSide: ({ values }) => inner.longestSide(values),
    limitedTo: oncePerSide((side) => typedKind(inner.limitedTo(side), rules)),

    key,
    copy: (one) => one,
    equals: (a, b) => a === b || key(a) === key(b),
    fromValue: (value) => value as TypedValues,
    isLegal: parts.isLegal,
    read: rules.read,
    write: (one) => `{${input.toJsonFields(one).map(([name, json]) => `${JSON.stringify(name)}:${json}`)}}\n`,

    sizeRangeOf: ({ values }) => inner.sizeRangeOf(values),
    sizeName: ({ values }) => inner.sizeName(values),
    countValues: ({ values }) => inner.countValues(values) + input.plain.length,
    countMarks: ({ values }) => inner.countMarks(values),
    picture: ({ values }) => inner.picture(values),
    parts: (one) => ({
      pictures: inner.parts?.(one.values).pictures ?? [],
      values: input
        .toJsonFields(one)
        .filter(([name]) => !(name in input.grids))
        .map(([name, json]) => ({ name, text: cut(json, 200) })),
    }),
    flips: ({ values, choices }) =>
      ((rules.isMadeOnly ? undefined : inner.flips?.(values)) ?? []).map(({ cell, input: flipped }) => ({
        cell,
        input: { values: flipped, choices },
      })),
  };
}
