import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { gridproof: fileURLToPath(new URL('index.ts', import.meta.url)) } },
  test: {
    include: ['tests/**/*.test.ts', 'examples/**/*.test.ts'],
    globalSetup: 'tests/support/setup.ts',
    // The package runs as Node runs it, which is much faster than through vitest's transform.
    server: { deps: { external: [/\/dist\//] } },
    // Only a stuck test should meet this: no test is about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Much of a test's time is spent waiting for a process.
    maxWorkers: 3,
  },
});
