import { serveStripeScript } from '#tests/fakes/stripe-script.ts';
import { cardNumbers, startFakeStripe, type FakeStripe } from '#tests/fakes/stripe.ts';
import { test as base, expect, expectAccessible, openHydrated } from './fixtures.ts';

const test = base.extend<{ stripe: FakeStripe }>({
  stripe: ({ forFile }, use) => forFile('stripe', startFakeStripe).then(use),
  siteEnv: ({ stripe }, use) => use(stripe.env),
});

test('the card form recovers from a failed load, a decline and a failed 3-D Secure, and saves the card', async ({
  page,
  stripe,
  member,
}) => {
  const script = await serveStripeScript(page, stripe);
  const dialog = page.getByRole('dialog');
  async function openCheckout() {
    await page.getByRole('banner').getByRole('link', { name: /캐시/ }).click();
    await dialog.getByRole('radio', { name: /^9,900 캐시/ }).check();
    await dialog.getByRole('button', { name: /결제하러 가기/ }).click();
  }
  const pay = () => dialog.getByRole('button', { name: '₩9,900 결제하기' }).click();

  await openHydrated(page, '/shop');
  expect(script.loads).toBe(0);
  script.broken = true;
  await openCheckout();
  await expect(dialog.getByRole('alert')).toContainText('결제 화면을 불러오지 못했어요');
  script.broken = false;
  await dialog.getByRole('button', { name: '다시 시도' }).click();

  await expect(dialog).toContainText('다른 결제 수단은 준비 중이에요');
  await expect(dialog.getByLabel('이메일')).not.toBeEditable();
  const fillOf = (label: string) =>
    dialog.getByLabel(label).evaluate((field) => getComputedStyle(field).backgroundColor);
  expect(await fillOf('이메일')).not.toBe(await fillOf('결제자 이름'));
  await expect(dialog.getByLabel('국가').getByRole('option')).toHaveCount(9);
  await dialog.getByLabel('결제자 이름').fill('한서윤');
  await dialog.getByLabel('Card number').fill(cardNumbers.noFunds);
  await pay();
  await expect(dialog.getByRole('alert')).toContainText('insufficient_funds');
  await expectAccessible(page);

  await dialog.getByLabel('Card number').fill(cardNumbers.threeDSecure);
  page.once('dialog', (challenge) => challenge.dismiss());
  await pay();
  await expect(dialog.getByRole('alert')).toContainText('authentication_required');
  await dialog.getByRole('checkbox').check();
  page.once('dialog', (challenge) => challenge.accept());
  await pay();
  await expect(page.getByRole('banner')).toContainText('11,395');
  expect(script.billing).toMatchObject({ name: '한서윤', email: member.email, address: { country: 'KR' } });

  await openCheckout();
  await expect(dialog.getByRole('radio', { name: 'VISA 3184' })).toBeChecked();
  await pay();
  await expect(page.getByRole('banner')).toContainText('21,790');
});

test('a member subscribes with a card, and replaces it', async ({ page, stripe, member }) => {
  await serveStripeScript(page, stripe);
  await openHydrated(page, '/subscription');
  await page.getByRole('region', { name: '프로' }).getByRole('button').click();
  await page.getByLabel('결제자 이름').fill('한서윤');
  await page.getByLabel('Card number').fill(cardNumbers.good);
  await page.getByRole('button', { name: '₩9,900 결제하기' }).click();
  await page.getByRole('link', { name: '등록된 카드 VISA 4242' }).click();
  await page.getByLabel('결제자 이름').fill('한서윤');
  await page.getByLabel('Card number').fill('4000056655665556');
  await page.getByRole('button', { name: '카드 등록하기' }).click();
  await expect(page.getByRole('link', { name: '등록된 카드 VISA 5556' })).toBeVisible();
  expect((await member.api.subscriptions.overview()).tier).toBe('pro');
});
