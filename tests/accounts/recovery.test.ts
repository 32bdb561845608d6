import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { phoneCodes } from '#db/schema/accounts/accounts.ts';
import { connections } from '#db/schema/accounts/sign-up.ts';
import { normalisePhone } from '#domain/accounts/contact.ts';
import { day, hour, minute } from '#domain/time.ts';
import { startFakeSmtp } from '#tests/fakes/smtp.ts';
import { startFakeSolapi } from '#tests/fakes/solapi.ts';
import { failureOf, newAccount, password, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let smtp: Awaited<ReturnType<typeof startFakeSmtp>>;
let sms: Awaited<ReturnType<typeof startFakeSolapi>>;

beforeAll(async () => {
  [smtp, sms] = [await startFakeSmtp(), await startFakeSolapi()];
  site = await startSite({
    startAt: '2027-03-02T01:00:00Z',
    env: { ...smtp.settings, ...sms.settings, RATE_LIMIT_FACTOR: '1' },
  });
});
afterAll(async () => {
  await site.stop();
  await Promise.all([smtp.close(), sms.close()]);
});

async function tokenSentTo(email: string, path: string) {
  await site.idle();
  return new URL(smtp.linkTo(email, path)!).searchParams.get('token')!;
}

async function verified() {
  const user = await site.signUp();
  await user.api.accounts.verifyEmail({ token: await tokenSentTo(user.email, '/verify-email') });
  await user.api.rewards.claim();
  return user;
}

const isSignedIn = async ({ api }: Pick<Member, 'api'>) => (await api.site.shell()).viewer !== null;

test('rewards wait for the email, whose link is in the user’s language and works once', async () => {
  const { api } = site.visitor({ acceptLanguage: 'ja' });
  const account = newAccount();
  expect((await api.accounts.signUp(account)).reward).toEqual([]);
  expect(await api.rewards.claim()).toEqual([]);
  const token = await tokenSentTo(account.email, '/verify-email');
  expect(smtp.received.at(-1)?.subject).toBe('【Inyeon】メールアドレスを認証してください');

  expect((await failureOf(api.accounts.resetPassword({ token, password: 'another-thread' }))).code).toBe(
    'accounts.linkExpired',
  );
  await api.accounts.verifyEmail({ token });
  expect((await api.site.shell()).waiting).toMatchObject({ rewards: true, emailVerification: false });
  expect((await api.rewards.claim()).map(({ kind }) => kind)).toEqual(['sign-up']);
  expect((await failureOf(api.accounts.verifyEmail({ token }))).code).toBe('accounts.linkExpired');
});

test('a reset always answers, expires in an hour, and shuts out every session and token', async () => {
  const user = await site.signUp();
  const { token: bearer } = await user.api.accounts.createToken({ name: 'script' });
  const { accounts } = site.visitor().api;
  await accounts.requestReset({ email: 'nobody@example.com' });
  await accounts.requestReset({ email: user.email });
  const late = await tokenSentTo(user.email, '/reset-password');
  expect(smtp.linkTo('nobody@example.com', '')).toBeUndefined();
  site.advance(hour);
  expect((await failureOf(accounts.resetPassword({ token: late, password: 'another-thread' }))).code).toBe(
    'accounts.linkExpired',
  );

  await accounts.requestReset({ email: user.email });
  const token = await tokenSentTo(user.email, '/reset-password');
  expect((await failureOf(accounts.resetPassword({ token, password: 'password' }))).code).toBe(
    'accounts.passwordCommon',
  );
  await accounts.resetPassword({ token, password: 'another-thread' });
  expect(await isSignedIn(user)).toBe(false);
  expect((await failureOf(site.visitor({ bearer }).api.wallet.balance())).status).toBe(401);
  expect((await failureOf(accounts.signIn({ email: user.email, password }))).code).toBe(
    'accounts.wrongCredentials',
  );
  expect((await accounts.signIn({ email: user.email, password: 'another-thread' })).emailVerified).toBe(true);
});

test('a reset unlinks a Google account that an intruder added, and lifts the wait that wrong guesses caused', async () => {
  const { id, email } = await verified();
  await site.db
    .insert(connections)
    .values({ provider: 'google', subject: 'intruder', userId: id, createdAt: new Date() });
  const { accounts } = site.visitor().api;
  for (let guess = 0; guess < 10; guess++) await failureOf(accounts.signIn({ email, password: 'forgotten' }));
  expect((await failureOf(accounts.signIn({ email, password }))).status).toBe(429);

  await accounts.requestReset({ email });
  await accounts.resetPassword({
    token: await tokenSentTo(email, '/reset-password'),
    password: 'another-thread',
  });
  await accounts.signIn({ email, password: 'another-thread' });
  expect((await accounts.security()).connections).toEqual([]);
});

test('photo uploads are limited, so that one member cannot fill the disk', async () => {
  const { profiles } = (await site.signUp()).api;
  const upload = () => failureOf(profiles.setPhoto({ from: 'file', photo: { content: '' } }));
  for (let count = 0; count < 20; count++) expect((await upload()).code).toBe('files.empty');
  expect((await upload()).status).toBe(429);
});

test('devices are listed and signed out, and a password change needs the old one and keeps this device alone', async () => {
  const user = await site.signUp();
  const userAgent =
    'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36';
  const [phone, tablet] = [site.visitor({ userAgent }), site.visitor()];
  for (const { api } of [phone, tablet]) await api.accounts.signIn({ email: user.email, password });
  const listed = (await user.api.accounts.security()).devices.find(
    ({ device }) => device === 'Chrome · Android',
  )!;

  await (await site.signUp()).api.accounts.signOutDevices({ id: listed.id });
  expect(await isSignedIn(phone)).toBe(true);
  await user.api.accounts.signOutDevices({ id: listed.id });
  expect([await isSignedIn(phone), await isSignedIn(tablet)]).toEqual([false, true]);

  expect(
    (
      await failureOf(
        user.api.accounts.changePassword({ currentPassword: 'guess', password: 'another-thread' }),
      )
    ).code,
  ).toBe('accounts.wrongPassword');
  await user.api.accounts.changePassword({ currentPassword: password, password: 'another-thread' });
  expect([await isSignedIn(user), await isSignedIn(tablet)]).toEqual([true, false]);
});

test.each(['deactivated', 'blocked'] as const)(
  'a %s account is signed out at once, and told why at sign-in',
  async (status) => {
    const [admin, user] = [await site.signUp({ staffRole: 'admin' }), await site.signUp()];
    const { token: bearer } = await user.api.accounts.createToken({ name: 'script' });
    await admin.api.admin.setStanding({ id: user.id, status, reason: 'spam' });
    expect(await isSignedIn(user)).toBe(false);
    expect((await failureOf(site.visitor({ bearer }).api.wallet.balance())).status).toBe(401);
    expect((await failureOf(user.api.accounts.signIn({ email: user.email, password }))).code).toBe(
      `accounts.${status}`,
    );
    expect((await admin.api.admin.log({ query: user.id })).items).toMatchObject([
      { actor: admin.username, detail: expect.stringContaining('spam') },
    ]);
    await admin.api.admin.setStanding({ id: user.id, status: 'active' });
    expect((await user.api.accounts.signIn({ email: user.email, password })).id).toBe(user.id);
  },
);

test('the closed alpha lets only listed emails sign up', async () => {
  const { accounts: admin } = (await site.signUp({ staffRole: 'admin' })).api;
  const [invited, other] = [newAccount(), newAccount()];
  expect((await failureOf(admin.changeAllowList({ add: `${invited.email}, oops` }))).message).toContain(
    'oops',
  );
  await admin.changeAllowList({
    enabled: true,
    add: `${invited.email.toUpperCase()};\r\nsecond@example.com`,
  });
  expect((await failureOf(site.visitor().api.accounts.signUp(other))).code).toBe('accounts.notInvited');
  expect(
    (await site.visitor().api.accounts.checkAvailability({ field: 'email', value: other.email })).available,
  ).toBe(false);
  await site.visitor().api.accounts.signUp(invited);
  await admin.changeAllowList({ enabled: false, remove: invited.email });
  expect(await admin.allowList()).toEqual({
    enabled: false,
    items: ['second@example.com'],
    nextCursor: null,
  });
});

describe('phone verification', () => {
  test.each([
    ['010-1234-5678', '+821012345678'],
    ['０１０ 1234 5678', '+821012345678'],
    ['+82 010 1234 5678', '+821012345678'],
    ['821012345678', '+821012345678'],
    ['1 (415) 555-0123', '+14155550123'],
    ['886912345678', '+886912345678'],
    ['+49 151 2345 6789', '+4915123456789'],
    ['4915123456789', undefined],
    ['0101234567', undefined],
    ['+82abc', undefined],
  ])('%s is %s', (typed, number) => {
    expect(normalisePhone(typed)).toBe(number);
  });

  test('the right code verifies the number, and each number earns the reward once', async () => {
    const [first, second] = [await verified(), await verified()];
    const verify = async ({ api }: Member, phone: string) => {
      await api.accounts.sendPhoneCode({ phone });
      await api.accounts.verifyPhone({ code: sms.lastCode() });
      return api.rewards.claim();
    };
    expect(await verify(first, '010-1111-2222')).toMatchObject([
      { kind: 'phone', items: [{ asset: 'cash', amount: 500 }] },
    ]);
    expect(sms.sent.at(-1)).toMatchObject({ country: '82', to: '01011112222', from: '0212345678' });
    expect((await failureOf(verify(second, '+82 10 1111 2222'))).code).toBe('accounts.phoneTaken');
    expect(await verify(first, '010-3333-4444')).toEqual([]);
    expect(await verify(second, '010-1111-2222')).toEqual([]);
    expect([await first.cash(), await second.cash()]).toEqual([1500, 1000]);
  });

  test('a code is hashed, expires, and allows five tries however they arrive', async () => {
    const { accounts } = (await site.signUp()).api;
    await accounts.sendPhoneCode({ phone: '010-5555-6666' });
    expect((await site.db.select().from(phoneCodes)).map(({ hash }) => hash.length)).toContain(64);
    site.advance(5 * minute);
    expect((await failureOf(accounts.verifyPhone({ code: sms.lastCode() }))).code).toBe(
      'accounts.codeExpired',
    );

    await accounts.sendPhoneCode({ phone: '010-5555-6666' });
    const wrong = sms.lastCode() === '000000' ? '111111' : '000000';
    const guesses = await Promise.all(
      Array.from({ length: 8 }, () => failureOf(accounts.verifyPhone({ code: wrong }))),
    );
    expect(guesses.filter(({ code }) => code === 'accounts.codeWrong')).toHaveLength(4);
    expect((await failureOf(accounts.verifyPhone({ code: sms.lastCode() }))).code).toBe(
      'accounts.codeExpired',
    );
  });

  test('a message that was not sent uses none of the five codes', async () => {
    const [{ accounts }, other] = [(await site.signUp()).api, (await site.signUp()).api.accounts];
    const refusal = async (phone: string) => (await failureOf(accounts.sendPhoneCode({ phone }))).code;
    for (let send = 0; send < 6; send++) expect(await refusal('010-8888-0000')).toBe('accounts.smsFailed');
    for (let send = 0; send < 5; send++) await other.sendPhoneCode({ phone: '010-8888-1111' });
    expect(await refusal('010-8888-1111')).toBe('server.tooManyRequests');
    for (let send = 0; send < 5; send++) await accounts.sendPhoneCode({ phone: '010-8888-2222' });
    expect(await refusal('010-8888-3333')).toBe('server.tooManyRequests');
    site.advance(day);
  });

  test('sends are limited for each user and each number, and a refused message is a failure', async () => {
    const [first, second] = [(await site.signUp()).api.accounts, (await site.signUp()).api.accounts];
    expect((await failureOf(second.sendPhoneCode({ phone: '010-7777-0000' }))).code).toBe(
      'accounts.smsFailed',
    );
    for (let send = 0; send < 5; send++) await first.sendPhoneCode({ phone: '010-7777-8888' });
    expect((await failureOf(first.sendPhoneCode({ phone: '010-7777-9999' }))).status).toBe(429);
    expect((await failureOf(second.sendPhoneCode({ phone: '010-7777-8888' }))).status).toBe(429);
    site.advance(day);
    await second.sendPhoneCode({ phone: '010-7777-8888' });
  });

  test('new accounts at one address share a limit, and an API token sends nothing', async () => {
    site.advance(day);
    for (let account = 0; account < 6; account++) {
      const { accounts } = (await site.signUp()).api;
      for (let send = 0; send < 5; send++) await accounts.sendPhoneCode({ phone: `010-4444-111${account}` });
    }
    const { accounts } = (await site.signUp()).api;
    const input = { phone: '010-4444-2222' };
    expect((await failureOf(accounts.sendPhoneCode(input))).status).toBe(429);
    const script = site.visitor({ bearer: (await accounts.createToken({ name: 'script' })).token });
    expect((await failureOf(script.api.accounts.sendPhoneCode(input))).code).toBe('accounts.browserOnly');
  });
});
