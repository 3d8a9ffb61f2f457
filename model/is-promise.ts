import { types } from 'node:util';

/** Unlike `instanceof`, it knows a promise from another context too. The call to Node is slow, so only objects get it. */
export const isPromise = (value: unknown): value is Promise<unknown> =>
  typeof value === 'object' && types.isPromise(value);
