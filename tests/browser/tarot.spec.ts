import { lastReply } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('cards are drawn, turned over, read for their price and kept in the chat', async ({
      page,
      member,
    }) => {
      await (javaScriptEnabled ? openHydrated(page, '/chat/test') : page.goto('/chat/test'));
      await page.getByRole('link', { name: '타로' }).click();
      await page.getByLabel('무엇이 궁금한가요?').fill('이사를 가도 될까요?');
      await page.getByRole('button', { name: '카드 뽑기' }).click();

      const read = page.getByRole('button', { name: /해석 듣기/ });
      for (const position of ['과거', '현재', '미래']) {
        await expect(read).toBeHidden();
        await page.getByRole('checkbox', { name: `${position} 카드 뒤집기` }).check();
      }
      if (javaScriptEnabled) await expectAccessible(page);
      await read.click();
      await page.getByRole('button', { name: '100 캐시로 계속하기' }).click();
      await expect(page.getByRole('heading', { name: '종합 해석' })).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole('link', { name: '마치기' }).click();

      await expect(lastReply(page)).toContainText(/과거 · .*현재 · .*미래 · .*이사를 가도 될까요/s);
      await expect(page.getByRole('link', { name: '카드 다시 보기' })).toBeVisible();
      expect(await member.cash()).toBe(900);
    });
  });
}
