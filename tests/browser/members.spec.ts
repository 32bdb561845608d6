import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test('the first admin announces, answers a report and blocks, and the member sees each at once', async ({
  page,
  site,
  member,
  openBrowser,
}) => {
  const desk = await openBrowser(await site.signUp());
  await openHydrated(desk, site.setupUrl!);
  await desk.getByRole('main').getByRole('button').click();
  await expect(desk).not.toHaveURL(/\/setup/);

  await openHydrated(page, '/profile');
  await page.getByLabel('메뉴', { exact: true }).click();
  await page.getByRole('button', { name: '오류 신고' }).click();
  await page.getByRole('button', { name: '보내기' }).click();
  await expect(page.getByRole('dialog')).toContainText('하나는 적어 주세요');
  await page.getByLabel('생긴 문제').fill('버튼이 안 눌려요');
  await expectAccessible(page);
  await page.getByRole('button', { name: '보내기' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await openHydrated(desk, '/admin/error-reports');
  await desk.getByRole('textbox', { name: '답변' }).fill('고쳐 두었어요');
  await desk.getByRole('button', { name: '답변 보내기' }).click();
  await expect(desk.getByText('신고가 없어요')).toBeVisible();
  await desk.getByRole('link', { name: '공지' }).click();
  await desk.getByLabel('제목').fill('새벽 점검');
  await desk.getByLabel('내용').fill('3시부터 10분');
  await desk.getByRole('button', { name: '모든 회원에게 보내기' }).click();
  await expect(desk.getByLabel('제목')).toHaveValue('');

  await page.getByLabel('알림, 안 읽은 알림 2개').click();
  await expect(page.getByRole('button', { name: /고쳐 두었어요/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /새벽 점검/ }).click();
  await expect(page.getByLabel('알림, 안 읽은 알림 1개')).toBeVisible();
  await page.getByRole('button', { name: '모두 읽음' }).click();
  await expect(page.getByText('안 읽음 0 · 전체 2')).toBeVisible();

  for (const section of [
    'members',
    'rewards',
    'allow-list',
    'texts',
    'health',
    'log',
    `members/${member.id}`,
  ]) {
    await openHydrated(desk, `/admin/${section}`);
    await expectAccessible(desk);
  }
  await desk.getByLabel('상태').selectOption('blocked');
  await desk.getByRole('button', { name: '저장' }).click();
  await expect(page).toHaveURL(/\/login/);
});

test('authors see the red dot, and talk live', async ({ page, context, site, openBrowser }) => {
  await signInAs(context, site, await site.signUp({ isAuthor: true }));
  const peer = await openBrowser(await site.signUp({ isAuthor: true }));
  await openHydrated(page, '/profile');
  await openHydrated(peer, '/author/chat');
  const send = async (text: string) => {
    await peer.getByRole('textbox', { name: '메시지' }).fill(text);
    await peer.keyboard.press('Enter');
    await expect(peer.getByRole('textbox', { name: '메시지' })).toHaveValue('');
  };
  await send('마감 끝났어요');
  await page.getByLabel(/^메뉴.*새 메시지/).click();
  await page.getByRole('link', { name: '작가 채팅 새 메시지 있음' }).click();
  await expect(page.getByRole('log')).toContainText('마감 끝났어요');
  await send('다들 어때요?');
  await expect(page.getByRole('log')).toContainText('다들 어때요?');
});

test.describe('JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a member edits their profile and verifies a phone', async ({ page, site, member }) => {
    await page.goto('/settings');
    await page.getByLabel('닉네임').fill('관리자');
    await page.getByLabel('소개').fill('밤에 읽어요');
    await page.getByRole('button', { name: '저장' }).click();
    await expect(page.getByLabel('소개')).toHaveValue('밤에 읽어요');
    await page.getByLabel('닉네임').fill(`${member.displayName}님`);
    await page.getByRole('button', { name: '저장' }).click();
    await page.goto('/profile');
    await expect(page.getByRole('main')).toContainText('밤에 읽어요');

    await page.goto('/settings/security');
    await page.getByLabel('휴대폰 번호').fill('010-9876-5432');
    await page.getByRole('button', { name: '인증번호 받기' }).click();
    await expect(page.getByLabel('인증번호')).toBeVisible();
    await page
      .getByLabel('인증번호')
      .fill(/\d{6}/.exec((await site.services.outbox.read()).at(-1)!.text)![0]);
    await page.getByRole('button', { name: '인증하기' }).click();
    await expect(page.getByTestId('toasts')).toContainText('휴대폰 인증 선물: 500 캐시');
  });
});
