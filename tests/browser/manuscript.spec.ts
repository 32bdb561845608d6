import { readFile } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { startNovel } from '#tests/novels/studio/support.ts';
import { button } from './editor-support.ts';
import { expect, expectAccessible, hydration, signInAs, test } from './fixtures.ts';

const manuscript = iconv.encode(
  '제1화 손님\r\n똠방각하가 왔다.\r\n제2화 비\r\n비가 왔다.\r\n막간\r\n눈이 왔다.',
  'cp949',
);

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    test('a manuscript is split, corrected, imported, published and taken out again', async ({
      page,
      context,
      site,
    }) => {
      const { author, novelId, titles } = await startNovel(site);
      await signInAs(context, site, author);
      await page.goto(`/author/novels/${novelId}/import`);
      if (javaScriptEnabled) await hydration(page);
      async function upload(buffer: Buffer) {
        await page
          .getByLabel('원고 파일')
          .setInputFiles({ name: '원고.txt', mimeType: 'text/plain', buffer });
        await button(page, '원고 올리기').click();
      }
      await upload(Buffer.from('HWP Document File'));
      await expect(page.getByRole('alert')).toContainText('HWPX', { timeout: 30_000 });
      await upload(manuscript);
      await expect(page.getByText('회차 2개를 찾았어요')).toBeVisible({ timeout: 30_000 });

      await page.getByRole('link', { name: '제목·나누기' }).last().click();
      await page.getByLabel('고른 문단을 새 회차의 제목으로 쓰기').check();
      if (javaScriptEnabled) await expectAccessible(page);
      await page
        .getByRole('dialog')
        .getByRole('listitem')
        .filter({ hasText: '막간' })
        .getByRole('button')
        .click();
      await button(page, '3화 가져오기').click();
      await page.getByRole('link', { name: '초안 보러 가기' }).click();
      await page.getByRole('link', { name: '한꺼번에 발행' }).click();
      await button(page, '발행하기').click();
      await expect(page.getByText('3화를 발행했어요')).toBeVisible();
      expect(await titles('published')).toEqual(['1 제1화 손님', '2 제2화 비', '3 막간']);

      await page.getByRole('link', { name: '내보내기' }).click();
      await page.getByRole('radio', { name: 'TXT' }).check();
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, '내려받기').click()]);
      expect(download.suggestedFilename()).toBe('달빛 우체국.txt');
      expect(await readFile(await download.path(), 'utf8')).toContain('똠방각하가 왔다.');
    });
  });
}
