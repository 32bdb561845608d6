import { spendFreeStarts } from '#tests/support/chat.ts';
import { box, lastReply } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('three characters are invited, answer in turn, and answer to their names', async ({
      page,
      member,
      openBrowser,
    }) => {
      const replies = page.locator('[data-sender=character]');
      async function tell(text: string, total: number) {
        await box(page).fill(text);
        await page.getByRole('button', { name: '보내기', exact: true }).click();
        await expect(replies).toHaveCount(total);
        await expect(page.getByRole('button', { name: '다른 답장' })).toBeVisible();
      }
      await spendFreeStarts(member, 1);
      await (javaScriptEnabled ? openHydrated(page, '/chat/group') : page.goto('/chat/group'));
      const start = page.getByRole('button', { name: /그룹 대화 시작하기/ });
      await page.getByRole('checkbox', { name: /백세린/ }).check();
      await start.click();
      await expect(page.getByRole('main').getByRole('alert')).toContainText('2');
      for (const name of [/표건우/, /온보미/]) await page.getByRole('checkbox', { name }).check();
      if (javaScriptEnabled) await expectAccessible(page);
      await start.click();
      await page.getByRole('button', { name: '100 캐시로 계속하기' }).click();
      await expect(page.getByRole('log')).toContainText('모두 AI 캐릭터예요');

      const otherTab = javaScriptEnabled ? await openBrowser(member) : undefined;
      if (otherTab) await openHydrated(otherTab, page.url());
      await tell('다들 오늘 뭐 했어?', 3);
      if (otherTab) await expect(otherTab.locator('[data-sender=character]')).toHaveCount(3);
      await tell('건우야, 어떻게 생각해?', 4);
      await expect(lastReply(page)).toContainText('표건우:');
      const panel = page.getByRole('complementary', { name: '대화 정보' });
      await expect(panel.getByRole('meter', { name: '진행' })).toBeVisible();

      await page
        .locator('[data-seq]', { hasText: '온보미:' })
        .getByRole('link', { name: '이 말에 답하기' })
        .click();
      await expect(page.getByRole('link', { name: '답하기 취소' })).toBeVisible();
      await tell('그 얘기 더 해 줘', 5);
      await expect(lastReply(page)).toContainText('온보미:');
      await panel.getByRole('button', { name: '백세린: 잠시 내보내기' }).click();
      await expect(panel).toContainText('자리 비움');
      expect(await member.cash()).toBe(900);

      await expect(page.getByText(/^(친밀|관심|이해)\S* \+\d/).first()).toBeVisible();
      await expect(page.getByText(/잔잔한 장면|이야기가 나아갔어요/).first()).toBeVisible();
      await page.getByRole('link', { name: '타로' }).click();
      const tarot = page.getByRole('dialog', { name: /타로/ });
      await expect(tarot.getByRole('group', { name: '누가 봐 줄까요?' }).getByRole('radio')).toHaveCount(2);
      await tarot.getByRole('radio', { name: '온보미' }).check();
      await tarot.getByLabel('무엇이 궁금한가요?').fill('이사를 가도 될까요?');
      await tarot.getByRole('button', { name: '카드 뽑기' }).click();
      await expect(tarot.getByRole('checkbox', { name: /카드 뒤집기/ })).toHaveCount(3);
      await expect(tarot).toContainText('온보미의 타로');
      await expect(page).toHaveURL(/\/chat\/group\/.+\/tarot\//);
    });
  });
}
