/** A brute force cannot answer large inputs. This finds out how far one reaches, and spares it the rest. */
import type { Reply } from '../model/answer.ts';
import type { InputKind } from '../model/input-kind.ts';
import type { Oracle, OracleReach } from '../model/subject.ts';
import { OracleTimeout } from './oracle.ts';

const UNKNOWN: Reply = { output: '', isUnknown: true };
/** An oracle that does not end on an input of so few values is not slow, but stuck. */
const TINY_INPUT = 16;

/** `timeout` is how long one answer may take before inputs of that size are given up. */
export function withinReach(kind: InputKind, oracle: Oracle, timeout: number): { oracle: Oracle; reach: OracleReach } {
  const reach = { limit: Infinity, leastTooSlow: Infinity, largestAnswered: 0 };
  const answered = new Set<number>();
  const ask: Oracle = async (inputs, options) => {
    const asked = reach.limit === Infinity ? inputs : inputs.filter((input) => kind.countValues(input) <= reach.limit);
    try {
      const replies = await oracle(asked, { timeout, ...options });
      for (const size of asked.map(kind.countValues)) {
        answered.add(size);
        reach.largestAnswered = Math.max(reach.largestAnswered, size);
      }
      return asked === inputs ? replies : inputs.map((input) => replies[asked.indexOf(input)] ?? UNKNOWN);
    } catch (thrown) {
      if (!(thrown instanceof OracleTimeout)) throw thrown;
      const size = kind.countValues(thrown.input);
      // The answers of a batch are lost with its time-out, so a smaller input has to show that the oracle works at all.
      const smaller = answered.size === 0 ? asked.find((input) => kind.countValues(input) < size) : undefined;
      if (smaller !== undefined) await ask([smaller], options);
      // The full time-out decides here, and an error then blames the oracle.
      if (size <= TINY_INPUT || answered.size === 0) return oracle(inputs, options);
      // A larger input that was answered, such as a blank one, was only easy and says nothing about its size.
      reach.leastTooSlow = size;
      reach.largestAnswered = [...answered].reduce((most, one) => (one < size ? Math.max(most, one) : most), 0);
      // Halfway in orders of magnitude, so that few time-outs are waited for before the limit is found.
      reach.limit = Math.max(TINY_INPUT, Math.floor(Math.min(size / 2, Math.sqrt(size * reach.largestAnswered))));
      return ask(inputs, options);
    }
  };
  return { oracle: ask, reach };
}
