import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.ts';

/** What is wrong with how the focused control shows, if anything. Runs in the page. */
function focusFlaw() {
  const focused = document.activeElement;
  // Past the last control, the focus is in the browser's own bars.
  if (!focused || focused === document.body) return undefined;
  const outlined = (element: Element | null | undefined) =>
    element &&
    element.getBoundingClientRect().width > 1 &&
    [null, '::before', '::after'].some((part) => getComputedStyle(element, part).outlineStyle !== 'none');
  const near: Element[] = [focused, ...(focused.parentElement?.children ?? [])];
  for (let above = focused.parentElement; above; above = above.parentElement) near.push(above);
  // The editor's page shows a caret instead.
  const shown = focused.matches('[contenteditable]') ? focused : near.find(outlined);
  const name = focused.outerHTML.slice(0, 200);
  if (!shown) return `no focus ring: ${name}`;
  const { left, top, width, height } = shown.getClientRects()[0]!;
  const isSeen = [0.1, 0.5, 0.9].some((down) =>
    shown.contains(document.elementFromPoint(left + width / 2, top + height * down)),
  );
  return isSeen ? undefined : `covered or off screen: ${name}`;
}

export function keyboardOf(page: Page) {
  /** Tabs until it has the focus. Every stop on the way must show that it has. */
  async function reach(target: Locator, key = 'Tab') {
    await target.waitFor();
    for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
      if (stops === 120) throw new Error(`${key} never reaches ${target}`);
      await page.keyboard.press(key);
      expect.soft(await page.evaluate(focusFlaw), page.url()).toBeUndefined();
    }
  }
  return {
    reach,
    async press(target: Locator, key = 'Enter') {
      await reach(target);
      await expect(target).toBeEnabled();
      await page.keyboard.press(key);
    },
    async type(target: Locator, text: string) {
      await reach(target);
      await page.keyboard.type(text);
    },
  };
}
