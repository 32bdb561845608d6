import type { Route } from '@playwright/test';
import { eq } from 'drizzle-orm';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { publishedText } from '#tests/novels/studio/support.ts';
import { password } from '#tests/support/site.ts';
import { controlDrawing } from './busy-page.ts';
import { bodyOf, button, inputMethod, startWriting } from './editor-support.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test.use({ allowedErrors: [/ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_NETWORK_CHANGED/] });

test('composed text survives an autosave, going offline and a reload, and is then published', async ({
  page,
  context,
  site,
}) => {
  const { id, path, saved } = await startWriting(site, context);
  await openHydrated(page, path);
  await bodyOf(page).click();
  const ime = await inputMethod(page);
  await ime.type('ㅊ처첫', 'ㄴ누눈');
  await ime.compose('ㅇ이');
  // The autosave takes the unfinished syllable along, and the composition goes on.
  await expect.poll(saved).toBe('첫눈이');
  await ime.compose('인');
  await ime.commit('인');
  await ime.type('ㄱ가');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+b');
  await ime.type('ㄲ끄끝');
  await expect(bodyOf(page).locator('p')).toHaveText(['첫눈인가', '끝']);
  await expect(bodyOf(page).locator('strong')).toHaveText('끝');

  await context.setOffline(true);
  await ime.type('ㄴ나');
  await expect(page.getByText('서버에 연결할 수 없어요')).toBeVisible();
  await expectAccessible(page);

  // The page can load again, but saves still fail, and it is reloaded in the middle of a syllable.
  await context.route('**/studio.episodes.save', (route) => route.abort());
  await context.setOffline(false);
  await ime.compose('ㄷ다');
  await page.reload();
  await expect(bodyOf(page).locator('p')).toHaveText(['첫눈인가', '끝나다']);
  await context.unrouteAll();
  await expect(page.getByText('이 기기에 남아 있던 글을 되살렸어요')).toBeVisible();
  await expect.poll(saved).toBe('첫눈인가\n끝나다');

  await button(page, '발행하기').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('유료').check();
  await dialog.getByLabel('가격').fill('50');
  await dialog.getByRole('button', { name: '발행하기' }).click();
  await expect(dialog.getByRole('alert')).toContainText('100');
  await expectAccessible(page);
  await dialog.getByLabel('가격').fill('1,000');
  await dialog.getByRole('button', { name: '발행하기' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: '첫 편지' })).toContainText('1,000');
  expect(await publishedText(site, id)).toBe('첫눈인가\n끝나다');
});

test('two tabs never overwrite each other, and the history restores either text', async ({
  page,
  context,
  site,
}) => {
  const { path, saved } = await startWriting(site, context, '시작');
  const other = await context.newPage();
  for (const tab of [page, other]) await openHydrated(tab, path);
  async function append(tab: typeof page, text: string) {
    await bodyOf(tab).click();
    await tab.keyboard.press('ControlOrMeta+End');
    await tab.keyboard.insertText(text);
    await tab.keyboard.press('ControlOrMeta+s');
  }

  await append(other, ' 저쪽');
  await expect.poll(saved).toBe('시작 저쪽');
  await append(page, ' 이쪽');
  await expect(page.getByText('다른 창에서 이 회차를 고쳤어요')).toBeVisible();
  expect(await saved()).toBe('시작 저쪽');
  await button(page, '이 창의 글').click();
  await expect.poll(saved).toBe('시작 이쪽');

  await append(other, ' 또');
  await button(other, '다른 창의 글').click();
  await expect(bodyOf(other)).toHaveText('시작 이쪽');
  await other.close();

  await button(page, '저장 기록').click();
  await expect(page.getByRole('link', { name: /겹친 수정/ })).toHaveCount(2);
  await expect(page.getByRole('deletion')).toHaveText('저쪽 또');
  await expect(page.getByRole('insertion')).toHaveText('이쪽');
  await expectAccessible(page);
  await button(page, '이 기록으로 되돌리기').click();
  await expect(bodyOf(page)).toHaveText('시작 저쪽 또');

  for (const digit of '123456') await append(page, digit);
  await button(page, '저장 기록').click();
  const onDevice = page.getByRole('link', { name: /이 기기/ });
  await expect(onDevice).toHaveCount(5);
  await onDevice.last().click();
  await expect(onDevice.last()).toHaveAttribute('aria-current');
  await button(page, '이 기록으로 되돌리기').click();
  await expect.poll(saved).toBe('시작 저쪽 또12');
});

test('an expired sign-in loses nothing', async ({ page, context, site }) => {
  const { author, path, saved } = await startWriting(site, context);
  await openHydrated(page, path);
  await site.db.delete(sessions).where(eq(sessions.userId, author.id));
  await bodyOf(page).click();
  await page.keyboard.insertText('놓칠 수 없는 문장');
  await expect(page.getByRole('link', { name: '새 탭에서 로그인' })).toBeVisible();
  await author.api.accounts.signIn({ email: author.email, password });
  await signInAs(context, site, author);
  await expect.poll(saved).toBe('놓칠 수 없는 문장');
  await expect(page.getByText('로그인이 풀렸어요')).toBeHidden();
});

test('a link asks first when neither the server nor the browser has the text', async ({
  page,
  context,
  site,
}) => {
  const { novelId, path } = await startWriting(site, context);
  await openHydrated(page, path);
  await context.route('**/studio.episodes.save', (route) => route.abort());
  await page.evaluate(() => {
    Storage.prototype.setItem = function (key) {
      if (key.startsWith('inyeon:drafts:')) throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await bodyOf(page).click();
  await page.keyboard.insertText('여기에만 있는 문장');
  await expect(page.getByText('이 기기에도 보관하지 못했어요')).toBeVisible();

  const back = page.getByRole('link', { name: '회차 목록으로' });
  const [question] = await Promise.all([
    page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message())),
    back.click(),
  ]);
  expect(question).toContain('그래도 나갈까요?');
  await expect(bodyOf(page)).toHaveText('여기에만 있는 문장');

  page.once('dialog', (dialog) => void dialog.accept());
  await back.click();
  await expect(page).toHaveURL(new RegExp(`/author/novels/${novelId}$`));
});

test('coming straight back shows the last words, though the page was loaded before they were saved', async ({
  page,
  context,
  site,
}) => {
  const { path, saved } = await startWriting(site, context, '먼저 쓴 글');
  const drawing = await controlDrawing(page);
  await openHydrated(page, path);
  const held = new Promise<Route>((resolve) => void page.route(/episodes\.save/, resolve, { times: 1 }));
  await bodyOf(page).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('과 끝말');
  await page.getByRole('link', { name: '회차 목록' }).click();
  await expect(bodyOf(page)).toHaveCount(0);
  const save = await held;

  await drawing.hold();
  await page.goBack();
  await page.waitForFunction((path) => window.__remixRouter.state.location.pathname === path, path);
  await save.continue();
  await expect.poll(saved).toBe('먼저 쓴 글과 끝말');
  await page.waitForFunction(() => !JSON.stringify({ ...localStorage }).includes('pending\\":true'));
  await drawing.release();
  await expect(bodyOf(page)).toHaveText('먼저 쓴 글과 끝말');

  await bodyOf(page).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('.');
  await expect.poll(saved).toBe('먼저 쓴 글과 끝말.');
});
