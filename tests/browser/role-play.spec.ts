import { box, lastReply, mine } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, setOffline, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`on a phone, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled, viewport: { width: 390, height: 844 } });

    test('a member chooses an opening and long prose, takes a suggestion, branches, and goes back', async ({
      page,
      member,
    }) => {
      const button = (name: string | RegExp) => page.getByRole('button', { name });
      const link = (name: string | RegExp) => page.getByRole('link', { name });
      const fromMenu = async (name: string) => {
        await page.getByLabel('대화 메뉴').first().click();
        await link(name).click();
      };
      const { id: characterId } = (await member.api.characters.list({ query: '백세린' })).items[0]!;
      const [, other] = await member.api.chat.openings({ characterId });
      const path = `/chat/${characterId}`;
      await (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));
      await button(/대화 시작하기/).click();
      await link('다른 첫 장면 고르기').click();
      await page.getByRole('radio', { name: /다른 장면 1/ }).check();
      await button('이 장면으로 시작').click();
      await expect(lastReply(page)).toContainText(other!.preview.replaceAll('*', '').slice(0, 15));

      await fromMenu('답장 스타일');
      await page.getByLabel('길게').check();
      await page.getByLabel('소설처럼').check();
      await button('저장').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);

      await box(page).fill('저기,');
      await button('보낼 말 추천받기').click();
      const suggestion = page.locator('[name=suggestion]').nth(1);
      const suggested = await suggestion.innerText();
      if (javaScriptEnabled) await expectAccessible(page);
      await suggestion.click();
      await expect(box(page)).toHaveValue(`저기, ${suggested}`);
      await button(/^보내기$/).click();
      await expect(button('이어 쓰기')).toBeVisible();
      await expect(lastReply(page)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
      expect((await lastReply(page).innerText()).length).toBeGreaterThan(1000);

      await link('메시지 관리').first().click();
      await button('여기서 갈래 만들기').click();
      await expect(page.getByText('새 갈래를 만들었어요')).toBeVisible();
      await expect(mine(page)).toHaveCount(0);

      await fromMenu('이 캐릭터와의 대화');
      await page
        .getByRole('dialog')
        .getByRole('link', { name: /^(?!대화 정리).*첫 대화/ })
        .click();
      await expect(page).toHaveURL(path);
      await expect(mine(page)).toContainText(suggested);
    });
  });
}

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a page that was opened before the main chat changed writes to its own chat', async ({
    page,
    member,
  }) => {
    const { chat } = member.api;
    await chat.start({ characterId: 'test', requestId: crypto.randomUUID() });
    const first = (await chat.open({ characterId: 'test' })).chatId;
    await page.goto('/chat/test');
    const { chatId } = await chat.create({ characterId: 'test' });
    await chat.arrange({ chatId, isMain: true });
    await box(page).fill('처음 대화에 남길 말');
    await page.getByRole('button', { name: '보내기' }).click();
    await expect(page).toHaveURL(`/chat/${first}`);
    await expect(mine(page)).toContainText('처음 대화에 남길 말');
    expect(JSON.stringify(await chat.open({ characterId: 'test' }))).not.toContain('처음 대화에 남길 말');
  });
});

test.describe('offline', () => {
  test.use({ allowedErrors: [/ERR_INTERNET_DISCONNECTED/] });

  test('suggestions that failed come with one tap once the connection is back', async ({
    page,
    member: _member,
  }) => {
    const bulb = page.getByRole('button', { name: '보낼 말 추천받기' });
    await openHydrated(page, '/chat/test');
    await setOffline(page, true);
    await bulb.click();
    await expect(page.getByText('서버에 연결하지 못했어요')).toBeVisible();
    await setOffline(page, false);
    await bulb.click();
    await expect(page.locator('[name=suggestion]')).toHaveCount(3);
  });
});

test('a chat’s file is refused by its line, and then imported and opened', async ({
  page,
  member: _member,
}) => {
  const upload = async (text: string) => {
    const file = { name: '옛 대화.jsonl', mimeType: 'application/jsonl', buffer: Buffer.from(text) };
    await page.getByLabel('대화 파일').setInputFiles(file);
    await page.getByRole('button', { name: '가져오기' }).click();
  };
  const lines = '{"is_user":true,"mes":"오랜만이야, 그동안 어떻게 지냈어?"}\n{"mes":"기다리고 있었어."}';
  await openHydrated(page, '/chat/test/import');
  await upload(`${lines}\n{"mes":`);
  await expect(page.getByRole('dialog')).toContainText(/가져오지 못했어요.*3번째 줄/);
  await expectAccessible(page);
  await upload(lines);
  await page.getByRole('link', { name: '가져온 대화 열기' }).click();
  await expect(lastReply(page)).toContainText('기다리고 있었어.');
});
