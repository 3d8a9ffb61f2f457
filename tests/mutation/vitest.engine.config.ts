import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{prover,model}/*.test.ts'],
    exclude: ['**/*.long.test.ts'],
    // Stryker runs the tests in a copy of the checkout, and removes that with their files.
    env: { GRIDPROOF_TEST_ROOT: process.cwd() },
    testTimeout: 120_000,
  },
});
