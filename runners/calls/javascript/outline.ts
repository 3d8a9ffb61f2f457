import type { DeclaredParameter, Outline, Signature } from '../driver.ts';
import { blank, closingBracket, declarationRegions, locateDeclaration, type Region, splitParameters } from '../scan.ts';

const NOT_CODE = /\/\/[^\n]*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/gs;
const SIGNS_OF_INPUT = /\b(?:stdin|readFile|readFileSync|readSync|createInterface|createReadStream)\b/;
/** These end at the bracket before the parameters, or at the only parameter of an arrow function. */
const FUNCTION =
  /\bfunction\s+(?<name>[\w$]+)\s*(?:<[^()]*>)?\(|\b(?:var|let|const)\s+(?<variable>[\w$]+)\s*=\s*(?:async\s+)?(?:(?:function\s*[\w$]*\s*)?\(|(?<only>[\w$]+)(?=\s*=>))/g;
const METHOD = /(?<![\w$.])(?<name>[\w$]+)\s*\(/g;
const BEFORE_BODY = /^(\s*:[^={;]+)?\s*(?:\{|=>)/;

/** LeetCode's JavaScript declares its types in the comment above the function. */
function commentAbove(text: string, at: number): string {
  const before = text.slice(0, at).replace(/(?:\s|export|default|async)*$/, '');
  return before.endsWith('*/') ? before.slice(before.lastIndexOf('/*')) : '';
}

function toParameter(text: string, comment: string): DeclaredParameter {
  const [declaration, initial] = text.split(/=(?!>)/);
  const [marked, type] = declaration.split(':').map((part) => part.trim());
  const name = marked.replace('?', '');
  const documented = [...comment.matchAll(/@param\s*\{(.*?)\}\s*([\w$]+)/g)].find((match) => match[2] === name)?.[1];
  const isOptional = initial !== undefined || marked.endsWith('?');
  return { name, type: type ?? documented ?? '', isOptional, isRest: name.startsWith('...') };
}

function functionsIn(text: string, { code, owner }: Region): Signature[] {
  return [...code.matchAll(owner ? METHOD : FUNCTION)].flatMap((match) => {
    const { name, variable, only } = match.groups ?? {};
    const open = match.index + match[0].length - 1;
    const close = only ? open : closingBracket(code, open);
    const body = BEFORE_BODY.exec(code.slice(close + 1));
    if (!body) return [];
    const result = body[1] ?? '';
    const comment = commentAbove(text, match.index);
    return {
      name: name ?? variable,
      owner,
      parameters: splitParameters(only ?? code.slice(open + 1, close)).map((one) => toParameter(one, comment)),
      returnsNothing: /:\s*void\s*$/.test(result) || /@returns?\s*\{void\}/.test(comment),
      ...locateDeclaration(code, match.index, close + 1 + result.length),
    };
  });
}

export function javascriptOutline(text: string): Outline {
  const code = text.replace(NOT_CODE, blank);
  // A template may hold code that reads.
  const withTemplates = text.replace(NOT_CODE, (found) => (found.startsWith('`') ? found : ''));
  return {
    code,
    listFunctions: () => declarationRegions(code).flatMap((region) => functionsIn(text, region)),
    readsInput: SIGNS_OF_INPUT.test(withTemplates),
  };
}
