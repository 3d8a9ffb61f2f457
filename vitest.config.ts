import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Many seeds, many compilers or much memory. `npm run test:long` runs these, and `npm test` all the others. */
const LONG = ['tests/quality/*.test.ts', 'tests/**/*.long.test.ts'];

export default defineConfig(({ mode }) => ({
  resolve: { alias: { gridproof: fileURLToPath(new URL('index.ts', import.meta.url)) } },
  test: {
    include: mode === 'long' ? LONG : ['tests/**/*.test.ts', 'examples/**/*.test.ts'],
    exclude: mode === 'long' ? [] : LONG,
    globalSetup: 'tests/support/setup.ts',
    // The package runs as Node runs it, which is much faster than through vitest's transform.
    server: { deps: { external: [/\/dist\//] } },
    // Only a stuck test should meet this: no test is about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Much of a test's time is spent waiting for a process.
    maxWorkers: 3,
  },
}));
