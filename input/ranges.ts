/**
 * The range of values that each variable can still take. Narrowing the ranges by the limits, after each choice, is
 * what makes generated inputs legal by construction. It never removes a legal value, but may keep illegal ones.
 */
import { applyOperator, type Expression, type Limit, type Operator } from './expression.ts';

export type Interval = readonly [least: number, most: number];

const EVERYTHING: Interval = [-Infinity, Infinity];
/** Limits such as a < b and b < a narrow each other by 1 a round, which must not go on to the end of a wide range. */
const MOST_ROUNDS = 32;
/** `a < b` is narrowed as `a + EPSILON <= b`. The ends of a variable's range are then rounded to integers. */
const EPSILON = 2 ** -20;

function applyToIntervals(op: Operator, [a, b]: Interval, [c, d]: Interval): Interval {
  if (a === b && c === d) return [applyOperator(op, a, c), applyOperator(op, a, c)];
  if ((op === '/' && c <= 0 && d >= 0) || (op === '^' && a < 0)) return EVERYTHING;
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

export class Ranges {
  readonly least: number[];
  readonly most: number[];
  /** For a variable that takes only some integers, such as powers of two: those, rising. */
  private readonly choices: readonly (readonly number[] | undefined)[];
  private hasChanged = false;

  constructor(choices: Ranges['choices'], least?: number[], most?: number[]) {
    this.choices = choices;
    this.least = least ?? choices.map((some) => some?.[0] ?? -Infinity);
    this.most = most ?? choices.map((some) => some?.at(-1) ?? Infinity);
  }

  copy(): Ranges {
    return new Ranges(this.choices, this.least.slice(), this.most.slice());
  }

  of(expression: Expression): Interval {
    if (expression.op === 'number') return [expression.value, expression.value];
    if (expression.op === 'variable') return [this.least[expression.index], this.most[expression.index]];
    return applyToIntervals(expression.op, this.of(expression.left), this.of(expression.right));
  }

  /** How many values a variable can take. */
  count(index: number): number {
    return this.choices[index] ? this.values(index).length : this.most[index] - this.least[index] + 1;
  }

  /** The first `most` values that a variable can take, rising. */
  values(index: number, most = Infinity): number[] {
    const [from, to] = [this.least[index], this.most[index]];
    const listed = this.choices[index]?.filter((value) => value >= from && value <= to).slice(0, most);
    return listed ?? Array.from({ length: Math.min(most, to - from + 1) }, (_, step) => from + step);
  }

  /** The value that a variable can take which is nearest to `wish`, or the one below that if there is a choice. */
  nearest(index: number, wish: number): number {
    const within = Math.max(this.least[index], Math.min(this.most[index], wish));
    return this.choices[index]?.findLast((value) => value <= within) ?? within;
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
    const [a, b] = this.of(left);
    const [c, d] = this.of(right);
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
    const [from, to] = this.of(expression);
    if (!(from <= most && to >= least)) return false;
    if (expression.op === 'number' || (from >= least && to <= most)) return true;
    const { op, left, right } = expression;
    const result: Interval = [Math.max(from, least), Math.min(to, most)];
    return (
      this.keepWithin(left, ...invert(op, result, this.of(right), true)) &&
      this.keepWithin(right, ...invert(op, result, this.of(left), false))
    );
  }

  private keepVariableWithin(index: number, least: number, most: number): boolean {
    const choices = this.choices[index];
    // Adding 0 turns the -0 that rounding can give into 0.
    const from = choices ? (choices.find((value) => value >= least) ?? Infinity) : Math.ceil(least) + 0;
    const to = choices ? (choices.findLast((value) => value <= most) ?? -Infinity) : Math.floor(most) + 0;
    this.hasChanged ||= from > this.least[index] || to < this.most[index];
    if (from > this.least[index]) this.least[index] = from;
    if (to < this.most[index]) this.most[index] = to;
    return this.least[index] <= this.most[index];
  }
}
