import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { AppError } from '#server/platform/errors.ts';
import { addCharacters, createCharacter, generateCharacter } from '#tests/support/characters.ts';
import { spendFreeStarts } from '#tests/support/chat.ts';
import { closeDialog, expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true });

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
  await closeDialog(page);

  await version.click();
  await main.getByRole('button', { name: '버전 2' }).click();
  await act('삭제');
  await page.getByRole('button', { name: '삭제하기' }).click();
  await expect(version).toHaveText('버전 1');
  await expect(main.getByText('버전 2')).toHaveCount(0);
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
  await closeDialog(page);
  await page.getByRole('link', { name: '내 캐릭터만' }).click();
  await expect(page).toHaveURL(/scope=mine/);
  // Slower than the search box's own delay.
  await page.route(/_data=/, (route) => setTimeout(800).then(() => route.continue()), { times: 1 });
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
  await expect(page.getByText('이미지를 만들지 못했어요')).toBeVisible();
  await expect(page.getByText('콘텐츠 제한')).toHaveCount(0);
  await page.getByRole('link', { name: '이해했어요' }).click();
  await page.getByRole('link', { name: '이유 보고 다시 시도' }).click();
  await page.getByRole('button', { name: '입력한 내용으로 다시 시도' }).click();
  await expect(page).toHaveURL(/step=7/);
  expect((await member.api.drafts.get({ key: 'character' })).fields.name).toBe('하람');
  expect(await member.api.generations.unfinished({ kind: 'character' })).toEqual([]);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a variation without a slot says that it rests, and can swap places', async ({
      page,
      site,
      member,
    }) => {
      const [id, other = ''] = await addCharacters(site, member, [{}, { name: '가온' }, {}, {}, {}]);
      await (javaScriptEnabled ? openHydrated(page, `/characters/${id}`) : page.goto(`/characters/${id}`));
      await page.getByRole('button', { name: '바리에이션 만들기' }).click();
      await expect(page.getByText('슬롯이 가득 차서 쉬고 있으니')).toBeVisible();
      if (!javaScriptEnabled) await page.getByRole('link', { name: '버전 2' }).click();
      await page.getByRole('button', { name: '활성화' }).click();
      const dialog = page.getByRole('dialog', { name: '서윤 v2 활성화' });
      await dialog.getByRole('combobox').selectOption({ label: '가온' });
      await dialog.getByRole('button', { name: '자리 바꾸기' }).click();
      await expect(dialog).toBeHidden();
      await expect(page.getByRole('button', { name: '쉬게 하기' })).toBeVisible();
      expect((await member.api.characters.get({ id: other })).isActive).toBe(false);
    });
  });
}

test('the version menu creates and deletes, and a long list stays where it was', async ({
  page,
  site,
  member,
}) => {
  const [id = ''] = await addCharacters(site, member, [{ name: '맨끝' }]);
  await member.api.characters.createVariation({ id });
  site.advance(1000);
  await addCharacters(
    site,
    member,
    Array.from({ length: 25 }, () => ({})),
  );
  await openHydrated(page, '/my-characters');
  await page.keyboard.press('End');
  const version = page.locator('li', { hasText: '맨끝' }).locator('summary', { hasText: '버전' });
  await version.click();
  await page.getByRole('button', { name: '새 버전' }).click();
  await expect(version).toHaveText('버전 3');
  await version.click();
  await page.getByRole('link', { name: '버전 3 삭제' }).click();
  await page.getByRole('button', { name: '삭제하기' }).click();
  await expect(version).toHaveText('버전 1');
  await expect(version).toBeInViewport();

  await page.getByLabel('맨끝 관리').click();
  await page.getByRole('link', { name: '삭제', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await closeDialog(page);
  await expect(page.getByLabel('맨끝 관리')).toBeInViewport();
});

test('one character filters beyond the first page, but does not load them all', async ({
  page,
  site,
  member,
}) => {
  for (const name of ['먼 별', '가까운 별']) {
    await addCharacters(site, member, [{ name }]);
    site.advance(1000);
    await addCharacters(
      site,
      member,
      Array.from({ length: 55 }, () => ({})),
    );
    site.advance(1000);
  }
  await openHydrated(page, '/my-characters');
  const cards = page.getByRole('main').getByRole('link', { name: /대화하기/ });
  const box = page.getByRole('searchbox', { name: '캐릭터 찾기' });
  await box.fill('별');
  await expect(page.getByRole('link', { name: '가까운 별과 대화하기' })).toBeVisible();
  await expect(page.getByText('찾는 캐릭터가 없어요')).toBeHidden();
  await box.fill('먼');
  await expect(page.getByText('찾는 캐릭터가 없어요')).toBeVisible();
  await box.fill('');
  await expect(cards).toHaveCount(100);
});

test('favourites chosen in different searches are saved together', async ({ page, site, member }) => {
  await addCharacters(site, member, [{ name: '가온' }, { name: '나래', gender: 'male' }, {}]);
  await openHydrated(page, '/my-characters?dialog=favourites');
  const dialog = page.getByRole('dialog');
  const outline = (name: string) =>
    dialog.locator('label', { hasText: name }).locator('path').first().getAttribute('d');
  expect(await outline('가온')).not.toBe(await outline('나래'));
  for (const name of ['가온', '나래']) {
    await dialog.getByRole('searchbox').fill(name);
    await dialog.getByRole('button', { name: '찾기', exact: true }).click();
    await expect(dialog.getByRole('checkbox', { name: '서윤' })).toBeHidden();
    await dialog.getByRole('checkbox', { name }).check();
  }
  await dialog.getByRole('button', { name: '즐겨찾기 저장' }).click();
  await expect(page).toHaveURL(/my-characters$/);
  expect(await member.api.characters.favourites()).toHaveLength(2);
});

test.describe('when the server fails', () => {
  test.use({ allowedErrors: [/status of 500/] });

  test('the message says what was being done', async ({ page, site, member }) => {
    const [id] = await addCharacters(site, member, [{}]);
    const [foreign] = await addCharacters(site, await site.signUp(), [{ isPublic: true }]);
    await spendFreeStarts(member);
    const tables = [sql`characters`, sql`chat_unlocks`];
    for (const table of tables)
      await site.db.execute(sql`alter table ${table} add constraint broken check (false) not valid`);
    try {
      await openHydrated(page, `/characters/${id}`);
      await page.getByRole('button', { name: '공개하기' }).click();
      await expect(page.getByText('공개 설정 변경 중 오류가 발생했습니다.')).toBeVisible();
      await page.getByRole('button', { name: '바리에이션 만들기' }).click();
      await expect(page.getByText('바리에이션 생성 중 오류가 발생했습니다.')).toBeVisible();
      await page.getByRole('link', { name: '삭제', exact: true }).click();
      await page.getByRole('button', { name: '삭제하기' }).click();
      await expect(page.getByRole('dialog')).toContainText('캐릭터 삭제에 실패했습니다');

      await openHydrated(page, `/chat/${foreign}`);
      await page.getByRole('button', { name: '대화 시작하기' }).click();
      await page.getByRole('button', { name: '계속하기' }).click();
      await expect(page.getByText('대화 시작 중 오류가 발생했습니다.')).toBeVisible();
    } finally {
      for (const table of tables) await site.db.execute(sql`alter table ${table} drop constraint broken`);
    }
  });
});
