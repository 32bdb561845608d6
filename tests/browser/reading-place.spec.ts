import type { Page, Route } from '@playwright/test';
import { createSerial } from '#tests/support/novels.ts';
import { paragraph } from '#tests/support/reading.ts';
import type { Member, Site } from '#tests/support/site.ts';
import { controlDrawing } from './busy-page.ts';
import { expect, expectAccessible, hydration, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true });

const document = Array.from({ length: 80 }, (_, index) =>
  paragraph(`b${index}`, `${index}번째 문단에도 비가 내렸다. `.repeat(8)),
);

async function startReading(site: Site, { api }: Member) {
  const { novelId, episodeIds } = await createSerial(site, [{ document }, { document }]);
  const [first, second] = episodeIds.map((id) => `/novels/${novelId}/episodes/${id}`) as [string, string];
  const resume = async () => {
    const place = (await api.reading.novel({ novelId })).resume;
    return `${place?.number} ${place?.blockId}`;
  };
  return { episodeId: episodeIds[0]!, first, second, resume };
}

const scrollTo = (page: Page, id: string) =>
  page.locator(`#p-${id}`).evaluate((block) => block.scrollIntoView());

test('an old tab keeps the newer place, and asks which one to read from', async ({
  page,
  site,
  member,
  openBrowser,
}) => {
  const { first, second, resume } = await startReading(site, member);
  await openHydrated(page, first);
  await scrollTo(page, 'b10');
  await expect.poll(resume).toBe('1 b10');
  const phone = await openBrowser(member);
  await openHydrated(phone, first);
  await scrollTo(phone, 'b50');
  await expect.poll(resume).toBe('1 b50');

  const offer = page.getByText(/다른 곳에서 \d+%까지 읽었어요/);
  await scrollTo(page, 'b11');
  await expect(offer).toBeVisible();
  await page.reload();
  await hydration(page);
  await scrollTo(page, 'b12');
  await expect(offer).toBeVisible();
  expect(await resume()).toBe('1 b50');
  await page.getByRole('link', { name: '그 위치로 가기' }).click();
  await expect(page.locator('#p-b50')).toBeInViewport();
  await scrollTo(page, 'b45');
  await expect.poll(resume).toBe('1 b45');

  await scrollTo(phone, 'b20');
  await expect(phone.getByRole('button', { name: '여기서 읽기' })).toBeVisible();
  await expectAccessible(phone);
  await phone.getByRole('button', { name: '여기서 읽기' }).click();
  await expect.poll(resume).toBe('1 b20');

  // A live event makes the old tab read its episode again, which is not opening it.
  await openHydrated(phone, second);
  const refreshed = page.waitForResponse(/_data=routes.*episodeId/);
  await member.give('paint', 1);
  await refreshed;
  expect(await resume()).toBe('2 null');
});

test('changing the text size or turning the phone keeps the paragraph at the top', async ({
  page,
  site,
  member,
}) => {
  const { first, resume } = await startReading(site, member);
  await page.setViewportSize({ width: 390, height: 800 });
  await openHydrated(page, first);
  await scrollTo(page, 'b41');
  await expect.poll(resume).toBe('1 b41');
  await scrollTo(page, 'b40');
  const top = () => page.locator('#p-b40').evaluate((block) => block.getBoundingClientRect().top);
  const before = await top();
  await page.getByLabel('보기 설정').click();
  for (const size of ['26', '15']) {
    await Promise.all([page.waitForResponse(/setSettings/), page.getByRole('radio', { name: size }).check()]);
    await expect(page.locator('#p-b40')).toHaveCSS('font-size', `${size}px`);
    expect(Math.abs((await top()) - before)).toBeLessThan(8);
  }
  await expect.poll(resume).toBe('1 b40');
  await page.setViewportSize({ width: 800, height: 390 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(24);
  await openHydrated(page, first);
  await expect(page.locator('#p-b40')).toHaveCSS('font-size', '15px');
});

test.describe('offline', () => {
  test.use({ allowedErrors: [/ERR_INTERNET_DISCONNECTED/] });

  test('a place is sent when the connection returns, or from the next page if the tab was closed', async ({
    page,
    context,
    site,
    member,
  }) => {
    const { first, resume } = await startReading(site, member);
    const ahead = [/reading\.episode$/, /castAt/, /plays\.offer/].map((url) =>
      page.waitForEvent('requestfinished', (request) => url.test(request.url())),
    );
    await openHydrated(page, first);
    await Promise.all(ahead);
    const readOffline = async (id: string) => {
      const failed = page.waitForEvent('requestfailed', (request) => request.url().includes('savePosition'));
      await scrollTo(page, id);
      await failed;
    };
    await context.setOffline(true);
    await readOffline('b30');
    await Promise.all([page.waitForResponse(/_data=root/), context.setOffline(false)]);
    await expect.poll(resume).toBe('1 b30');
    await page.waitForFunction(() => window.__remixRouter.state.revalidation === 'idle');

    await context.setOffline(true);
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('2화');
    await readOffline('b20');
    // What a closing page sends escapes the emulated outage.
    await page.evaluate(() => void (window.fetch = () => Promise.reject(new TypeError('offline'))));
    await page.close();
    await context.setOffline(false);
    expect(await resume()).toBe('1 b30');
    await openHydrated(await context.newPage(), '/');
    await expect.poll(resume).toBe('2 b20');
  });
});

test.describe('on a page that is too busy to draw', () => {
  test('a live event does not lose the place that a link leads to', async ({ page, site, member }) => {
    const { episodeId } = await startReading(site, member);
    await member.api.reading.open({ episodeId });
    await member.api.reading.savePosition({ episodeId, blockId: 'b40', percent: 50 });
    const drawing = await controlDrawing(page);
    await openHydrated(page, '/');
    await drawing.hold();
    await page.getByRole('link', { name: /% 읽는 중/ }).click();
    await page.waitForURL(/#p-b40$/);
    await member.give('paint', 1);
    // Long enough for a reload that did not wait for the screen to have ended.
    await page.waitForTimeout(600);
    await drawing.release();
    await expect(page.locator('#p-b40')).toBeInViewport();
  });

  test('a live reload leaves a reader who has read on where they are', async ({ page, site, member }) => {
    const { first } = await startReading(site, member);
    const drawing = await controlDrawing(page);
    await Promise.all([page.waitForResponse(/_data=root/), openHydrated(page, first)]);
    const held = new Promise<Route>((resolve) => void page.route(/_data=root/, resolve, { times: 1 }));
    await drawing.hold();
    await page.context().addCookies([{ name: 'preferred-theme', value: 'dark', url: site.url }]);
    await member.give('paint', 1);
    const reload = await held;
    await scrollTo(page, 'b40');
    await reload.continue();
    await page.waitForFunction(() => window.__remixRouter.state.revalidation === 'idle');
    await drawing.release();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(page.locator('#p-b40')).toBeInViewport();
  });
});
