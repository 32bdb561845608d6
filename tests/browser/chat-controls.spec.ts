import { readFile } from 'node:fs/promises';
import { createCharacter } from '#tests/support/characters.ts';
import { fillChat, say, smallTalk } from '#tests/support/chat.ts';
import { box, lastReply, mine, test, type } from './chat-page.ts';
import { closeDialog, expect, expectAccessible, openHydrated } from './fixtures.ts';

test.use({ fonts: true });

test('a reply is stopped, regenerated, swiped, edited and deleted, and the chat is exported', async ({
  page,
  member: _member,
  model,
}) => {
  model.queue(
    { kind: 'pause', before: '첫째 답', only: 'text' },
    { kind: 'text', text: '둘째 답', only: 'text' },
  );
  await openHydrated(page, '/chat/test');
  await type(page, '골라 줘');
  await expect(lastReply(page)).toContainText('첫째 답');
  await page.getByRole('button', { name: '답장 멈추기' }).click();
  await page.getByRole('button', { name: '다른 답장' }).click();
  await expect(page.getByRole('log')).toContainText('2 / 2');
  await expect(lastReply(page)).toContainText('둘째 답');
  await page.getByRole('button', { name: '이전 답장' }).click();
  await expect(lastReply(page)).toContainText('첫째 답');
  const finger = (clientX: number) => [{ identifier: 1, clientX, clientY: 300 }];
  await lastReply(page).dispatchEvent('touchstart', { touches: finger(300) });
  await lastReply(page).dispatchEvent('touchend', { changedTouches: finger(100) });
  await expect(lastReply(page)).toContainText('둘째 답');

  const options = page.getByRole('link', { name: '메시지 관리' });
  await options.nth(1).click();
  await page.getByRole('textbox', { name: '메시지 내용' }).fill('고쳐 쓴 말');
  await expectAccessible(page);
  await page.getByRole('button', { name: '고친 내용 저장' }).click();
  await expect(mine(page)).toContainText('고쳐 쓴 말');
  await options.last().click();
  await page.getByRole('button', { name: '메시지 삭제' }).click();
  await expect(page.getByRole('button', { name: '답장 받기' })).toBeVisible();

  await page.getByLabel('대화 메뉴').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: '텍스트로 내보내기' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/고쳐 쓴 말\n$/);
});

test('the list holds still while a reply grows, its height changes and older messages load, and search jumps far back', async ({
  page,
  member,
  model,
  site,
}) => {
  await say(member, 'test', '보물은 등대 아래에 있어');
  await site.idle();
  await fillChat(site, member, 'test', smallTalk(300));
  model.queue({
    kind: 'pause',
    before: '시작',
    after: `${Array.from({ length: 30 }, (_, line) => `\n긴 답장 ${line}`).join('')}\n끝`,
    only: 'text',
  });
  await openHydrated(page, '/chat/test');
  await type(page, '길게');
  await expect(lastReply(page)).toContainText('시작');

  const older = page.getByRole('link', { name: '이전 메시지 보기' });
  await older.scrollIntoViewIfNeeded();
  const top = () =>
    page
      .locator('#m258')
      .evaluate(async (row) => (await new Promise(requestAnimationFrame), row.getBoundingClientRect().top));
  const before = await top();
  model.resume();
  await expect(page.getByRole('button', { name: '다른 답장' })).toBeAttached();
  await expect.poll(top).toBeCloseTo(before, -1);
  for (const height of [700, 800]) {
    await page.setViewportSize({ width: 1280, height });
    await expect.poll(top).toBeCloseTo(before, -1);
  }
  await older.click();
  await expect(page.locator('#m210')).toBeAttached();
  await expect.poll(top).toBeCloseTo(before, -1);

  await page.getByLabel('대화 메뉴').click();
  await page.getByRole('link', { name: '대화에서 찾기' }).click();
  await page.getByRole('searchbox', { name: '찾을 말' }).fill('등대');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: /보물은 등대/ }).click();
  await expect(page.locator('#m2')).toBeInViewport();
  await page.getByRole('link', { name: '최근 메시지로' }).click();
  await expect(lastReply(page).getByText('끝')).toBeInViewport();
});

test('a new turn takes no message off the top of a full page, and those that stay can be edited', async ({
  page,
  member,
  site,
}) => {
  await say(member, 'test', '안녕');
  await site.idle();
  await fillChat(site, member, 'test', smallTalk(60));
  await openHydrated(page, '/chat/test');
  const rows = page.locator('[data-seq]');
  await expect(rows).toHaveCount(50);
  await expect(rows.first()).toHaveId('m14');

  await type(page, '하나 더');
  await expect(page.locator('#m65')).toBeVisible();
  await expect(rows).toHaveCount(52);
  await expect(rows.first()).toHaveId('m14');

  await rows.first().getByRole('link', { name: '메시지 관리' }).click();
  await page.getByRole('textbox', { name: '메시지 내용' }).fill('고쳐 쓴 말');
  await page.getByRole('button', { name: '고친 내용 저장' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('#m14')).toContainText('고쳐 쓴 말');
});

test('a returning owner is greeted, edits the character from the chat, and hears from it', async ({
  page,
  member,
  model,
  site,
}) => {
  const id = await createCharacter(member);
  await say(member, id, '안녕');
  await site.idle();
  site.advance(60 * 60 * 1000);
  model.queue(
    { kind: 'text', text: '다녀왔어?', only: 'text' },
    { kind: 'text', text: '요즘 빵을 구워.', only: 'text' },
  );
  await openHydrated(page, `/chat/${id}`);
  await expect(page.getByRole('log')).toContainText(/이전 대화.*다녀왔어\?/);

  await page.getByRole('link', { name: '캐릭터 수정' }).click();
  const section = page.getByRole('dialog').getByRole('region').filter({ hasText: '직업' });
  await section.getByRole('link').click();
  await section.getByLabel('직업').fill('제빵사');
  await section.getByRole('button', { name: '저장' }).click();
  await expect(page.getByRole('log')).toContainText('설정이 바뀌었어요: 직업');
  await expect(lastReply(page)).toContainText('요즘 빵을 구워.');
  await expect(box(page)).toBeVisible();

  await page.getByRole('link', { name: '캐릭터 수정' }).click();
  await expectAccessible(page);
  await page
    .getByRole('dialog')
    .getByRole('link')
    .filter({ has: page.locator('use[href$="#ImagePlus"]') })
    .click();
  await expect(page.getByRole('dialog').getByRole('switch')).toBeVisible();
});

test('edits saved while a reply is written are announced together once it ends', async ({
  page,
  member,
  model,
}) => {
  const id = await createCharacter(member);
  model.queue(
    { kind: 'pause', before: '잠깐만', after: ' 다 됐어.', only: 'text' },
    { kind: 'text', text: '요즘 빵을 구워.', only: 'text' },
  );
  await openHydrated(page, `/chat/${id}`);
  await type(page, '뭐 해?');
  await expect(lastReply(page)).toContainText('잠깐만');
  for (const label of ['직업', '취미']) {
    await page.getByRole('link', { name: '캐릭터 수정' }).click();
    await page
      .getByRole('dialog')
      .getByRole('region')
      .filter({ has: page.getByText(label, { exact: true }) })
      .getByRole('link')
      .click();
    await page.getByRole('dialog').getByRole('textbox', { name: label }).fill('제빵');
    await page.getByRole('dialog').getByRole('button', { name: '저장' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  model.resume();
  await expect(page.getByRole('log')).toContainText(
    /다 됐어.*설정이 바뀌었어요: 직업, 취미.*요즘 빵을 구워/s,
  );
  await expect(page.getByText('설정이 바뀌었어요')).toHaveCount(1);
});

test('the character’s dialog names its personality types, and charts a TRPG character', async ({
  page,
  member,
}) => {
  const dialog = page.getByRole('dialog');
  const trpg = dialog.getByRole('region', { name: 'TRPG 성향과 능력치' });
  await openHydrated(
    page,
    `/chat/${await createCharacter(member, { secondaryPersonality: 'kuudere' })}/character`,
  );
  await expect(dialog).toContainText(/주 성격\s*츤데레\s*보조 성격\s*쿨데레/);
  await expect(trpg).toBeHidden();
  await expect(dialog.locator('> div').last()).toHaveCSS('outline-style', 'none');
  await openHydrated(page, `/chat/${await createCharacter(member, { personality: 'trpg' })}/character`);
  await expect(trpg.getByRole('img')).toBeVisible();
  await expect(dialog).not.toContainText('보조 성격');
});

test('a draft stays with its chat when the main one changes, and a rewind is undone', async ({
  page,
  member,
}) => {
  await say(member, 'test', '첫 대화의 말');
  await openHydrated(page, '/chat/test');
  await page.getByRole('link', { name: '메시지 관리' }).first().click();
  await page.getByRole('button', { name: '여기까지 되감기' }).click();
  await expect(mine(page)).toHaveCount(0);
  await page.getByRole('button', { name: '되돌리기' }).click();
  await expect(mine(page)).toContainText('첫 대화의 말');

  const openNote = async () => {
    await page.getByLabel('대화 메뉴').click();
    await page.getByRole('link', { name: '답장 스타일' }).click();
    return page.getByLabel('유저 노트');
  };
  await (await openNote()).fill('쓰다 만 노트');
  await closeDialog(page);
  await box(page).fill('쓰다 만 말');
  await page.getByLabel('대화 메뉴').click();
  await page.getByRole('link', { name: '이 캐릭터와의 대화' }).click();
  await page.getByRole('link', { name: '새 대화 시작' }).click();
  await page.getByRole('button', { name: '이 장면으로 시작' }).click();
  await expect(mine(page)).toHaveCount(0);
  await page.getByLabel('대화 메뉴').click();
  await page.getByRole('link', { name: '이 캐릭터와의 대화' }).click();
  await page.getByRole('link', { name: '대화 정리: 대화 2' }).click();
  await page.getByRole('button', { name: '기본 대화로 정하기' }).click();
  await expect(page).toHaveURL('/chat/test/chats');
  // The address changes before the page does, and Escape closes only the dialog on top.
  await expect(page.getByRole('button', { name: '기본 대화로 정하기' })).toHaveCount(0);
  await expect(page.locator('textarea[name=message]')).toHaveValue('');
  await closeDialog(page);
  await expect(await openNote()).toHaveValue('');
  await openHydrated(page, '/chat/test/chats');
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^첫 대화/ })
    .click();
  await expect(box(page)).toHaveValue('쓰다 만 말');
  await expect(await openNote()).toHaveValue('쓰다 만 노트');
});
