/** Finds the line of a user's file that a compiler's message or a stack trace points at. */

import { basename } from 'node:path';

/** What follows the file's name: `:7:3:` from most tools, and `", line 7` from Python. */
const LINE_NUMBER = /^(?::|", line )([1-9]\d*)/;
/** With such a character before it, the name is only the end of another, as main.py is of domain.py. */
const PART_OF_NAME = /[\p{L}\p{N}_.-]$/u;

function linesNamedIn(text: string, file: string): number[] {
  const pieces = text.split(basename(file));
  return pieces.slice(1).flatMap((rest, index) => {
    const line = LINE_NUMBER.exec(rest)?.[1];
    return line === undefined || PART_OF_NAME.test(pieces[index]) ? [] : Number(line);
  });
}

/** The line of the first error that the compiler places in this file. Its warnings and notes may come before that. */
export function firstErrorLine(said: string, file: string): number | undefined {
  // rustc gives the place on the line below its message.
  return said
    .replace(/\n *-->/g, ' ')
    .split('\n')
    .filter((line) => !/(^|: )(warning|note)\b|: +required from/.test(line))
    .flatMap((line) => linesNamedIn(line, file))
    .at(0);
}

/** The innermost line of this file in a stack trace or a sanitizer's report. Only Python prints that last. */
export function failingLine(trace: string, file: string): number | undefined {
  return linesNamedIn(trace, file).at(/^\s*File ".*", line \d/m.test(trace) ? -1 : 0);
}
