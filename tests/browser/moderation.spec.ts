import { createSerial } from '#tests/support/novels.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test('a reader reports a novel, a moderator hides it, both sides are told, and it comes back', async ({
  page,
  site,
  member,
  openBrowser,
}) => {
  const { author, novelId } = await createSerial(site, [{}], { title: '베낀 소설' });
  await openHydrated(page, `/novels/${novelId}`);
  await page.getByRole('link', { name: '신고', exact: true }).click();
  await page.getByLabel('자세한 내용').fill('다른 작품과 똑같아요.');
  await page.getByRole('button', { name: '신고 보내기' }).click();
  await expect(page.getByText('신고 사유를 골라 주세요.').first()).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('사유').selectOption('copyright');
  await page.getByRole('button', { name: '신고 보내기' }).click();
  await expect(page.getByText('신고를 접수했어요.')).toBeVisible();

  const staff = await openBrowser(await site.signUp({ staffRole: 'moderator' }));
  await openHydrated(staff, `${site.url}/admin/content-reports`);
  await expect(staff.getByRole('article')).toContainText(member.displayName);
  await expectAccessible(staff);
  await staff.getByRole('link', { name: '검토' }).click();
  await expect(staff.getByRole('button', { name: '숨기기' })).toBeVisible();
  await expect(staff.getByText('다른 작품과 똑같아요.')).toBeVisible();
  await staff.getByLabel('사유').fill('표절이 확인됐어요.');
  await staff.getByRole('button', { name: '숨기기' }).click();
  await expect(staff.getByRole('button', { name: '숨김 해제' })).toBeVisible();
  await expectAccessible(staff);

  await page.goto('/notifications');
  await expect(page.getByText('신고하신 콘텐츠를 숨겼어요')).toBeVisible();
  expect((await page.goto(`/novels/${novelId}`))!.status()).toBe(404);
  const owner = await openBrowser(author);
  await owner.goto(`${site.url}/novels/${novelId}`);
  await expect(owner.getByText('표절이 확인됐어요.')).toBeVisible();

  await openHydrated(staff, `${site.url}/admin/novels?hidden`);
  await expectAccessible(staff);
  await staff.getByRole('link', { name: '베낀 소설' }).click();
  await staff.getByLabel('사유').fill('원작자 본인이었어요.');
  await staff.getByRole('button', { name: '숨김 해제' }).click();
  await expect(staff.getByText('숨김을 해제했어요.')).toBeVisible();
  expect((await page.goto(`/novels/${novelId}`))!.status()).toBe(200);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a comment is reported from its thread', async ({ page, site, member }) => {
    const { author, novelId } = await createSerial(site, [{}]);
    const { id } = await author.api.comments.post({ novelId, content: '광고입니다' });
    await page.goto(`/novels/${novelId}/comments`);
    await page.getByRole('article').getByRole('link', { name: '신고' }).click();
    await page.getByLabel('사유').selectOption('spam');
    await page.getByRole('button', { name: '신고 보내기' }).click();
    await expect(page).toHaveURL(new RegExp(`thread=${id}`));
    const { api } = await site.signUp({ staffRole: 'moderator' });
    expect((await api.moderation.review({ kind: 'comment', id })).reports).toMatchObject([
      { reason: 'spam', reporter: member.displayName },
    ]);
  });
});
