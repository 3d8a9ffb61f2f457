/** One case of a model as a kind of input: it hands the engine the generators, the shrink passes and the reader. */
import { lowered, valueAt } from '../../input/cell-set.ts';
import { atMost, constant, type Limit } from '../../input/expression.ts';
import { findViolation } from '../../input/legality.ts';
import { boardsOf, type InputModel } from '../../input/model.ts';
import { drawCase, NO_PICTURE } from '../../input/picture.ts';
import { cellsExpression, limitedTo, sideLimits, volumeExpression } from '../../input/sizes.ts';
import {
  cellSetOf,
  countCells,
  environmentOf,
  keyOfValues,
  numberOf,
  shapeOf,
  type Values,
} from '../../input/values.ts';
import type { GridproofError } from '../../model/error.ts';
import {
  type Domain,
  type InputDisplay,
  type InputKind,
  type InputSources,
  type InputValues,
  SCALES,
  type Scale,
} from '../../model/input-kind.ts';
import { distinct, range, sum } from '../../model/lists.ts';
import { simplestFirst } from '../../model/order.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { counted, figure } from '../../model/wording.ts';
import { HOPELESS_AREA } from '../listed/domains.ts';
import { runPasses } from '../shrink/pass.ts';
import { MOST_VALUES } from './build.ts';
import { cornersOf, greatestVolume, sweepsOf } from './corners.ts';
import { domainsOf, type SmallSize, sizeOfCase, smallerCases, smallSizes } from './domains.ts';
import { tryCase } from './generate.ts';
import { measureCells, rankCase } from './order.ts';
import { LAST_PASSES, PASSES } from './passes.ts';
import type { CasePass } from './size-passes.ts';

/** What a model does not say about its cases. */
export interface RecordRules extends Pick<InputValues<Values>, 'read' | 'write'> {
  /** The user's own further rule, and their own generator. */
  legal?(values: Values): boolean;
  make?(random: Random, scale: Scale): Values;
  /** The error for rules under which no case can be built. */
  unsatisfiable(model: InputModel): GridproofError;
}

const TRIES_PER_SCALE = 30;
const TRIES_WHEN_TINY = 2000;
const FRESH_CASES = 100;
const MOST_EQUAL_CASES = 600;
/** Once the lesser sizes that can be listed have all been run, little is left to find, so only this part is sampled. */
const LATE_SAMPLE_PART = 0.2;
const LARGE_PROBES = 12;
const MOST_SAMPLED_CELLS = 400;
const MOST_FLIPPED_CELLS = 256;
/** The cells of a board without a grid count as values only up to here, since they are never stored. */
const MOST_EMPTY_CELLS = 10_000;

/** Ranges of the number of values, each 16 times the one before. */
export function volumeRanges(
  greatest: number,
  countValues: (input: never) => number,
): Pick<InputDisplay<never>, 'sizeRanges' | 'sizeRangeOf'> {
  const ends = range(7)
    .map((power) => 16 ** (power + 1))
    .filter((end) => end / 16 < Math.max(2, greatest));
  const sizeRanges = ends.map(
    (end) => `${figure(end === 16 ? 1 : end / 16 + 1)}–${figure(Math.min(end, Math.max(greatest, 2)))} values`,
  );
  return {
    sizeRanges,
    sizeRangeOf: (input) => sizeRanges.at(ends.findIndex((end) => countValues(input) <= end)) as string,
  };
}

function recordDisplay(model: InputModel): InputDisplay<Values> {
  const sizeOfBoards = (environment: number[]): string[] =>
    boardsOf(model).map((board) => {
      const { layers, rows, cols } = shapeOf(board, environment);
      return `${board.layers ? `${layers}×` : ''}${rows}×${cols}`;
    });
  function countValues(values: Values): number {
    const stored = sum(values.tables.map(({ cells }) => cells.length));
    const others = sum(
      model.variables.map(({ index, letters }) =>
        letters ? sum(values.columns[index].map(numberOf)) : values.columns[index].length,
      ),
    );
    return stored + others + Math.min(MOST_EMPTY_CELLS, countCells(model, values) - stored);
  }
  const [least, greatest] = [model.ranges.least, model.ranges.most].map(
    (ends, side) => sizeOfBoards(ends)[0] ?? counted(model.ranges.of(volumeExpression(model))[side], 'value'),
  );
  return {
    ...volumeRanges(
      Math.min(MOST_VALUES, greatestVolume(model)) +
        (boardsOf(model).length > model.grids.length ? MOST_EMPTY_CELLS : 0),
      countValues,
    ),
    noun: 'input',
    sizeLimits: { least, greatest },
    sizeName(values) {
      const boards = [...new Set(sizeOfBoards(environmentOf(values)))].join(' and ');
      const items = model.lists.length > 0 ? ` with ${counted(sizeOfCase(model, values).items, 'list item')}` : '';
      return `${boards}${boards ? ' ' : ''}input${items}`;
    },
    countValues,
    countMarks: (values) => measureCells(model, values).marks,
    picture: (values) => drawCase(model, values).pictures[0]?.picture ?? NO_PICTURE,
    parts: (values) => drawCase(model, values),
    flips(values) {
      const [table] = values.tables;
      if (table?.layers !== 1 || table.cells.length > MOST_FLIPPED_CELLS) return [];
      const set = cellSetOf(model.grids[0], environmentOf(values));
      // With many values, "the" flip of a cell would be an arbitrary choice, so a cell is only cleared.
      const flipped = (value: number): number | undefined =>
        valueAt(set, 1) === valueAt(set, 2)
          ? valueAt(set, Number(value === valueAt(set, 0)))
          : lowered(set, value, 1) && valueAt(set, 0);
      return [...table.cells].flatMap((value, cell) => {
        const cells = table.cells.with(cell, flipped(value) ?? value);
        return cells[cell] === value
          ? []
          : { cell, input: { ...values, tables: values.tables.with(0, { ...table, cells }) } };
      });
    },
  };
}

function caseGenerator(model: InputModel, rules: RecordRules, isLegal: (values: Values) => boolean) {
  const tryOnce = (scale: Scale, random: Random, limits?: Limit[]): Values | undefined => {
    const usesMake = rules.make && (!rules.legal || random.chance(0.5));
    return usesMake
      ? [rules.make?.(random, scale) as Values].find(isLegal)
      : tryCase(model, scale, random, isLegal, limits);
  };
  /** A legal case of the given scale, or of a lesser one where the rules reject too many. */
  function generate(scale: Scale, random: Random): Values {
    const lesser = SCALES.slice(0, SCALES.indexOf(scale) + 1).reverse();
    for (let tries = 0; tries < TRIES_WHEN_TINY; tries++) {
      const values = tryOnce(lesser[Math.floor(tries / TRIES_PER_SCALE)] ?? random.pick(SCALES.slice(0, 3)), random);
      if (values) return values;
    }
    throw rules.unsatisfiable(model);
  }
  const checkRules: InputSources<Values>['checkRules'] = () => {
    const random = seededRandom(0);
    generate('tiny', random);
    // Without a rule of the user's, a try fails only now and then, so one large case shows that they can be built.
    let needed = rules.legal ? LARGE_PROBES / 4 : Number(model.grids.some((grid) => grid.rules.length > 1));
    for (let tried = 0; tried < LARGE_PROBES && needed > 0; tried++)
      needed -= Number(tryOnce('large', random) !== undefined);
    if (needed === 0) return undefined;
    return {
      cause: 'The rules reject most large inputs',
      advice: 'Give `make` or --generator, to build legal inputs of any size',
    };
  };
  return { tryOnce, generate, checkRules };
}

export function recordKind(whole: InputModel, rules: RecordRules, maxSide = Infinity): InputKind<Values> {
  const model = limitedTo(whole, maxSide);
  const isLegal = (values: Values): boolean => !findViolation(model, values) && (rules.legal?.(values) ?? true);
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
  const limited = new Map<number, InputKind<Values>>();
  let listed: { sizes: SmallSize[] | undefined } | undefined;
  const sizes = (): SmallSize[] | undefined => {
    listed ??= { sizes: smallSizes(model) };
    return listed.sizes;
  };

  /** Unrelated small cases, to leave a local minimum. */
  const tryFreshCases: CasePass = function* () {
    for (const seed of range(FRESH_CASES)) yield () => tryOnce(seed % 4 === 3 ? 'small' : 'tiny', seededRandom(seed));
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
  // `make` without `legal` keeps a promise that cannot be checked, so any other input might break it.
  const isMadeOnly = rules.make !== undefined && !rules.legal;
  const passes = isMadeOnly ? [tryFreshCases] : [...PASSES, tryFreshCases, ...LAST_PASSES, tryEqualSizes];
  const corners = isMadeOnly ? [] : cornersOf(model, isLegal);
  const large = corners.filter(({ isLarge }) => isLarge);
  const { least: leastSide, most: generateUpTo } = sideLimits(whole);
  const volume = greatestVolume(model);

  return {
    ...recordDisplay(whole),
    ...order,
    leastSide,
    generateUpTo,
    mostValues: Math.min(MOST_VALUES, volume),
    notes:
      volume > MOST_VALUES * 1.05
        ? [
            'The limits allow more than two million values in one input, so each size reaches its greatest in turn, not all at once.',
          ]
        : [],
    longestSide: (values) =>
      Math.max(1, ...boardsOf(model).flatMap((board) => Object.values(shapeOf(board, environmentOf(values))))),
    limitedTo(side) {
      if (!limited.has(side)) limited.set(side, recordKind(whole, rules, side));
      return limited.get(side) as InputKind<Values>;
    },

    // Values are never changed, and the user's functions get records that are made for them.
    copy: (values) => values,
    equals: (a, b) => a === b || keyOfValues(a) === keyOfValues(b),
    fromValue: (value) => value as Values,
    isLegal,
    read: rules.read,
    write: rules.write,

    checkRules,
    generate,
    generateGreatest: (random) => generate('largest', random),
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
}
