import { rankWorks } from '#server/features/community/index.ts';
import { openCast } from '#tests/support/bible.ts';
import { createSerial } from '#tests/support/novels.ts';
import { signUpBuyer, travelTo } from '#tests/support/settlements.ts';
import { box, lastReply } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

const role = '당신은 그녀를 들여보낸 문지기입니다.';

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

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an author makes an episode playable, and steps into it', async ({ page, context, site }) => {
    const { author, novelId, episodeIds } = await createSerial(site, [{}]);
    await openCast(site, author, novelId, [{ alias: '우체국장' }, { alias: '꼬마', age: 12 }]);
    await signInAs(context, site, author);
    await page.goto(`/author/novels/${novelId}/play/${episodeIds[0]}`);
    await page.getByLabel('독자의 역할').fill(role);
    await page.getByLabel('시작 장면').fill('그녀가 당신에게 키스한다.');
    await page.getByRole('button', { name: '장면 저장' }).click();
    await expect(page.getByLabel('시작 장면')).toHaveAttribute('aria-invalid', 'true');
    await page.getByRole('checkbox', { name: '꼬마' }).uncheck();
    await page.getByRole('button', { name: '장면 저장' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: role })).toContainText('플레이 가능');

    await page.goto(`/novels/${novelId}/episodes/${episodeIds[0]}`);
    await page.getByRole('button', { name: '장면 속으로 들어가기' }).click();
    await expect(page.getByRole('region', { name: '시작 장면' })).toContainText('그녀가 당신에게 키스한다.');
  });
});

test('a reader finds a novel, uses a pass, plays and tips, and the statement agrees to the won', async ({
  page,
  context,
  site,
}) => {
  await travelTo(site, '2031-01-10T12:00:00+09:00');
  const { author, novelId, episodeIds } = await createSerial(
    site,
    [{}, { price: 100, title: '닫힌 문' }, { price: 100 }],
    { title: '자정의 문지기' },
  );
  const characterIds = await openCast(site, author, novelId, [{ alias: '우체국장' }]);
  await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 24, passExcluded: 1 });
  await author.api.plays.save({ episodeId: episodeIds[1]!, role, scene: '“왜 문을 열었지?”', characterIds });
  const reader = await signUpBuyer(site);
  await (await site.signUp()).api.reading.open({ episodeId: episodeIds[0]! });
  await rankWorks.run(site.services);
  await signInAs(context, site, reader);
  const button = (name: string | RegExp) => page.getByRole('button', { name });

  await openHydrated(page, '/rankings?kind=novel');
  await page.getByRole('link', { name: /자정의 문지기/ }).click();
  await page.getByRole('link', { name: /닫힌 문.*플레이 가능/ }).click();
  await expect(button('이용권으로 무료로 읽기')).toBeVisible();
  await expect(page.getByText(role)).toHaveCount(0);
  await button('이용권으로 무료로 읽기').click();
  await button('장면 속으로 들어가기').click();
  await expect(page.getByRole('region', { name: '시작 장면' })).toContainText('왜 문을 열었지?');
  await expectAccessible(page);

  const chatUrl = page.url();
  await reader.api.chat.setTier({ chatId: chatUrl.split('/').at(-1)!, tierId: 'premium' });
  await openHydrated(page, chatUrl);
  await button('보낼 말 추천받기').click();
  await page.locator('[name=suggestion]').first().click();
  await box(page).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: /30/ }).click();
  await expect(lastReply(page)).toBeVisible();
  await site.idle();

  await openHydrated(page, `/novels/${novelId}/episodes/${episodeIds[1]}`);
  await expect(button('이어서 플레이하기')).toBeVisible();
  await page.getByRole('link', { name: /후원/ }).click();
  await page.getByLabel('후원할 캐시').fill('3333');
  await page.getByLabel('응원 메시지').fill('문지기 역할, 재미있었어요!');
  await button('후원하기').click();
  await expect(page.getByText('3,333 캐시를 후원했어요.')).toBeVisible();

  await page.goto('about:blank');
  await travelTo(site, '2031-02-08T12:00:00+09:00');
  await site.runSchedules();
  await (await site.signUp({ staffRole: 'admin' })).api.settlements.admin.close({ month: '2031-01' });
  await signInAs(context, site, author);
  await openHydrated(page, `/author/novels/${novelId}/play`);
  await expect(page.getByRole('listitem').filter({ hasText: role })).toContainText('플레이한 독자1명');

  // The pass earns nothing. Half of the ₩3,333 tip is ₩1,666, 15% of the ₩30 turn is ₩4, and ₩50 is withheld.
  await openHydrated(page, '/author/settlements');
  await expect(page.getByText('문지기 역할, 재미있었어요!')).toBeVisible();
  const statement = page.getByRole('group').filter({ hasText: '2031년 1월' });
  await expect(statement).toContainText(/₩1,670.*₩50.*₩1,620/);
  await expect(statement.getByRole('link', { name: '내역 2건 보기' })).toBeVisible();
  expect(
    (await author.api.settlements.rows()).items.map((row) => [row.source, row.authorRevenue]).sort(),
  ).toEqual([
    ['cast', 4],
    ['tip', 1666],
  ]);
  expect(await site.audit()).toEqual([]);
});
