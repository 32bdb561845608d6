import { locales } from '#domain/locale.ts';
import { expect, openHydrated, signInAs, test } from './fixtures.ts';
import { flawsOn, furnish } from './tour.ts';

test.use({ fonts: true, viewport: { width: 360, height: 740 } });

const fixedPaths = [
  '/',
  '/character/create',
  '/my-characters',
  '/shop',
  '/subscription',
  '/author/dashboard',
];

for (const locale of locales) {
  test(`the main pages fit a small phone and show no raw key, in ${locale}`, async ({
    page,
    context,
    site,
  }) => {
    const { member, paths } = await furnish(site, locale);
    await signInAs(context, site, member);
    for (const path of [...fixedPaths, ...Object.values(paths)]) {
      expect((await page.goto(path))?.status(), path).toBe(200);
      await page.locator(`html[data-hydrated][lang=${locale}]`).waitFor({ state: 'attached' });
      expect.soft(await flawsOn(page), path).toEqual([]);
    }
  });
}

test('the check notices a key, a placeholder and a wide line', async ({ page }) => {
  await openHydrated(page, '/terms');
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
    heading.insertAdjacentHTML('afterend', '<p>nav.home</p><p style="width: 500px">{{name}}</p>');
  });
  expect(await flawsOn(page)).toEqual(['nav.home', '{{name}}', expect.stringContaining('too wide')]);
});

test('the current tab is brought into view', async ({ page, context, site }) => {
  await signInAs(context, site, await site.signUp({ locale: 'ja' }));
  await openHydrated(page, '/settings/data');
  await expect(page.locator('main nav [aria-current]')).toBeInViewport({ ratio: 0.98 });
});
