import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { placesHolding } from '#tests/support/privacy.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false])
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    test('a member downloads their data, then deletes their account', async ({ page, site, member }) => {
      await (javaScriptEnabled ? openHydrated(page, '/settings') : page.goto('/settings'));
      await page.getByRole('link', { name: '내 데이터' }).click();
      const downloading = page.waitForEvent('download');
      await page.getByRole('button', { name: 'ZIP 내려받기' }).click();
      const download = await downloading;
      expect(download.suggestedFilename()).toContain(member.username);
      const files = unzipSync(readFileSync(await download.path()));
      expect(Buffer.from(files['account/profile.json']!).toString()).toContain(member.email);

      async function confirmWith(password: string) {
        await page.getByLabel('현재 비밀번호').fill(password);
        await page.getByRole('button', { name: '계정 영구 삭제' }).click();
      }
      await page.getByLabel('아이디').fill(member.username);
      await confirmWith('not-mine');
      await expect(page.getByLabel('현재 비밀번호')).toHaveAttribute('aria-invalid', 'true');
      if (javaScriptEnabled) await expectAccessible(page);
      await confirmWith(member.password);
      await expect(page.getByText('탈퇴가 완료됐어요.')).toBeVisible();
      await expect(page).toHaveURL('/');
      await expect(page.getByRole('link', { name: '로그인' }).first()).toBeVisible();
      expect(await placesHolding(site, member.email)).toEqual([]);
    });
  });
