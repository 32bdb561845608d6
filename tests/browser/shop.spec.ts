import { eq } from 'drizzle-orm';
import { plans } from '#db/schema/billing/plans.ts';
import { giveCoupon, spend } from '#tests/support/shop.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('the shop sells paint in dollars with a coupon and a special package, and refunds one', async ({
      page,
      site,
      member,
    }) => {
      const couponId = await giveCoupon(await site.signUp({ staffRole: 'admin' }), member, 'percentage', 20);
      const main = page.getByRole('main');
      await (javaScriptEnabled ? openHydrated(page, '/shop') : page.goto('/shop'));
      await expect(main).toContainText('모의 결제예요');
      await page.getByRole('button', { name: '결제하러 가기' }).click();
      await expect(main.getByRole('alert')).toHaveText('상품을 선택해 주세요.');

      await page.getByRole('link', { name: '페인트 충전' }).click();
      await page.getByRole('link', { name: '달러로 보기' }).click();
      await page.getByRole('radio', { name: /^495 페인트/ }).check();
      await page.getByLabel('쿠폰').selectOption(couponId);
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole('button', { name: /결제하러 가기/ }).click();
      await page.getByRole('radio', { name: '거절되는 카드' }).check();
      await page.getByRole('button', { name: 'US$5.59 결제하기' }).click();
      await expect(main.getByRole('alert')).toContainText('카드 결제가 거절됐어요');
      await page.getByRole('radio', { name: '모의 계좌이체' }).check();
      await page.getByRole('button', { name: 'US$5.59 결제하기' }).click();
      await expect(main).toContainText(/청구 번호\s*INY-\d{8}-\d{6}/);
      await expect(page.getByRole('banner')).toContainText('550 페인트');

      await page.getByRole('link', { name: '환불 신청' }).click();
      await page.getByRole('button', { name: 'US$5.59 환불받기' }).click();
      await expect(main).toContainText('환불 완료');
      await expect(page.getByRole('banner')).toContainText('30 페인트');

      await page.goto('/shop?type=special');
      await page.getByRole('button', { name: '구매하기' }).first().click();
      await page.getByRole('button', { name: '₩4,900 결제하기' }).click();
      await expect(page.getByRole('banner')).toContainText('6,000 캐시');
      await page.goto('/shop');
      await expect(page.getByRole('button', { name: '구매 완료' })).toBeDisabled();

      await page.goto('/payment-history');
      await main.getByRole('link', { name: '환불', exact: true }).click();
      await expect(main).toContainText('−520');
      await expect(main).not.toContainText('+5,000');
      await page.getByRole('link', { name: '결제 내역' }).click();
      await expect(main.getByRole('listitem')).toHaveText([
        /첫 인연 패키지.*결제 완료/,
        /495 페인트.*환불 완료/,
      ]);
      expect(await site.audit()).toEqual([]);
    });
  });
}

test('a chip opens the shop, a free order needs no payment, and another tab sees the balance', async ({
  page,
  site,
  member,
  openBrowser,
}) => {
  const couponId = await giveCoupon(await site.signUp({ staffRole: 'admin' }), member, 'fixed', 4500);
  const other = await openBrowser(member);
  await openHydrated(other, `${site.url}/wallet`);
  await openHydrated(page, '/');
  await page.getByRole('banner').getByRole('link', { name: '1,000 캐시' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: /^4,900 캐시/ }).check();
  await dialog.getByLabel('쿠폰').selectOption(couponId);
  await expect(page.getByTestId('toasts')).toContainText('쿠폰을 적용했어요');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: '₩0 결제하러 가기' }).click();
  await expect(dialog).toContainText('카드 최소 결제 금액(₩800)보다 적어서');
  await dialog.getByRole('button', { name: '결제 없이 받기' }).click();
  await expect(dialog).toBeHidden();
  await expect(other.getByRole('main')).toContainText('기본 4,900 · 보너스 1,000');
  await expect(page).toHaveURL('/');
});

test('too little cash opens the shop over the chat, and the message is then sent as typed', async ({
  page,
  context,
  site,
}) => {
  await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));
  const member = await site.signUp({ planTier: 'lite' });
  await spend(member, 1000);
  await signInAs(context, site, member);
  await page.setViewportSize({ width: 390, height: 800 });
  await openHydrated(page, '/chat/test');
  await page.getByRole('textbox', { name: '메시지' }).fill('충전하고 와도 남아 있을 말');
  await page.getByRole('button', { name: '보내기' }).click();
  await page.getByRole('dialog', { name: '캐시가 부족해요' }).getByRole('link', { name: '충전하기' }).click();
  await page.getByRole('radio', { name: /^4,900 캐시/ }).check();
  await page.getByRole('button', { name: '₩4,900 결제하러 가기' }).click();
  await page.getByRole('button', { name: '₩4,900 결제하기' }).click();
  await page.getByRole('button', { name: '30 캐시로 계속하기' }).click();
  await expect(page.getByRole('log')).toContainText('충전하고 와도 남아 있을 말');
  await expect.poll(member.cash).toBe(4870);
  await site.db.update(plans).set({ freeTurns: 60 }).where(eq(plans.tier, 'lite'));
});

test('the shop is closed behind a proxy, and the content policy does not name Stripe', async ({
  page,
  member,
}) => {
  await page.setExtraHTTPHeaders({ 'X-Forwarded-For': '203.0.113.7' });
  const response = await page.goto('/shop');
  expect(response!.headers()['content-security-policy']).not.toContain('stripe');
  await expect(page.getByRole('main')).toContainText('지금은 상점을 열지 않았어요');
  await expect(page.getByRole('button', { name: '결제하러 가기' })).toBeDisabled();
  expect(await member.cash()).toBe(1000);
});
