import type { Route } from '@playwright/test';
import { say } from '#tests/support/chat.ts';
import { createSerial } from '#tests/support/novels.ts';
import { mine } from './chat-page.ts';
import { closeDialog, expect, openHydrated, test } from './fixtures.ts';

test('a toast outlasts a reload of the data that comes before its page is shown, and is shown once', async ({
  page,
  site,
  member: _signedIn,
}) => {
  const { novelId } = await createSerial(site);
  await openHydrated(page, `/report/novel/${novelId}`);
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(/\/reading[^/]*\.json$/, (route) => resolve(() => route.continue()));
  });
  await page.getByLabel('사유').selectOption('spam');
  await page.getByRole('button', { name: '신고 보내기' }).click();
  const release = await held;
  const reloaded = page.waitForResponse(/_data=root/);
  await page.evaluate('__remixRouter.revalidate()');
  await (await reloaded).finished();
  await page.waitForFunction('__remixRouter.state.revalidation === "idle"');
  await release();

  await expect(page.getByTestId('toasts')).toHaveText('신고를 접수했어요.');
  await openHydrated(page, '/terms');
  expect(await page.getByTestId('toasts').textContent()).toBe('');
});

test('a reward’s toast outlasts a second redirect', async ({ page, site }) => {
  const admin = await site.signUp({ staffRole: 'admin' });
  const today = site.services.clock.today();
  await admin.api.rewards.createCampaign({
    name: '겨울 선물',
    startsOn: today,
    endsOn: today,
    items: [{ asset: 'cash', amount: 70, expiresInHours: 24 }],
  });
  await openHydrated(page, '/login?redirectTo=/admin');
  await page.getByLabel('이메일').fill(admin.email);
  await page.getByLabel('비밀번호').fill(admin.password);
  await page.getByRole('main').getByRole('button', { name: '로그인' }).click();
  await expect(page).toHaveURL('/admin/overview');
  await expect(page.getByTestId('toasts')).toHaveText('겨울 선물: 70 캐시 도착!');
});

test('an undo is seen through when a dialog opens while it is on its way', async ({ page, member }) => {
  await say(member, 'test', '지웠다 살릴 말');
  await openHydrated(page, '/chat/test');
  await page.getByRole('link', { name: '메시지 관리' }).first().click();
  await page.getByRole('button', { name: '여기까지 되감기' }).click();
  await expect(mine(page)).toHaveCount(0);
  const held = new Promise<Route>((resolve) => void page.route(/\/undo/, resolve, { times: 1 }));
  const undo = page.getByRole('button', { name: '되돌리기' });
  await undo.click();
  const request = await held;
  await page.getByLabel('대화 메뉴').click();
  await page.getByRole('link', { name: '답장 스타일' }).click();
  await expect(page.getByRole('dialog').getByTestId('toasts')).toBeAttached();
  await request.continue();
  await expect(page.getByText('되돌렸어요.')).toBeVisible();
  // Well before the toast would go by itself.
  await expect(undo).toHaveCount(0, { timeout: 8000 });
  await expect(mine(page)).toContainText('지웠다 살릴 말');
});

test('a toast that had the focus in a dialog still goes by itself, from the page’s own live region', async ({
  page,
  member,
}) => {
  await say(member, 'test', '지울 말');
  await page.clock.install();
  await openHydrated(page, '/chat/test');
  await page.getByRole('link', { name: '메시지 관리' }).first().click();
  await page.getByRole('button', { name: '여기까지 되감기' }).click();
  await expect(mine(page)).toHaveCount(0);
  await page.getByLabel('대화 메뉴').click();
  await page.getByRole('link', { name: '답장 스타일' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '되돌리기' }).focus();
  await closeDialog(page);
  const undo = page.locator('body > [aria-live]').getByRole('button', { name: '되돌리기' });
  await expect(undo).toBeVisible();
  await expect.poll(() => page.clock.fastForward(15_000).then(() => undo.count())).toBe(0);
});
