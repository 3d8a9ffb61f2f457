/** Nothing checks the types of a module that the command line loads, so a definition's slips are caught here. */

import type { GridLaw, GridProblem } from '../../grid/problem.ts';
import { GridproofError } from '../../model/error.ts';
import type { Law } from '../../model/law.ts';
import { MATCHES_ORACLE } from '../../model/law.ts';
import type { CommonDefinition, InputDefinition, ProblemDefinition } from './definition.ts';
import type { InputProblem } from './input-problem.ts';

/** What a field must be, where another value would fail far from its cause. */
type Kind = 'a function' | 'a list' | 'a positive number' | 'an object' | 'any';

const COMMON_FIELDS: Record<keyof CommonDefinition<never>, Kind> = {
  name: 'any',
  aliases: 'a list',
  title: 'any',
  oracle: 'any',
  check: 'a function',
  solver: 'a function',
  internals: 'any',
  laws: 'a list',
  mistakes: 'a list',
  doubtful: 'a function',
  timeLimit: 'a positive number',
  memoryLimit: 'a positive number',
  labels: 'an object',
  targets: 'an object',
};
const GRID_FIELDS: Record<keyof ProblemDefinition | keyof GridProblem, Kind> = {
  ...COMMON_FIELDS,
  noun: 'any',
  blankName: 'any',
  rows: 'any',
  cols: 'any',
  side: 'any',
  powersOf: 'any',
  symbols: 'any',
  border: 'any',
  counts: 'an object',
  legal: 'a function',
  blanks: 'a function',
  format: 'an object',
  generateUpTo: 'a positive number',
  families: 'an object',
  corners: 'an object',
  sweeps: 'an object',
  legend: 'a list',
  explain: 'a function',
  // A definition may start from a spread problem.
  heights: 'any',
  widths: 'any',
  square: 'any',
  base: 'any',
  frame: 'any',
  symbolCounts: 'any',
  draw: 'any',
  ignoredFields: 'any',
};
const INPUT_FIELDS: Record<keyof InputDefinition<never> | keyof InputProblem, Kind> = {
  ...COMMON_FIELDS,
  input: 'any',
  legal: 'a function',
  make: 'a function',
  // A definition may start from a spread problem.
  description: 'any',
  fields: 'any',
  ignoredFields: 'any',
};
const FORMAT_FIELDS: Record<keyof GridProblem['format'], Kind> = { header: 'any', spaced: 'any' };

const LAW_FIELDS: Record<keyof GridLaw | 'relatedValues', Kind> = {
  name: 'any',
  statement: 'any',
  grids: 'a function',
  applies: 'a function',
  given: 'a function',
  related: 'a function',
  relatedValues: 'a function',
  read: 'a function',
  holds: 'a function',
  inspect: 'a function',
};

const IS: Record<Kind, (value: unknown) => boolean> = {
  'a function': (value) => typeof value === 'function',

  'a list': Array.isArray,
  'a positive number': (value) => Number(value) > 0,
  'an object': (value) => typeof value === 'object',
  any: () => true,
};

/** Refuses a field of the wrong kind, and returns the unknown ones. */
function unknownIn(holder: object, kinds: Record<string, Kind>, where = ''): string[] {
  return Object.entries(holder).flatMap(([field, value]) => {
    if (!Object.hasOwn(kinds, field)) return [`\`${field}\`${where}`];
    if (value && !IS[kinds[field]](value)) throw new GridproofError(`\`${field}\`${where} must be ${kinds[field]}`);
    return [];
  });
}

function unknownInLaw<I>(law: Law<I>, index: number): string[] {
  if (typeof law === 'function')
    throw new GridproofError(`\`laws\` holds a function: call it, as ${(law as Law).name}(...)`);
  if (typeof law?.name !== 'string' || !(law.holds || law.inspect || law.name === MATCHES_ORACLE))
    throw new GridproofError(`\`laws[${index}]\` is no law: make one with law(name, statement, { holds })`);
  return unknownIn(law, LAW_FIELDS, ` in the law ${law.name}`);
}

/**
 * Refuses fields of the wrong kind, and returns those that gridproof does not know. They may be the author's own,
 * so they are no error, but a misspelled `legal` or `check` would otherwise accuse a right program in silence.
 */
export function checkFields<I>(
  definition: Pick<CommonDefinition<I>, 'laws' | 'mistakes'> & { format?: object },
  form: 'grid' | 'input',
): string[] {
  const unknown = unknownIn(definition, form === 'grid' ? GRID_FIELDS : INPUT_FIELDS);
  for (const [index, mistake] of (definition.mistakes || []).entries()) {
    if (typeof mistake?.name !== 'string' || typeof mistake.solve !== 'function')
      throw new GridproofError(`\`mistakes[${index}]\` must be { name, advice, solve }`);
  }
  return [
    ...unknown,
    ...unknownIn(definition.format ?? {}, FORMAT_FIELDS, ' in `format`'),
    ...(definition.laws || []).flatMap(unknownInLaw),
  ];
}
