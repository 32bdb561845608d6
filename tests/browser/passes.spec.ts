import { createSerial } from '#tests/support/novels.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('a reader opens the next episode with a pass, and sees when the next one comes', async ({
  page,
  site,
  member: _member,
}) => {
  const { author, novelId, episodeIds } = await createSerial(site, [
    {},
    { price: 100, text: `${'비가 왔다. '.repeat(60)}범인은 우체부였다.` },
    { price: 100 },
  ]);
  await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 12, passExcluded: 0 });
  await openHydrated(page, `/novels/${novelId}/episodes/${episodeIds[0]}`);
  await page.getByRole('link', { name: '다음 화' }).click();
  const use = page.getByRole('button', { name: '이용권으로 무료로 읽기' });
  await expect(use).toBeVisible();
  await expectAccessible(page);
  await use.click();
  await expect(page.getByRole('article')).toContainText(/까지 읽을 수 있어요.*범인은 우체부였다/);

  await openHydrated(page, `/novels/${novelId}`);
  await expect(page.getByText(/다음 이용권까지 (11시간 59분|12시간)/)).toBeVisible();
  await expect(page.getByText('대여 중')).toBeVisible();
});
