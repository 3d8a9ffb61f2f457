import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Choices } from '../../model/choice.ts';

test.each([1, 2, 3, 4, 5])('fc.clone gives equal values, also after other draws, with seed %i', (seed) => {
  const choices = new Choices(fc.tuple(fc.string(), fc.clone(fc.array(fc.integer(), { minLength: 3 }), 3)), 'copies');
  const [, [first, ...others]] = JSON.parse(choices.draw(seed).json);
  expect(others).toEqual([first, first]);
});
