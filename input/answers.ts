/** What a description says about answers: how they are compared, and what is promised of them. */
import { tokensOf } from '../model/answer.ts';
import { holds, type Limit } from './expression.ts';
import { environmentOf, type Values } from './values.ts';

export interface AnswerRules {
  /** Limits in which the variable after the model's last is the answer's first number. */
  readonly promised: readonly Limit[];
  /** They are a called function's, each one line of JSON. */
  readonly areJson?: boolean;
  readonly inAnyOrder: boolean;
  /** Numbers may differ by this much, or by this part of the expected one. */
  readonly tolerance?: number;
}

const NUMBER = /[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;
const isNumber = (token: string): boolean => NUMBER.exec(token)?.[0] === token;

/** The parts that may come in any order: the lines or, of an answer that is one line, its words. */
function sortedTokens(text: string, byLines: boolean): string[] {
  const parts = byLines ? text.split('\n').map((line) => tokensOf(line).join(' ')) : tokensOf(text);
  return parts
    .filter(Boolean)
    .sort()
    .flatMap((part) => [...part.split(' '), '\n']);
}

/** A JSON answer with each item of its outermost list on a line, and spaces around its numbers. Each string stays one token. */
function jsonAsLines(text: string): string {
  let depth = 0;
  return text.replace(/"(?:\\.|[^"\\])*"|[[\],]/g, (token) => {
    if (token === '[' || token === ']') depth += token === '[' ? 1 : -1;
    const isOutermost = depth === (token === ']' ? 0 : 1) && token.length === 1;
    return isOutermost ? '\n' : ` ${token.replace(/\s/g, (space) => `\\s${space.charCodeAt(0)};`)} `;
  });
}

/** The test for an answer that differs from the oracle's, if the description allows any such. */
export function answerCheck({
  areJson,
  inAnyOrder,
  tolerance,
}: AnswerRules): ((actual: string, expected: string) => boolean) | undefined {
  if (!inAnyOrder && tolerance === undefined) return undefined;
  const isClose = (a: string, b: string): boolean =>
    tolerance !== undefined &&
    isNumber(a) &&
    isNumber(b) &&
    Math.abs(Number(a) - Number(b)) <= tolerance * Math.max(1, Math.abs(Number(b)));
  return (actual, expected) => {
    if (areJson && actual.startsWith('[') !== expected.startsWith('[')) return false;
    const texts = [actual, expected].map((text) => (areJson ? jsonAsLines(text) : text));
    const [own, right] = texts.map((text) =>
      inAnyOrder ? sortedTokens(text, texts[1].includes('\n')) : tokensOf(text),
    );
    return (
      own.length === right.length && own.every((token, place) => token === right[place] || isClose(token, right[place]))
    );
  };
}

/** The promise that an answer breaks, if any. An answer without a number breaks none. */
export function brokenPromise({ promised }: AnswerRules, values: Values, answer: string): Limit | undefined {
  const number = NUMBER.exec(answer)?.[0];
  const environment = [...environmentOf(values), Number(number)];
  return number === undefined ? undefined : promised.find((limit) => !holds(limit, environment));
}
