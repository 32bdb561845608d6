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
  await expectAccessible(page);
  await page.getByRole('button', { name: '2명 가져오기' }).click();
  await expect(page.getByText('무영을 가져왔어요.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('카드에 나이가 없어요');
  await expect(page.getByLabel('나이')).toHaveCount(1);
  await page.getByLabel('나이').fill('33');
  await page.getByRole('button', { name: '1명 가져오기' }).click();

  await page.getByRole('link', { name: '은단 보러 가기' }).click();
  await expect(page.getByRole('main')).toContainText('은단은 골목 끝에서');
  await page.getByRole('link', { name: '인사말·예시 대화·로어북' }).click();
  await expect(page.getByLabel('다른 인사 2')).toHaveAccessibleDescription(/대화에는 쓰이지 않고/);
  await page.getByLabel('다른 인사 2').fill('비가 오네요.');
  await page.getByRole('button', { name: '저장', exact: true }).click();
  await expect(page.getByLabel('다른 인사 3')).toBeVisible();
  const entry = page.locator('details', { hasText: '새 항목' });
  await entry.locator('summary').click();
  await entry.getByLabel('키워드', { exact: true }).fill('고양이, 나비');
  await entry.getByLabel('내용').fill('가게에 사는 고양이다.');
  await entry.getByRole('button', { name: '항목 저장' }).click();
  await expect(page.getByRole('heading', { name: '로어북 (2)' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: '프로필로' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'PNG 카드 내보내기' }).click(),
  ]);
  await preview(file('again.png', await readFile(await download.path())));
  await expect(page.getByLabel('나이')).toHaveValue('33');
  await expect(page.getByText('인사 3 · 로어북 2')).toBeVisible();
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
