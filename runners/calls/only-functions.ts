/** The error for a file that is written for a judge that calls a function, but is checked as a program. */
import { GridproofError } from '../../model/error.ts';
import type { SourceFile } from '../languages/language.ts';
import type { Outline, Signature } from './driver.ts';
import { takesStrings } from './signature.ts';

/** The names that LeetCode and Programmers give. */
export const isForJudge = ({ name, owner }: Signature): boolean => owner === 'Solution' || name === 'solution';

/** The function that a judge would most likely call: one that no other function uses, unless it is named `solution`. */
export function entryFunction({ code, listFunctions }: Outline): Signature | undefined {
  const candidates = listFunctions().filter(
    ({ name, parameters }) => parameters.length > 0 && !/^(_|main$|constructor$)/.test(name),
  );
  const words = code.match(/[\w$]+/g) ?? [];
  const uses = ({ name }: Signature): number =>
    name === 'solution' ? 0 : words.filter((word) => word === name).length;
  const rank = (one: Signature): number => (isForJudge(one) ? 0 : one.owner ? 2 : 1);
  return candidates.sort((a, b) => rank(a) - rank(b) || uses(a) - uses(b))[0];
}

export function onlyFunctionsError(
  source: SourceFile,
  { name, parameters, returnsNothing }: Signature,
): GridproofError {
  const names = parameters
    .filter(({ isOptional }) => !isOptional)
    .map((parameter) => (takesStrings(parameter) ? `${parameter.name} as strings` : parameter.name));
  return new GridproofError(
    `${source.path} defines the function ${name}, but is no program that reads standard input. ` +
      'To have the function called, use a description (a .grid file) that starts with this line:\n' +
      `  call ${name}(${names.join(', ')})${returnsNothing ? ' in place' : ''}\n` +
      'Its layout then declares those names, as in `board: grid n x m of 0 1`',
  );
}
