import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/{prover,model}/*.test.ts'], testTimeout: 120_000 } });
