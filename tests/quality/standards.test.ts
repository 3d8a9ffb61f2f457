/** Which standard of C and C++ a source is compiled under. */
import { join } from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import { checkSource, inC } from '../support/ones.ts';
import { resultOf, withBuild } from '../support/programs.ts';
import { ROOT, testWith } from '../support/run.ts';

/** A program that prints the year of its standard. */
const printsYear = (top = '', macro = '__cplusplus') =>
  `#include <stdio.h>\n${top}\nint main() { printf("%ld", ${macro} / 100); }`;
const NEEDS_20 = '#include <bit>\nint ones = std::popcount(7u);';

const build = (name, source) =>
  withBuild({ [name]: source }, async (open) => {
    const program = open();
    return { year: Number((await resultOf(program, '')).output), notes: program.launch.notes };
  });

afterEach(() => vi.unstubAllEnvs());

testWith('g++').each([
  ['C++17', '', 2017, []],
  [
    'C++14',
    '#include <cstddef>\nusing namespace std;\nint byte, twice = 2 * byte;',
    2014,
    ['It was compiled as C++14 (-std=gnu++14).'],
  ],
  [
    'C++23',
    '#include <utility>\nenum class E { one };\nint zero = std::to_underlying(E::one);',
    expect.toBeOneOf([2021, 2023]),
    ['It was compiled as C++23 (-std=gnu++2b).'],
  ],
])('a source in %s needs no flag', async (_, top, year, notes) => {
  expect(await build('a.cpp', printsYear(top))).toEqual({ year, notes });
});

testWith('g++')('the spare bits/stdc++.h serves C++20, and the report names that standard', async () => {
  const top = `#include "${join(ROOT, 'runners/languages/cpp/include/bits/stdc++.h')}"`;
  const end = 'std::cout << std::ranges::distance(std::views::iota(0, k)) * std::popcount(1u);';
  const { ok, notes } = await checkSource('a.cpp', inC(end, top));
  expect([ok, notes[0]]).toEqual([true, 'It was compiled as C++20 (-std=gnu++20).']);
});

testWith('g++').each([
  [{ CXX: 'g++ -std=c++14' }, 'a.cpp', 2014, 'C++14 (-std=c++14, from CXX)'],
  [{ CXX: 'g++ -std=c++14', CXXFLAGS: '-Wall -std=c++2a' }, 'a.cpp', 2020, 'C++20 (-std=c++2a, from CXXFLAGS)'],
  [{ CFLAGS: '-std=c99' }, 'a.c', 1999, 'C99 (-std=c99, from CFLAGS)'],
])('%o chooses the standard', async (env, name, year, said) => {
  for (const [variable, value] of Object.entries(env)) vi.stubEnv(variable, value);
  const source = printsYear('', name === 'a.c' ? '__STDC_VERSION__' : undefined);
  expect(await build(name, source)).toEqual({ year, notes: [`It was compiled as ${said}.`] });
});

testWith('g++')('no other standard is tried than the chosen one', async () => {
  vi.stubEnv('CXXFLAGS', '-std=c++14');
  await expect(build('a.cpp', printsYear(NEEDS_20))).rejects.toThrow(/popcount[\s\S]*C\+\+14 .*from CXXFLAGS/);
});

testWith('gcc')('a standard that the compiler lacks is an error', async () => {
  vi.stubEnv('CFLAGS', '-std=c77');
  await expect(build('a.c', printsYear())).rejects.toThrow('does not know -std=c77, which CFLAGS asks for');
});

testWith('g++')('a mistake in C++20 is not hidden behind what C++17 lacks', async () => {
  const { message } = await build('a.cpp', printsYear(`${NEEDS_20}\nint two = typo;`)).catch((error) => error);
  expect(message.match(/a\.cpp:\d+:\d+: error.*/g)).toEqual([expect.stringMatching(/:4:.*typo/)]);
  expect(message).toContain('compiled as C++20');
});
