import type { Page } from '@playwright/test';
import { createSerial } from '#tests/support/novels.ts';
import { box } from './chat-page.ts';
import { expect, openHydrated, test } from './fixtures.ts';
import { keyboardOf } from './keyboard.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();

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
  await press(button(page, '100 캐시로 계속하기'));
  await type(box(page), '다들 안녕?\n');
  await expect(page.locator('[data-sender=character]')).toHaveCount(2);

  await type(page.getByRole('searchbox'), '안개 낀\n');
  await press(link(page, '안개 낀 등대'));
  await press(link(page, '첫 화 보기'));
  await press(button(page, /다음 화 500/));
  await press(button(page, /500 캐시로/));
  await expect(page.getByText('2번째 편지가 왔다.')).toBeVisible();
  await expect.poll(member.cash).toBe(1000 + 4900 - 100 - 500);
});
