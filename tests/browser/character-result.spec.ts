import type { Page } from '@playwright/test';
import { createCharacter } from '#tests/support/characters.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('an owner edits a section and regenerates the settings, free and then paid', async ({
      page,
      site,
      member,
    }) => {
      const id = await createCharacter(member);
      const path = `/characters/${id}`;
      await (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));

      await follow(page, '기본 정보 수정');
      await page.getByLabel('나이').fill('90');
      await page.getByLabel('한마디').fill('문 닫으려던 참이야.');
      await press(page, '변경 저장');
      await expect(page.getByText('15세부터 80세 사이로')).toBeVisible();
      await page.getByLabel('나이').fill('31');
      await press(page, '변경 저장');
      await expect(page.getByText('“문 닫으려던 참이야.”')).toBeVisible();
      await expect(page.getByLabel('나이')).toBeHidden();

      await follow(page, /설정·이미지 다시 만들기/);
      await press(page, '다시 만들기');
      await expect(page.getByRole('dialog')).toContainText('문 닫으려던 참이야.');
      await press(page, '원래대로 두기');
      await expect(page.getByRole('dialog')).toBeHidden();
      expect(await member.cash()).toBe(1000);

      await follow(page, /다시 만들기.*200/);
      await page.getByRole('checkbox', { name: /^이미지/ }).check();
      await page.getByLabel('어떻게 바꿀까요?').fill('파란 목도리를 둘러 줘');
      await press(page, '다시 만들기');
      await press(page, /200 캐시로/);
      await expect(page.getByRole('dialog', { name: '어느 설정이 더 좋나요?' })).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);
      await site.idle();
      await page.goto(path);
      await follow(page, '비교하고 고르기');
      await press(page, '새것으로 바꾸기');
      await expect(page.getByRole('dialog', { name: '어느 이미지가 더 좋나요?' })).toBeVisible();
      await press(page, '원래대로 두기');
      await expect(page.getByText('“문 닫으려던 참이야.”')).toBeHidden();
      expect(await member.cash()).toBe(800);

      await expect(page.getByRole('dialog')).toBeHidden();
      await page.getByRole('button', { name: '저장', exact: true }).click();
      await expect(page.getByRole('dialog')).toContainText('내 캐릭터에 저장했어요');
    });
  });
}

test('an owner edits regions, confirms the portrait and uses the dressing room', async ({ page, member }) => {
  const id = await createCharacter(member);
  const portrait = async () => (await member.api.characters.get({ id })).portrait;
  const first = await portrait();
  await openHydrated(page, `/characters/${id}`);

  await follow(page, '서윤 이미지 크게 보기');
  await page.getByRole('dialog').getByRole('img', { name: '서윤' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await follow(page, /이미지 수정/);
  await page.getByLabel('어떻게 바꿀까요?').fill('알몸으로 그려 줘');
  await press(page, /^그리기/);
  await press(page, '이해했어요');
  await page.getByLabel('어떻게 바꿀까요?').fill('파란 목도리를 둘러 줘');
  await page.getByRole('switch').check();
  const hint = page.getByText('바꿀 곳을 드래그해서');
  await expect(hint).toBeVisible();
  await press(page, /^그리기/);
  await expect(page.getByText('바꿀 영역을 하나 이상')).toBeVisible();

  const canvas = page.getByRole('application');
  for (const size of [8, 80]) {
    await canvas.dragTo(canvas, {
      sourcePosition: { x: 30, y: 30 },
      targetPosition: { x: 30 + size, y: 30 + size },
    });
  }
  await expect(page.getByText('영역 1 / 10')).toBeVisible();
  for (const key of ['Enter', 'ArrowDown', 'Shift+ArrowRight']) await canvas.press(key);
  await expect(page.getByText('왼쪽에서 35%, 위에서 40%, 너비 35%, 높이 30%')).toBeAttached();
  await expect(canvas.getByText(/^\d+$/)).toHaveText(['1', '2']);
  await expect(hint).toBeHidden();
  await expect(page.getByText('키보드로는 Enter로 추가')).toBeVisible();
  await expectAccessible(page);
  await press(page, /^그리기/);
  await press(page, '새것으로 바꾸기');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await portrait()).not.toBe(first);

  await follow(page, '이 모습으로 확정');
  await press(page, '확정하기');
  await expect(page.getByRole('dialog')).toBeHidden();
  await follow(page, '드레스룸');
  await follow(page, '새 이미지');
  await page.keyboard.type('눈 오는 밤거리');
  await press(page, /^그리기/);
  await press(page, /10 페인트(으)?로/);
  await press(page, '3번 이미지 적용');
  await expect(page.getByRole('button', { name: '3번 이미지 적용' })).toHaveAttribute('aria-pressed', 'true');
  expect(await portrait()).toBe(first);
  await page.getByLabel('1번 이미지 빼기').click();
  await press(page, '드레스룸에서 빼기');
  await expect(page.getByRole('button', { name: /번 이미지 적용/ })).toHaveCount(2);
});

test('a shared page has link previews and a translation, and no controls', async ({ page, site, member }) => {
  const owner = await site.signUp();
  const id = await createCharacter(owner);
  await owner.api.characters.setVisibility({ id, isPublic: true });
  await member.api.site.setPreferences({ locale: 'en' });
  await openHydrated(page, `/characters/${id}`);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', '서윤');
  const image = await page.locator('meta[property="og:image"]').getAttribute('content');
  expect((await fetch(image!)).status).toBe(200);
  await expect(page.getByRole('link', { name: /^Edit/ })).toHaveCount(0);
  await press(page, 'Translate');
  await expect(page.getByText('The demo model cannot translate')).toBeVisible();
  await follow(page, 'Show original');
  await expect(page.getByRole('main')).not.toContainText('[en]');
});
