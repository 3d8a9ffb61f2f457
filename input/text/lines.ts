import { decodeData, LINE_END, notText, withoutEndMark } from '../../model/decode-text.ts';
import { GridproofError, LineTooLong } from '../../model/error.ts';

export const MAX_INPUT_BYTES = 16 * 1024 * 1024;

export const tooLarge = (source: string): GridproofError =>
  new GridproofError(`${source}: the input is larger than the limit of 16 MB`);

/** The text of an input, as a person sees it. Web pages bring zero-width spaces and typographic minus signs. */
export function inputText(input: string | Uint8Array, source: string): string {
  if (input.length > MAX_INPUT_BYTES) throw tooLarge(source);
  const text = typeof input === 'string' ? input : decodeData(input, source);
  if (text.includes('\0')) throw notText(source, text, text.indexOf('\0'));
  return withoutEndMark(text)
    .replace(/^\ufeff|\u200b/g, '')
    .replaceAll('−', '-');
}

export const quote = (text: string): string => JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);

/** Hands out the lines of an input that are not blank, and makes errors that say where the reader is. */
export class Lines {
  private readonly source: string;
  private readonly lines: string[];
  /** The number of the line that was taken last, from 1. */
  private taken = 0;
  private readonly caseEnds: number[] = [];

  constructor(input: string | Uint8Array, source: string) {
    this.source = source;
    this.lines = inputText(input, source).split(LINE_END);
    if (this.peek() === undefined) throw new GridproofError(`${source}: the input is empty`);
  }

  private get nextNumber(): number {
    let number = this.taken;
    while (number < this.lines.length && this.lines[number].trim() === '') number++;
    return number;
  }

  isNextBlank(): boolean {
    return this.nextNumber > this.taken;
  }

  /** The next line without its outer spaces, or nothing at the end. */
  peek(): string | undefined {
    return this.lines[this.nextNumber]?.trim();
  }

  /** The next line without its outer spaces. `wanted` says what it should hold. */
  take(wanted = (): string => 'a line'): string {
    const line = this.peek();
    if (line === undefined) throw this.error(`the input ends here, but ${wanted()} must follow`, Infinity);
    this.taken = this.nextNumber + 1;
    return line;
  }

  private locate(message: string, place: number, unit: RegExp): { text: string; line: number; column: number } {
    const taken = this.lines[this.taken - 1] ?? '';
    const line = Math.max(1, this.taken);
    const column = ([...taken.matchAll(unit)][place]?.index ?? taken.trimEnd().length) + 1;
    return { text: `${this.source}, line ${line}, column ${column}: ${message}`, line, column };
  }

  /** An error at a word of the line that was taken last, or at one of its characters if `unit` says so. */
  error(message: string, place = 0, unit = /\S+/g): GridproofError {
    return new GridproofError(this.locate(message, place, unit).text);
  }

  /** The same, where the line should have ended before that place. */
  tooLong(message: string, place: number, unit = /\S+/g): LineTooLong {
    const located = this.locate(message, place, unit);
    return new LineTooLong(located.text, located);
  }

  /** Notes that a case has ended with the line that was taken last. */
  endCase(): void {
    this.caseEnds.push(this.taken);
  }

  /** An error that concerns the whole input, or the case at a place. */
  inputError(message: string, inCase = -1): GridproofError {
    const end = this.caseEnds[inCase];
    return new GridproofError(
      `${this.source}${end === undefined ? '' : `, in the case that ends at line ${end}`}: ${message}`,
    );
  }

  /** How many lines that are not blank are left. */
  countLeft(): number {
    return this.lines.slice(this.taken).filter((line) => line.trim() !== '').length;
  }
}
