import { readFile } from 'node:fs/promises';
import { json } from '#tests/formats/support.ts';
import { cardOf } from '#tests/support/characters.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

test('cards are imported, edited, exported and imported again', async ({ page, member }) => {
  async function preview(...files: ReturnType<typeof file>[]) {
    await openHydrated(page, '/my-characters/import');
    await page.getByLabel('카드 파일 고르기').setInputFiles(files);
    await page.getByRole('button', { name: '미리 보기' }).click();
  }
  await preview(
    file('은단.json', json(cardOf())),
    file('memo.png', Buffer.from('장 볼 것')),
    file('b.json', json(cardOf({ name: '무영', description: '나이: 41' }))),
  );
  await expect(page.getByRole('alert')).toContainText('memo.png');
  await expect(page.getByLabel('나이').last()).toHaveAccessibleDescription(/‘나이: 41’에서/);
  await expect(page.getByRole('listitem', { name: '무영' })).toContainText('entries.colour');
  await expectAccessible(page);
  await page.getByRole('button', { name: '2명 가져오기' }).click();
  await expect(page.getByText('무영을 가져왔어요.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('나이를 확인하지 못했어요');
  await expect(page.getByLabel('나이')).toHaveCount(1);
  await page.getByLabel('나이').fill('33');
  await page.getByRole('button', { name: '1명 가져오기' }).click();

  await page.getByRole('link', { name: '은단 보러 가기' }).click();
  await expect(page.getByRole('main')).toContainText('은단은 골목 끝에서');
  await page.getByRole('link', { name: '편집기 열기' }).click();
  await page.getByRole('link', { name: '첫 장면·예시' }).click();
  await expect(page.getByLabel('다른 인사 2')).toHaveAccessibleDescription(/첫 장면으로 고를 수/);
  await page.getByLabel('다른 인사 2').fill('비가 오네요.');
  await page.getByRole('button', { name: '저장', exact: true }).click();
  await expect(page.getByLabel('다른 인사 3')).toBeVisible();
  await page.getByRole('link', { name: '로어북', exact: true }).click();
  const entry = page.locator('details', { hasText: '새 항목' });
  await entry.locator('summary').click();
  await entry.getByLabel('키워드', { exact: true }).fill('고양이, 나비');
  await entry.getByLabel('내용').fill('가게에 사는 고양이다.');
  await entry.getByRole('button', { name: '항목 저장' }).click();
  await expect(page.getByRole('heading', { name: '로어북 (2)' })).toBeVisible();
  await page
    .getByLabel('로어북 파일')
    .setInputFiles(file('a.json', json({ entries: [{ key: '달', content: '{{getvar::a}}달' }] })));
  await page.getByRole('button', { name: '파일의 항목 더하기' }).click();
  await expect(page.getByRole('definition')).toHaveText('{{getvar}}');
  await expectAccessible(page);

  await page.getByRole('link', { name: '프로필로' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'PNG 카드 내보내기' }).click(),
  ]);
  await preview(file('again.png', await readFile(await download.path())));
  await expect(page.getByLabel('나이')).toHaveValue('33');
  await expect(page.getByText('인사 3 · 로어북 3')).toBeVisible();
  await page.getByRole('button', { name: '1명 가져오기' }).click();
  await expect(page.getByText('은단을 가져왔어요.')).toBeVisible();
  expect(await member.cash()).toBe(1000);
});

test('a preview with no file chosen points at the file box', async ({ page, context, site }) => {
  await signInAs(context, site, await site.signUp());
  await openHydrated(page, '/my-characters/import');
  await page.getByRole('button', { name: '미리 보기' }).click();
  await expect(page.getByLabel('카드 파일 고르기')).toBeFocused();
});
