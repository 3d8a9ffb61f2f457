import { defineConfig } from 'vitest/config';

// The solvers' own unit tests are left out, to show that the laws alone catch a faulty solver.
export default defineConfig({ test: { include: ['tests/mutation/*.test.ts'], testTimeout: 120_000 } });
