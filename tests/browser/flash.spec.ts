import { userTopic } from '#server/platform/events.ts';
import { createSerial } from '#tests/support/novels.ts';
import { expect, openHydrated, test } from './fixtures.ts';

test('a toast outlasts a live reload that comes before its page is shown, and is shown once', async ({
  page,
  site,
  member,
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
  await site.services.events.publish(userTopic(member.id), { type: 'notification' });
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
