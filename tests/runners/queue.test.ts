import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { oneAtATime } from '../../runners/queue.ts';

test('a call begins only when the one before it has ended, even with an error', async () => {
  const events = [];
  const call = oneAtATime(async (name) => {
    events.push(`${name} begins`);
    await setImmediate();
    events.push(`${name} ends`);
    if (name === 'a') throw new Error('no');
    return name;
  });
  expect(await Promise.allSettled([call('a'), call('b')])).toMatchObject([{ status: 'rejected' }, { value: 'b' }]);
  expect(events).toEqual(['a begins', 'a ends', 'b begins', 'b ends']);
});
