import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails on any WCAG 2.2 AA violation. It runs by itself at the end of each test; call it for states on the way. */
export async function expectAccessible(page: Page) {
  // Sending axe takes as long as running it, so a page gets it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${source}; undefined`);
  const violations = await page.evaluate(async () => {
    // A control that happens to be scrolled under the sticky header or a bar would count as too small.
    const top = scrollY;
    const bars = document.querySelectorAll<HTMLElement>('[data-tab-bar], .action-bar');
    scrollTo(0, 0);
    for (const bar of bars) bar.style.position = 'static';
    const { violations } = await axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
    });
    for (const bar of bars) bar.style.position = '';
    scrollTo(0, top);
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(' | ')}`,
    );
  });
  expect(violations).toEqual([]);
}
