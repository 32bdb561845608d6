import { defineConfig } from 'vitest/config';

/** The tests of several processes. They need PostgreSQL, nginx and SeaweedFS installed, and start their own. */
export default defineConfig({
  cacheDir: '.cache/vitest',
  test: { include: ['tests/cluster/*.test.ts'], testTimeout: 180_000, hookTimeout: 240_000, maxWorkers: 1 },
});
