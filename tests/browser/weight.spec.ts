import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { createSerial } from '#tests/support/novels.ts';
import { startWriting } from './editor-support.ts';
import { expect, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true });

/** Every script that opening the page downloads, gzipped, in kB. */
async function scriptWeight(page: Page, path: string) {
  const scripts = new Set<string>();
  page.on('request', (request) => void (request.url().endsWith('.js') && scripts.add(request.url())));
  await openHydrated(page, path);
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  const kilobytes = sizes.reduce((sum, size) => sum + size, 0) / 1000;
  console.log(`${path}: ${kilobytes.toFixed(1)} kB of gzipped JavaScript`);
  expect(scripts.size).toBeGreaterThan(1);
  return kilobytes;
}

test('the home page sends at most 140 kB of JavaScript', async ({ page, member: _member }) => {
  expect(await scriptWeight(page, '/')).toBeLessThanOrEqual(140);
});

test('a chat sends at most 150 kB of JavaScript', async ({ page, member: _member }) => {
  expect(await scriptWeight(page, '/chat/test')).toBeLessThanOrEqual(150);
});

test('the reader sends at most 150 kB of JavaScript', async ({ page, site, member: _member }) => {
  const { novelId, episodeIds } = await createSerial(site);
  expect(await scriptWeight(page, `/novels/${novelId}/episodes/${episodeIds[0]}`)).toBeLessThanOrEqual(150);
});

test('the editor sends at most 300 kB of JavaScript', async ({ page, context, site }) => {
  const { path } = await startWriting(site, context);
  expect(await scriptWeight(page, path)).toBeLessThanOrEqual(300);
});
