/** One case of a model as a kind of input: it hands the engine the generators, the shrink passes and the reader. */

import { atMost, constant, type Limit } from '../../input/expression.ts';
import { findViolation } from '../../input/legality.ts';
import { boardsOf, type InputModel } from '../../input/model.ts';
import { cellsExpression, limitedTo, MOST_VALUES, sideLimits } from '../../input/sizes.ts';
import { countCells, environmentOf, keyOfValues, shapeOf, type Values } from '../../input/values.ts';
import type { GridproofError } from '../../model/error.ts';
import type { Domain, InputKind, InputValues, Scale } from '../../model/input-kind.ts';
import { distinct, range, sum } from '../../model/lists.ts';
import { compareInputs, simplestFirst } from '../../model/order.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { LARGE_PROBES, legalGenerator } from '../legal-generator.ts';
import { HOPELESS_AREA } from '../listed/domains.ts';
import { mutateCase } from '../mutate/record.ts';
import { oncePerSide } from '../once-per-side.ts';
import { runPasses } from '../shrink/pass.ts';
import { cornersOf, greatestVolume } from './corners.ts';
import { recordDisplay } from './display.ts';
import { domainsOf, type SmallSize, sizeOfCase, smallerCases, smallSizes } from './domains.ts';
import { tryCase } from './generate.ts';
import { rankCase } from './order.ts';
import { LAST_PASSES, PASSES } from './passes.ts';
import type { CasePass } from './size-passes.ts';
import { sweepsOf } from './sweeps.ts';

/** What a model does not say about its cases. */
export interface RecordRules extends Pick<InputValues<Values>, 'read' | 'write'> {
  /** The user's own further rule, and their own generator. */
  legal?(values: Values): boolean;
  make?(random: Random, scale: Scale): Values;
  /** Whether a case's text is short enough to be read back. */
  fits?(values: Values): boolean;
  /** The error for rules under which no case can be built. */
  unsatisfiable(model: InputModel): GridproofError;
}

const FRESH_CASES = 100;
const MOST_EQUAL_CASES = 600;
/** Once the lesser sizes that can be listed have all been run, little is left to find, so only this part is sampled. */
const LATE_SAMPLE_PART = 0.2;
const MOST_SAMPLED_CELLS = 400;

function caseGenerator(model: InputModel, rules: RecordRules, isLegal: (values: Values) => boolean) {
  const tryOnce = (scale: Scale, random: Random, limits?: Limit[]): Values | undefined => {
    const usesMake = rules.make && (!rules.legal || random.chance(0.5));
    return usesMake
      ? [rules.make?.(random, scale) as Values].find(isLegal)
      : tryCase(model, scale, random, isLegal, limits);
  };
  const { generate, checkLarge } = legalGenerator(tryOnce, () => rules.unsatisfiable(model));
  // Without a rule of the user's, a try fails only now and then, so one large case shows that they can be built.
  const needed = rules.legal ? LARGE_PROBES / 4 : Number(model.grids.some((grid) => grid.rules.length > 1));
  return { tryOnce, generate, checkRules: () => checkLarge(needed) };
}

export function recordKind(whole: InputModel, rules: RecordRules, maxSide = Infinity): InputKind<Values> {
  const model = limitedTo(whole, maxSide);
  const isLegal = (values: Values): boolean =>
    !findViolation(model, values) && (rules.fits?.(values) ?? true) && (rules.legal?.(values) ?? true);
  const legalOnly = (domain: Domain<Values>): Domain<Values> => ({
    ...domain,
    inputAt: (index) => [domain.inputAt(index)].find((values) => values && isLegal(values)),
  });
  const { tryOnce, generate, checkRules } = caseGenerator(model, rules, isLegal);
  const ranks = new WeakMap<Values, number[]>();
  const order = {
    key: keyOfValues,
    rank: (values: Values): number[] =>
      ranks.get(values) ?? (ranks.set(values, rankCase(model, values)).get(values) as number[]),
  };
  let listed: { sizes: SmallSize[] | undefined } | undefined;
  const sizes = (): SmallSize[] | undefined => {
    listed ??= { sizes: smallSizes(model) };
    return listed.sizes;
  };

  const freshCases: (Values | undefined)[] = [];
  /** Unrelated small cases, to leave a local minimum. Every round offers the same ones, so each is made once. */
  const tryFreshCases: CasePass = function* () {
    for (const seed of range(FRESH_CASES))
      yield () => (freshCases[seed] ??= tryOnce(seed % 4 === 3 ? 'small' : 'tiny', seededRandom(seed)));
  };
  /** Where the cases of the same size are few, all of them, the simplest first. */
  const tryEqualSizes: CasePass = function* ({ values }) {
    const { cells, items } = sizeOfCase(model, values);
    const equal = (sizes() ?? []).filter((size) => size.cells === cells && size.items === items);
    if (sum(equal.map(({ count }) => count)) > MOST_EQUAL_CASES) return;
    const cases = equal.flatMap(({ count, inputAt }) => range(count).flatMap((index) => inputAt(index) ?? []));
    for (const { input } of simplestFirst(
      order,
      cases.filter(isLegal).map((one) => ({ input: one })),
    ))
      yield () => input;
  };
  // With `make` and no `legal`, nothing can tell whether another input is legal, so only made ones are run.
  const isMadeOnly = rules.make !== undefined && !rules.legal;
  const passes = isMadeOnly ? [tryFreshCases] : [...PASSES, tryFreshCases, ...LAST_PASSES, tryEqualSizes];
  const corners = isMadeOnly ? [] : cornersOf(model, isLegal);
  const large = corners.filter(({ isLarge }) => isLarge);
  const { least: leastSide, most: generateUpTo } = sideLimits(whole);
  const volume = greatestVolume(model);

  const kind: InputKind<Values> = {
    ...recordDisplay(whole),
    ...(isMadeOnly && { flips: undefined }),
    ...order,
    leastSide,
    generateUpTo,
    mostValues: Math.min(MOST_VALUES, volume),
    notes:
      volume > MOST_VALUES * 1.05
        ? [
            'The limits allow more than two million values in one input, so each size reaches its greatest in turn, not all at once, and only as far as the input stays within 16 MB.',
          ]
        : [],
    longestSide: (values) =>
      Math.max(1, ...boardsOf(model).flatMap((board) => Object.values(shapeOf(board, environmentOf(values))))),
    limitedTo: oncePerSide((side) => (limitedTo(whole, side) === model ? kind : recordKind(whole, rules, side))),

    // Values are never changed, and the user's functions get records that are made for them.
    copy: (values) => values,
    // A rank is worked out once for each input, and tells most inputs apart.
    equals: (a, b) => a === b || compareInputs(order, a, b) === 0,
    fromValue: (value) => value as Values,
    isLegal,
    read: rules.read,
    write: rules.write,

    checkRules,
    generate,
    generateGreatest: (random) => generate('largest', random),
    mutate: isMadeOnly
      ? undefined
      : (values, random, toGreatest) =>
          [mutateCase(model, values, random, toGreatest)].find((one) => one && isLegal(one)),
    corners() {
      const made = corners.flatMap(({ isLarge, make }) => (isLarge ? undefined : make()) ?? []);
      return simplestFirst(
        order,
        distinct(made, ({ input }) => keyOfValues(input)),
      );
    },
    largeCorners: () => ({ count: large.length, inputAt: (index) => large[index].make() }),
    sweeps: (seed) => (isMadeOnly ? [] : sweepsOf(model, seed, isLegal)),
    domains: (deep) =>
      isMadeOnly
        ? []
        : domainsOf(model, sizes() ?? [], deep, model === whole ? '' : ` within --max-size ${maxSide}`).map(legalOnly),

    simpler: (values, resume) => runPasses(passes, { model, values }, resume),
    smallerThan: isMadeOnly ? undefined : (values) => smallerCases(model, sizes(), values).map(legalOnly),
    sampleBelow(values, done) {
      const cells = countCells(model, values);
      if (cells > MOST_SAMPLED_CELLS) return undefined;
      const limit = atMost(cellsExpression(model), constant(cells), { line: 0, column: 0, text: '' });
      const isOpen = ({ name, count }: Domain<Values>): boolean => Number.isFinite(count) && !done.has(name);
      const isLate = cells <= HOPELESS_AREA && !smallerCases(model, sizes(), values).some(isOpen);
      return (random) =>
        isLate && !random.chance(LATE_SAMPLE_PART)
          ? undefined
          : tryOnce(random.pick(['tiny', 'tiny', 'small']), random, [limit]);
    },
  };
  return kind;
}
