import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell is the same engine without the rest of the browser, and takes less of the CPU.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/**
 * CHROMIUM_PATH, then PATH, then Playwright's own copy.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM_PATH: chosen, PATH: path = '' } = process.env;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  const onPath = names.flatMap((name) => path.split(delimiter).map((folder) => join(folder, name)));
  return chosen || [...onPath, chromium.executablePath()].find((candidate) => existsSync(candidate));
}

/**
 * Finds Chromium or installs it. Browser tests are never skipped, so without one this throws.
 * @returns {string}
 */
export function requireChromium() {
  const installers = ['npx playwright install chromium'];
  if (process.getuid?.() === 0) {
    installers.unshift(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell',
    );
  }
  for (const installer of installers) {
    if (!findChromium()) spawnSync(installer, { shell: true, stdio: 'inherit' });
  }
  const found = findChromium();
  if (!found) throw new Error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH.');
  return found;
}
