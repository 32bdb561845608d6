import { eq } from 'drizzle-orm';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { picture, publishedText } from '#tests/novels/studio/support.ts';
import { signUpAuthor } from '#tests/support/novels.ts';
import { password } from '#tests/support/site.ts';
import { button, startWriting } from './editor-support.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test('a novel’s form is kept as a draft, and becomes a novel with a cover', async ({
  page,
  context,
  site,
}) => {
  const author = await signUpAuthor(site);
  await signInAs(context, site, author);
  await openHydrated(page, '/author/novels');
  await page.getByRole('link', { name: '새 작품' }).click();
  await page.getByLabel('제목').fill('등대지기의 겨울');
  for (const name of ['미스터리', '드라마']) await page.getByRole('checkbox', { name }).check();
  await expect(page.getByText('임시 저장했어요')).toBeVisible();

  await openHydrated(page, '/author/novels');
  await page.getByRole('link', { name: '등대지기의 겨울' }).click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await page.getByLabel('작품 소개').fill('불이 꺼진 밤의 기록.');
  await page
    .getByLabel('표지 그림')
    .setInputFiles({ name: '표지.png', mimeType: 'image/png', buffer: await picture('navy') });
  await button(page, '작품 만들기').click();
  await expect(page.getByRole('alert')).toContainText('연재 요일을 고르거나');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: '금', exact: true }).check();
  await button(page, '작품 만들기').click();
  await expect(page.getByRole('heading', { name: '등대지기의 겨울' })).toBeVisible();
  await expect(page.locator('main img')).toHaveAttribute('src', /\/files\/covers\//);
  expect(await author.api.drafts.list({ kind: 'novel' })).toEqual([]);

  await page
    .getByRole('navigation', { name: '등대지기의 겨울' })
    .getByRole('link', { name: '설정', exact: true })
    .click();
  await page.getByRole('radio', { name: '휴재' }).check();
  await page.getByRole('switch').uncheck();
  await button(page, '상태 바꾸기').click();
  await expect(page.getByText('비공개')).toBeVisible();
  expect((await author.api.studio.novels.list()).items).toMatchObject([
    { status: 'hiatus', genres: ['mystery', 'drama'] },
  ]);
  await page.getByRole('link', { name: '작품 삭제' }).click();
  await button(page, '삭제하기').click();
  await expect(page.getByText('첫 작품을 시작해 볼까요?')).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an episode is written in a text area, published, scheduled, moved and deleted', async ({
    page,
    context,
    site,
  }) => {
    const { novelId, id, publish, titles } = await startWriting(site, context);
    await publish('프롤로그');
    await page.goto(`/author/novels/${novelId}`);
    await page.getByRole('link', { name: /첫 편지/ }).click();
    await page.getByLabel('본문').fill('<b>봉투</b>는 젖어 있었다.\n끝');
    await button(page, '발행하기').click();
    await page.getByRole('dialog').getByRole('button', { name: '발행하기' }).click();
    expect(await publishedText(site, id)).toBe('<b>봉투</b>는 젖어 있었다.\n끝');

    await button(page, '새 회차 쓰기').click();
    await page.getByLabel('회차 제목').fill('둘째 편지');
    await page.getByLabel('본문').fill('내일 온다.');
    await button(page, '발행하기').click();
    await page.getByRole('radio', { name: '예약' }).check();
    await button(page, '예약하기').click();
    await expect(page.getByText(/오후 8:00 발행 예정/)).toBeVisible();

    await page.getByLabel('첫 편지 관리').click();
    await page.getByRole('link', { name: '순서 바꾸기' }).click();
    await page.getByLabel('위치').fill('1');
    await button(page, '옮기기').click();
    expect(await titles('published')).toEqual(['1 첫 편지', '2 프롤로그']);
    await page.getByLabel('첫 편지 관리').click();
    await page.getByRole('link', { name: '삭제' }).click();
    await button(page, '삭제하기').click();
    expect(await titles('published')).toEqual(['1 프롤로그']);
  });

  test('a conflict and an expired sign-in both give the text back', async ({ page, context, site }) => {
    const { author, id, path, save, saved } = await startWriting(site, context);
    await page.goto(path);
    await save(id, { text: '다른 창의 글' });
    await page.getByLabel('본문').fill('이 창의 글');
    await button(page, '저장').click();
    await expect(page.getByRole('alert')).toContainText('다른 창에서');
    expect(await saved()).toBe('다른 창의 글');

    await site.db.delete(sessions).where(eq(sessions.userId, author.id));
    await button(page, '저장').click();
    await expect(page.getByRole('link', { name: '새 탭에서 로그인' })).toBeVisible();
    await author.api.accounts.signIn({ email: author.email, password });
    await signInAs(context, site, author);
    await button(page, '저장').click();
    expect(await saved()).toBe('이 창의 글');
  });
});
