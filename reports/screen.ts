import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

export const NO_COLOURS: Colours = picocolors.createColors(false);
export const SCREEN_WIDTH = 100;

/** Breaks lines at spaces only, so that a long path or command stays whole. */
export function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [''];
}
