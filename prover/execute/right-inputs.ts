import { type Input, type InputKind, isSmall } from '../../model/input-kind.ts';
import type { Subject } from '../../model/subject.ts';

/** The search runs the smallest inputs first, and the shrinker asks for no more than about this many. */
const MOST_INPUTS = 10_000;

/** Small inputs that a program has answered rightly under its warm runner, so that the shrinker need not run them again. */
export class RightInputs {
  private readonly kind: InputKind;
  private readonly subject: Pick<Subject, 'isWarm'>;
  private readonly keys = new Set<string>();

  constructor(kind: InputKind, subject: Pick<Subject, 'isWarm'>) {
    this.kind = kind;
    this.subject = subject;
  }

  add(input: Input): void {
    if (this.keys.size < MOST_INPUTS && isSmall(this.kind, input)) this.keys.add(this.kind.key(input));
  }

  /** Once the warm runner has been disabled, its answers count for nothing. */
  has(input: Input): boolean {
    return this.subject.isWarm === true && isSmall(this.kind, input) && this.keys.has(this.kind.key(input));
  }
}
