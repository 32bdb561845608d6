import type { Page } from '@playwright/test';
import { addCharacters } from '#tests/support/characters.ts';
import { password, type Member, type Site } from '#tests/support/site.ts';
import { expect, expectAccessible, openHydrated, signInAs, test as base } from './fixtures.ts';

const secret = '비밀친구';
const test = base.extend({
  // Playwright turns the back-forward cache off, and people's browsers have it on.
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] }),
    { scope: 'worker' },
  ],
});

async function privatePage(site: Site, member: Member) {
  const [id] = await addCharacters(site, member, [{ name: secret }]);
  return `/characters/${id}`;
}

const waysOut = {
  async 'signing out'(page: Page) {
    await page.locator('details:has(form[action="/logout"]) > summary').click();
    await page.getByRole('button', { name: '로그아웃', exact: true }).click();
  },
  async 'deleting the account'(page: Page, { username }: Member) {
    const form = page.locator('form:has([name=username])');
    await form.locator('[name=username]').fill(username);
    await form.locator('[name=currentPassword]').fill(password);
    await form.locator('[type=submit]').click();
  },
};

async function expectNothingPrivate(page: Page, { displayName }: Member) {
  await expect(page.locator('a[href^="/login"], form [name=password]').first()).toBeAttached();
  for (const text of [secret, displayName]) await expect(page.locator('body')).not.toContainText(text);
}

for (const javaScriptEnabled of [true, false])
  for (const [way, leave] of Object.entries(waysOut))
    test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
      test.use({ javaScriptEnabled });

      test(`after ${way}, Back shows nothing private`, async ({ page, site, member }) => {
        const visited = [await privatePage(site, member), '/my-characters', '/settings/data'];
        for (const path of visited) await (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));
        await leave(page, member);
        await page.waitForURL('/');
        for (let step = 0; step < visited.length; step++) {
          await page.goBack({ waitUntil: 'commit' });
          await expectNothingPrivate(page, member);
        }
        await page.goto('/');
      });
    });

test('signing out clears the other tabs, even one that cannot hear from the server', async ({
  page,
  context,
  site,
  member,
}) => {
  const other = await context.newPage();
  await other.route(/site\.events/, () => undefined);
  await openHydrated(other, await privatePage(site, member));
  await expect(other.locator('body')).toContainText(secret);
  await openHydrated(page, '/');
  await waysOut['signing out'](page);
  await expectNothingPrivate(other, member);
});

test('a tab that was hidden while its session was ended elsewhere clears when it is shown', async ({
  page,
  site,
  member,
}) => {
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await privatePage(site, member);
  await Promise.all([page.waitForResponse(/_data=root/), openHydrated(page, '/my-characters')]);
  await setHidden(true);
  const { api } = site.visitor();
  await api.accounts.signIn(member);
  await api.accounts.signOutDevices({});
  await setHidden(false);
  await expectNothingPrivate(page, member);
});

test('with no mail server a reset says so, and an admin hands over the link', async ({
  page,
  context,
  site,
  openBrowser,
}) => {
  const member = await site.signUp();
  await openHydrated(page, '/forgot-password');
  await page.getByLabel('이메일').fill(member.email);
  await page.getByRole('button', { name: '링크 요청하기' }).click();
  await expect(page.getByText('메일은 가지 않아요.')).toBeVisible();

  const desk = await openBrowser(await site.signUp({ staffRole: 'admin' }));
  await openHydrated(desk, `/admin/members/${member.id}`);
  await desk.getByRole('button', { name: '재설정 링크 만들기' }).click();
  await openHydrated(page, await desk.locator('code').innerText());
  await expectAccessible(desk);
  await page.locator('[name=password]').fill('another-thread-7');
  await page.getByRole('button', { name: '비밀번호 바꾸기' }).click();
  await page.waitForURL('/login');
  await member.api.accounts.signIn({ email: member.email, password: 'another-thread-7' });
  await signInAs(context, site, member);
  await openHydrated(page, '/notifications');
  await expect(page.getByText('관리자가 비밀번호 재설정 링크를 만들었어요')).toBeVisible();
});
