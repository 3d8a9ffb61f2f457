import { expect, test } from 'vitest';
import { mapWithin } from '../../model/deadline.ts';

test('an item that does not end loses only its own result, and runs once', () => {
  const started = [];
  const results = mapWithin(300, [1, 0, 2, 3, 0], (item) => {
    started.push(item);
    while (item === 0);
    return 2 * item;
  });
  expect(results).toEqual([2, undefined, 4, 6, undefined]);
  expect(started).toEqual([1, 0, 2, 3, 0]);
});
