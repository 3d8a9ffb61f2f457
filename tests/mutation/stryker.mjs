/** Stryker's options for one part of the code. Only the tests in `vitest.<part>.config.ts` may kill its mutants. */
export const strykerOptions = (part, mutate) => ({
  mutate,
  testRunner: 'vitest',
  vitest: { configFile: `tests/mutation/vitest.${part}.config.ts`, related: false },
  ignorePatterns: ['/dist', '/docs', '/examples', '/bench', '.gridproof', '/reports/latest', '/reports/mutation'],
  reporters: ['progress-append-only', 'html', 'json'],
  htmlReporter: { fileName: `reports/mutation/${part}.html` },
  jsonReporter: { fileName: `reports/mutation/${part}.json` },
  concurrency: 2,
});
