import { buy } from '#tests/support/shop.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test('an admin sets up a sale, gives a coupon and cash, and refunds an order', async ({
  page,
  context,
  site,
}) => {
  const [admin, member] = [await site.signUp({ staffRole: 'admin' }), await site.signUp()];
  await signInAs(context, site, admin);
  const form = page.locator('details[open] form').last();
  const toasts = page.getByTestId('toasts');

  async function submit(path: string, row: string | undefined, fields: Record<string, string>) {
    await openHydrated(page, `/admin/${path}`);
    if (row) await page.getByRole('main').locator('summary', { hasText: row }).first().click();
    for (const [label, value] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).fill(value);
    await form.getByRole('button').click();
  }

  await submit('coupons', '새로 만들기', { '이름 (한국어)': '봄맞이', '할인 값': '15' });
  await expect(toasts).toContainText('저장했어요');
  await submit('coupons', '봄맞이', {
    '받는 회원': `${member.username}, nobody`,
    사유: '이벤트',
    '마지막 사용일': '2099-12-31',
  });
  await expect(form.getByRole('alert')).toContainText('nobody');
  await expect(form.getByLabel('사유')).toHaveValue('이벤트');
  await expectAccessible(page);
  await form.getByLabel('받는 회원').fill(member.email);
  await form.getByRole('button').click();
  await expect(toasts).toContainText('1명에게 지급했어요');

  const prices = { '가격(원)': '３,０００', '가격(미국 센트)': '199' };
  await submit('special-packages', '새로 만들기', {
    ...prices,
    '이름 (한국어)': '봄 한정',
    캐시: '4,000',
    '총 수량': '10',
    '판매 종료': '2099-03-01T00:00',
  });
  await expect(toasts).toContainText('저장했어요');
  await submit('packages', '49,900 캐시', { '보너스 수량': '7,485' });
  await expect(toasts).toContainText('저장했어요');
  await submit('plans', '작가', { '월 요금(원)': '10' });
  await expect(form.getByRole('alert')).toContainText('800원 이상');
  await submit('prices', '설정 검사', { 수량: '50' });
  await expect(toasts).toContainText('저장했어요');
  await submit('grants', undefined, { '받는 회원': member.username, 사유: '점검 보상', 수량: '500' });
  await expect(page.getByRole('table')).toContainText('점검 보상');

  const { specials, coupons } = await member.api.shop.catalogue();
  const special = specials.find(({ name }) => name.ko === '봄 한정')!;
  expect([special, coupons]).toMatchObject([
    { priceWon: 3000, left: 10, endsAt: '2099-02-28T15:00:00.000Z' },
    [{ value: 15 }],
  ]);
  const order = await buy(member, { packageId: special.id });
  await submit(`orders?search=${order.invoiceNumber}`, '봄 한정', { 사유: '요청' });
  await expect(toasts).toContainText('환불했어요');
  expect(await member.cash()).toBe(1500);
});

test('a half-typed end of a sale is not sent as no end', async ({ page, context, site }) => {
  await signInAs(context, site, await site.signUp({ staffRole: 'admin' }));
  await openHydrated(page, '/admin/special-packages');
  await page.getByRole('main').locator('summary', { hasText: '새로 만들기' }).first().click();
  const form = page.locator('details[open] form').last();
  const end = form.getByLabel('판매 종료', { exact: true });
  await end.pressSequentially('12');
  await form.getByRole('button').click();
  await expect(end).toBeFocused();
});

test('an admin adds a tier and sees its margin, and a member chooses it from the composer', async ({
  page,
  context,
  site,
}) => {
  await signInAs(context, site, await site.signUp({ staffRole: 'admin' }));
  await openHydrated(page, '/admin/tiers');
  await page.getByRole('main').locator('summary', { hasText: '새로 만들기' }).click();
  const form = page.locator('details[open] form');
  const fields = {
    '이름 (한국어)': '최고급',
    '모델 이름': 'claude-large',
    '입력 원가(100만 토큰당 달러)': '4.5',
    '출력 원가(100만 토큰당 달러)': '20',
    '짧은 답장 요금': '7',
    '보통 답장 요금': '200',
    '긴 답장 요금': '300',
    '큰 대화의 단계별 추가 요금': '20',
  };
  for (const [label, value] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).fill(value);
  await form.getByRole('button').click();
  await expect(page.getByTestId('toasts')).toContainText('저장했어요');
  await openHydrated(page, '/admin/prices');
  await expect(page.getByRole('row', { name: '최고급 · 1:1 대화 · 짧게' })).toContainText('손해');
  await expect(page.getByRole('row', { name: '프리미엄 · 1:1 대화 · 짧게' })).not.toContainText('손해');

  await openHydrated(page, '/chat/test');
  await page.getByRole('link', { name: '베이직 · 오늘 무료 30회 남음' }).click();
  await page.getByRole('radio', { name: /^최고급/ }).check();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: '저장' }).click();
  await expect(page.getByRole('link', { name: '최고급 · 답장마다 7 캐시' })).toBeVisible();
});
