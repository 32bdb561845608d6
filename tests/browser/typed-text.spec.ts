import type { Page } from '@playwright/test';
import { createCharacter } from '#tests/support/characters.ts';
import { createSerial } from '#tests/support/novels.ts';
import { createProject } from '#tests/support/projects.ts';
import { password } from '#tests/support/site.ts';
import { box, mine, type } from './chat-page.ts';
import { bodyOf, button, startWriting } from './editor-support.ts';
import {
  closeDialog,
  expect,
  expectAccessible,
  hydration,
  openHydrated,
  setOffline,
  signInAs,
  test,
} from './fixtures.ts';

test.use({ allowedErrors: [/ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_NETWORK_CHANGED/] });

const area = (page: Page, name: string) => page.locator(`textarea[name="${name}"]`);
const resumed = (page: Page) => page.getByText('쓰던 내용을 불러왔어요');

/** The next form is posted and never answered. Unless it `arrives`, the server never hears of it. */
function loseAnswer(page: Page, arrives: boolean) {
  return new Promise<void>((lost) => {
    const pattern = /_data=/;
    void page.route(pattern, async (route) => {
      if (route.request().method() !== 'POST') return route.fallback();
      if (arrives)
        await fetch(route.request().url(), {
          method: 'POST',
          headers: await route.request().allHeaders(),
          body: route.request().postData(),
        });
      lost();
    });
  });
}

test('switching section keeps a character’s unsaved text, until it is discarded or saved', async ({
  page,
  member,
}) => {
  const id = await createCharacter(member);
  await openHydrated(page, `/characters/${id}?edit=speech`);
  const stored = await area(page, 'speech.style').inputValue();
  const edit = (section: string) => page.locator(`a[href*="edit=${section}"]`).click();
  await area(page, 'speech.style').fill('말끝을 흐린다.');
  await edit('background');
  await area(page, 'background.story').fill('바닷가에서 자랐다.');
  await edit('speech');
  await expect(area(page, 'speech.style')).toHaveValue('말끝을 흐린다.');
  await expectAccessible(page);
  await button(page, '쓰던 내용 버리기').click();
  await expect(area(page, 'speech.style')).toHaveValue(stored);

  await edit('background');
  await expect(area(page, 'background.story')).toHaveValue('바닷가에서 자랐다.');
  await page.locator('form:has(textarea) button[type=submit]').click();
  await expect(area(page, 'background.story')).toBeHidden();
  expect((await member.api.characters.get({ id })).sheet.background.story).toBe('바닷가에서 자랐다.');
  for (const section of ['background', 'speech']) {
    await openHydrated(page, `/characters/${id}?edit=${section}`);
    await expect(resumed(page)).toBeHidden();
  }
});

test('a stale tab’s save leaves alone the fields that it did not touch', async ({ page, member }) => {
  await openHydrated(page, '/settings');
  await area(page, 'bio').fill('이 창에서 쓴 소개');
  await member.api.profiles.update({ displayName: '새이름', statusMessage: '다른 창의 한마디', bio: '' });
  await area(page, 'bio').evaluate((box: HTMLTextAreaElement) => box.form!.requestSubmit());
  await expect
    .poll(() => member.api.profiles.mine())
    .toMatchObject({ displayName: '새이름', statusMessage: '다른 창의 한마디', bio: '이 창에서 쓴 소개' });
});

test('an unsaved lorebook entry outlives the deletion of another, and its own change elsewhere', async ({
  page,
  member,
}) => {
  const id = await createCharacter(member);
  const lore = (key: string) => ({
    id,
    keys: [key],
    content: `${key} 이야기`,
    enabled: true,
    constant: false,
  });
  for (const key of ['검', '성']) await member.api.cards.saveEntry(lore(key));
  await openHydrated(page, `/character/write/${id}/lore`);
  const entry = (key: string) =>
    page.locator('details').filter({ has: page.locator('summary', { hasText: key }) });
  for (const key of ['검', '성']) await entry(key).locator('summary').click();
  await entry('성').locator('textarea').fill('성은 불탔다.');
  await entry('검').locator('button[name=remove]').click();
  await expect(entry('검')).toBeHidden();
  await expect(entry('성').locator('textarea')).toHaveValue('성은 불탔다.');
  await expect(entry('성').locator('textarea')).toBeVisible();

  const [{ ref }] = (await member.api.cards.details({ id })).entries as [{ ref: string }];
  await member.api.cards.saveEntry({ ...lore('탑'), ref });
  await page.reload();
  await expect(page.locator('textarea[name=content]:visible')).toHaveValue('성은 불탔다.');
});

for (const arrives of [false, true])
  test(`a reload while a message is being sent ${arrives ? 'sends it once' : 'gives it back'}`, async ({
    page,
    member: _member,
  }) => {
    await openHydrated(page, '/chat/test');
    const lost = loseAnswer(page, arrives);
    await type(page, '가는 중인 말');
    await lost;
    await page.reload();
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await hydration(page);
    await expect(box(page)).toHaveValue(arrives ? '' : '가는 중인 말');
    if (!arrives) await box(page).press('Enter');
    await expect(mine(page)).toHaveText([/가는 중인 말/]);
  });

test('a comment outlives a tap outside its sheet, and is posted once when its answer was lost', async ({
  page,
  site,
  member,
}) => {
  const { novelId, episodeIds } = await createSerial(site);
  const path = `/novels/${novelId}/episodes/${episodeIds[0]}`;
  await openHydrated(page, `${path}/comments`);
  await area(page, 'content').fill('다음 화가 궁금해요');
  await page.mouse.click(5, 400);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.locator(`a[href="${path}/comments"]`).first().click();
  await expect(area(page, 'content')).toHaveValue('다음 화가 궁금해요');

  const send = () => page.locator('form:has(textarea) button[type=submit]').click();
  const lost = loseAnswer(page, true);
  await send();
  await lost;
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(area(page, 'content')).toHaveValue('다음 화가 궁금해요');
  await send();
  await expect(area(page, 'content')).toHaveValue('');
  const posted = async () => (await member.api.comments.list({ novelId, episodeId: episodeIds[0] })).items;
  expect(await posted()).toHaveLength(1);

  // The same words, typed again, are another comment.
  await area(page, 'content').fill('다음 화가 궁금해요');
  await send();
  await expect.poll(posted).toHaveLength(2);
});

test('a title that is too long does not stop the text from being saved', async ({ page, context, site }) => {
  const { path, saved } = await startWriting(site, context);
  await openHydrated(page, path);
  await page.getByLabel('회차 제목').fill('가'.repeat(101));
  await expect(page.getByText('제목을 100자 이내로')).toBeVisible();
  await bodyOf(page).click();
  await page.keyboard.insertText('그래도 남는 본문');
  await expect.poll(saved).toBe('그래도 남는 본문');
  await button(page, '발행하기').click();
  await page.getByRole('dialog').getByRole('button', { name: '발행하기' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('100자 이내로 줄이면');
});

test('offline, nothing that loads on demand replaces the page, and each works once back online', async ({
  page,
  context,
  site,
}) => {
  const { path } = await startWriting(site, context, '쓰던 문장');
  const { novelId, episodeIds } = await createSerial(site);
  const offline = page.getByText('서버에 연결하지 못했어요').first();
  const parts = [
    [
      '/settings',
      () => page.locator('summary[aria-label^=알림]').click(),
      page.getByRole('heading', { name: '알림' }),
    ],
    [
      '/settings',
      async () => {
        await page.locator('details:has(button:has-text("오류 신고")) > summary').first().click();
        await button(page, '오류 신고').click();
      },
      page.getByRole('dialog'),
    ],
    [
      path,
      () => page.getByRole('link', { name: '설정집' }).click(),
      page.getByRole('complementary', { name: '설정집' }).getByRole('link').first(),
    ],
    [
      `/novels/${novelId}/episodes/${episodeIds[1]}`,
      () =>
        page
          .getByRole('button', { name: /소장하고 읽기/ })
          .first()
          .click(),
      page.getByRole('dialog'),
    ],
  ] as const;
  for (const [address, open, opened] of parts) {
    await openHydrated(page, address);
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await setOffline(page, true);
    await open();
    await expect(offline).toBeVisible();
    await closeDialog(page);
    await setOffline(page, false);
    await open();
    await expect(opened).toBeVisible();
    expect(await page.evaluate(() => 'isSamePage' in window)).toBe(true);
  }
});

test('offline, a link waits for the connection', async ({ page, member: _member }) => {
  await openHydrated(page, '/settings');
  await setOffline(page, true);
  await page.locator('footer a[href="/terms"]').click();
  await expect(page.getByText('인터넷에 연결되면')).toBeVisible();
  await expect(area(page, 'bio')).toBeVisible();
  await setOffline(page, false);
  await expect(page).toHaveURL('/terms');
});

test('what is typed before the scripts arrive stays', async ({ page, member }) => {
  await member.api.profiles.update({ displayName: '손님', statusMessage: '', bio: '예전 소개' });
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/assets\/.*\.js$/, (route) => held.then(() => route.continue()));
  await page.goto('/settings', { waitUntil: 'commit' });
  await area(page, 'bio').fill('스크립트보다 먼저 쓴 소개');
  release();
  await hydration(page);
  await expect(area(page, 'bio')).toHaveValue('스크립트보다 먼저 쓴 소개');
  await page.reload();
  await expect(area(page, 'bio')).toHaveValue('스크립트보다 먼저 쓴 소개');
});

test('two tabs on a project’s world never overwrite each other unasked', async ({
  page,
  context,
  site,
  member,
}) => {
  const { novelId } = await createProject(site, member, []);
  const kept = async () => (await member.api.drafts.get({ key: `world:${novelId}` })).fields.background;
  const other = await context.newPage();
  for (const tab of [page, other]) await openHydrated(tab, `/ai-novel/${novelId}/world`);
  await area(page, 'background').fill('이쪽의 세계');
  await area(other, 'background').fill('저쪽의 세계');
  await expect.poll(kept).toBeDefined();
  const [winner, loser] = (await kept()) === '이쪽의 세계' ? [page, other] : [other, page];
  const won = await area(winner, 'background').inputValue();
  await expect(loser.getByText('다른 창에서 이 내용을 고쳤어요')).toBeVisible();
  expect(await kept()).toBe(won);
  await button(loser, '다른 창의 글').click();
  await expect(area(loser, 'background')).toHaveValue(won);
});

test('what release 0.1.0 left in the browser is put back', async ({ page, context, site }) => {
  const { id, path, author, draftOf, saved } = await startWriting(site, context, '서버의 글');
  const document = [{ type: 'paragraph', id: 'a1', children: [{ text: '기기에만 있던 글' }] }];
  const writer = { id: crypto.randomUUID(), sequence: 3 };
  const copy = {
    title: '첫 편지',
    document,
    authorNote: '',
    characters: 9,
    savedAt: 1,
    writer,
    pending: true,
  };
  const left = {
    episode: [`inyeon:drafts:${id}`, JSON.stringify([{ ...copy, baseVersion: (await draftOf(id)).version }])],
    chat: `chat-draft:${author.id}:test`,
  };
  await openHydrated(page, '/terms');
  await page.evaluate(({ episode: [name, copies], chat }) => {
    localStorage.setItem(name!, copies!);
    sessionStorage.setItem(chat, '보내려던 말');
    sessionStorage.setItem('inyeon-wizard', JSON.stringify({ name: '쓰던 이름', edition: 'e1' }));
  }, left);
  await openHydrated(page, path);
  await expect.poll(saved).toBe('기기에만 있던 글');
  await openHydrated(page, '/chat/test');
  await expect(box(page)).toHaveValue('보내려던 말');
  await openHydrated(page, '/character/create?step=2');
  await expect(page.locator('[name=name]')).toHaveValue('쓰던 이름');
});

test('deleting the account clears its drafts from the device', async ({ page, member }) => {
  await openHydrated(page, '/settings');
  await area(page, 'bio').fill('남기고 싶지 않은 글');
  await openHydrated(page, '/settings/data');
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain('남기고 싶지 않은 글');
  await page.locator('[name=username]').fill(member.username);
  await page.locator('[name=currentPassword]').fill(password);
  await page.locator('[name=currentPassword]').press('Enter');
  await page.waitForURL('/');
  expect(await stored()).not.toContain('남기고 싶지 않은 글');
});

test('a member’s open page saves nothing for whoever uses the browser next', async ({
  page,
  context,
  site,
  member,
}) => {
  await openHydrated(page, '/character/create?step=5');
  const next = await site.signUp();
  for (const takeOver of [() => context.clearCookies(), () => signInAs(context, site, next)]) {
    await takeOver();
    const saved = page.waitForResponse('**/api/trpc/drafts.save');
    await area(page, 'backgroundStory').pressSequentially('비밀');
    expect((await saved).status()).toBe(401);
  }
  expect((await next.api.drafts.get({ key: 'character' })).fields).toEqual({});

  await signInAs(context, site, member);
  await expect
    .poll(async () => (await member.api.drafts.get({ key: 'character' })).fields.backgroundStory)
    .toBe('비밀비밀');
});

test('an old tab keeps the greetings that were added since it was opened', async ({ page, member }) => {
  const id = await createCharacter(member);
  await openHydrated(page, `/character/write/${id}/openings`);
  await area(page, 'scenario').fill('비 오는 저녁');
  const alternate_greetings = ['하나', '둘', '셋'];
  await member.api.cards.updateTexts({ id, alternate_greetings });
  await page.getByRole('button', { name: '저장', exact: true }).click();
  await expect
    .poll(async () => (await member.api.cards.details({ id })).texts)
    .toMatchObject({ scenario: '비 오는 저녁', alternate_greetings });
});
