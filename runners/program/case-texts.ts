const STATUS_DIGITS = 4;
const USAGE_DIGITS = 12;
const ENDING_DIGITS = STATUS_DIGITS + 2 * USAGE_DIGITS;

/** What a case wrote, and the numbers with which the runner ended it. */
interface CaseText {
  readonly text: string;
  readonly status: number;
  readonly ms: number;
  readonly megabytes: number;
}

/** Cuts a warm runner's stream into what each case wrote. */
export class CaseTexts {
  readonly complete: CaseText[] = [];
  private readonly mark: string;
  /** The current case's text is kept in two parts, so that a long one is searched for the mark only once. */
  private searched = '';
  private rest = '';

  constructor(mark: string) {
    this.mark = mark;
  }

  /** What the current case has written so far. */
  get pending(): string {
    return this.searched + this.rest;
  }

  add(text: string): void {
    const endingLength = this.mark.length + ENDING_DIGITS;
    this.rest += text;
    for (let at = this.rest.indexOf(this.mark); at >= 0; at = this.rest.indexOf(this.mark)) {
      const end = at + endingLength;
      if (end > this.rest.length) return;
      const digits = this.rest.slice(end - ENDING_DIGITS, end);
      this.complete.push({
        text: this.searched + this.rest.slice(0, at),
        status: Number(digits.slice(0, STATUS_DIGITS)),
        ms: Number(digits.slice(STATUS_DIGITS, -USAGE_DIGITS)) / 1000,
        megabytes: Number(digits.slice(-USAGE_DIGITS)) / 1024,
      });
      this.searched = '';
      this.rest = this.rest.slice(end);
    }
    this.searched += this.rest.slice(0, -endingLength);
    this.rest = this.rest.slice(-endingLength);
  }

  /** Drops all but about the last `length` characters of the current case. */
  keepLast(length: number): void {
    if (this.searched.length > 2 * length) this.searched = this.searched.slice(-length);
  }
}
