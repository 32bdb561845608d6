import type { Page } from '@playwright/test';
import { requiredConsents } from '#domain/accounts/sign-up.ts';
import { createSerial } from '#tests/support/novels.ts';
import { box, lastReply } from './chat-page.ts';
import { bodyOf, startWriting } from './editor-support.ts';
import { expect, openHydrated, test } from './fixtures.ts';
import { keyboardOf } from './keyboard.ts';
import { newAccount } from './signup-form.ts';

test.use({ fonts: true });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();

test('a visitor signs up, makes a character, chats and has the cards read', async ({ page }) => {
  const { press, type } = keyboardOf(page);
  await openHydrated(page, '/signup');
  await press(link(page, /본문/));
  await expect(page.getByRole('main')).toBeFocused();
  const { birthDate: _birthDate, ...account } = newAccount();
  for (const [name, value] of Object.entries(account)) await type(page.locator(`input[name=${name}]`), value);
  await type(page.locator('input[name=birthDate]'), '1995-03-14');
  for (const kind of requiredConsents) await press(page.locator(`input[name=${kind}]`), 'Space');
  await press(button(page, '가입하기'));

  await press(page.getByRole('main').getByRole('link', { name: '캐릭터 만들기' }));
  await press(page.locator('input[name=personality]').first(), 'Space');
  await press(button(page, '다음: 기본 정보'));
  await type(page.getByLabel('이름'), '한서윤');
  await type(page.getByLabel('나이'), '27');
  await press(page.getByRole('list', { name: '만들기 단계' }).getByRole('button', { name: '완성' }));
  await press(button(page, /캐릭터 만들기/));
  await press(button(page, '이용권 1장으로 계속하기'));
  await press(link(page, '대화 시작하기'));

  await type(box(page), '안녕!\n');
  await expect(page.locator('[data-sender=character]')).toHaveCount(2);
  await expect(button(page, '다른 답장')).toBeVisible();
  await expect(box(page)).toBeFocused();

  await press(link(page, '타로'));
  await type(page.getByLabel('무엇이 궁금한가요?'), '이사를 갈까요?');
  await press(button(page, '카드 뽑기'));
  for (const position of ['과거', '현재', '미래'])
    await press(page.getByRole('checkbox', { name: `${position} 카드 뒤집기` }), 'Space');
  await press(button(page, /해석 듣기/));
  await press(button(page, '100 캐시로 계속하기'));
  await press(link(page, '마치기'));
  await expect(lastReply(page)).toContainText('이사를 갈까요');
});

test('a member tops up, starts a group, and buys an episode', async ({ page, site, member }) => {
  const { press, reach, type } = keyboardOf(page);
  const dialog = page.getByRole('dialog');
  await createSerial(site, undefined, { title: '안개 낀 등대' });
  await openHydrated(page, '/chat/group');

  const balance = page.getByRole('banner').getByRole('link', { name: /캐시/ });
  await press(balance);
  await reach(dialog.getByRole('radio').first());
  await page.keyboard.press('Escape');
  await expect(balance).toBeFocused();
  await press(balance);
  await press(dialog.getByRole('radio', { name: /^4,900 캐시/ }), 'Space');
  await press(button(page, /결제하러 가기/));
  await press(button(page, '₩4,900 결제하기'));
  await expect(dialog).toBeHidden();

  for (const name of [/백세린/, /표건우/]) await press(page.getByRole('checkbox', { name }), 'Space');
  await press(button(page, /그룹 대화 시작하기/));
  await type(box(page), '다들 안녕?\n');
  await expect(page.locator('[data-sender=character]')).toHaveCount(2);

  await type(page.getByRole('searchbox'), '안개 낀\n');
  await press(link(page, '안개 낀 등대'));
  await press(link(page, '첫 화 보기'));
  await press(button(page, /다음 화 500/));
  await press(button(page, /500 캐시로/));
  await expect(page.getByText('2번째 편지가 왔다.')).toBeVisible();
  await expect.poll(member.cash).toBe(1000 + 4900 - 500);
});

test('on a narrow screen, an author goes through the menu, writes and publishes', async ({
  page,
  context,
  site,
}) => {
  const { press, type } = keyboardOf(page);
  const { author } = await startWriting(site, context);
  const [novel] = (await author.api.studio.novels.list()).items;
  await page.setViewportSize({ width: 390, height: 740 });
  await openHydrated(page, '/');
  await press(page.getByLabel('메뉴', { exact: true }));
  await press(link(page, '내 작품'));
  await expect(page.getByRole('main')).toBeFocused();

  await press(link(page, novel!.title));
  await press(link(page, /첫 편지/));
  await type(bodyOf(page), 'Rain.');
  await press(button(page, '발행하기'));
  await press(page.getByRole('dialog').getByRole('button', { name: '발행하기' }));
  await expect.poll(async () => (await author.api.studio.novels.get({ id: novel!.id })).episodeCount).toBe(1);
});
