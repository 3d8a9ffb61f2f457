/** Controls but tab and newline, lone surrogates, what XML forbids, and what reorders or breaks a line unseen. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u${code}`;
}

/** Text from outside, with whatever could steer a terminal or break a file spelled out. */
export const visible = (text: string): string => text.replace(UNPRINTABLE, escaped);

export const oneLine = (text: string): string => visible(text).replaceAll('\n', '\\n');

/** GitHub's runner obeys a line that starts with `::`, indented or not, and `##[` anywhere in one. */
export const inertInLogs = (text: string): string =>
  text.replace(/^([^\S\n]*)::/gm, '$1\\::').replaceAll('##[', '##\\[');
