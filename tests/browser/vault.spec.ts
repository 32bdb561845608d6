import { AppError } from '#server/platform/errors.ts';
import { addCharacters, createCharacter, generateCharacter } from '#tests/support/characters.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test('an owner makes a variation, publishes it, and must delete it before the original', async ({
  page,
  member,
}) => {
  const id = await createCharacter(member);
  await openHydrated(page, '/my-characters');
  const main = page.getByRole('main');
  async function act(name: string) {
    if (!(await main.getByText(name, { exact: true }).isVisible()))
      await page.getByLabel('서윤 관리').click();
    await main.getByText(name, { exact: true }).click();
  }
  const version = main.locator('summary', { hasText: '버전' });

  await act('바리에이션 만들기');
  await expect(version).toHaveText('버전 2');
  await act('공개하기');
  await expect(page.getByText('캐릭터를 공개했어요.')).toBeVisible();
  expect((await member.api.characters.mine()).items).toMatchObject([
    { id, isPublic: false, variations: [{ isPublic: true }] },
  ]);

  await version.click();
  await main.getByRole('button', { name: '원본' }).click();
  await act('삭제');
  await page.getByRole('button', { name: '삭제하기' }).click();
  await expect(page.getByRole('dialog')).toContainText('먼저 삭제해 주세요: 서윤 v2');
  await page.keyboard.press('Escape');

  await version.click();
  await main.getByRole('button', { name: '버전 2' }).click();
  await act('삭제');
  await page.getByRole('button', { name: '삭제하기' }).click();
  await expect(version).toBeHidden();
  await expect(main.getByRole('listitem')).toHaveCount(1);
});

test('saving leads to the favourites, which keep to the plan', async ({ page, site, member }) => {
  await addCharacters(site, member, [{ name: '가온' }, { name: '나래', isActive: false }]);
  await openHydrated(page, `/characters/${await createCharacter(member)}?new`);
  await page.getByRole('button', { name: '저장', exact: true }).first().click();
  await page
    .getByRole('group', { name: '아직 활성화하지 않은 캐릭터' })
    .getByRole('checkbox', { name: '나래' })
    .check();
  await page.getByRole('checkbox', { name: '서윤' }).check();
  await page.getByRole('checkbox', { name: '가온' }).click();
  await expect(page.getByText('즐겨찾기를 2명까지')).toBeVisible();
  await expect(page.getByText('선택 2 / 2')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: '즐겨찾기 저장' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('link', { name: '즐겨찾기 설정' })).toHaveCount(2);
  expect((await member.api.characters.favourites()).map(({ name }) => name)).toEqual(['나래', '서윤']);
});

test('the catalogue scrolls on, searches as one types, and resets', async ({
  page,
  site,
  member,
  browser,
}) => {
  await addCharacters(
    site,
    member,
    Array.from({ length: 45 }, (_, index) => ({ name: `여행자 ${index}`, isPublic: true })),
  );
  await openHydrated(page, '/characters');
  const cards = page.getByRole('main').getByRole('link', { name: /대화하기/ });
  await expect(cards).toHaveCount(20);
  await page.keyboard.press('End');
  await expect(cards.nth(39)).toBeAttached();

  const box = page.getByRole('searchbox', { name: '캐릭터 찾기' });
  await box.fill('ㅂ');
  await expect(page.getByText('2자 이상 입력해 주세요')).toBeVisible();
  await box.fill('ㅇㅂㅁ');
  await expect(cards).toHaveCount(1);
  await page.getByRole('button', { name: '온보미 이미지 크게 보기' }).click();
  await expect(page.getByRole('dialog').getByRole('img', { name: '온보미' })).toHaveAttribute(
    'src',
    /2048\.webp$/,
  );
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: '내 캐릭터만' }).click();
  await page.getByRole('link', { name: '필터 초기화' }).click();
  await expect(box).toHaveValue('');
  await expect(page).toHaveURL(/\/characters$/);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto('/characters?q=여행자');
  for (let turn = 0; turn < 2; turn++) await plain.getByRole('link', { name: '더 보기' }).click();
  await expect(plain.getByRole('link', { name: /대화하기/ })).toHaveCount(5);
  await plain.close();
});

test('a creation that failed while its user was away can be retried or dismissed', async ({
  page,
  site,
  member,
}) => {
  const { images } = site.services;
  const { draw } = images;
  images.draw = () => Promise.reject(new AppError('server.imageUnavailable', { status: 503 }));
  for (const name of ['하람', '도윤']) await generateCharacter(member, { name });
  images.draw = draw;

  await openHydrated(page, '/my-characters');
  await page.getByRole('button', { name: '알림 지우기' }).first().click();
  await expect(page.getByText('만들지 못했어요')).toHaveCount(1);
  await page.getByRole('link', { name: '이유 보고 다시 시도' }).click();
  await page.getByRole('button', { name: '입력한 내용으로 다시 시도' }).click();
  await expect(page).toHaveURL(/step=7/);
  expect((await member.api.characters.draft()).values.name).toBe('하람');
  expect(await member.api.generations.unfinished({ kind: 'character' })).toEqual([]);
});
