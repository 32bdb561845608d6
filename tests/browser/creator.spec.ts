import { day } from '#domain/time.ts';
import { signUpBuyer } from '#tests/support/settlements.ts';
import { lastReply, type } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test('a story is written, played by a second member who follows its creator, and earns', async ({
  page,
  context,
  browser,
  site,
  member,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  const row = (name: string) => page.getByRole('group', { name });
  await openHydrated(page, '/character/write');
  await page.getByRole('link', { name: '스토리', exact: true }).click();
  await expect(page.getByLabel('나이')).toHaveCount(0);
  await page.getByLabel('이름').fill('등대섬');
  await page.getByLabel('첫 인사').fill('배가 섬에 닿았다.');
  await press('만들고 계속 쓰기');
  await row('인물 1').getByLabel('이름').fill('해주');
  await row('인물 1').getByLabel('나이').fill('34');
  await row('상태값 1').getByLabel('이름').fill('기름');
  await row('상태값 1').getByLabel('시작값').fill('180');
  await row('상태값 2').getByLabel('이름').fill('일지');
  await row('상태값 2').getByText('글', { exact: true }).click();
  await press('저장');
  await expect(row('상태값 1').getByLabel('시작값')).toHaveAttribute('aria-invalid', 'true');
  await row('상태값 1').getByLabel('시작값').fill('80');
  await press('저장');
  await expect(row('상태값 4')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '공개', exact: true }).click();
  await page.locator('[name=visibility][value=public]').check();
  await press('저장');
  const published = async () => (await member.api.characters.mine({})).items[0]!;
  await expect.poll(published).toMatchObject({ isPublic: true, isStory: true });
  const { id } = await published();

  const player = await signUpBuyer(site);
  await signInAs(context, site, player);
  await openHydrated(page, `/characters/${id}`);
  await press('팔로우');
  await expect(page.getByRole('button', { name: '팔로잉' })).toBeVisible();
  await page.getByRole('link', { name: '대화 시작하기' }).click();
  await page.getByRole('button', { name: /^대화 시작하기/ }).click();
  await expect(page.getByRole('textbox', { name: '메시지' })).toBeVisible();
  const { tiers } = await player.api.chat.tiers({ chatId: id });
  await player.api.chat.setTier({ chatId: id, tierId: tiers.at(-1)!.id });
  await openHydrated(page, `/chat/${id}`);
  const oil = page.getByRole('meter', { name: '기름' });
  await expect(oil).toHaveAttribute('aria-valuenow', '80');
  await type(page, '등대에 오른다');
  await page.getByRole('button', { name: /캐시로 계속하기/ }).click();
  await expect(lastReply(page)).toContainText('해주');
  await expect(oil).toHaveAttribute('aria-valuenow', /^7\d$/);
  await expectAccessible(page);

  const plain = await browser.newContext({ javaScriptEnabled: false, baseURL: site.url });
  await signInAs(plain, site, player);
  const plainPage = await plain.newPage();
  await plainPage.goto(`/chat/${id}`);
  await expect(plainPage.getByRole('meter', { name: '기름' })).toBeVisible();
  await plain.close();

  await site.idle();
  site.advance(day);
  await site.runSchedules();
  await signInAs(context, site, member);
  await openHydrated(page, '/author/dashboard');
  await expect(page.getByRole('row', { name: /등대섬/ })).toContainText(/[1-9]\d*원|₩[1-9]/);
});
