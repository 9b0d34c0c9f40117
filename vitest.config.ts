import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Node runs the TypeScript itself, as it does in the product, and each worker loads the source only once.
const shared = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  isolate: false,
  setupFiles: ['test/support/data-folder.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    // One more than there are cores, because a test spends part of its time waiting for a page or the disk.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    globalSetup: ['test/support/demos-folder.ts'],
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**', 'test/hosts/electron/**'],
        },
      },
      {
        test: {
          ...shared,
          name: 'electron',
          isolate: true,
          include: ['test/hosts/electron/*.test.ts'],
          globalSetup: ['test/support/build-first.ts'],
        },
      },
      {
        test: {
          ...shared,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: ['test/support/build-first.ts'],
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
