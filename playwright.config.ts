import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

// The site runs in the tests' own process, where React and Express would choose their slow builds.
process.env.NODE_ENV = 'production';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/seed.ts',
  outputDir: 'test-results',
  forbidOnly: true,
  // One more than there are cores, since a test often waits.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'ko-KR',
    viewport: { width: 1280, height: 800 },
    // Playwright cannot intercept what a service worker fetches. The test of installing allows one.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findChromium(),
      // A page lives for seconds, too few to repay the optimising of its scripts.
      args: ['--disable-quic', '--disable-gpu', '--js-flags=--no-opt --no-maglev'],
    },
  },
});
