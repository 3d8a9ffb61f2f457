/**
 * The contract of every warm runner: a case ends as it does in a fresh process, or the runner gives up and says why.
 * Each program holds many awkward habits, and the input's first line picks one, so that it is built only once.
 */
import { expect } from 'vitest';
import { resultOf, withBuild } from './programs.ts';

/** Long enough for three chunks of standard input. */
const REST = `${'1 0 '.repeat(40_000)}\n`;

export const inputFor = (index, rest = REST) => `${String(index).padEnd(2)}\n${rest}`;

/** A long input runs alone, and a short one in a process that is reset. */
export const expectAlikeWarmAndFresh = (files, habits) =>
  withBuild(files, async (open) => {
    const program = open();
    const results = new Set();
    for (const input of habits.flatMap((_, index) => [inputFor(index), inputFor(index, '1 0\n')])) {
      const habit = `${habits[Number.parseInt(input, 10)]} on ${input.length} characters`;
      const fresh = await resultOf(program, input, { fresh: true });
      results.add(JSON.stringify(fresh));
      // The second warm run would show what the first has left behind.
      expect(await resultOf(program, input), habit).toEqual(fresh);
      expect(await resultOf(program, input), habit).toEqual(fresh);
      expect(program.notes, habit).toEqual([]);
    }
    // A program that always failed in one way would end alike too.
    expect(results.size).toBeGreaterThanOrEqual(habits.length - 1);
  });
