/** A brute force cannot answer large inputs. This finds out how far one reaches, and spares it the rest. */
import type { Reply } from '../model/answer.ts';
import type { Input, InputKind } from '../model/input-kind.ts';
import type { Oracle, OracleReach, RunOptions } from '../model/subject.ts';
import { OracleTimeout } from './oracle.ts';

export const UNKNOWN: Reply = { output: '', isUnknown: true };
/** An oracle that does not end on an input of so few values is not slow, but stuck. */
const TINY_INPUT = 16;

/**
 * How many milliseconds one answer may take before inputs of that size are given up. The wait is halved after each
 * time-out, down to `least`, so that all the time-outs together cost little more than the first.
 */
export interface ReachWaits {
  readonly first: number;
  readonly least: number;
  /** The oracle's own time-out. */
  readonly full: number;
}

/** The small inputs on which an oracle was tried out, and how many of the first it answered in time. */
interface Probed {
  readonly probes: readonly Input[];
  readonly answeredCount: number;
}

export function withinReach(
  kind: InputKind,
  oracle: Oracle,
  waits: ReachWaits,
  { probes, answeredCount }: Probed = { probes: [], answeredCount: 0 },
): { oracle: Oracle; reach: OracleReach } {
  const answered = new Set(probes.slice(0, answeredCount).map(kind.countValues));
  const reach = { limit: Infinity, leastTooSlow: Infinity, largestAnswered: Math.max(0, ...answered) };
  let timeout = waits.first;

  function lowerReach(size: number): void {
    // A larger input that was answered, such as a blank one, was only easy and says nothing about its size.
    reach.leastTooSlow = size;
    reach.largestAnswered = [...answered].reduce((most, one) => (one < size ? Math.max(most, one) : most), 0);
    // Halfway in orders of magnitude, so that few time-outs are waited for before the limit is found.
    reach.limit = Math.max(TINY_INPUT, Math.floor(Math.min(size / 2, Math.sqrt(size * reach.largestAnswered))));
    timeout = Math.max(waits.least, timeout / 2);
  }

  /** One reply for each input, up to the first that the time did not allow. */
  async function askWithin(inputs: readonly Input[], options?: RunOptions): Promise<Reply[]> {
    const asked = reach.limit === Infinity ? inputs : inputs.filter((input) => kind.countValues(input) <= reach.limit);
    const replies = await oracle(asked, options);
    for (let place = 0; place < replies.length; place++) {
      const size = kind.countValues(asked[place]);
      answered.add(size);
      reach.largestAnswered = Math.max(reach.largestAnswered, size);
    }
    if (asked === inputs) return replies;
    const end = replies.length < asked.length ? inputs.indexOf(asked[replies.length]) : undefined;
    return inputs.slice(0, end).map((input) => replies[asked.indexOf(input)] ?? UNKNOWN);
  }

  const ask: Oracle = async (inputs, options) => {
    // On tiny inputs the full time-out decides, and an error then blames the oracle.
    if (inputs.every((input) => kind.countValues(input) <= TINY_INPUT)) return askWithin(inputs, options);
    try {
      return await askWithin(inputs, { timeout, ...options });
    } catch (thrown) {
      if (!(thrown instanceof OracleTimeout)) throw thrown;
      const size = kind.countValues(thrown.input);
      // The answers of a batch are lost with its time-out, so a smaller input has to show that the oracle works at all.
      const [smallest] = [...inputs, ...probes].sort((a, b) => kind.countValues(a) - kind.countValues(b));
      if (answered.size === 0 && kind.countValues(smallest) < size) await ask([smallest], options);
      if (size <= TINY_INPUT || answered.size === 0) {
        // A second try helps only if it may wait longer than the first.
        if (options?.timeout !== undefined || timeout === waits.full) throw thrown;
        return askWithin(inputs, options);
      }
      lowerReach(size);
      return ask(inputs, options);
    }
  };
  return { oracle: ask, reach };
}
