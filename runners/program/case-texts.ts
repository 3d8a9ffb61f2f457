const STATUS_DIGITS = 4;

/** Cuts a warm runner's stream into what each case wrote. */
export class CaseTexts {
  pending = '';
  readonly complete: { text: string; status: number }[] = [];
  private readonly mark: string;

  constructor(mark: string) {
    this.mark = mark;
  }

  add(text: string): void {
    this.pending += text;
    for (let at = this.pending.indexOf(this.mark); at >= 0; at = this.pending.indexOf(this.mark)) {
      const end = at + this.mark.length + STATUS_DIGITS;
      if (end > this.pending.length) return;
      this.complete.push({
        text: this.pending.slice(0, at),
        status: Number(this.pending.slice(end - STATUS_DIGITS, end)),
      });
      this.pending = this.pending.slice(end);
    }
  }
}
