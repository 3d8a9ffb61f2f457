import type { DeclaredParameter, Outline, Signature } from '../driver.ts';
import { blank, closingBracket, locateDeclaration, splitParameters } from '../scan.ts';

const NOT_CODE = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const SIGNS_OF_INPUT = /\b(?:input|open|read)\s*\(|stdin|fileinput/;
/** A line at the margin, with all that is indented below it. A bracket at the margin closes a long line. */
const BLOCK = /^\S.*(?:\r?\n(?:[ \t)\]].*)?)*/gm;

function toParameter(text: string): DeclaredParameter {
  const [declaration, initial] = text.split('=');
  const [name, type = ''] = declaration.split(':').map((part) => part.trim());
  return { name, type, isOptional: initial !== undefined || name.startsWith('**'), isRest: /^\*\w/.test(name) };
}

function functionsIn(code: string, block: RegExpExecArray): Signature[] {
  const owner = /^class\s+(\w+)/.exec(block[0])?.[1];
  const indent = owner ? (/\n([ \t]+)\S/.exec(block[0])?.[1] ?? '') : '';
  const definition = new RegExp(`^(${indent}@staticmethod\\s*\\n)?${indent}def\\s+(\\w+)\\s*\\(`, 'gm');
  return [...block[0].matchAll(definition)].map((match) => {
    const [whole, staticMark = '', name] = match;
    const open = block.index + match.index + whole.length - 1;
    const close = closingBracket(code, open);
    const result = /^\s*->[^:]*/.exec(code.slice(close + 1))?.[0] ?? '';
    const declared = splitParameters(code.slice(open + 1, close)).filter((text) => text !== '*' && text !== '/');
    return {
      name,
      owner,
      parameters: declared.slice(owner && !staticMark ? 1 : 0).map(toParameter),
      returnsNothing: /->\s*None\s*$/.test(result),
      ...locateDeclaration(code, block.index + match.index + staticMark.length, close + 1 + result.length),
    };
  });
}

export function pythonOutline(text: string): Outline {
  const code = text.replace(NOT_CODE, blank);
  // An f-string may hold code that reads.
  const withFormats = text.replace(NOT_CODE, (found, at: number) => (text[at - 1] === 'f' ? found : ''));
  return {
    code,
    listFunctions: () => [...code.matchAll(BLOCK)].flatMap((block) => functionsIn(code, block)),
    readsInput: SIGNS_OF_INPUT.test(withFormats),
  };
}
