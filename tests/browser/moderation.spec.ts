import { picture } from '#tests/support/characters.ts';
import { createSerial } from '#tests/support/novels.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test('a moderator sees an upload that no model has checked, and takes it down', async ({
  site,
  member,
  openBrowser,
}) => {
  await member.api.profiles.setPhoto({ from: 'file', photo: { content: await picture('olive') } });
  const staff = await openBrowser(await site.signUp({ staffRole: 'moderator' }));
  await openHydrated(staff, `${site.url}/admin/pictures`);
  const card = staff.getByRole('article').filter({ hasText: member.displayName });
  await expect(card.getByRole('img')).toHaveJSProperty('naturalWidth', 100);
  await expectAccessible(staff);
  await card.getByRole('button', { name: '내리기' }).click();
  await expect(staff.getByText('이미지를 내렸어요.')).toBeVisible();
  await expect(card).toHaveCount(0);
});

test('a reader reports a novel, a moderator hides it, both sides are told, and it comes back', async ({
  page,
  site,
  member,
  openBrowser,
}) => {
  const { author, novelId } = await createSerial(site, [{}], { title: '베낀 소설' });
  await openHydrated(page, `/novels/${novelId}`);
  await expect(page.getByRole('link', { name: '작품 설정' })).toBeHidden();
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
  await staff.getByRole('link', { name: '검토', exact: true }).click();
  await expect(staff.getByRole('button', { name: '숨기기' })).toBeVisible();
  await expect(staff.getByText('다른 작품과 똑같아요.')).toBeVisible();
  await expect(staff.getByRole('link', { name: '작품 설정' })).toBeHidden();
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

  test('an admin reaches another author’s settings from the novel, and from its review once it is off', async ({
    page,
    context,
    site,
  }) => {
    const { author, novelId } = await createSerial(site, [{}]);
    await signInAs(context, site, await site.signUp({ staffRole: 'admin' }));
    const serial = page.locator('form', { has: page.locator('[name=isActive]') });
    for (const [path, isActive] of [
      [`/novels/${novelId}`, false],
      [`/admin/content/novel/${novelId}`, true],
    ] as const) {
      await page.goto(path);
      await page.getByRole('link', { name: '작품 설정' }).click();
      await serial.getByRole('switch').setChecked(isActive);
      await serial.getByRole('button').click();
      await expect.poll(() => author.api.studio.novels.get({ id: novelId })).toMatchObject({ isActive });
    }
  });

  test('a comment shows its writer’s picture', async ({ page, site }) => {
    const { author, novelId } = await createSerial(site, [{}]);
    await author.api.profiles.setPhoto({ from: 'file', photo: { content: await picture() } });
    await author.api.comments.post({ novelId, content: '읽어 주셔서 고마워요' });
    await page.goto(`/novels/${novelId}/comments`);
    await expect(page.getByRole('article').locator('img')).toHaveAttribute('src', /^\/files\/profiles\//);
  });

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
