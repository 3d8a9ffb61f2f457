import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/mutation/*.test.ts'], testTimeout: 120_000 } });
