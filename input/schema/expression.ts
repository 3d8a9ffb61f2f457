/** Arithmetic over an input's integers, and the limits that compare two such expressions. */

/** `//` divides and rounds down. `==` gives 1 for equal values, and otherwise 0. */
export type Operator = '+' | '-' | '*' | '/' | '//' | '^' | 'min' | 'max' | '==';

export type Expression =
  | { readonly op: 'number'; readonly value: number }
  | { readonly op: 'variable'; readonly index: number }
  | { readonly op: Operator; readonly left: Expression; readonly right: Expression };

/** Where a rule stands in its description, to name in messages. */
export interface Origin {
  readonly line: number;
  readonly column: number;
  readonly text: string;
  /** The text is a sentence that says what is demanded, and no line of a description. */
  readonly isSentence?: boolean;
}

/** The origin of a rule that no description states. */
export const ruleCalled = (text: string): Origin => ({ line: 0, column: 0, text });

export interface Limit {
  readonly left: Expression;
  readonly relation: '<' | '<=' | '=' | '!=';
  readonly right: Expression;
  readonly origin: Origin;
}

/** The value of each variable, by its index. */
export type Environment = number[];

export const constant = (value: number): Expression => ({ op: 'number', value });
export const variableAt = (index: number): Expression => ({ op: 'variable', index });
export const combine = (op: Operator, left: Expression, right: Expression): Expression => ({ op, left, right });
export const plus = (left: Expression, value: number): Expression =>
  value === 0 ? left : combine('+', left, constant(value));
export const sumOf = (terms: readonly Expression[]): Expression =>
  terms.reduce((a, b) => combine('+', a, b), constant(0));
export const productOf = (factors: readonly Expression[]): Expression =>
  factors.reduce((a, b) => combine('*', a, b), constant(1));
export const atMost = (left: Expression, right: Expression, origin: Origin): Limit => ({
  left,
  relation: '<=',
  right,
  origin,
});

export const equalTo = (left: Expression, right: Expression, origin: Origin): Limit => ({
  left,
  relation: '=',
  right,
  origin,
});

/** The two limits that keep an expression from `least` to `most`. */
export const between = (least: number, expression: Expression, most: number, origin = ruleCalled('')): Limit[] => [
  atMost(constant(least), expression, origin),
  atMost(expression, constant(most), origin),
];

/** Division is exact, as in a statement: 5 / 2 is 2.5. */
export function applyOperator(op: Operator, a: number, b: number): number {
  switch (op) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      // An end of a range may be infinite, and 0 times that is still 0.
      return a === 0 || b === 0 ? 0 : a * b;
    case '/':
      return a / b;
    case '//':
      return Math.floor(a / b);
    case '==':
      return Number(a === b);
    case '^':
      return a ** b;
    case 'min':
      return Math.min(a, b);
    case 'max':
      return Math.max(a, b);
  }
}

export function evaluate(expression: Expression, environment: Environment): number {
  if (expression.op === 'number') return expression.value;
  if (expression.op === 'variable') return environment[expression.index];
  return applyOperator(expression.op, evaluate(expression.left, environment), evaluate(expression.right, environment));
}

/** A side or a number of items. A fraction is rounded down. */
export const evaluateCount = (expression: Expression, environment: Environment): number =>
  Math.floor(evaluate(expression, environment));

export function holds({ left, relation, right }: Limit, environment: Environment): boolean {
  const a = evaluate(left, environment);
  const b = evaluate(right, environment);
  if (relation === '<') return a < b;
  return relation === '<=' ? a <= b : (a === b) === (relation === '=');
}

/** The indices of the variables in some expressions, each once. */
export function variablesIn(...expressions: readonly Expression[]): number[] {
  const indices = expressions.flatMap((expression) => {
    if (expression.op === 'number') return [];
    return expression.op === 'variable' ? [expression.index] : variablesIn(expression.left, expression.right);
  });
  return [...new Set(indices)];
}

export const isSameExpression = (a: Expression, b: Expression): boolean => JSON.stringify(a) === JSON.stringify(b);
