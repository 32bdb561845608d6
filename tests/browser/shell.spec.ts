import type { Route } from '@playwright/test';
import { expect, hydration, openHydrated, test } from './fixtures.ts';
import { submitSignup } from './signup-form.ts';

test.use({ fonts: true });

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('the language and the theme change in place, and last', async ({ page }) => {
      await (javaScriptEnabled ? openHydrated(page, '/terms') : page.goto('/terms'));
      await page.getByLabel('언어').click();
      await page.getByRole('button', { name: 'English BETA' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Closed alpha terms of use');
      await expect(page).toHaveTitle('Terms of use · Inyeon');

      await page.getByLabel('Theme').click();
      await page.getByRole('button', { name: 'Dark' }).click();
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

      await page.goto('/login');
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
      await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 17, 23)');
    });
  });
}

test('the theme follows the system until one is chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openHydrated(page, '/terms');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 17, 23)');
  await page.getByLabel('화면 테마').click();
  await page.getByRole('button', { name: '라이트' }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('a page loads only its own texts, and the next page waits for its own', async ({ page }) => {
  const loaded: string[] = [];
  page.on('request', (request) => {
    const namespace = /\/([a-z]+)(-[\w-]+)?\.json$/.exec(request.url())?.[1];
    if (namespace) loaded.push(namespace);
  });
  await openHydrated(page, '/terms');
  expect(loaded.sort()).toEqual(['common', 'terms']);

  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(/\/accounts[^/]*\.json$/, (route) => resolve(() => route.continue()));
  });
  await page.getByRole('link', { name: '로그인' }).click();
  const release = await held;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('클로즈드 알파 이용약관');
  await release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('다시 만나서 반가워요');
});

test('search ignores an empty query and trims any other', async ({ page }) => {
  await openHydrated(page, '/terms');
  const box = page.getByRole('searchbox');
  await box.fill('   ');
  await box.press('Enter');
  await expect(page).toHaveURL('/terms');
  await box.fill(' 서린 & 도윤 ');
  await box.press('Enter');
  await expect(page).toHaveURL(`/search?q=${encodeURIComponent('서린 & 도윤')}`);
});

test('resting on a balance shows its permanent and bonus parts after half a second', async ({
  page,
  member: _member,
}) => {
  await openHydrated(page, '/');
  const tooltip = page.locator('[role=tooltip]').first();
  await expect(tooltip).toBeHidden();
  await tooltip.locator('..').hover();
  await expect(tooltip).toBeVisible();
  await expect(tooltip).toHaveCSS('transition-delay', '0.5s');
  await expect(tooltip).toContainText(/기본 0 · 보너스 1,000.*소멸까지 (29|30)일/);
});

test('an unknown address answers 404 inside the shell', async ({ request }) => {
  const response = await request.get('/no/such/page', { headers: { 'Accept-Language': 'ja' } });
  expect(response.status()).toBe(404);
  const html = await response.text();
  expect(html).toContain('<title>ページが見つかりません · Inyeon</title>');
  expect(html).toContain('href="/characters"');
});

test('going back before a reloaded page has its scripts shows the page that was gone back to', async ({
  page,
}) => {
  await openHydrated(page, '/search?q=lamp');
  await page.getByRole('searchbox').first().fill('glass');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('glass');
  const held = new Promise<Route>(
    (resolve) => void page.route(/\/common[^/]*\.json$/, resolve, { times: 1 }),
  );
  await page.reload({ waitUntil: 'commit' });
  const texts = await held;
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('/search?q=lamp');
  await texts.continue().catch(() => undefined);
  await hydration(page);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('lamp');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('the menu holds the account and closes on an outside tap, Escape and navigation', async ({ page }) => {
    await openHydrated(page, '/signup?redirectTo=/terms');
    const { displayName } = await submitSignup(page);
    await page.getByRole('button', { name: '알림 닫기' }).click();
    const trigger = page.getByLabel('메뉴', { exact: true });
    const menu = page.locator('header details[open]');

    await trigger.click();
    for (const text of [displayName, '독자', '1,000 캐시', '30 페인트', '내 캐릭터'])
      await expect(menu).toContainText(text);
    await page.mouse.click(4, 400);
    await expect(menu).toHaveCount(0);

    await trigger.click();
    await page.keyboard.press('Escape');
    await expect(menu).toHaveCount(0);
    await expect(trigger).toBeFocused();

    await trigger.click();
    await menu.getByRole('link', { name: '설정' }).click();
    await expect(page).toHaveURL('/settings');
    await expect(menu).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
