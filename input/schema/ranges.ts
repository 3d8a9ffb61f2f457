/**
 * The range of values that each variable can still take. Narrowing the ranges by the limits, after each choice, is
 * what makes generated inputs legal by construction. It never removes a legal value, but may keep illegal ones.
 */

import { range } from '../../model/lists.ts';
import { applyOperator, type Expression, type Limit, type Operator } from './expression.ts';

export type Interval = readonly [least: number, most: number];

const EVERYTHING: Interval = [-Infinity, Infinity];
/** Limits such as a < b and b < a narrow each other by 1 a round, which must not go on to the end of a wide range. */
const MOST_ROUNDS = 32;
/** `a < b` is narrowed as `a + EPSILON <= b`. The ends of a variable's range are then rounded to integers. */
const EPSILON = 2 ** -20;

// Every generated input comes here dozens of times. An array pattern would start an iterator for each pair.
function applyToIntervals(op: Operator, { 0: a, 1: b }: Interval, { 0: c, 1: d }: Interval): Interval {
  if (a === b && c === d) return [applyOperator(op, a, c), applyOperator(op, a, c)];
  if (op === '==') return b < c || d < a ? [0, 0] : [0, 1];
  if (((op === '/' || op === '//') && c <= 0 && d >= 0) || (op === '^' && a < 0)) return EVERYTHING;
  // With those cases aside, each operator is monotone in each argument, so its extremes lie at the corners.
  let least = Infinity;
  let most = -Infinity;
  for (let corner = 0; corner < 4; corner++) {
    // A corner that is NaN, such as 0 × ∞, fails both comparisons.
    const value = applyOperator(op, corner < 2 ? a : b, corner % 2 === 0 ? c : d);
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return least <= most ? [least, most] : EVERYTHING;
}

/** What one operand can be, given the result's range and the other operand's. */
function invert(op: Operator, result: Interval, other: Interval, isLeft: boolean): Interval {
  switch (op) {
    case '+':
      return applyToIntervals('-', result, other);
    case '-':
      return isLeft ? applyToIntervals('+', result, other) : applyToIntervals('-', other, result);
    case '*':
      return applyToIntervals('/', result, other);
    case '/': {
      // A quotient has been rounded, so the range that follows from it gets a margin.
      const [least, most] = isLeft ? applyToIntervals('*', result, other) : applyToIntervals('/', other, result);
      return [least - EPSILON / 1024, most + EPSILON / 1024];
    }
    case '//':
      return isLeft
        ? applyToIntervals('*', [Math.ceil(result[0]), Math.floor(result[1]) + 1 - EPSILON], other)
        : EVERYTHING;
    case '==':
      return result[0] > 0 ? other : EVERYTHING;
    case '^': {
      // Only a fixed exponent above 0, or a fixed base above 1, is inverted. Roots and logarithms are rounded too.
      if (other[0] !== other[1] || other[0] <= Number(!isLeft)) return EVERYTHING;
      const undo = (power: number): number => (isLeft ? power ** (1 / other[0]) : Math.log(power) / Math.log(other[0]));
      const [least, most] = result.map((power) => undo(Math.max(0, power)));
      // The root of a power says nothing of how far below 0 the base is, unless the exponent is even.
      if (isLeft) return [other[0] % 2 === 0 ? -most - EPSILON / 1024 : -Infinity, most + EPSILON / 1024];
      return [least - EPSILON / 1024, most + EPSILON / 1024];
    }
    case 'min':
      return [result[0], other[0] > result[1] ? result[1] : Infinity];
    case 'max':
      return [other[1] < result[0] ? result[0] : -Infinity, result[1]];
  }
}

/** Which integers a variable takes, if not all within its range. */
export interface Integers {
  /** The only ones, rising, such as the powers of two. */
  choices?: readonly number[];
  /** Those that leave this remainder, such as the odd ones. */
  step?: { readonly size: number; readonly remainder: number };
}

/** The least of the integers that is at least `bound`. Adding 0 turns the -0 that rounding can give into 0. */
function firstFrom({ choices, step }: Integers, bound: number): number {
  if (choices) return choices.find((value) => value >= bound) ?? Infinity;
  return (step ? Math.ceil((bound - step.remainder) / step.size) * step.size + step.remainder : Math.ceil(bound)) + 0;
}

function lastUpTo({ choices, step }: Integers, bound: number): number {
  if (choices) return choices.findLast((value) => value <= bound) ?? -Infinity;
  return (step ? Math.floor((bound - step.remainder) / step.size) * step.size + step.remainder : Math.floor(bound)) + 0;
}

export const isAmong = (integers: Integers, value: number): boolean => lastUpTo(integers, value) === value;

export class Ranges {
  readonly least: number[];
  readonly most: number[];
  private readonly integers: readonly Integers[];
  private hasChanged = false;

  constructor(integers: readonly Integers[], least?: number[], most?: number[]) {
    this.integers = integers;
    this.least = least ?? integers.map((own) => firstFrom(own, -Infinity));
    this.most = most ?? integers.map((own) => lastUpTo(own, Infinity));
  }

  copy(): Ranges {
    return new Ranges(this.integers, this.least.slice(), this.most.slice());
  }

  intervalOf(index: number): Interval {
    return [this.least[index], this.most[index]];
  }

  of(expression: Expression): Interval {
    if (expression.op === 'number') return [expression.value, expression.value];
    if (expression.op === 'variable') return [this.least[expression.index], this.most[expression.index]];
    return applyToIntervals(expression.op, this.of(expression.left), this.of(expression.right));
  }

  /** How many values a variable can take. */
  count(index: number): number {
    const { choices, step } = this.integers[index];
    return choices ? this.values(index).length : (this.most[index] - this.least[index]) / (step?.size ?? 1) + 1;
  }

  /** The value at a place among those that a variable can take, from 0. */
  valueAt(index: number, place: number): number {
    const { choices, step } = this.integers[index];
    return choices
      ? choices[choices.indexOf(this.least[index]) + place]
      : this.least[index] + place * (step?.size ?? 1);
  }

  /** The first `most` values that a variable can take, rising. */
  values(index: number, most = Infinity): number[] {
    const [from, to] = this.intervalOf(index);
    const listed = this.integers[index].choices?.filter((value) => value >= from && value <= to).slice(0, most);
    return listed ?? range(Math.min(most, this.count(index))).map((place) => this.valueAt(index, place));
  }

  /** Clamps `proposed` to a variable's range, and rounds it down to a value that the variable can take. */
  nearest(index: number, proposed: number): number {
    return lastUpTo(this.integers[index], Math.max(this.least[index], Math.min(this.most[index], proposed)));
  }

  /** The least value that it can take from `bound` on, or else its greatest. */
  atLeast(index: number, bound: number): number {
    return this.nearest(index, firstFrom(this.integers[index], bound));
  }

  /** A narrowed copy. Nothing, if the limits cannot all hold. */
  narrowed(limits: readonly Limit[]): Ranges | undefined {
    const copy = this.copy();
    return copy.narrow(limits) ? copy : undefined;
  }

  /** A copy in which a variable has one value, narrowed. Nothing, if the limits then cannot all hold. */
  fixed(index: number, value: number, limits: readonly Limit[]): Ranges | undefined {
    const copy = this.copy();
    return copy.keepVariableWithin(index, value, value) && copy.narrow(limits) ? copy : undefined;
  }

  /** Removes values that break a limit whatever the other variables are. False if some variable has none left. */
  narrow(limits: readonly Limit[]): boolean {
    this.hasChanged = true;
    for (let round = 0; round < MOST_ROUNDS && this.hasChanged; round++) {
      this.hasChanged = false;
      for (const limit of limits) if (!this.narrowBy(limit)) return false;
    }
    return true;
  }

  /** Whether a limit holds for all values that are left. */
  alwaysHolds({ left, relation, right }: Limit): boolean {
    const [[a, b], [c, d]] = [this.of(left), this.of(right)];
    if (relation === '=') return a === d && b === c;
    return relation === '<=' ? b <= c : b < c || (relation === '!=' && d < a);
  }

  private narrowBy({ left, relation, right }: Limit): boolean {
    const { 0: a, 1: b } = this.of(left);
    const { 0: c, 1: d } = this.of(right);
    if (relation === '=') return this.keepWithin(left, c, d) && this.keepWithin(right, a, b);
    if (relation === '!=') return (c !== d || this.avoid(left, c)) && (a !== b || this.avoid(right, a));
    if (relation === '<=')
      return b <= c || (this.keepWithin(left, -Infinity, d) && this.keepWithin(right, a, Infinity));
    return a < d && this.keepWithin(left, -Infinity, d - EPSILON) && this.keepWithin(right, a + EPSILON, Infinity);
  }

  /** A range has no gaps, so only a value at one of its ends can be taken out. */
  private avoid(expression: Expression, value: number): boolean {
    const [least, most] = this.of(expression);
    if (least === value) return most !== value && this.keepWithin(expression, value + EPSILON, most);
    return most !== value || this.keepWithin(expression, least, value - EPSILON);
  }

  private keepWithin(expression: Expression, least: number, most: number): boolean {
    if (expression.op === 'variable') return this.keepVariableWithin(expression.index, least, most);
    const { 0: from, 1: to } = this.of(expression);
    if (!(from <= most && to >= least)) return false;
    if (expression.op === 'number' || (from >= least && to <= most)) return true;
    const { op, left, right } = expression;
    const result: Interval = [Math.max(from, least), Math.min(to, most)];
    const forLeft = invert(op, result, this.of(right), true);
    if (!this.keepWithin(left, forLeft[0], forLeft[1])) return false;
    const forRight = invert(op, result, this.of(left), false);
    return this.keepWithin(right, forRight[0], forRight[1]);
  }

  private keepVariableWithin(index: number, least: number, most: number): boolean {
    const from = firstFrom(this.integers[index], least);
    const to = lastUpTo(this.integers[index], most);
    this.hasChanged ||= from > this.least[index] || to < this.most[index];
    if (from > this.least[index]) this.least[index] = from;
    if (to < this.most[index]) this.most[index] = to;
    return this.least[index] <= this.most[index];
  }
}
