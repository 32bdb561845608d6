import type { Page } from '@playwright/test';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { test as base } from './fixtures.ts';

/** A site whose model is a local server that the test scripts. */
export const test = base.extend<{
  model: Awaited<ReturnType<typeof startFakeAnthropic>>;
  resetModel: undefined;
}>({
  model: ({ forFile }, use) => forFile('model', startFakeAnthropic).then(use),
  resetModel: [
    async ({ site, model }, use) => {
      await use(undefined);
      await site.idle();
      model.reset();
    },
    { auto: true },
  ],
  siteEnv: ({ model }, use) => use({ ANTHROPIC_API_KEY: 'test', ANTHROPIC_BASE_URL: model.url }),
});

export const box = (page: Page) => page.getByRole('textbox', { name: '메시지' });
export const mine = (page: Page) => page.locator('[data-sender=user]');
export const lastReply = (page: Page) => page.locator('[data-sender=character]').last();

export async function type(page: Page, text: string) {
  await box(page).fill(text);
  await box(page).press('Enter');
}
