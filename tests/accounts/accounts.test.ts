import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiTokens, passwords, sessions } from '#db/schema/accounts/accounts.ts';
import { analyticsEvents } from '#db/schema/base/analytics.ts';
import { minute } from '#domain/time.ts';
import { issueSetupLink } from '#server/features/accounts/first-admin.ts';
import { failureOf, newAccount, password, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(
  async () =>
    void (site = await startSite({ startAt: '2027-03-01T15:30:00Z', env: { RATE_LIMIT_FACTOR: '1' } })),
);
afterAll(() => site.stop());

const signUp = (fields = {}) =>
  site.visitor({ acceptLanguage: 'en' }).api.accounts.signUp({ ...newAccount(), ...fields });

describe('signing up', () => {
  test('gives the welcome reward and a session', async () => {
    const { api } = await site.signUp();
    expect(await api.wallet.balance()).toMatchObject({
      cash: {
        total: 1000,
        bonus: 1000,
        permanent: 0,
        nextExpiry: { at: expect.stringContaining('2027-03-31T15:3') },
      },
      paint: { total: 30, bonus: 30 },
      tickets: { characterCreate: 3, trpgCreate: 1, worldCreate: 1, aiEpisodeCreate: 1, imageCreate: 0 },
    });
    expect((await api.site.shell()).viewer).toMatchObject({ role: 'reader', planTier: 'free' });
    await api.accounts.signOut();
    expect((await failureOf(api.wallet.balance())).status).toBe(401);
  });

  test.each([
    ['email', '', 'enter your email'],
    ['email', 'no-at-sign', 'look like an email'],
    ['password', 'ab3x', 'at least 6'],
    ['password', 'Password1', 'too common'],
    ['username', 'ab', 'at least 3'],
    ['username', 'a'.repeat(21), 'at most 20'],
    ['username', '지우지우', 'letters A to Z'],
    ['username', 'Admin', 'reserved'],
    ['displayName', ' 가 ', 'at least 2'],
    ['displayName', '<b>지우</b>', 'only letters'],
    ['displayName', '\u3164\u3164', 'only letters'],
    ['displayName', '인연 관리자', 'can’t contain'],
    ['displayName', 'Ａd.min', 'can’t contain'],
    ['birthDate', '2001-02-30', 'real date'],
    ['birthDate', '03/14/1995', 'real date'],
    ['birthDate', '2031-01-01', 'real date'],
    ['birthDate', '2013-03-03', 'at least 14'],
    ['terms', false, 'Agree to the terms'],
  ])('refuses %s = %j', async (field, value, message) => {
    expect((await failureOf(signUp({ [field]: value }))).fields).toEqual({
      [field]: expect.stringContaining(message),
    });
  });

  test.each([
    [{ birthDate: '2013-03-02' }, { age: 14 }],
    [{ birthDate: '19950314' }, { age: 31 }],
    [{ birthDate: '1995. 3. 2.' }, { age: 32 }],
    [{ displayName: '山田 さくら' }, { displayName: '山田 さくら' }],
    [
      { displayName: '김지우'.normalize('NFD'), email: ' Jiwoo@Example.COM ' },
      { displayName: '김지우', email: 'jiwoo@example.com' },
    ],
  ])('accepts %j, counting age in Seoul', async (fields, viewer) => {
    expect((await signUp(fields)).viewer).toMatchObject(viewer);
  });

  test('names every taken field whatever its case, and a race makes one account', async () => {
    const names = { email: 'race@example.com', username: 'Racer', displayName: 'Racer One' };
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => signUp(names)));
    expect(
      outcomes
        .map((outcome) => (outcome.status === 'fulfilled' ? 200 : outcome.reason.failure.status))
        .sort(),
    ).toEqual([200, 409, 409]);
    const { fields } = await failureOf(
      signUp({ email: 'RACE@example.com', username: 'rACER', displayName: 'racer one' }),
    );
    expect(Object.keys(fields)).toEqual(['email', 'username', 'displayName']);
    const { accounts } = site.visitor().api;
    expect((await accounts.checkAvailability({ field: 'username', value: 'racer' })).available).toBe(false);
    expect((await accounts.checkAvailability({ field: 'username', value: 'racer2' })).available).toBe(true);
  });
});

test('signing in gives one message for any mistake, and slows a guesser without locking the owner out', async () => {
  const { email } = await site.signUp();
  const guesser = site.visitor({ ip: '127.0.0.2' }).api.accounts;
  const unknown = await failureOf(guesser.signIn({ email: 'nobody@example.com', password }));
  for (let attempt = 0; attempt < 10; attempt++)
    expect(await failureOf(guesser.signIn({ email, password: 'wrong' }))).toEqual(unknown);
  expect((await failureOf(guesser.signIn({ email, password }))).status).toBe(429);
  expect((await site.visitor().api.accounts.signIn({ email, password })).email).toBe(email);
  site.advance(16 * minute);
  expect((await guesser.signIn({ email, password })).email).toBe(email);
});

test('no secret is stored as it is', async () => {
  const { api, cookies } = await site.signUp();
  const { token } = await api.accounts.createToken({ name: 'laptop' });
  const stored = JSON.stringify([
    await site.db.select().from(sessions),
    await site.db.select().from(apiTokens),
    await api.accounts.listTokens(),
  ]);
  for (const secret of [token, cookies.get('inyeon_session')]) expect(stored).not.toContain(secret);
  expect((await site.db.select().from(passwords))[0]?.hash).toMatch(/^\$argon2id\$/);
});

test('the first-admin link works once, and then the admin gives out roles but cannot leave the site without one', async () => {
  const [first, second] = [await site.signUp(), await site.signUp()];
  const token = (await issueSetupLink(site.services))!.split('=')[1]!;
  expect((await failureOf(first.api.accounts.claimFirstAdmin({ token: 'guess' }))).status).toBe(403);
  await first.api.accounts.claimFirstAdmin({ token });
  expect((await failureOf(second.api.accounts.claimFirstAdmin({ token }))).status).toBe(403);
  expect(await issueSetupLink(site.services)).toBeUndefined();

  await first.api.admin.setStanding({ id: second.id, isAuthor: true, staffRole: 'moderator' });
  expect((await second.api.site.shell()).viewer).toMatchObject({ role: 'moderator', isAuthor: true });
  expect((await failureOf(second.api.admin.setStanding({ id: second.id, staffRole: 'admin' }))).status).toBe(
    403,
  );
  expect((await failureOf(first.api.admin.setStanding({ id: first.id, staffRole: null }))).code).toBe(
    'admin.lastAdmin',
  );
  expect(
    (await first.api.admin.members({ query: second.username.toUpperCase() })).items.map(({ id }) => id),
  ).toEqual([second.id]);
});

test('sign-ins are recorded, and refused ones with their reason and nothing that was typed', async () => {
  const { id, email } = await site.signUp();
  await site.db.delete(analyticsEvents);
  const { accounts } = site.visitor({ ip: '192.0.2.77' }).api;
  await failureOf(accounts.signIn({ email, password: 'a wrong guess' }));
  await failureOf(accounts.finishSignIn({ provider: 'google', search: 'code=1' }));
  await accounts.signIn({ email, password });
  const { name, userId, properties } = analyticsEvents;
  expect(await site.db.select({ name, userId, properties }).from(analyticsEvents)).toEqual([
    {
      name: 'sign_in_failed',
      userId: null,
      properties: { method: 'password', reason: 'accounts.wrongCredentials' },
    },
    {
      name: 'sign_in_failed',
      userId: null,
      properties: { method: 'google', reason: 'accounts.providerExpired' },
    },
    { name: 'signed_in', userId: id, properties: { method: 'password' } },
  ]);
});
