/** Whether a function's signature fits a description's `call` line, and the message if it does not. */
import type { Call, Parameter } from '../../model/call.ts';
import { GridproofError } from '../../model/error.ts';
import type { CallJob, DeclaredParameter, Driver, Outline, Signature } from './driver.ts';

/** A declared type, reduced to what a description can speak of. */
interface Shape {
  readonly isText: boolean;
  readonly depth: number;
}

const LIST = /\[\]|\b(?:vector|[Ll]ist|ArrayList|Sequence|Array|ReadonlyArray)\s*[<[]/g;
const DECORATION = /\b(?:const|final|readonly|typing|std)\b|[&>\].:]/g;
const NUMBER = /^(?:int|long|long long|Integer|Long|number|double|Double|float|int64_t)$/;
const TEXT = /^(?:char|[Cc]haracter|[Ss]tring|str)$/;

/** Nothing for a type that is not known here, such as an alias. The driver then finds out as it converts. */
function shapeOf(type: string): Shape | undefined {
  const element = type.replace(LIST, ' ').replace(DECORATION, ' ').trim();
  if (!NUMBER.test(element) && !TEXT.test(element)) return undefined;
  return { isText: TEXT.test(element), depth: type.match(LIST)?.length ?? 0 };
}

const isText = ({ element }: Parameter): boolean => element === 'char' || element === 'string';

/** Whether a declared type is a list of strings, as a grid `as strings` is. */
export function takesStrings({ type }: DeclaredParameter): boolean {
  const shape = shapeOf(type);
  return shape?.isText === true && shape.depth === 1;
}

function whyTypeDiffers(declared: DeclaredParameter, given: Parameter): string | undefined {
  const shape = shapeOf(declared.type);
  if (!shape || (shape.depth === given.depth && shape.isText === isText(given))) return undefined;
  const why = `its parameter ${declared.name} has another type`;
  if (given.depth === 2 && takesStrings(declared))
    return `${why}. For rows as strings, quote the cells, as in \`of "01"\`, and write \`${given.name} as strings\``;
  if (shape.depth === given.depth && given.depth > 1)
    return `${why}. Cells in quotes, as in \`of "01"\`, are characters, and those of \`of 0 1\` are numbers`;
  return shape.depth === 2 && given.depth === 1 && isText(given) ? `${why}. Leave out \`as strings\`` : why;
}

export function whyMisfit({ parameters, returnsNothing }: Signature, call: Call): string | undefined {
  const count = call.parameters.length;
  const named = parameters.filter(({ isRest }) => !isRest);
  const least = named.filter(({ isOptional }) => !isOptional).length;
  if (count < least || (count > named.length && named.length === parameters.length))
    return `it takes ${count < least ? least : named.length} argument(s), and is given ${count}`;
  const pairs = named.slice(0, count).map((declared, place) => [declared, call.parameters[place]] as const);
  const hasSameNames = call.parameters.every(({ name }) => named.some((declared) => declared.name === name));
  if (hasSameNames && pairs.some(([declared, given]) => declared.name !== given.name))
    return 'its parameters are in another order';
  const type = pairs.map(([declared, given]) => whyTypeDiffers(declared, given)).find(Boolean);
  if (type || !returnsNothing || call.inPlace) return type;
  return 'it returns nothing. If it changes its first argument, end the call line with `in place`';
}

/** The function that a call means. One of `class Solution` comes first, and of overloads, one that fits. */
export function findSignature(outline: Outline, call: Call): Signature | undefined {
  // In a script, a later definition replaces an earlier one.
  const named = outline
    .listFunctions()
    .filter(({ name }) => name === call.name)
    .reverse();
  const preferred = ['Solution', undefined].map((wanted) => named.filter(({ owner }) => owner === wanted));
  const candidates = preferred.find((some) => some.length > 0) ?? named;
  return candidates.find((signature) => !whyMisfit(signature, call)) ?? candidates[0];
}

export function misfitError(
  { source, call, outline, signature }: CallJob,
  driver: Driver,
  why: string,
): GridproofError {
  const wanted = `${call.name}(${call.parameters.map(driver.declare).join(', ')})${call.inPlace ? ' in place' : ''}`;
  const shown = signature ? [signature] : outline.listFunctions().slice(0, 8);
  const found = shown.map(({ line, text }) => `  ${source.path}:${line} has ${text}`);
  const lines = [`${source.path} does not fit the description: ${why}.`, `  The description calls ${wanted}`, ...found];
  return new GridproofError(lines.join('\n'));
}
