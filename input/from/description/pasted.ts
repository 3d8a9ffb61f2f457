/** Rewrites what people paste from a statement, in LaTeX or from a web page, in the plain notation. */

type Rewrite = readonly [pattern: RegExp, plain: string];

/** These apply in order, after full-width and raised characters have become ordinary ones. */
const FORMULA: readonly Rewrite[] = [
  [/\$|\\[()]|\\(left|right)(?![a-z])/g, ''],
  [/\\[,;:! ]|&nbsp;/g, ' '],
  [/\{,\}/g, ','],
  [/\\(?:text|mathrm|mathit|operatorname)\s*\{([^{}]*)\}/g, '$1'],
  [/\\(min|max)(?![a-z])/g, '$1'],
  [/\\lfloor|⌊/g, 'floor('],
  [/\\rfloor|⌋/g, ')'],
  [/\\le(qslant|qq?)?|&le;/g, '<='],
  [/\\ge(qslant|qq?)?|&ge;/g, '>='],
  [/\\lt|&lt;/g, '<'],
  [/\\gt|&gt;/g, '>'],
  [/\\neq?|&ne;/g, '!='],
  [/\\times|&times;|[✕⨯]/g, '×'],
  [/\*\*/g, '^'],
  [/\\cdot|\\ast|[⋅∙•∗]/g, '*'],
  [/−/g, '-'],
  [/<sup>([^<]*)<\/sup>/g, '^($1)'],
  [/_\{(\w+)\}/g, '_$1'],
  [/\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}/g, '(($1)/($2))'],
  [/\{([^{}]*)\}/g, '($1)'],
];

function plainFormula(text: string): string {
  const ordinary = text.replace(/[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+/g, '^($&)').normalize('NFKC');
  const plain = FORMULA.reduce((formula, [pattern, replacement]) => formula.replace(pattern, replacement), ordinary);
  // Spaces may group a number's digits, as in 100 000.
  return plain.replace(/(?<![\w.^])\d{1,3}( +\d{3})+(?!\d)/g, (number) => number.replaceAll(' ', ''));
}

/** Any character can be a cell, so among cells only ranges, numbers and quotes are rewritten. */
const plainCells = (text: string): string =>
  text.replace(/"[^"]*"|[^\s"]+/g, (word) => {
    if (word.startsWith('"')) return word;
    if (/.\.\../.test(word)) return word.replace(/[^.]+/g, (end) => plainFormula(end).replaceAll('×', '*'));
    return word.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).replace(/[‘’`](.+?)[‘’`]/g, "'$1'");
  });

/** The parts of a line that hold cells: the inside of a count, and all that follows a word such as `of`. */
const CELLS =
  /(count\s*\(.[^)]*\)|(?<=\s)(?:(?<!(?:cell|power|multiple)\s)of|holds?|through|until|with|(?<=border\s+)is)\s.*|^\s*changing\s.*)/;

/** A line in the plain notation. Its comment and a file's name stay as they are. */
export function plainLine(line: string): string {
  if (/^\s*oracle\s/.test(line)) return line;
  const code = /^(?:"[^"]*"|.)*?(?=\/\/|$)/.exec(line)?.[0] ?? line;
  const parts = code.split(CELLS).map((part, place) => (place % 2 === 0 ? plainFormula(part) : plainCells(part)));
  return parts.join('') + line.slice(code.length);
}
