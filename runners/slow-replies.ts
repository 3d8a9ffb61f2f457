/** A case that was stopped too early runs again at once, and must not wait twice for a slow oracle. */
import type { Reply } from '../model/answer.ts';
import type { Input } from '../model/input-kind.ts';
import type { Oracle } from '../model/subject.ts';

/** In milliseconds, for one reply. */
const SLOW_REPLY = 100;

/**
 * Keeps slow replies until any other input is asked about. So to see whether the oracle answers differently, ask it
 * `fresh`, or ask about another input in between.
 */
export function keepingSlowReplies(oracle: Oracle, clock = (): number => performance.now()): Oracle {
  let kept = new Map<Input, Reply>();
  return async (inputs, options) => {
    const isKept = inputs.length > 0 && inputs.every((input) => kept.has(input));
    if (isKept && !options?.fresh) return inputs.map((input) => kept.get(input) as Reply);
    const start = clock();
    const replies = await oracle(inputs, options);
    const isSlow = clock() - start >= SLOW_REPLY * replies.length;
    kept = new Map(isSlow ? replies.map((reply, place) => [inputs[place], reply]) : []);
    return replies;
  };
}
