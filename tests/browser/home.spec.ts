import { weekdayOf } from '#domain/novels/vocabulary.ts';
import { createSerial } from '#tests/support/novels.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test("home leads to today's serials, a genre, a novel and its author", async ({ page, site }) => {
  const publishDays = [weekdayOf(site.services.clock.today())];
  const { author, novelId, episodeIds } = await createSerial(site, [{}], {
    title: '소금 사막의 여관',
    publishDays,
    genres: ['gl'],
  });
  for (let guest = 0; guest < 9; guest++)
    await site.visitor({ ip: `guest-${guest}` }).api.reading.open({ episodeId: episodeIds[0]! });
  const tile = page.getByRole('link', { name: /소금 사막의 여관/ });

  await openHydrated(page, '/');
  const today = page.getByRole('region', { name: '오늘의 연재' });
  await expect(today.getByRole('listitem').first()).toContainText('소금 사막의 여관');
  await expectAccessible(page);
  await today.getByRole('link', { name: '전체 보기' }).click();
  await expect(page.getByRole('link', { name: '오늘', exact: true })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: '성인', exact: true }).click();
  await expect(page.getByText('여기에는 아직 작품이 없어요')).toBeVisible();
  await page.getByRole('link', { name: 'GL', exact: true }).click();
  await expect(tile).toBeVisible();
  await expectAccessible(page);
  await tile.click();
  await expect(page).toHaveURL(`/novels/${novelId}`);
  await page.getByRole('link', { name: /이 작가의 작품 보기/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(author.displayName);
  await expectAccessible(page);

  await page.goto('/search?q=소');
  await expect(page.getByText('2자에서 100자 사이로')).toBeVisible();
  await page.goto(`/search?q=${author.displayName}`);
  await expect(page.getByRole('region', { name: '작가' })).toContainText('작품 1편');
});
