/** Reads a description: the text of a `.grid` file, or the `input` of a definition. */

import type { Call } from '../../model/call.ts';
import { GridproofError } from '../../model/error.ts';
import type { AnswerRules } from '../answers.ts';
import { type Expression, evaluate, type Limit, type Origin, variableAt, variablesIn } from '../expression.ts';
import type { CaseRule, InputModel } from '../model.ts';
import { ModelBuilder } from '../model-builder.ts';
import { Ranges } from '../ranges.ts';
import { declareSizes, toCall } from './call.ts';
import { checkCases, checkOrder, checkRanges, checkSettings, unbounded } from './checks.ts';
import { addLayout } from './layout.ts';
import { ANSWER, Names } from './names.ts';
import { DescriptionError, type ParsedLine, parseDescription, splitLines } from './parse.ts';
import { addRules, chainLimits } from './rules.ts';
import { isLayout, isRule, type Rule, type Setting, type Term } from './syntax.ts';

export interface Description {
  /** What messages call it: its file. */
  readonly source: string;
  readonly text: string;
  /** Its first comment. */
  readonly title?: string;
  readonly model: InputModel;
  readonly cases?: CaseRule;
  readonly call?: Call;
  readonly answers: AnswerRules;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly oracleFile?: string;
}

type Chain = ParsedLine<Extract<Rule, { is: 'limits' }>>;

const mentions = (term: Term, name: string | undefined): boolean =>
  'left' in term
    ? mentions(term.left, name) || mentions(term.right, name)
    : term.op === 'name' && term.name.text === name;

const isChain = (line: ParsedLine): line is Chain => line.statement.is === 'limits';
const speaksOf = ({ statement: { first, rest } }: Chain, name: string | undefined): boolean =>
  [...first, ...rest.flatMap(([, terms]) => terms)].some((term) => mentions(term, name));

/** Resolves terms in which `name` is the variable `index`, and any other name means what `otherwise` says. */
function resolverWith(name: string, index: number, otherwise: (term: Term) => Expression): (term: Term) => Expression {
  return function resolve(term): Expression {
    if ('left' in term) return { op: term.op, left: resolve(term.left), right: resolve(term.right) };
    return mentions(term, name) ? variableAt(index) : otherwise(term);
  };
}

/** The number of cases is no value of a case. In a shared chain, such as `1 <= T, N <= 9`, each gets its own links. */
function splitCaseLimits(names: Names, chains: readonly Chain[], count: string): { own: Limit[]; others: Limit[] } {
  const limits = chains.flatMap(({ statement, origin }) =>
    chainLimits(
      statement,
      origin,
      resolverWith(count, -1, (term) => names.resolve(term, origin, statement.grid)),
    ),
  );
  const isOwn = ({ left, right }: Limit): boolean => variablesIn(left, right).includes(-1);
  const mixed = limits.find((limit) => isOwn(limit) && variablesIn(limit.left, limit.right).length > 1);
  if (mixed) throw new DescriptionError(`the limits of ${count}, the number of cases, must be numbers`, mixed.origin);
  return { own: limits.filter(isOwn), others: limits.filter((limit) => !isOwn(limit)) };
}

function caseRuleOf(
  { statement, origin }: ParsedLine<Extract<Setting, { is: 'cases' }>>,
  limits: readonly Limit[],
): CaseRule {
  const { form, count, closing = [] } = statement;
  if (!count) return { form, closing, least: 1, most: Infinity };
  const toFirst = (side: Expression): Expression =>
    'left' in side
      ? { ...side, left: toFirst(side.left), right: toFirst(side.right) }
      : side.op === 'variable'
        ? variableAt(0)
        : side;
  const ranges = new Ranges([undefined], [1], [Infinity]);
  if (!ranges.narrow(limits.map((limit) => ({ ...limit, left: toFirst(limit.left), right: toFirst(limit.right) }))))
    throw new DescriptionError('no number of cases can meet this rule', limits[limits.length - 1].origin);
  if (ranges.most[0] === Infinity) throw unbounded(count.text, 'greatest', { ...origin, column: count.at + 1 });
  return { form, closing, least: ranges.least[0], most: ranges.most[0] };
}

function toleranceOf({ statement, origin }: ParsedLine<Extract<Setting, { is: 'tolerance' }>>): number {
  const tolerance = evaluate(new Names(new ModelBuilder()).resolve(statement.tolerance, origin), []);
  // A page's 10⁻⁶ is pasted as 10-6. With a tolerance of 1 or more, the answer 0 would always be right.
  if (tolerance >= 0 && tolerance < 1 && statement.tolerance.op !== '-') return tolerance;
  throw new DescriptionError(
    'the tolerance must be a number of at least 0 and below 1. Write 10⁻⁶ as `answers within 1e-6`',
    origin,
  );
}

/** The comment that a description starts with. */
export const titleOf = (text: string): string | undefined =>
  /^\s*\/\/\s*([^\s\ufffd][^\ufffd]*?)\s*$/m.exec(splitLines(text).find((line) => line.trim() !== '') ?? '')?.[1];

function build(text: string, source: string): Description {
  const lines = parseDescription(text, source);
  checkOrder(lines, source);
  checkSettings(lines);
  const setting = <Is extends Setting['is']>(is: Is): ParsedLine<Extract<Setting, { is: Is }>> | undefined =>
    lines.findLast((line): line is ParsedLine<Extract<Setting, { is: Is }>> => line.statement.is === is);
  const names = new Names(new ModelBuilder());
  const cases = setting('cases');
  const count = cases?.statement.count && names.claim(cases.statement.count, cases.origin);
  const call = setting('call');
  if (call && cases)
    throw new DescriptionError('a function is called once for each input, so it has no cases', cases.origin);
  if (call) declareSizes(names, lines);
  for (const { statement, origin } of lines) if (isLayout(statement)) addLayout(names, { statement, origin });

  const promises = lines.filter(isChain).filter((chain) => speaksOf(chain, ANSWER));
  const onCount = lines.filter(isChain).filter((chain) => speaksOf(chain, count) && !promises.includes(chain));
  const apart: ParsedLine[] = [...promises, ...onCount];
  addRules(
    names,
    lines.filter((line): line is ParsedLine<Rule> => isRule(line.statement) && !apart.includes(line)),
  );
  const { own, others } = splitCaseLimits(names, onCount, count ?? '');
  for (const limit of others) names.builder.addLimit(limit);
  const scalarsOnly = (origin: Origin) => (term: Term) => names.resolveSize(term, origin);
  const answerIndex = names.builder.variables.length;
  const promised = promises.flatMap(({ statement, origin }) =>
    chainLimits(statement, origin, resolverWith(ANSWER, answerIndex, scalarsOnly(origin)), false),
  );

  const { model, contradiction } = names.builder.finish();
  if (contradiction)
    throw new DescriptionError('no input can meet this rule together with the others', contradiction.origin);
  checkRanges(model);
  const caseRule = cases && caseRuleOf(cases, own);
  if (caseRule) checkCases(model, caseRule, cases.origin);
  const tolerance = setting('tolerance');
  return {
    source,
    text,
    title: titleOf(text),
    model: cases?.statement.closing
      ? { ...model, closing: { line: cases.statement.closing.join(' '), origin: cases.origin } }
      : model,
    cases: caseRule,
    call: call && toCall(model, call),
    answers: {
      promised,
      areJson: call !== undefined,
      inAnyOrder: setting('any-order')?.origin,
      lines: setting('lines-in-any-order')?.statement.free,
      words: setting('words-in-any-order')?.statement.free,
      tolerance: tolerance && toleranceOf(tolerance),
    },
    timeLimit: setting('time')?.statement.ms,
    memoryLimit: setting('memory')?.statement.megabytes,
    oracleFile: setting('oracle')?.statement.file,
  };
}

/** An error that shows the line of a description, and points at the column. */
export function descriptionFault(
  { source, text }: Pick<Description, 'source' | 'text'>,
  origin: Origin,
  message: string,
): GridproofError {
  const line = splitLines(text)[origin.line - 1].replaceAll('\t', ' ').slice(0, 300).trimEnd();
  const pointer = `${' '.repeat(Math.min(origin.column - 1, line.length))}^`;
  return new GridproofError(
    `${source}, line ${origin.line}, column ${origin.column}: ${message}\n  ${line}\n  ${pointer}`,
  );
}

/** @throws GridproofError with the line, the column and the cause, if the description is faulty. */
export function readDescription(text: string, source: string): Description {
  try {
    return build(text, source);
  } catch (thrown) {
    throw thrown instanceof DescriptionError
      ? descriptionFault({ source, text }, thrown.origin, thrown.message)
      : thrown;
  }
}
