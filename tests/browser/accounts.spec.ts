import type { Page } from '@playwright/test';
import { closeDialog, expect, openHydrated, test } from './fixtures.ts';
import { newAccount, submitSignup } from './signup-form.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });
    const open = (page: Page, path: string) =>
      javaScriptEnabled ? openHydrated(page, path) : page.goto(path);

    test('a visitor signs up, gets the reward, signs out and signs in again', async ({ page }) => {
      await open(page, '/signup');
      const account = await submitSignup(page);
      await expect(page.getByTestId('toasts')).toContainText(
        '1,000 캐시, 30 페인트 및 이용권 6장을 드렸어요',
      );
      await expect(page.getByRole('banner').getByRole('link', { name: '30 페인트' })).toBeVisible();

      await open(page, '/terms');
      await expect(page.getByTestId('toasts')).toBeEmpty();
      await page.getByLabel('메뉴', { exact: true }).click();
      await page.getByRole('button', { name: '로그아웃' }).click();
      await expect(page).toHaveURL('/');

      await open(page, '/settings');
      await expect(page).toHaveURL('/login?redirectTo=%2Fsettings');
      await page.getByLabel('이메일').fill(account.email);
      await page.getByLabel('비밀번호').fill('not the password');
      await page.getByRole('button', { name: '로그인' }).click();
      await expect(page.getByRole('alert')).toHaveText('이메일 또는 비밀번호가 맞지 않아요.');
      await expect(page.getByLabel('이메일')).toHaveValue(account.email);
      await page.getByLabel('비밀번호').fill(account.password);
      await page.getByRole('button', { name: '로그인' }).click();
      await expect(page).toHaveURL('/settings');
    });

    test('a refused sign-up names each fault and keeps what was typed', async ({ page }) => {
      await open(page, '/signup');
      const account = await submitSignup(page, {
        ...newAccount(),
        username: 'Admin',
        birthDate: '1995-02-30',
      });
      await expect(page.getByLabel('생년월일')).toHaveAccessibleDescription(/실제 날짜/);
      await expect(page.getByLabel('아이디')).toHaveAccessibleDescription(/예약된 아이디/);
      await expect(page.getByLabel('닉네임')).toHaveValue(account.displayName);
      await expect(page.getByRole('checkbox', { name: '[필수]', checked: true })).toHaveCount(3);
      await expect(page.getByRole('checkbox', { name: '[선택]' })).not.toBeChecked();
      if (javaScriptEnabled) await expect(page.getByLabel('아이디')).toBeFocused();
    });

    test('an API token is shown once, and revoked after a question', async ({ page }) => {
      await open(page, '/signup?redirectTo=/settings');
      await submitSignup(page);
      await page.getByLabel('토큰 이름').fill('내 노트북');
      await page.getByRole('button', { name: '토큰 만들기' }).click();
      await expect(page.getByText(/^iny_/)).toBeVisible();

      await open(page, '/settings');
      await expect(page.getByRole('main').getByRole('listitem')).toContainText('내 노트북');
      await expect(page.getByText(/^iny_/)).toHaveCount(0);

      const dialog = page.getByRole('dialog', { name: '‘내 노트북’ 토큰을 폐기할까요?' });
      await page.getByRole('link', { name: '폐기' }).click();
      await dialog.getByRole('link', { name: '닫기' }).click();
      await expect(dialog).toBeHidden();
      await page.getByRole('link', { name: '폐기' }).click();
      await dialog.getByRole('button', { name: '폐기' }).click();
      await expect(page.getByText('아직 만든 토큰이 없어요.')).toBeVisible();
    });
  });
}

test('sign-up says which names are free as they are typed', async ({ page, context }) => {
  await openHydrated(page, '/signup?redirectTo=/terms');
  const taken = await submitSignup(page);
  await expect(page).toHaveURL('/terms');
  await context.clearCookies();

  await openHydrated(page, '/signup');
  await page.getByLabel('이메일').fill(taken.email);
  await page.getByLabel('아이디').fill(taken.username.toUpperCase());
  await expect(page.getByLabel('이메일')).toHaveAccessibleDescription('이미 가입한 이메일이에요.');
  await expect(page.getByLabel('아이디')).toHaveAccessibleDescription('이미 쓰고 있는 아이디예요.');
  await page.getByLabel('아이디').fill(newAccount().username);
  await expect(page.getByLabel('아이디')).toHaveAccessibleDescription('쓸 수 있는 아이디예요.');
});

test('a dialog takes the focus, closes on Escape and gives the focus back', async ({ page }) => {
  await openHydrated(page, '/signup?redirectTo=/settings');
  await submitSignup(page);
  await page.getByLabel('토큰 이름').fill('스크립트');
  await page.getByRole('button', { name: '토큰 만들기' }).click();
  const opener = page.getByRole('link', { name: '폐기' });
  await opener.click();
  await expect(page.locator('dialog:modal :focus')).toHaveCount(1);
  await closeDialog(page);
  await expect(opener).toBeFocused();
});

test('a new token stays on screen when the page refreshes its data', async ({ page }) => {
  await openHydrated(page, '/signup?redirectTo=/settings');
  await submitSignup(page);
  await page.getByLabel('토큰 이름').fill('스크립트');
  await page.getByRole('button', { name: '토큰 만들기' }).click();
  await expect(page.getByText(/^iny_/)).toBeVisible();
  await page.waitForFunction('window.__remixRouter.state.navigation.state === "idle"');
  await page.evaluate('window.__remixRouter.revalidate()');
  await expect.poll(() => page.evaluate('window.__remixRouter.state.actionData')).toBeNull();
  await expect(page.getByText(/^iny_/)).toBeVisible();
});
