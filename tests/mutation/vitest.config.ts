import { defineConfig } from 'vitest/config';

// The solvers' mutants must be killed by the laws, and the engine's by its unit tests.
const include = ['tests/mutation/*.test.ts', 'tests/prover/*.test.ts', 'tests/model/passed.test.ts'];

export default defineConfig({ test: { include, testTimeout: 120_000 } });
