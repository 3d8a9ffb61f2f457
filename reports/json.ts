/** JSON that is also safe to print: it holds no control character and nothing that a CI log would obey. */
export function jsonText(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028\u2029]|#(?=#\[)/g, escaped)}\n`;
}
