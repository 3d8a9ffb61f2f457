import { type Input, type InputKind, isSmall } from '../../model/input-kind.ts';

/** The search runs the smallest inputs first, and the shrinker asks for no more than about this many. */
const MOST_INPUTS = 10_000;

/** Small inputs that a program has answered rightly under its warm runner, so that the shrinker need not run them again. */
export class RightInputs {
  private readonly kind: InputKind;
  private readonly keys = new Set<string>();

  constructor(kind: InputKind) {
    this.kind = kind;
  }

  add(input: Input): void {
    if (this.keys.size < MOST_INPUTS && isSmall(this.kind, input)) this.keys.add(this.kind.key(input));
  }

  has(input: Input): boolean {
    return isSmall(this.kind, input) && this.keys.has(this.kind.key(input));
  }

  clear(): void {
    this.keys.clear();
  }
}
