import { randomInt } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { strFromU8 } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { consents } from '#db/schema/accounts/sign-up.ts';
import { modelCalls } from '#db/schema/ai/models.ts';
import { consentKinds, requiredConsents } from '#domain/accounts/sign-up.ts';
import { locales } from '#domain/locale.ts';
import { publishPolicies } from '#server/features/accounts/consents.ts';
import { siteFeature } from '#server/features/site/feature.ts';
import { queueName } from '#server/platform/job-table.ts';
import { createOpenIdProvider } from '#server/providers/identity/openid.ts';
import { kakaoAdminKey, startFakeSignIn, type Person } from '#tests/fakes/sign-in.ts';
import { startFakeSmtp } from '#tests/fakes/smtp.ts';
import { say } from '#tests/support/chat.ts';
import { createNovel, publishEpisodes, signUpAuthor } from '#tests/support/novels.ts';
import { downloadData, leave, placesHolding } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { failureOf, newAccount, password, startSite, type Member } from '#tests/support/site.ts';

const fakes = { kakao: await startFakeSignIn('kakao'), naver: await startFakeSignIn('naver') };
const smtp = await startFakeSmtp();
// The site starts while a provider is down.
fakes.kakao.state.isDown = true;
const site = await startSite({ env: { ...fakes.kakao.settings, ...fakes.naver.settings, ...smtp.settings } });
const whileDown = await failureOf(
  site.visitor().api.accounts.startSignIn({ provider: 'kakao', redirectTo: '/' }),
);
fakes.kakao.state.isDown = false;
const admin = await site.signUp({ staffRole: 'admin' });
afterAll(async () => {
  await site.stop();
  await Promise.all([fakes.kakao.close(), fakes.naver.close(), smtp.close()]);
});

type Brand = keyof typeof fakes;
type Browser = Pick<Member, 'api'>;

const somebody = (email?: string): Person => ({ id: String(randomInt(2 ** 40)), nickname: '하늘', email });
const viewerOf = async ({ api }: Browser) => (await api.site.shell()).viewer;
const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;

/** What the provider sends this browser back with. */
async function callbackOf({ api }: Browser, provider: Brand, person?: Person) {
  fakes[provider].state.atTheScreen = person;
  const { url } = await api.accounts.startSignIn({ provider, redirectTo: '/' });
  return new URL((await fetch(url, { redirect: 'manual' })).headers.get('location')!).search;
}

async function signIn(provider: Brand, person?: Person, browser: Browser = site.visitor()) {
  const search = await callbackOf(browser, provider, person);
  return { ...browser, ...(await browser.api.accounts.finishSignIn({ provider, search })) };
}

async function join(provider: Brand, person = somebody(), email?: string) {
  const { api } = await signIn(provider, person);
  const { viewer, reward } = await api.accounts.signUpNewcomer({ ...newAccount(), email });
  return { api, ...viewer, reward, person, password: '' };
}

async function tokenSentTo(email: string, path: string) {
  await site.idle();
  return new URL(smtp.linkTo(email, path)!, 'http://127.0.0.1').searchParams.get('token')!;
}

async function verifiedMember() {
  const member = await site.signUp();
  await member.api.accounts.verifyEmail({ token: await tokenSentTo(member.email, '/verify-email') });
  return member;
}

async function retryJobs() {
  await site.db.execute(
    sql`update pgboss.job set start_after = now() - interval '1 second' where state = 'retry'`,
  );
  await site.services.events.publish(queueName);
  await site.idle();
}

test('a provider that is down says so, and is looked for again', async () => {
  expect(whileDown).toMatchObject({ code: 'accounts.providerFailed', status: 503 });
  expect((await signIn('kakao', somebody())).outcome).toBe('newcomer');
  const google = site.visitor().api.accounts.startSignIn({ provider: 'google', redirectTo: '/' });
  expect(await codeOf(google)).toBe('accounts.providerOff');
});

describe.each(['kakao', 'naver'] as const)('%s', (provider) => {
  const fake = fakes[provider];

  test('a newcomer’s profile fills the form, and they are known by their id afterwards', async () => {
    const account = newAccount();
    const person = somebody(account.email.toUpperCase());
    const { api } = await signIn(provider, person);
    expect(await api.accounts.newcomer()).toEqual({ email: account.email, name: '하늘' });
    expect(await codeOf(api.accounts.signUpNewcomer({ ...account, overseas: false }))).toBe(
      'accounts.consentRequired',
    );
    const { viewer } = await api.accounts.signUpNewcomer({ ...account, email: 'other@example.com' });
    expect(viewer).toMatchObject({ email: account.email, emailVerified: provider === 'kakao' });
    expect((await api.accounts.consents()).history).toHaveLength(3);
    expect(await viewerOf(await signIn(provider, { ...person, email: undefined }))).toMatchObject({
      id: viewer.id,
    });
  });

  test('with no email, the gift comes at once and only once, and leaving unlinks after an outage', async () => {
    const member = await join(provider);
    expect(member.email).toBeNull();
    expect(member.reward).toContainEqual(expect.objectContaining({ asset: 'cash', amount: 1000 }));
    expect((await member.api.site.shell()).waiting).toMatchObject({ emailVerification: false, consents: [] });
    const token = [...fake.refreshTokens.keys()].at(-1)!;
    expect(await placesHolding(site, token)).toEqual([]);
    const exported = strFromU8((await downloadData(member))['account/connections.json']!);
    expect(JSON.parse(exported)).toEqual([
      { provider, subject: member.person.id, userId: member.id, createdAt: expect.any(String) },
    ]);

    fake.state.isDown = true;
    await leave(member);
    await site.idle();
    fake.state.isDown = false;
    expect(fake.linked).toContain(member.person.id);
    expect(await placesHolding(site, member.person.id)).toEqual([]);
    // The second erasure drops every job that names the member.
    site.advance(20 * 60_000);
    await site.runSchedules();
    await retryJobs();
    expect(fake.linked).not.toContain(member.person.id);

    const again = await join(provider, { ...member.person, email: newAccount().email });
    expect(again.reward).toEqual([]);
  });

  test('a cancelled, altered, repeated or misdirected return signs nobody in', async () => {
    const { person } = await join(provider);
    const browser = site.visitor();
    const finish = (search: string, at: Brand = provider) =>
      codeOf(browser.api.accounts.finishSignIn({ provider: at, search }));
    expect(await finish(await callbackOf(browser, provider))).toBe('accounts.providerCancelled');
    const search = await callbackOf(browser, provider, person);
    expect(await finish(`${search}x`)).toBe('accounts.providerFailed');
    expect(await finish(search)).toBe('accounts.providerExpired');
    const other = provider === 'kakao' ? 'naver' : 'kakao';
    expect(await finish(await callbackOf(browser, provider, person), other)).toBe('accounts.providerExpired');
    expect(await viewerOf(browser)).toBeNull();
  });
});

test('an email links accounts only when both sides have verified it, which Naver never has', async () => {
  const [verified, unverified] = [await verifiedMember(), await site.signUp()];
  expect(await codeOf(signIn('naver', somebody(verified.email)))).toBe('accounts.providerEmailInUse');
  expect(await codeOf(signIn('kakao', somebody(unverified.email)))).toBe('accounts.providerEmailInUse');
  expect(await viewerOf(await signIn('kakao', somebody(verified.email)))).toMatchObject({ id: verified.id });
  expect(await codeOf(signIn('kakao', somebody(verified.email)))).toBe('accounts.providerEmailInUse');
});

test('an email that has had the gift does not get it again through Kakao', async () => {
  const member = await verifiedMember();
  await member.api.rewards.claim();
  await leave(member);
  expect((await join('kakao', somebody(member.email))).reward).toEqual([]);
});

test('a member links and unlinks, but never another’s account or their own last way in', async () => {
  const [member, other, person] = [await join('kakao'), await join('naver'), somebody()];
  const { accounts } = member.api;
  expect(await codeOf(accounts.unlink({ provider: 'kakao' }))).toBe('accounts.lastWayIn');
  expect(await codeOf(signIn('naver', other.person, member))).toBe('accounts.providerTaken');
  expect((await signIn('naver', person, member)).outcome).toBe('linked');

  const both = await Promise.allSettled([
    accounts.unlink({ provider: 'kakao' }),
    accounts.unlink({ provider: 'naver' }),
  ]);
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await site.idle();
  expect((await accounts.security()).connections).toEqual(
    [fakes.kakao.linked.has(member.person.id), fakes.naver.linked.has(person.id)].map((isLinked, index) => ({
      provider: ['kakao', 'naver'][index],
      isLinked,
      isLastWayIn: isLinked,
    })),
  );
});

test('someone else’s account at a provider replaces no link, and another site cannot begin one', async () => {
  const [member, stranger] = [await join('kakao'), somebody()];
  expect(await codeOf(signIn('kakao', stranger, member))).toBe('accounts.providerLinked');
  expect((await signIn('kakao', stranger)).outcome).toBe('newcomer');

  const sentByAnotherSite = await signIn('kakao', member.person, site.visitor({ fetchSite: 'cross-site' }));
  expect(await viewerOf(sentByAnotherSite)).toMatchObject({ id: member.id });
  expect(await codeOf(signIn('naver', stranger, sentByAnotherSite))).toBe('accounts.linkInSettings');
});

test('an unlinking that is still being retried leaves a new link alone', async () => {
  const [member, person] = [await site.signUp(), somebody()];
  await signIn('naver', person, member);
  fakes.naver.state.isDown = true;
  await member.api.accounts.unlink({ provider: 'naver' });
  await site.idle();
  fakes.naver.state.isDown = false;
  await signIn('naver', person, member);
  await retryJobs();
  expect(fakes.naver.linked).toContain(person.id);
});

test('Kakao’s admin key unlinks someone whose token has expired', async () => {
  const { person } = await join('kakao');
  const link = { subject: person.id, token: 'expired' };
  expect(await site.services.signInProviders.kakao!.unlink!(link)).toBe(false);
  const withKey = createOpenIdProvider('kakao', {
    ...site.services.config.signIn.kakao!,
    adminKey: kakaoAdminKey,
  });
  expect([await withKey.unlink!(link), await withKey.unlink!(link)]).toEqual([true, true]);
  expect(fakes.kakao.linked).not.toContain(person.id);
});

describe('an account with no email', () => {
  test('adds one, corrects it, and can then have a password', async () => {
    const { accounts } = (await join('kakao')).api;
    const [typo, email] = [newAccount().email, newAccount().email];
    expect(await codeOf(accounts.changePassword({ currentPassword: '', password }))).toBe(
      'accounts.emailFirst',
    );
    expect(await codeOf(accounts.sendVerification())).toBe('accounts.emailFirst');
    expect(await codeOf(accounts.addEmail({ email: admin.email }))).toBe('accounts.emailTaken');
    await accounts.addEmail({ email: typo });
    const stale = await tokenSentTo(typo, '/verify-email');
    await accounts.addEmail({ email });
    expect(await codeOf(accounts.verifyEmail({ token: stale }))).toBe('accounts.linkExpired');
    await accounts.verifyEmail({ token: await tokenSentTo(email, '/verify-email') });
    expect(await codeOf(accounts.addEmail({ email: typo }))).toBe('accounts.emailSettled');
    await accounts.changePassword({ currentPassword: '', password });
    await accounts.unlink({ provider: 'kakao' });
    expect((await site.visitor().api.accounts.signIn({ email, password })).emailVerified).toBe(true);
  });

  test('is asked for one by an admin’s reset link, so that the new password is of use', async () => {
    const { id } = await join('naver');
    const token = (await admin.api.admin.issueResetLink({ id })).path.split('=')[1]!;
    const [{ accounts }, { email }] = [site.visitor().api, newAccount()];
    expect(await accounts.checkLink({ kind: 'reset', token })).toEqual({ valid: true, needsEmail: true });
    expect(await codeOf(accounts.resetPassword({ token, password }))).toBe('accounts.emailRequired');
    await accounts.resetPassword({ token, password, email });
    expect(await accounts.signIn({ email, password })).toMatchObject({ id, emailVerified: false });
  });

  test('needs an invited one in a closed alpha, and cannot pass it on', async ({ onTestFinished }) => {
    const { email } = newAccount();
    await admin.api.accounts.changeAllowList({ enabled: true, add: email });
    onTestFinished(() => admin.api.accounts.changeAllowList({ enabled: false }));
    expect(await codeOf(join('kakao'))).toBe('accounts.notInvited');
    const { api } = await join('kakao', somebody(), email);
    expect(await codeOf(api.accounts.addEmail({ email: newAccount().email }))).toBe('accounts.notInvited');
  });

  test('buys, and appears in the admin’s and the author’s lists', async () => {
    const { api, id, username } = await join('kakao');
    const author = await signUpAuthor(site);
    const novelId = await createNovel(site, author);
    const episodeIds = await publishEpisodes(site, novelId, [{ price: 100 }]);
    const { packages } = await api.shop.catalogue();
    const order = await api.shop.checkout({ requestId: crypto.randomUUID(), packageId: packages[0]!.id });
    await api.shop.pay({ orderId: order.id, method: 'card' });
    await buyEpisodes({ api }, novelId, episodeIds);
    expect((await admin.api.sales.list({ query: username })).items).toMatchObject([
      { buyer: { username, email: '' } },
    ]);
    expect((await author.api.settlements.rows({})).items).toMatchObject([{ purchaserEmail: '' }]);
    expect((await admin.api.admin.members({ query: username })).items).toMatchObject([{ id, email: null }]);
    expect((await api.profiles.mine()).email).toBeNull();
  });
});

describe('consents', () => {
  const dueOf = async ({ api }: Browser) => (await api.site.shell()).waiting!.consents;
  const all = { terms: true, privacy: true, overseas: true };

  test('each is recorded apart, and marketing keeps its history', async () => {
    const { api } = site.visitor();
    const refused = await failureOf(
      api.accounts.signUp({ ...newAccount(), privacy: false, overseas: false }),
    );
    expect(Object.keys(refused.fields)).toEqual(['privacy', 'overseas']);
    await api.accounts.signUp({ ...newAccount(), marketing: true });
    for (const marketing of [false, false, true]) await api.accounts.answerConsents({ marketing });
    expect((await api.accounts.consents()).allowsMarketing).toBe(true);

    const files = await downloadData({ api });
    const [history, policies] = ['consents', 'policies'].map((name) =>
      JSON.parse(strFromU8(files[`account/${name}.json`]!)),
    );
    expect(history).toMatchObject(
      [...consentKinds, 'marketing', 'marketing'].map((kind, index) => ({
        kind,
        isGiven: index !== 4,
        createdAt: expect.any(String),
      })),
    );
    expect(policies).toContainEqual(
      expect.objectContaining({
        version: history[2].version,
        texts: expect.objectContaining({
          ko: (await api.site.text({ name: 'overseas', locale: 'ko' })).body,
        }),
      }),
    );
  });

  test('a script that gives only the terms still joins and works, and the person is asked for the rest', async () => {
    const { api } = site.visitor();
    const { viewer } = await api.accounts.signUp({
      ...newAccount(),
      privacy: undefined,
      overseas: undefined,
    });
    const script = site.visitor({ bearer: (await api.accounts.createToken({ name: 'script' })).token }).api;
    expect((await script.wallet.balance()).cash.total).toBe(0);
    expect(await codeOf(script.accounts.answerConsents(all))).toBe('accounts.browserOnly');
    expect(await dueOf({ api })).toEqual(['privacy', 'overseas', 'marketing']);
    await api.accounts.answerConsents({ ...all, marketing: false });
    expect(await dueOf({ api })).toEqual([]);
    expect(await site.db.$count(consents, eq(consents.userId, viewer.id))).toBe(3);
  });

  test('no chat goes to a model from a browser before its consent, while a script’s still does', async () => {
    const browser = site.visitor({ fetchSite: 'same-origin' });
    const { accounts } = browser.api;
    const { viewer } = await accounts.signUp({ ...newAccount(), privacy: undefined, overseas: undefined });
    const chat = (caller: Browser) => say(caller as Member, 'test', '안녕');
    expect(await codeOf(chat(browser))).toBe('accounts.overseasFirst');
    await site.idle();
    expect(await site.db.$count(modelCalls, eq(modelCalls.userId, viewer.id))).toBe(0);

    const { token } = await accounts.createToken({ name: 'script' });
    const withToken = site.visitor({ bearer: token, fetchSite: 'cross-site' });
    const withCookie = site.visitor({ cookie: (name) => browser.cookies.get(name) });
    for (const script of [withToken, withCookie]) await chat(script);
    await accounts.answerConsents(all);
    await chat(browser);
    await site.idle();
    const turns = and(eq(modelCalls.userId, viewer.id), eq(modelCalls.purpose, 'chat-turn'));
    expect(await site.db.$count(modelCalls, turns)).toBe(3);
    expect(await site.audit()).toEqual([]);
  });

  test('a changed text asks again for that alone, and an answer to the old one is refused', async () => {
    const [member, subscriber] = [await site.signUp(), await site.signUp()];
    await subscriber.api.accounts.answerConsents({ marketing: true });
    const edition = (await member.api.site.shell()).site.policyEdition;
    const write = (name: 'terms' | 'marketing' | 'youth') =>
      admin.api.site.setText({ name, locale: 'ko', body: '새 글' });
    await write('youth');
    expect(await dueOf(member)).toEqual([]);
    await write('terms');
    await write('marketing');
    expect([await dueOf(member), await dueOf(subscriber)]).toEqual([['terms'], ['terms', 'marketing']]);

    expect(await codeOf(member.api.accounts.answerConsents({ terms: true, edition }))).toBe(
      'accounts.policyChanged',
    );
    const late = { ...newAccount(), edition };
    expect(await codeOf(site.visitor().api.accounts.signUp(late))).toBe('accounts.policyChanged');
    expect(await site.db.$count(users, eq(users.email, late.email))).toBe(0);
    await member.api.accounts.answerConsents({ terms: true });
    await write('terms');
    expect(await dueOf(member)).toEqual([]);
    await leave(subscriber);
    expect(await site.db.$count(consents, eq(consents.userId, subscriber.id))).toBe(0);
  });

  test('a release that changes the defaults asks again at its start, and a plain restart does not', async () => {
    const texts = Object.fromEntries(locales.map((locale) => [locale, 'An earlier release']));
    await publishPolicies(
      site.services,
      consentKinds.map((kind) => ({ kind, texts })),
    );
    const member = await site.signUp();
    await siteFeature.seed!(site.services);
    expect(await dueOf(member)).toEqual(requiredConsents);
    await member.api.accounts.answerConsents(all);
    await siteFeature.seed!(site.services);
    expect(await dueOf(member)).toEqual([]);
  });
});
