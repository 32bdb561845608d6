import { serveTossScript } from '#tests/fakes/toss-script.ts';
import { startFakeToss, type FakeToss } from '#tests/fakes/toss.ts';
import { checkout } from '#tests/support/shop.ts';
import { test as base, expect, expectAccessible, openHydrated, signInAs } from './fixtures.ts';

const test = base.extend<{ toss: FakeToss }>({
  toss: ({ forFile }, use) => forFile('toss', startFakeToss).then(use),
  siteEnv: ({ toss }, use) => use(toss.env),
});
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test('a buyer pays in the window and comes back to their page, then subscribes', async ({
  page,
  toss,
  member,
}) => {
  const script = await serveTossScript(page, toss);
  const dialog = page.getByRole('dialog');
  const pay = () => page.getByRole('button', { name: '₩9,900 결제하기' }).click();
  const approve = () => page.getByRole('link', { name: 'Approve' }).click();

  await openHydrated(page, '/wallet');
  await page.getByRole('banner').getByRole('link', { name: /캐시/ }).click();
  await dialog.getByRole('radio', { name: /^9,900 캐시/ }).check();
  await expect(dialog).toContainText('토스페이먼츠');
  await expect(dialog).not.toContainText('달러로 보기');
  await dialog.getByRole('button', { name: /결제하러 가기/ }).click();
  await expect(dialog).toContainText('청약을 철회');
  await expect(dialog).not.toContainText('법정대리인');
  expect(script.loads).toBe(0);
  script.broken = true;
  await pay();
  await expect(dialog.getByRole('alert')).toContainText('결제 화면을 불러오지 못했어요');
  await expectAccessible(page);
  script.broken = false;
  await pay();
  await approve();
  await expect(page).toHaveURL(/\/wallet$/);
  await expect(page.getByRole('banner')).toContainText('11,395');
  expect(script.request).toMatchObject({
    method: 'CARD',
    orderName: '9,900 캐시',
    amount: { currency: 'KRW', value: 9900 },
  });

  await openHydrated(page, '/subscription');
  await page.getByRole('region', { name: '프로' }).getByRole('button').click();
  await pay();
  await approve();
  await expect(page.getByRole('link', { name: '등록된 카드 신한 123*' })).toBeVisible();
  expect((await member.api.subscriptions.overview()).tier).toBe('pro');
});

test('a minor is told of their guardian’s right, closes the window, and pays by transfer', async ({
  page,
  context,
  site,
  toss,
}) => {
  const script = await serveTossScript(page, toss);
  const minor = await site.signUp({ birthDate: `${new Date().getFullYear() - 16}-01-01` });
  await signInAs(context, site, minor);
  await openHydrated(page, `/checkout/${(await checkout(minor)).id}`);
  await expect(page.getByText('법정대리인이 취소할 수 있어요')).toBeVisible();
  await page.getByRole('button', { name: '₩9,900 결제하기' }).click();
  await page.getByRole('link', { name: 'Close' }).click();
  await expect(page.getByText('결제창을 닫았어요')).toBeVisible();

  script.means = 'bank';
  await page.getByRole('radio', { name: '계좌이체' }).check();
  await page.getByRole('button', { name: '₩9,900 결제하기' }).click();
  await page.getByRole('link', { name: 'Approve' }).click();
  await expect(page.getByRole('heading', { name: '영수증' })).toBeVisible();
  await expect(page.getByText('계좌이체', { exact: true })).toBeVisible();
  expect(script.request?.method).toBe('TRANSFER');
});
