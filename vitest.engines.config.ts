import { defineConfig } from 'vitest/config';

/** The main screens in WebKit and Firefox. docs/development.md says which programs they need. */
export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['tests/engines/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 1,
    expect: { poll: { timeout: 20_000, interval: 200 } },
  },
});
