import { say } from '#tests/support/chat.ts';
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
  await expect(dialog.getByRole('list', { name: /함께 잊는 메시지/ })).toContainText('고양이 나비를 키워');
  await dialog.getByRole('button', { name: '저장하고 잊게 하기' }).click();
  await expect(page.getByText('기억을 고쳤어요.')).toBeVisible();
  await expect(dialog.getByRole('listitem')).toHaveCount(1);
  await expect(dialog.getByRole('listitem')).toContainText(/호두다.*직접 씀/);
  await dialog.getByRole('button', { name: '고정하기' }).click();
  await expect(dialog.getByRole('listitem')).toContainText('고정됨');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: '기억 지우기' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
  await dialog.getByRole('link', { name: '닫기' }).click();
  // The source, its reply, and the later reply that repeated the name.
  await expect(page.getByText('기억하지 않음')).toHaveCount(3);
  await expect(page.getByRole('link', { name: /떠올린 기억/ })).toHaveCount(0);
});

test('deleting a fact first shows the messages that go with it', async ({ page, member, site }) => {
  for (const text of ['나는 고양이 나비를 키워.', '오늘 날씨 어때?', '나비가 또 컵을 깼어']) {
    await say(member, 'test', text);
    await site.idle();
  }
  await openHydrated(page, '/chat/test/memory');
  const dialog = page.getByRole('dialog');
  const leaving = dialog.getByRole('list', { name: /함께 잊는 메시지/ });
  await dialog.getByRole('button', { name: '기억 지우기' }).click();
  await expect(leaving).toContainText('나비가 또 컵을 깼어');
  await expect(leaving).not.toContainText('오늘 날씨 어때?');
  await expectAccessible(page);
  const count = await leaving.getByRole('listitem').count();
  await dialog.getByRole('link', { name: '그대로 두기' }).click();
  await expect(page.getByText('기억하지 않음')).toHaveCount(0);

  await dialog.getByRole('button', { name: '기억 지우기' }).click();
  await dialog.getByRole('button', { name: '지우고 잊게 하기' }).click();
  await expect(dialog).toContainText('여기에 기억이 쌓여요');
  await expect(page.getByText('기억하지 않음')).toHaveCount(count);
});
