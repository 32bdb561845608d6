import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';
import { submitSignup } from './signup-form.ts';
import { fillWizard } from './wizard-form.ts';

test.use({ fonts: true });

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a visitor signs up, makes a character, pays for it and talks to it', async ({ page, site }) => {
      await (javaScriptEnabled ? openHydrated(page, '/signup') : page.goto('/signup'));
      await submitSignup(page);
      await expect(page.getByRole('banner')).toContainText('1,000');

      await page.getByRole('main').getByRole('link', { name: '캐릭터 만들기' }).click();
      await page.getByRole('radio', { name: /햇살/ }).check();
      await fillWizard(page);
      await page.getByRole('button', { name: /캐릭터 만들기/ }).click();

      const dialog = page.getByRole('dialog', { name: '한서윤을 만들까요?' });
      await expect(dialog).toContainText(/보유 캐릭터 생성권\s*3/);
      if (javaScriptEnabled) await expectAccessible(page);
      await dialog.getByRole('link', { name: '다음에 할게요' }).click();
      await expect(dialog).toBeHidden();
      await expect(page.getByRole('complementary', { name: '미리 보기' })).toContainText('한서윤');
      await page.getByRole('button', { name: /캐릭터 만들기/ }).click();
      await dialog.getByRole('button', { name: '이용권 1장으로 계속하기' }).click();

      await expect(page.getByRole('heading', { level: 1 })).toHaveText('한서윤');
      await expect(page.getByRole('img', { name: '한서윤' })).toHaveJSProperty('complete', true);
      await expect(page.getByRole('img', { name: '한서윤' })).not.toHaveJSProperty('naturalWidth', 0);
      if (javaScriptEnabled) await expectAccessible(page);

      await page.getByRole('link', { name: '대화 시작하기' }).first().click();
      await expect(page.getByRole('log')).toContainText('한서윤은 AI 캐릭터예요');
      await page.getByRole('textbox', { name: '메시지' }).fill('안녕! 취미가 뭐야?');
      await page.getByRole('button', { name: '보내기' }).click();
      const replies = page.locator('[data-sender=character]');
      await expect(replies).toHaveCount(2);
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      await expect(page.getByText('오늘 무료 29회 남음')).toBeVisible();
      const reply = await replies.last().innerText();

      await page.reload();
      await expect(replies.last()).toHaveText(reply, { useInnerText: true });
      await page.goto('/wallet');
      await expect(page.getByRole('main')).toContainText(/캐릭터 생성권\s*2장/);
      expect(await site.audit()).toEqual([]);
    });
  });
}
