import type { Page, Route } from '@playwright/test';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes, paragraph } from '#tests/support/reading.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true });

const longText = Array.from({ length: 80 }, (_, index) =>
  paragraph(`b${index}`, `${index}번째 문단에도 비가 내렸다. `.repeat(4)),
);
const paidText = `${'종이 울렸다. '.repeat(40)}\n범인은 우체부였다.`;
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled, contextOptions: { reducedMotion: 'reduce' } });

    test('a reader finds, buys, reads, rates and comments, and finds it all in the library', async ({
      page,
      site,
      member,
    }) => {
      test.slow();
      const title = javaScriptEnabled ? '안개 낀 등대' : '유리 정원';
      const prices = [{ price: 300, text: paidText }, { price: 200 }, { price: 200 }, { price: 200 }];
      const { novelId } = await createSerial(site, [{}, ...prices], { title });
      const check = () => javaScriptEnabled && expectAccessible(page);
      await (javaScriptEnabled ? openHydrated(page, '/') : page.goto('/'));
      await page.getByRole('searchbox').fill(javaScriptEnabled ? '등대를' : 'ㅇㄹㅈㅇ');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { level: 1 })).toContainText('검색 결과');
      await link(page, title).click();
      await button(page, /선호작/).click();
      await expect(button(page, '선호작 1')).toHaveAttribute('aria-pressed', 'true');
      await check();

      await link(page, '첫 화 보기').click();
      await button(page, /다음 화 300/).click();
      await expect(page.getByRole('dialog')).toContainText('2화를 소장할까요?');
      await check();
      await button(page, /300 캐시로/).click();
      await expect(page.getByText('범인은 우체부였다.')).toBeVisible();
      expect(await member.cash()).toBe(700);

      await button(page, '4점').click();
      await expect(page.getByText('평균 4.0 · 1명 참여')).toBeVisible();
      await button(page, '4점').click();
      await expect(page.getByText('평균 4.0')).toBeHidden();
      await button(page, '5점').click();
      await expect(page.getByText('평균 5.0')).toBeVisible();
      await button(page, '좋아요 0').click();
      await expect(button(page, '좋아요 1')).toHaveAttribute('aria-pressed', 'true');
      await button(page, '책갈피').click();
      await expect(page.getByRole('article').getByRole('button', { name: '책갈피' })).toBeVisible();

      await page.getByLabel('보기 설정').click();
      await page.getByRole('radio', { name: '22' }).check();
      await page.getByRole('radio', { name: '모든 문단' }).check();
      await (javaScriptEnabled ? page.keyboard.press('Escape') : button(page, '적용하기').click());
      await expect(page.getByText('범인은 우체부였다.')).toHaveCSS('font-size', '22px');
      await link(page, '이 문단의 댓글 0개').last().click();
      await page.getByLabel('댓글 남기기').fill('<b>소름</b>');
      await button(page, '등록').click();
      await expect(page.getByRole('dialog').getByRole('article')).toContainText('<b>소름</b>');
      await check();
      await page.getByRole('dialog').getByLabel('닫기', { exact: true }).click();
      await expect(link(page, '이 문단의 댓글 1개')).toBeVisible();

      await link(page, '회차 목록').click();
      await link(page, '여러 화 소장하기').click();
      await page.getByRole('checkbox', { name: /^4화/ }).uncheck();
      await button(page, /회차 소장하기/).click();
      await expect(page.getByRole('dialog')).toContainText('2개 회차를 소장할까요?');
      await button(page, /400 캐시로/).click();
      await expect(page.getByText('3번째 편지가 왔다.')).toHaveCSS('font-size', '22px');
      expect((await member.api.reading.episodes({ novelId })).items.map((row) => row.access)).toEqual([
        'free',
        'owned',
        'owned',
        'locked',
        'owned',
      ]);

      await expect.poll(async () => (await member.api.reading.novel({ novelId })).viewCount).toBe(3);
      await page.goto('/my-library');
      await expect(link(page, title)).toContainText('안 읽은 2화');
      await link(page, /^소장$/).click();
      await expect(link(page, /화 편지/)).toHaveCount(3);
      await link(page, /^책갈피$/).click();
      await expect(link(page, /종이 울렸다/)).toBeVisible();
      await button(page, '책갈피 빼기').click();
      await expect(page.getByText('책갈피를 꽂아 보세요')).toBeVisible();
      await link(page, '최근 읽은').click();
      await expect(link(page, title)).toBeVisible();
      expect(await site.audit()).toEqual([]);
    });
  });
}

test('the place follows a reader to another device, and the next episode is there before it is asked for', async ({
  page,
  site,
  member,
  openBrowser,
}) => {
  const { novelId, episodeIds } = await createSerial(site, [{ document: longText }, {}]);
  const fetchedAhead = page.waitForResponse(/reading\.episode$/);
  await openHydrated(page, `/novels/${novelId}/episodes/${episodeIds[0]}`);
  await (await fetchedAhead).finished();
  // A live event reloads the page's data, and the reader scrolls on before the answer comes.
  const held = new Promise<Route>((resolve) => void page.route(/_data=root/, resolve, { times: 1 }));
  await member.give('paint', 1);
  const reload = await held;
  await page.locator('#p-b40').evaluate((block) => block.scrollIntoView());
  await Promise.all([page.waitForResponse(/_data=root/), reload.continue()]);
  await expect.poll(async () => (await member.api.reading.novel({ novelId })).resume?.blockId).toBe('b40');
  expect((await member.api.reading.novel({ novelId })).viewCount).toBe(1);

  const phone = await openBrowser(member);
  await phone.setViewportSize({ width: 390, height: 800 });
  await openHydrated(phone, '/');
  await link(phone, /% 읽는 중/).click();
  await expect(phone.locator('#p-b40')).toBeInViewport();

  const loaded: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes(`${episodeIds[1]}?_data`) && loaded.push(request.url()),
  );
  await expect(page.locator('#p-b40')).toBeInViewport();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('2번째 편지가 왔다.')).toBeVisible();
  expect(loaded).toEqual([]);
  await expect.poll(async () => (await member.api.reading.novel({ novelId })).viewCount).toBe(2);

  await phone.evaluate(() => {
    const at = (clientX: number) => [
      new Touch({ identifier: 1, target: document.body, clientX, clientY: 400 }),
    ];
    dispatchEvent(new TouchEvent('touchstart', { touches: at(320) }));
    dispatchEvent(new TouchEvent('touchend', { changedTouches: at(100) }));
  });
  await phone.getByText('2번째 편지가 왔다.').click();
  await expect(link(phone, '이 문단의 댓글 0개')).toHaveCount(1);
});

test('a guest meets the preview and the age gate, and an admin refunds a purchase', async ({
  page,
  site,
  openBrowser,
}) => {
  const { novelId, episodeIds } = await createSerial(site, [{ price: 300, text: paidText }]);
  const adult = await createSerial(site, [{}], { title: '붉은 밤', ageRating: 'adult' });
  await page.goto(`/novels/${adult.novelId}`);
  await expect(page.getByRole('heading', { name: '19세 이용가' })).toBeVisible();
  expect(await page.content()).not.toContain('붉은 밤');
  await openHydrated(page, `/novels/${novelId}/episodes/${episodeIds[0]}`);
  await expect(page.getByText('미리보기는 여기까지예요')).toBeVisible();
  await expectAccessible(page);
  await button(page, /소장하고 읽기/).click();
  await expect(page).toHaveURL(/login\?redirectTo=.*episodes/);

  const buyer = await site.signUp();
  await buyEpisodes(buyer, novelId, episodeIds);
  const admin = await openBrowser(await site.signUp({ staffRole: 'admin' }));
  await openHydrated(admin, `/admin/episode-sales?query=${buyer.username}`);
  await link(admin, /^환불$/).click();
  await admin.getByLabel('환불 사유').fill('잘못 눌렀어요');
  await button(admin, /환불 300/).click();
  await expect(admin.getByRole('cell', { name: '환불됨' })).toBeVisible();
  await expectAccessible(admin);
  expect(await buyer.cash()).toBe(1000);
});
