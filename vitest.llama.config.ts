import { defineConfig } from 'vitest/config';

/** The tests against a real model server. They need llama.cpp's `llama-server` on the PATH, and start their own. */
export default defineConfig({
  cacheDir: '.cache/vitest',
  test: { include: ['tests/llama/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000, maxWorkers: 1 },
});
