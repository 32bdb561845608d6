import { OAuth2Server } from 'oauth2-mock-server';
import { startFakeSignIn } from '#tests/fakes/sign-in.ts';
import { startFakeSmtp } from '#tests/fakes/smtp.ts';
import { expect, expectAccessible, openHydrated, signInAs, test as base } from './fixtures.ts';
import { newAccount, submitSignup } from './signup-form.ts';

async function startOutside() {
  const [smtp, google] = [await startFakeSmtp(), new OAuth2Server()];
  await google.issuer.keys.generate('RS256');
  await google.start(0, '127.0.0.1');
  google.issuer.url = `http://127.0.0.1:${google.address().port}`;
  const [kakao, naver] = [await startFakeSignIn('kakao'), await startFakeSignIn('naver')];
  const person = {};
  google.service.on('beforeTokenSigning', (token) => Object.assign(token.payload, person));
  return {
    smtp,
    google,
    kakao,
    naver,
    nextPerson: (claims: { sub: string; email: string; email_verified: boolean; name?: string }) =>
      Object.assign(person, claims),
    close: () => Promise.all([smtp.close(), google.stop(), kakao.close(), naver.close()]),
  };
}

const test = base.extend<{ outside: Awaited<ReturnType<typeof startOutside>> }>({
  outside: ({ forFile }, use) => forFile('outside', startOutside).then(use),
  siteEnv: ({ outside }, use) =>
    use({
      ...outside.smtp.settings,
      ...outside.kakao.settings,
      ...outside.naver.settings,
      SEED_DEMO: 'false',
      GOOGLE_ISSUER: outside.google.issuer.url!,
      GOOGLE_CLIENT_ID: 'inyeon',
      GOOGLE_CLIENT_SECRET: 'secret',
    }),
});

test('a Google newcomer still gives a username, a birth date and the terms, and is known by subject afterwards', async ({
  page,
  context,
  outside,
}) => {
  const { email, username, birthDate } = newAccount();
  outside.nextPerson({ sub: 'google-1', email, email_verified: true, name: '김하늘' });
  await openHydrated(page, '/login?redirectTo=/profile');
  await page.getByRole('link', { name: 'Google로 계속하기' }).click();
  await expect(page.getByLabel('이메일')).toHaveValue(email);
  await submitSignup(page, { username, birthDate });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('김하늘');
  await expect(page.getByRole('banner')).toContainText('1,000');

  await context.clearCookies();
  outside.nextPerson({ sub: 'google-1', email: 'renamed@example.com', email_verified: true });
  await page.goto('/auth/google?redirectTo=/profile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('김하늘');

  await context.clearCookies();
  await page.goto('/auth/google/callback?code=stolen&state=forged');
  await expect(page.getByTestId('toasts')).toContainText('처음부터 다시');
});

test('mail verifies an address and resets a password, and Google links by email only once both sides have verified it', async ({
  page,
  context,
  outside,
}) => {
  await openHydrated(page, '/signup');
  const { email, displayName } = await submitSignup(page);
  await expect(page.getByRole('link', { name: /이메일을 인증하면/ })).toBeVisible();
  const signedIn = await context.cookies();
  const linkTo = async (path: string) => {
    await expect.poll(() => outside.smtp.linkTo(email, path)).toBeDefined();
    return outside.smtp.linkTo(email, path)!;
  };
  const tryGoogle = async (email_verified: boolean) => {
    await context.clearCookies();
    outside.nextPerson({ sub: 'google-2', email, email_verified });
    await page.goto('/auth/google?redirectTo=/profile');
  };

  await tryGoogle(true);
  await expect(page.getByTestId('toasts')).toContainText('원래 쓰던 방법으로 로그인한 뒤');
  await context.addCookies(signedIn);
  await openHydrated(page, await linkTo('/verify-email'));
  await page.getByRole('button', { name: '인증하기' }).click();
  await expect(page.getByTestId('toasts')).toContainText('가입 선물: 1,000 캐시');

  await tryGoogle(false);
  await expect(page).toHaveURL(/\/login/);
  await page.getByRole('link', { name: '비밀번호를 잊었나요?' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('비밀번호 재설정');
  await page.getByLabel('이메일').fill(email);
  await page.getByRole('button', { name: '링크 보내기' }).click();
  await openHydrated(page, await linkTo('/reset-password'));
  await page.getByLabel('새 비밀번호').fill('새로 묶은 붉은 실');
  await page.getByRole('button', { name: '비밀번호 바꾸기' }).click();
  await expect(page.getByTestId('toasts')).toContainText('비밀번호를 바꿨어요');

  await tryGoogle(true);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(displayName);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('someone joins with Kakao and no email, links Naver, and unlinks Kakao', async ({ page, outside }) => {
    const { username, birthDate } = newAccount();
    outside.kakao.state.atTheScreen = { id: '4001', nickname: '박바다' };
    outside.naver.state.atTheScreen = { id: 'naver-1' };
    await openHydrated(page, '/login?redirectTo=/settings/security');
    await expectAccessible(page);
    await page.getByRole('link', { name: '카카오 로그인' }).click();
    await expect(page.getByLabel('이메일 (선택)')).toBeEmpty();
    await submitSignup(page, { username, birthDate });

    const row = (name: string) => page.getByRole('listitem').filter({ hasText: name });
    await expect(row('카카오')).toContainText('하나뿐인 로그인 방법');
    await row('네이버').getByRole('link', { name: '연결하기' }).click();
    await row('카카오').getByRole('button', { name: '연결 해제' }).click();
    await expect(row('네이버')).toContainText('하나뿐인 로그인 방법');
    await expect.poll(() => [...outside.kakao.linked]).toEqual([]);
  });

  test('a changed policy asks over the page and keeps what was typed, and works without scripts', async ({
    page,
    site,
    member,
    browser,
  }) => {
    const admin = await site.signUp({ staffRole: 'admin' });
    await openHydrated(page, '/settings');
    await page.locator('[name=bio]').fill('쓰던 소개');
    await admin.api.site.setText({ name: 'terms', locale: 'ko', body: '새 약관이에요.' });
    const dialog = page.getByRole('dialog', { name: '계속하려면 동의가 필요해요' });
    await expect(dialog.locator('form').first()).toBeFocused();
    await page.keyboard.type('쓰던 말\n');
    await dialog.getByRole('button', { name: '동의하고 계속하기' }).click();
    await expect(dialog).toContainText('필수 항목에 동의해야');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    await dialog.getByRole('checkbox').check();
    await dialog.getByRole('button', { name: '동의하고 계속하기' }).click();
    await expect(dialog).toBeHidden();
    await expect(page.locator('[name=bio]')).toHaveValue('쓰던 소개');
    expect((await member.api.accounts.consents()).history).toHaveLength(4);

    const plain = await browser.newContext({ javaScriptEnabled: false, reducedMotion: 'reduce' });
    await signInAs(plain, site, admin);
    const other = await plain.newPage();
    for (const [path, text] of [
      ['/terms', '새 약관이에요.'],
      ['/youth-policy', '1388'],
      ['/settings/data', '동의 내역'],
    ]) {
      await other.goto(path!);
      await expect(other.getByRole('main')).toContainText(text!);
      await expect(other.getByRole('dialog')).toBeHidden();
    }
    await other.goto('/search?q=moon');
    await other.getByRole('dialog').getByRole('checkbox').check();
    await other.getByRole('button', { name: '동의하고 계속하기' }).click();
    await expect(other.getByRole('dialog')).toBeHidden();
    await expect(other).toHaveURL('/search?q=moon');
    await plain.close();

    await admin.api.site.setText({ name: 'terms', locale: 'ko', body: '또 바뀐 약관이에요.' });
    await openHydrated(page, '/wallet');
    await dialog.getByRole('button', { name: '로그아웃' }).click();
    await expect(page.getByRole('banner').getByRole('link', { name: '로그인' })).toBeVisible();
  });
});
