import { types } from 'node:util';

/** Also for a promise from another context, as under Jest. Every answer is asked about, so Node is asked only about objects. */
export const isPromise = (value: unknown): value is Promise<unknown> =>
  typeof value === 'object' && types.isPromise(value);
