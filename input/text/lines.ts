import { inputText } from '../../grid/read.ts';
import { LINE_END } from '../../model/decode-text.ts';
import { GridproofError, LineTooLong } from '../../model/error.ts';

/** Hands out the lines of an input that are not blank, and makes errors that say where the reader is. */
export class Lines {
  private readonly source: string;
  private readonly lines: string[];
  /** The number of the line that was taken last, from 1. */
  private taken = 0;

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
  take(wanted: string): string {
    const line = this.peek();
    if (line === undefined) throw this.error(`the input ends here, but ${wanted} must follow`, Infinity);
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

  /** An error that concerns a whole case, which ends at the line that was taken last. */
  caseError(message: string, isOneOfSeveral: boolean): GridproofError {
    return new GridproofError(
      `${this.source}${isOneOfSeveral ? `, in the case that ends at line ${this.taken}` : ''}: ${message}`,
    );
  }
}
