import { box, lastReply } from './chat-page.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('on a phone, a fact is noted, recalled, edited, pinned and deleted, and the meters move', async ({
  page,
  member: _member,
  site,
}) => {
  async function tell(text: string, turnsLeft: number) {
    await box(page).fill(text);
    await page.getByRole('button', { name: '보내기' }).click();
    await expect(page.getByText(`오늘 무료 ${turnsLeft}회 남음`)).toBeVisible();
    await site.idle();
  }
  await openHydrated(page, '/chat/test');
  await tell('비밀인데, 나는 고양이 나비를 키워.', 29);
  await expect(page.getByText('나눠 가진 비밀')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('신뢰 +5');
  await tell('비밀이야. 내 고양이 이름 기억해?', 28);
  await expect(page.getByText('너무 자주 반복되어')).toBeVisible();
  await expect(lastReply(page)).toContainText('나비');

  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: /떠올린 기억 · .*나비/ }).click();
  await expect(dialog).toContainText('고양이 나비를 키워');
  await dialog.getByRole('link', { name: '닫기' }).click();
  await page.getByRole('link', { name: '대화 정보' }).click();
  await expect(dialog.getByRole('meter')).toHaveCount(8);
  await dialog.getByRole('link', { name: '변화 보기' }).click();
  await expect(dialog.getByRole('img', { name: /^신뢰: \d+, \d+$/ })).toBeVisible();
  await page.goBack();
  await dialog.getByRole('link', { name: '모두 보기' }).click();

  await dialog.getByLabel('기억 고치기').click();
  await dialog.getByRole('textbox', { name: '기억 내용' }).fill('고양이 이름은 호두다');
  await dialog.getByRole('button', { name: '저장' }).click();
  await expect(dialog.getByRole('listitem')).toContainText(/호두다.*직접 씀/);
  await dialog.getByRole('button', { name: '고정하기' }).click();
  await expect(dialog.getByRole('listitem')).toContainText('고정됨');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: '기억 지우기' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
  await dialog.getByRole('link', { name: '닫기' }).click();
  await expect(page.getByText('기억하지 않음')).toHaveCount(2);
  await expect(page.getByRole('link', { name: /떠올린 기억/ })).toHaveCount(0);
});
