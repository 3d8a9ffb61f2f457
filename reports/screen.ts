import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

export const NO_COLOURS: Colours = picocolors.createColors(false);
export const SCREEN_WIDTH = 100;

/** Characters that take two columns of a terminal. */
const WIDE = /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}]/gu;

export const columnsOf = (text: string): number =>
  [
    ...text
      .normalize()
      .replace(/\p{Mn}/gu, '')
      .replace(WIDE, '  '),
  ].length;

/** Breaks lines at spaces only, so that a long path or command stays whole. */
export function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [''];
}

/** The room for a label such as "expected:", after the indent. */
export const LABEL_WIDTH = 14;

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

export function labelled(label: string, lines: readonly string[], colours: Colours): string[] {
  return lines.map(
    (line, index) =>
      `  ${index === 0 ? colours.bold(`${label}:`.padEnd(LABEL_WIDTH)) : ' '.repeat(LABEL_WIDTH)}${line}`,
  );
}
