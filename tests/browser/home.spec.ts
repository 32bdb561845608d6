import { weekdayOf } from '#domain/novels/vocabulary.ts';
import { rankWorks } from '#server/features/community/index.ts';
import { createSerial } from '#tests/support/novels.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test("home leads to today's serials, a genre, a novel and its author", async ({ page, site }) => {
  const publishDays = [weekdayOf(site.services.clock.today())];
  const { author, novelId, episodeIds } = await createSerial(site, [{}], {
    title: '소금 사막의 여관',
    publishDays,
    genres: ['gl'],
  });
  await (await site.signUp()).api.reading.open({ episodeId: episodeIds[0]! });
  await rankWorks.run(site.services);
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

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a guest picks tastes, and goes from the rankings to a similar novel by its tag', async ({
    page,
    site,
  }) => {
    const fields = { genres: ['sports' as const], tags: ['야구'] };
    const { episodeIds } = await createSerial(site, [{}], { title: '9회 말의 투수', ...fields });
    await createSerial(site, [{}], { title: '벤치의 포수', isAiAssisted: true, ...fields });
    await (await site.signUp()).api.reading.open({ episodeId: episodeIds[0]! });
    await rankWorks.run(site.services);
    const link = (name: string | RegExp) => page.getByRole('main').getByRole('link', { name, exact: true });

    await page.goto('/');
    await page.getByRole('button', { name: '괜찮아요' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(link('취향 고르기')).toHaveCount(0);
    await page.goto('/tastes');
    await page.getByRole('group', { name: '웹소설 장르' }).getByLabel('스포츠').check();
    await page.getByRole('button', { name: '저장하고 홈으로' }).click();
    await expect(page.getByRole('region', { name: '취향에 맞는 웹소설' }).getByRole('listitem')).toHaveCount(
      2,
    );

    await page.goto('/rankings?kind=novel');
    await link('스포츠').click();
    await expect(link(/9회 말의 투수/)).toContainText('독자 1명 · 연독 0%');
    await expect(page.getByRole('region', { name: '아직 순위에 없는 작품' })).toContainText('벤치의 포수');
    await link(/9회 말의 투수/).click();
    await link(/벤치의 포수/).click();
    await link('#야구').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('#야구');
    await page.goto(`${page.url()}&ai=without`);
    await expect(link(/9회 말의 투수|벤치의 포수/)).toHaveText([/9회 말의 투수/]);
  });
});
