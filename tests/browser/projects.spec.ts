import type { Page } from '@playwright/test';
import { eq } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import { openCastOf } from '#server/features/characters/cast/read.ts';
import { seedSamples } from '#server/operations/seed/samples/index.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { createNovel } from '#tests/support/novels.ts';
import { createProject } from '#tests/support/projects.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();
const follow = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name }).first().click();
// Without JavaScript, a page that waits reloads every three seconds.
const generated = { timeout: 30_000 };

for (const javaScriptEnabled of [true, false])
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled, contextOptions: { reducedMotion: 'reduce' } });

    test('a member goes from an idea to a project that is ready for episode 1', async ({
      page,
      site,
      member,
    }) => {
      test.slow();
      const check = () => (javaScriptEnabled ? expectAccessible(page) : undefined);
      await addCharacters(site, member, [{}]);
      await (javaScriptEnabled ? openHydrated(page, '/ai-novel') : page.goto('/ai-novel'));
      await follow(page, '새 프로젝트');

      await page.getByLabel('제목').fill('새벽 네 시의 세탁소');
      await page.getByLabel('작품 소개').fill('기억을 빨아 주는 세탁소.');
      await page.getByLabel('집필 목표').fill('범인은 주인이다.');
      for (const genre of ['판타지', '미스터리']) await page.getByRole('checkbox', { name: genre }).check();
      await press(page, '다음: 캐릭터');
      await expect(page.getByText('연재 요일을 고르거나')).toBeVisible();
      await expect(page.getByLabel('집필 목표')).toHaveValue('범인은 주인이다.');
      await page.getByLabel('자유 연재').check();
      await check();
      await press(page, '다음: 캐릭터');

      await page.getByRole('checkbox', { name: '서윤' }).check();
      await press(page, '고른 캐릭터 넣기');
      await expect(page.getByRole('checkbox', { name: '서윤' })).toBeDisabled();
      await press(page, '다음: 세계관');
      await expect(page.getByRole('alert').filter({ hasText: '2명 이상' })).toBeVisible();
      await press(page, '추천받기');
      await press(page, '등장인물에 넣기');
      await expect(page.getByText('2/12')).toBeVisible();
      await press(page, '내 캐릭터로 저장');
      await page.getByRole('dialog').locator('[name=quote]').click();
      await expect(page.getByText('임시', { exact: true })).toHaveCount(2, generated);

      await follow(page, '관계 추가');
      await page.getByRole('textbox', { name: '관계' }).fill('단골과 주인');
      await page.getByRole('dialog').getByRole('button', { name: '저장' }).click();
      await expect(page.getByRole('img', { name: '인물 관계도' })).toContainText('단골과 주인');
      await press(page, 'AI로 관계 만들기');
      await page.getByRole('dialog').locator('[name=quote]').click();
      await expect(page.getByRole('img', { name: '인물 관계도' })).toHaveCount(2, generated);
      await check();
      await press(page, 'AI 버전 쓰기');
      await expect(page.getByRole('button', { name: 'AI로 관계 만들기' })).toContainText('무료');
      await press(page, '다음: 세계관');

      await page.getByLabel('배경').fill('비가 그치지 않는 도시.');
      await press(page, 'AI로 세계관 보강');
      await page.getByRole('dialog').locator('[name=quote]').click();
      await page
        .getByRole('group', { name: '배경' })
        .getByRole('radio', { name: '현재 버전' })
        .check(generated);
      await check();
      await press(page, '고른 대로 적용');
      await expect(page.getByRole('textbox', { name: '배경' })).toHaveValue('비가 그치지 않는 도시.');
      await expect(page.getByRole('textbox', { name: '갈등' })).not.toBeEmpty();
      await press(page, '준비 끝내기');

      await expect(page.locator('[aria-current=step]')).toContainText('1화');
      await expect(page.getByRole('link', { name: 'AI로 회차 쓰기' })).toHaveAttribute(
        'href',
        /\/author\/novels\/.+\/ai-episode$/,
      );
      expect(await member.cash()).toBe(800);
      await check();
      await press(page, '직접 쓰기');
      await expect(page).toHaveURL(/\/episodes\//);
    });
  });

test('a sample serial has a cast that is open to readers', async ({ site }) => {
  const [novel] = await site.db.select().from(novels).where(eq(novels.slug, 'demon-pension'));
  await seedSamples(site.services);
  expect((await openCastOf(site.services, novel!.id)).map(({ name }) => name)).toEqual(['마왕', '칠번']);
});

test('a guest is asked to sign in', async ({ page }) => {
  await page.goto('/ai-novel');
  await expect(page.getByText('로그인이 필요해요')).toBeVisible();
});

test('what is typed is saved on leaving, and a project can be edited and deleted', async ({
  page,
  site,
  member,
}) => {
  const { novelId } = await createProject(site, member);
  await openHydrated(page, `/ai-novel/${novelId}/world`);
  await page.getByLabel('사회').fill('쓰다 만 사회');
  await page.goto('/ai-novel');
  await expect
    .poll(async () => (await member.api.drafts.get({ key: `world:${novelId}` })).fields.society)
    .toBe('쓰다 만 사회');
  await openHydrated(page, `/ai-novel/${novelId}`);
  await follow(page, '이어서 고치기');
  await expect(page.getByLabel('사회')).toHaveValue('쓰다 만 사회');

  await openHydrated(page, '/ai-novel/new');
  await page.getByLabel('제목').fill('쓰다 만 기획');
  await follow(page, 'AI 소설');
  await expect
    .poll(() => member.api.drafts.get({ key: 'project' }))
    .toMatchObject({ fields: { title: '쓰다 만 기획' } });
  await openHydrated(page, '/ai-novel');
  await expect(page.getByRole('heading', { name: '쓰다 만 기획' })).toBeVisible();

  await page.getByLabel('새벽 네 시의 세탁소 메뉴').click();
  await follow(page, '수정');
  await page.getByLabel('제목').fill('고친 제목');
  await page.goto('/ai-novel');
  await expect
    .poll(async () => (await member.api.drafts.get({ key: `plan:${novelId}` })).fields)
    .toMatchObject({ title: '고친 제목' });
  await openHydrated(page, `/ai-novel/${novelId}/plan`);
  await expect(page.getByText('쓰던 내용을 불러왔어요.')).toBeVisible();
  await page.getByRole('list', { name: '진행 단계' }).getByRole('button', { name: '세계관' }).click();
  await follow(page, '고친 제목');
  await page.getByLabel('고친 제목 메뉴').click();
  await follow(page, '삭제');
  await press(page, '삭제');
  await expect(page.getByText('프로젝트를 삭제했어요.')).toBeVisible();
  await expect(page.getByText('고친 제목')).toHaveCount(0);
});

test('an author opens one character of any novel to readers', async ({ page, site, member }) => {
  const novelId = await createNovel(site, member);
  await addCharacters(site, member, [{}]);
  await openHydrated(page, `/author/novels/${novelId}`);
  await follow(page, '등장인물');
  await page.getByRole('checkbox', { name: '서윤' }).check();
  await press(page, '고른 캐릭터 넣기');
  await follow(page, '독자에게 공개하기');
  await page.getByLabel('설명').fill('우체국의 야간 당직.');
  await expectAccessible(page);
  await press(page, '승인하고 저장');
  await expect(page.getByText('독자에게 공개 중')).toBeVisible();
  expect(await openCastOf(site.services, novelId)).toMatchObject([
    { name: '서윤', description: '우체국의 야간 당직.' },
  ]);
});
