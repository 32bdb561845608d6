import { eq } from 'drizzle-orm';
import { plans } from '#db/schema/billing/plans.ts';
import { say, spendFreeStarts } from '#tests/support/chat.ts';
import { box, lastReply, mine, test, type } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, setOffline, signInAs } from './fixtures.ts';

test('Enter does not send during composition, and the last syllable is sent once', async ({
  page,
  member,
}) => {
  await openHydrated(page, '/chat/test');
  await box(page).focus();
  const ime = await page.context().newCDPSession(page);
  const compose = async (...steps: string[]) => {
    for (const text of steps)
      await ime.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
  };
  const composingEnter = () =>
    ime.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    });

  await compose('ㅇ', '아', '안');
  await ime.send('Input.insertText', { text: '안' });
  await compose('ㄴ', '녀', '녕');
  await composingEnter();
  await ime.send('Input.insertText', { text: '녕' });
  // Safari's order: the composition has already ended when its Enter arrives.
  await composingEnter();
  await expect(box(page)).toHaveValue('안녕');
  await page.keyboard.press('Enter');
  await expect(page.getByText('오늘 무료 29회 남음')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(box(page)).toHaveValue('');

  await compose('に', 'にほ', '日本');
  await composingEnter();
  await expect(box(page)).toHaveValue('日本');
  await page.getByRole('button', { name: '보내기' }).click();
  await expect(page.getByText('오늘 무료 28회 남음')).toBeVisible();
  await expect(box(page)).toHaveValue('');
  const { messages } = await member.api.chat.open({ characterId: 'test' });
  expect(messages.filter(({ sender }) => sender === 'user').map(({ text }) => text)).toEqual([
    '안녕',
    '日本',
  ]);
});

test('a reload in the middle of a reply picks the stream up, and keeps what was being typed', async ({
  page,
  member,
  model,
}) => {
  model.queue({ kind: 'pause', before: '*책을 덮는다.*\n처음 절반. ', after: '나머지 절반.', only: 'text' });
  await openHydrated(page, '/chat/test');
  await type(page, '긴 이야기를 해 줘');
  await expect(lastReply(page)).toContainText('처음 절반.');
  await box(page).fill('쓰다 만 말');

  await openHydrated(page, '/chat/test');
  await expect(lastReply(page)).toContainText('처음 절반.');
  await expect(box(page)).toHaveValue('쓰다 만 말');
  model.resume();
  await expect(lastReply(page)).toContainText('처음 절반. 나머지 절반.');
  await expect(lastReply(page).locator('em')).toHaveText('책을 덮는다.');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  expect((await member.api.chat.open({ characterId: 'test' })).quote.balance).toBe(29);
});

test('a message sent while offline stays in the box, and goes through afterwards', async ({
  page,
  member,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_NETWORK_CHANGED/);
  await openHydrated(page, '/chat/test');
  await setOffline(page, true);
  await type(page, '들려?');
  await expect(page.getByRole('alert').filter({ hasText: '서버에 연결하지 못했어요' })).toBeVisible();
  await expect(box(page)).toHaveValue('들려?');
  await setOffline(page, false);
  await expect(async () => {
    await box(page).press('Enter');
    await expect(page.getByText('오늘 무료 29회 남음')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(mine(page)).toHaveCount(1);
  expect((await member.api.chat.list()).items).toHaveLength(1);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('starting is confirmed, a paid turn that is cut off costs nothing, and one tap retries', async ({
      page,
      context,
      site,
      model,
    }) => {
      await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));
      const member = await site.signUp({ planTier: 'lite' });
      await signInAs(context, site, member);
      await spendFreeStarts(member);
      const [sample] = (await member.api.characters.list()).items;
      await (javaScriptEnabled
        ? openHydrated(page, `/chat/${sample!.id}`)
        : page.goto(`/chat/${sample!.id}`));
      await page.getByRole('button', { name: /대화 시작하기/ }).click();
      await page.getByRole('button', { name: '50 캐시로 계속하기' }).click();

      model.queue(
        { kind: 'cut', text: '그건 말이야', only: 'text' },
        { kind: 'text', text: '이제 들려.', only: 'text' },
      );
      await box(page).fill('여보세요?');
      await page.getByRole('button', { name: '보내기' }).click();
      await expect(page.getByRole('dialog')).toContainText(/남는 캐시\s*920/);
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole('button', { name: '30 캐시로 계속하기' }).click();
      await expect(page.getByRole('log')).toContainText('응답이 중간에 끊겼어요');
      expect(await member.cash()).toBe(950);

      await page.getByRole('button', { name: /다시 시도/ }).click();
      await expect(lastReply(page)).toContainText('이제 들려.');
      await expect(mine(page)).toHaveText(/여보세요\?/);
      await expect(page.getByRole('banner')).toContainText('920');
    });

    test('with too little cash, the dialog says how much is missing and the message is kept', async ({
      page,
      context,
      site,
    }) => {
      await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));
      const member = await site.signUp({ planTier: 'lite' });
      await signInAs(context, site, member);
      site.advance(31 * 24 * 60 * 60 * 1000);
      await (javaScriptEnabled ? openHydrated(page, '/chat/test') : page.goto('/chat/test'));
      await box(page).fill('잃어버리면 안 되는 말');
      await page.getByRole('button', { name: '보내기' }).click();
      const dialog = page.getByRole('dialog', { name: '캐시가 부족해요' });
      await expect(dialog).toContainText(/모자란 캐시\s*30/);
      await dialog.getByRole('link', { name: '다음에 할게요' }).click();
      await expect(dialog).toBeHidden();
      await expect(box(page)).toHaveValue('잃어버리면 안 되는 말');
    });
  });
}

test('messages are not shown while the page is still arriving, when they would jump', async ({
  page,
  member,
  site,
}) => {
  await say(member, 'test', '안녕');
  await site.idle();
  await page.goto('/chat/test');
  await expect(page.locator('#m2')).toBeVisible();

  const html = await (await page.request.get('/chat/test')).text();
  const body = html.slice(0, html.indexOf('<div id="m3"'));
  await page.goto('/robots.txt');
  // Left open, since a browser matches some selectors only once it has parsed the whole parent.
  await page.evaluate((start) => document.open().write(start), body);
  await expect(page.getByRole('log', { includeHidden: true })).toHaveCSS('flex-direction', 'column-reverse');
  await expect(page.locator('#m2')).toContainText('안녕');
  await expect(page.locator('#m2')).toBeHidden();
});
