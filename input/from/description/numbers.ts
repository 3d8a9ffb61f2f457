/** Refuses numbers and chains of limits that can be read in two ways, and says what to write instead. */
import {
  type Expression,
  evaluate,
  isSameExpression,
  type Limit,
  type Origin,
  variablesIn,
} from '../../schema/expression.ts';
import { DescriptionError } from './parse.ts';
import type { Term } from './syntax.ts';

const WHOLE_NUMBER_HINT = 'write a whole number as 100000, 100,000 or 10^5';
const DECIMAL_HINT =
  'a value is an integer, so its limits have no decimal point. For fractions, name some: `p is one of 0.0 0.25 1.0`';

const textOf = (term: Term): string => ('text' in term && term.text) || '';

function doubtAbout(term: Term): string | undefined {
  const text = textOf(term);
  if (/^0\d/.test(text)) return `${text} looks like a part of a number: ${WHOLE_NUMBER_HINT}`;
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return `the dot in ${text} may part thousands: ${WHOLE_NUMBER_HINT}`;
  const exponent = /^10e(.*)/i.exec(text)?.[1];
  if (exponent) return `${text} is ten times 10^${exponent}: write 10^${exponent} or 10^${Number(exponent) + 1}`;
  if (!('left' in term)) return undefined;
  const { op, left, right } = term;
  if ((op === '/' || op === '^') && 'isImplied' in right)
    return `a product after \`${op}\` needs parentheses: write \`a${op}(2*N)\` or \`(a${op}2)*N\``;
  // A page's raised digits are pasted as ordinary ones. Only the rest of the formula can give that away.
  const [first, second] = [textOf(left), textOf(right)];
  if (op === '*' && /^\d(\.\d)?$/.test(first) && /^10([3-9]|1[0-8])$/.test(second))
    return `${second} looks like a pasted power: write 10^${second.slice(2)}, or the product as one number`;
  if (op === '-' && /^2(31|32|63)$/.test(first) && second === '1')
    return `${first} looks like a pasted power: write 2^${first.slice(1)} - 1`;
  if (op === '+' && first === '109' && /^[79]$/.test(second))
    return `109 looks like a pasted power: write 10^9 + ${second}`;
  return undefined;
}

/** Checks every part of a formula. */
export function checkNumbers(term: Term, origin: Origin): void {
  const doubt = doubtAbout(term);
  if (doubt) throw new DescriptionError(doubt, origin, term.op === 'number' ? term.at : undefined);
  if ('left' in term) for (const part of [term.left, term.right]) checkNumbers(part, origin);
}

/** Whether a term is a number such as 1.00 or -0.5. */
export const isDecimal = (term: Term): boolean =>
  term.op === '-' && term.left.op === 'number' && term.left.value === 0
    ? isDecimal(term.right)
    : /^\d+\.\d+$/.test(textOf(term));

/** Refuses `0.00 <= p` and `1e-6 <= p`, which are limits of a real number. `decimals` were written with a point. */
export function checkIntegerLimit({ left, right, origin }: Limit, decimals: readonly Expression[]): void {
  for (const [name, end] of [
    [left, right],
    [right, left],
  ]) {
    if (name.op !== 'variable' || variablesIn(end).length > 0) continue;
    const size = Math.abs(evaluate(end, []));
    if (decimals.includes(end) || (size > 0 && size < 1)) throw new DescriptionError(DECIMAL_HINT, origin);
  }
}

/**
 * Whether the comma in `a <= N, b <= M` may part two chains, though no number beside it says so. It may if a term
 * comes twice, or if N and M come before a and b in the input, as limits do.
 */
export function mayPartChains(before: Expression, [ending, starting]: Expression[], after: Expression): boolean {
  if (isSameExpression(before, starting) || isSameExpression(ending, after)) return true;
  const comesBefore = (limit: Expression, value: Expression): boolean =>
    value.op === 'variable' && variablesIn(limit).length > 0 && Math.max(...variablesIn(limit)) < value.index;
  return comesBefore(ending, before) && comesBefore(after, starting);
}
