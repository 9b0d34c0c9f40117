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
    maxWorkers: '100%',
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
          globalSetup: ['test/hosts/electron/global-setup.ts'],
        },
      },
      {
        test: {
          ...shared,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: ['test/e2e/global-setup.ts'],
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
