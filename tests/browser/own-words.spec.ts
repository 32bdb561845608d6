import type { Page } from '@playwright/test';
import { addCharacters, finish } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createProject, runAid } from '#tests/support/projects.ts';
import { mine } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

async function undo(page: Page) {
  await press(page, '되돌리기');
  await expect(page.getByText('되돌렸어요.').last()).toBeVisible();
  await expect(page.getByRole('button', { name: '되돌리기' })).toHaveCount(0);
}

for (const javaScriptEnabled of [true, false])
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled, contextOptions: { reducedMotion: 'reduce' } });
    const open = (page: Page, path: string) =>
      javaScriptEnabled ? openHydrated(page, path) : page.goto(path);

    test('a deleted message and a deleted memory come back', async ({ page, site, member }) => {
      await say(member, 'test', '나는 고양이 나비를 키워.');
      await site.idle();
      const { messages } = await member.api.chat.open({ characterId: 'test' });
      await open(page, `/chat/test/message/${messages.at(-2)!.id}`);
      await press(page, '메시지 삭제');
      await expect(mine(page)).toHaveCount(0);
      if (javaScriptEnabled) await expectAccessible(page);
      await undo(page);
      await expect(mine(page)).toContainText('고양이 나비');
      await expect(page.getByText('기억하지 않음')).toHaveCount(0);

      await open(page, '/chat/test/memory');
      const facts = page.getByRole('dialog').getByRole('listitem');
      await press(page, '기억 지우기');
      await press(page, '지우고 잊게 하기');
      await expect(facts).toHaveCount(0);
      await undo(page);
      await expect(facts).toContainText('나비');
    });

    test('a character is written by hand, tried beside the editor and shared by its link', async ({
      page,
      site,
      member,
    }) => {
      await open(page, '/character/write');
      await page.getByLabel('이름').fill('이안');
      await page.getByLabel('설정·배경 이야기').fill('가'.repeat(300));
      await page.getByLabel('첫 인사').fill('불이 꺼졌군요.');
      if (javaScriptEnabled) await expect(page.getByText(/^3\d\d \/ 8,000 토큰/)).toBeVisible();
      await press(page, '만들고 계속 쓰기');
      await expect(page.getByLabel('나이')).toHaveAttribute('aria-invalid', 'true');
      await page.getByLabel('나이').fill('31');
      await press(page, '만들고 계속 쓰기');
      await expect(page.getByRole('button', { name: '테스트 시작' })).toBeVisible();
      await expect(page.getByRole('textbox', { name: '배경 이야기' })).toHaveValue('가'.repeat(300));
      const { id } = (await member.api.characters.mine({})).items[0]!;

      await press(page, '테스트 시작');
      const log = page.getByRole('log');
      await expect(log).toContainText('불이 꺼졌군요.');
      await page.locator('textarea[name=message]').fill('등대지기세요?');
      await press(page, '보내기');
      await expect(page.getByRole('button', { name: '다른 답장' })).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);

      await page.getByRole('link', { name: '첫 장면·예시' }).click();
      await page.getByLabel('첫 인사').fill('불을 켰어요.');
      await press(page, '저장');
      await expect(page.getByText('저장했어요.')).toBeVisible();
      await page.locator('summary[aria-label="처음부터 다시"]').click();
      await press(page, '모두 지우고 다시 시작');
      await expect(log).toContainText('불을 켰어요.');
      await expect(log).not.toContainText('등대지기세요?');

      await page.getByRole('link', { name: '공개', exact: true }).click();
      await page.getByRole('radio', { name: /링크가 있는 사람/ }).check();
      await page.getByRole('checkbox', { name: '말투' }).check();
      await press(page, '저장');
      await expect
        .poll(() =>
          site
            .visitor()
            .api.characters.get({ id })
            .catch(() => null),
        )
        .toMatchObject({
          isSharedByLink: true,
          hiddenSections: ['personality', 'appearance', 'background', 'preferences', 'relationships', 'lore'],
        });
    });

    test('a lore entry keeps its keys through a save, and comes back once deleted', async ({
      page,
      site,
      member,
    }) => {
      const id = (await addCharacters(site, member, [{}]))[0]!;
      const keys = ['1,000년 전쟁', '/용{1,2}/i', '안녕, 세상'];
      await member.api.cards.saveEntry({ id, keys, content: '옛 전쟁.', enabled: true, constant: false });
      const stored = async () => (await member.api.cards.details({ id })).entries;
      await open(page, `/character/write/${id}/lore`);
      const entry = page.locator('details', { hasText: '1,000년 전쟁' });
      await entry.locator('summary').click();
      await entry.getByLabel('키워드', { exact: true }).fill(`${keys.join(', ')}, 휴전`);
      await press(page, '항목 저장');
      await expect.poll(stored).toMatchObject([{ keys: [...keys, '휴전'] }]);

      const saved = await stored();
      await open(page, `/character/write/${id}/lore`);
      await entry.locator('summary').click();
      await press(page, '삭제');
      await expect(entry).toHaveCount(0);
      await undo(page);
      await expect(entry).toHaveCount(1);
      expect(await stored()).toEqual(saved);
    });

    test('a deleted bible entry and a deleted relationship come back', async ({ page, site, member }) => {
      const { novelId, ids } = await createProject(site, member);
      const { id: episodeId } = await member.api.studio.episodes.create({ novelId });
      const { id } = await member.api.bible.add({
        episodeId,
        kind: 'character',
        name: '서린',
        text: '왼손잡이다.',
      });
      await open(page, `/author/novels/${novelId}/bible?edit=${id}`);
      await page.getByRole('dialog').locator('[name=remove]').click();
      await expect(page.getByText('왼손잡이다.')).toHaveCount(0);
      await undo(page);
      await expect(page.getByRole('paragraph').filter({ hasText: '왼손잡이다.' })).toBeVisible();

      await member.api.cast.relate({ novelId, fromId: ids[0], toId: ids[1], label: '맞수' });
      await open(page, `/author/novels/${novelId}/cast?tie=${ids[0]}_${ids[1]}`);
      await press(page, '관계 지우기');
      await expect(page.getByText('맞수')).toHaveCount(0);
      await undo(page);
      await expect(page.getByRole('img', { name: '인물 관계도' })).toContainText('맞수');
    });

    test('lowering an age shows what must go, and removes it only once that is agreed', async ({
      page,
      site,
      member,
    }) => {
      const id = (await addCharacters(site, member, [{}]))[0]!;
      const relationships = { type: 'lover', history: '도서관에서 만났다. 지금은 연인이다.' } as const;
      await member.api.characters.update({ id, relationships });
      await open(page, `/characters/${id}?edit=basics`);
      await page.getByRole('textbox', { name: '나이' }).fill('17');
      await press(page, '변경 저장');
      await expect(page.getByRole('listitem').filter({ hasText: '지금은 연인이다.' })).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);
      expect(await member.api.characters.get({ id })).toMatchObject({ age: 27, sheet: { relationships } });

      await page.getByLabel('위 내용을 지우는 데 동의해요').check();
      await press(page, '변경 저장');
      await expect(page.getByText('변경 사항을 저장했어요!')).toBeVisible();
      expect(await member.api.characters.get({ id })).toMatchObject({
        age: 17,
        sheet: { relationships: { type: 'friend', history: '도서관에서 만났다.' } },
      });
    });

    test('taking regenerated settings can be undone', async ({ page, site, member }) => {
      const id = (await addCharacters(site, member, [{ hasFreeRegenerations: true }]))[0]!;
      await member.api.characters.update({ id, tagline: '내가 쓴 한마디' });
      await finish(member, member.api.characters.regenerate({ id, requestId: crypto.randomUUID() }));
      await open(page, `/characters/${id}?dialog=settings`);
      await page.locator('[name=keep][value=new]').click();
      await undo(page);
      expect((await member.api.characters.get({ id })).sheet.tagline).toBe('내가 쓴 한마디');
    });

    test('leaving a comparison chooses nothing and says so, and a choice can be undone', async ({
      page,
      site,
      member,
    }) => {
      const { novelId } = await createProject(site, member);
      await member.api.aiProjects.saveWorld({ novelId, background: '내가 쓴 배경' });
      await runAid(member, novelId, 'world');
      await runAid(member, novelId, 'relationships');
      const background = async () => (await member.api.aiProjects.get({ novelId })).world.background;
      await open(page, `/ai-novel/${novelId}/world`);
      await expect(page.getByText('AI가 만든 관계가 아직 적용되지 않았어요.')).toBeVisible();
      await page.getByRole('list', { name: '진행 단계' }).getByRole('button', { name: '캐릭터' }).click();
      await expect(page.getByText('AI가 보강한 세계관이 아직 적용되지 않았어요.')).toBeVisible();
      expect(await background()).toBe('내가 쓴 배경');

      await page.getByRole('link', { name: '비교하고 고르기' }).click();
      await press(page, '고른 대로 적용');
      await expect.poll(background).not.toBe('내가 쓴 배경');
      await undo(page);
      await press(page, '준비 끝내기');
      await expect(page.getByRole('link', { name: '비교하고 고르기' })).toHaveCount(2);
      expect(await background()).toBe('내가 쓴 배경');
    });
  });
