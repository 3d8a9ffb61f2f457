/** The functions of a source in C++ or Java, which both put the type before the name. */
import type { DeclaredParameter, Outline, Signature } from './driver.ts';
import { blank, closingBracket, declarationRegions, locateDeclaration, type Region, splitParameters } from './scan.ts';

const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.\w*|[^'\\\n])'|^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const BEFORE_BODY = /^(?:\s|const\b|noexcept\b|override\b|throws\b[\w\s.,]+(?=\{)|->[^{;]+(?=\{))*\{/;
const END_OF_DECLARATION = /[;{}]|\b(?:public|private|protected)\s*:/g;

function toParameter(text: string): DeclaredParameter {
  const [declaration, initial] = text.split('=');
  // The brackets of an array may follow its name: `int grid[][]`.
  const [, type, name, brackets] = /^(.*?)(\w*)\s*((?:\[\w*\]\s*)*)$/s.exec(declaration.trim()) ?? [];
  return { name, type: (type + brackets).trim(), isOptional: initial !== undefined, isRest: false };
}

function functionsIn({ code, owner }: Region): Signature[] {
  const starts = [...code.matchAll(END_OF_DECLARATION)].map((match) => match.index + match[0].length);
  return [...code.matchAll(/\b(\w+)\s*\(/g)].flatMap((match) => {
    const open = match.index + match[0].length - 1;
    const close = closingBracket(code, open);
    const from = starts.findLast((start) => start <= match.index) ?? 0;
    const result = code.slice(from, match.index);
    if (!/[\w>\]&*]\s*$/.test(result) || result.includes('=') || !BEFORE_BODY.test(code.slice(close + 1))) return [];
    return {
      name: match[1],
      owner,
      parameters: splitParameters(code.slice(open + 1, close)).map(toParameter),
      returnsNothing: /\bvoid\s*$/.test(result),
      ...locateDeclaration(code, from, close + 1),
    };
  });
}

export function typedOutline(text: string, signsOfInput: RegExp): Outline {
  const code = text.replace(NOT_CODE, blank);
  return {
    code,
    listFunctions: () => declarationRegions(code).flatMap(functionsIn),
    readsInput: /\bmain\s*\(/.test(code) && signsOfInput.test(code),
  };
}
