import { readFile } from 'node:fs/promises';
import { createSerial } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { bankAccount, readWorkbook, signUpBuyer, travelTo } from '#tests/support/settlements.ts';
import { password, type Site } from '#tests/support/site.ts';
import { closeDialog, expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

async function soldSerial(site: Site) {
  const serial = await createSerial(site, [{}, { price: 10_000, title: '=젖은 봉투' }]);
  const [buyer, leaver] = [await signUpBuyer(site), await site.signUp()];
  await buyEpisodes(buyer, serial.novelId, serial.episodeIds);
  for (const episodeId of serial.episodeIds) await buyer.api.reading.open({ episodeId });
  await leaver.api.reading.open({ episodeId: serial.episodeIds[0]! });
  return serial;
}

test('an admin closes a month and pays it, and the author downloads it', async ({
  page,
  context,
  site,
  openBrowser,
}) => {
  await travelTo(site, '2031-01-10T12:00:00+09:00');
  const { author } = await soldSerial(site);
  await leave((await soldSerial(site)).author, 5000);
  const staff = await site.signUp({ staffRole: 'admin' });
  await travelTo(site, '2031-02-02T12:00:00+09:00');

  await signInAs(context, site, author);
  await openHydrated(page, '/author/settlements');
  await page.getByText('계좌 등록하기').click();
  await page.getByLabel('은행').fill(bankAccount.bank);
  await page.getByLabel('계좌번호').fill('12');
  await page.getByLabel('예금주').fill(bankAccount.holder);
  await page.getByLabel('현재 비밀번호').fill(password);
  await page.getByRole('button', { name: '저장' }).click();
  await expect(page.getByText('숫자 8~20자리')).toBeVisible();
  await page.getByLabel('계좌번호').fill(bankAccount.accountNumber);
  await page.getByRole('button', { name: '저장' }).click();
  await expect(page.getByText('****8901')).toBeVisible();

  const admin = await openBrowser(staff);
  await openHydrated(admin, `${site.url}/admin/settlements`);
  await admin.getByRole('link', { name: '마감하기' }).click();
  await admin.getByRole('button', { name: '마감하기' }).click();
  const waived = admin.getByRole('row', { name: /수령 포기/ });
  await waived.getByRole('link', { name: '보기' }).click();
  await expect(admin.getByRole('dialog')).toContainText('수령을 포기했어요');
  await expect(admin.getByRole('dialog')).toContainText('포기한 금액 합계 ₩5,000 · 2031');
  await expect(admin.getByLabel('이체 번호')).toHaveCount(0);
  await closeDialog(admin);
  await admin.getByRole('link', { name: '지급하기' }).click();
  await admin.getByRole('button', { name: '계좌 전체 보기' }).click();
  await expect(admin.getByText('1102345678901')).toBeVisible();
  await expectAccessible(admin);
  await admin.getByLabel('이체 번호').fill('T-1');
  await admin.getByRole('button', { name: '이체 기록하기' }).click();
  await expect(admin.getByRole('row', { name: /₩4,840.*지급 완료/ })).toBeVisible();
  const everyone = admin.waitForEvent('download');
  await admin.getByRole('link', { name: '엑셀 받기', exact: true }).click();
  expect((await everyone).suggestedFilename()).toBe('전체_정산내역_2031-02-02.xlsx');

  await openHydrated(page, '/author/settlements');
  await expect(page.getByText('2031년 2월 2일에 지급했어요.')).toBeVisible();
  await page.getByLabel('상태').selectOption('cancelled');
  await page.getByRole('button', { name: '조회' }).click();
  await expect(page.getByText('수익 내역이 없어요')).toBeVisible();
  await page.getByRole('link', { name: '내역 1건 보기' }).click();
  await expect(page.getByRole('link', { name: /젖은 봉투/ })).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: '엑셀 받기' }).click();
  const { sheets } = await readWorkbook(new Uint8Array(await readFile(await (await download).path())).buffer);
  expect(sheets['상세 내역']).toMatchObject([{ 회차: '=젖은 봉투', '작가 수익': 5000, 상태: '지급 완료' }]);
  await page.getByRole('link', { name: /젖은 봉투/ }).click();
  await expect(page.getByRole('dialog')).toContainText('***@example.com');
  expect(await site.audit()).toEqual([]);
});

test('/admin leads an admin to the overview, and the money pages refuse others', async ({
  page,
  context,
  site,
}) => {
  const moderator = await site.signUp({ staffRole: 'moderator' });
  const paths = ['/admin/overview', '/admin/settlements', '/admin/settlements/download'];
  for (const path of paths) {
    const answer = await fetch(site.url + path, { headers: { Cookie: moderator.cookieHeader() } });
    expect([path, answer.status]).toEqual([path, 403]);
  }
  await signInAs(context, site, await site.signUp({ staffRole: 'admin' }));
  await openHydrated(page, '/admin');
  await expect(page).toHaveURL('/admin/overview');
  const signUps = page.getByRole('region', { name: '가입자', exact: true });
  await page.getByRole('link', { name: '7일' }).click();
  await signUps.getByText('표로 보기').click();
  await expect(signUps.getByRole('row')).toHaveCount(8);
  await expect(signUps.getByRole('cell').last()).toHaveText(/^[1-9]/);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });

  test('the dashboard draws its charts, and filters by novel', async ({ page, context, site }) => {
    const { author, novelId } = await soldSerial(site);
    await signInAs(context, site, author);
    await page.goto('/author/dashboard');
    await page.getByLabel('작품', { exact: true }).selectOption(novelId);
    await page.getByRole('button', { name: '적용' }).click();
    await expect(page).toHaveURL(new RegExp(novelId));
    await expect(page.getByRole('region', { name: '수익', exact: true })).toContainText('₩5,000');
    const readThrough = page.getByRole('region', { name: '연독률', exact: true });
    await expect(readThrough.locator('rect')).toHaveAttribute('height', '50.00%');
    await readThrough.getByText('표로 보기').click();
    await expect(readThrough.getByRole('row').last()).toHaveText('1→2화50% · 2명 중 1명');
  });
});
