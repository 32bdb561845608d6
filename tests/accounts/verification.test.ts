import { eq } from 'drizzle-orm';
import { afterAll, describe, expect, test } from 'vitest';
import { identityChecks, users } from '#db/schema/accounts/accounts.ts';
import { day, hour, minute } from '#domain/time.ts';
import { settleOpenChecks } from '#server/features/accounts/verification/checks.ts';
import { forgetTrialChecks } from '#server/features/accounts/verification/identity.ts';
import { gapsInData } from '#server/features/site/index.ts';
import { parseConfig } from '#server/platform/config.ts';
import { createVerificationProvider } from '#server/providers/verification/index.ts';
import { newPerson, startFakePortOne } from '#tests/fakes/portone.ts';
import { createSerial } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { failureOf, password, startSite, type Member } from '#tests/support/site.ts';

const portOne = await startFakePortOne();
const live = { ...portOne.env, PUBLIC_URL: 'https://inyeon.example' };
const site = await startSite({ env: live, startAt: '2031-03-02T12:00:00+09:00' });
site.services.stopSchedules();
afterAll(() => site.stop().then(portOne.close));

const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;
const rowOf = async ({ id }: Member) => (await site.db.select().from(users).where(eq(users.id, id)))[0]!;
const adult = await createSerial(site, [{}, { price: 100 }], { ageRating: 'adult' });
const read = ({ api }: Member, index = 0) => api.reading.episode({ episodeId: adult.episodeIds[index]! });

/** Up to where the member would come back from the provider. */
async function pass(member: Member, ...answer: [Parameters<typeof portOne.pass>[1], 'TEST'?]) {
  const { id } = await member.api.verification.begin();
  portOne.pass(id, ...answer);
  return { id };
}
async function verify(member: Member, ...answer: [Parameters<typeof portOne.pass>[1], 'TEST'?]) {
  await member.api.verification.finish(await pass(member, ...answer));
}

/** The same site, as it would run with other settings. */
async function withSettings(env: Record<string, string>, work: () => Promise<void>) {
  const { services } = site;
  const before = [services.config.verification, services.verification] as const;
  services.config.verification = parseConfig(env).verification;
  services.verification = await createVerificationProvider(services.config.verification);
  await work().finally(() => ([services.config.verification, services.verification] = before));
}

test('a check sets the birth date and the phone, and keeps nothing else of the person', async () => {
  const [member, person] = [await site.signUp({ birthDate: '2015-01-01' }), newPerson()];
  // What is typed for the mock means nothing to a real provider.
  await member.api.verification.finish({
    ...(await pass(member, person)),
    birthDate: '1970-01-01',
    phone: '01011112222',
  });
  const row = await rowOf(member);
  expect(row).toMatchObject({ birthDate: '1990-05-17', phone: `+82${person.phoneNumber.slice(1)}` });
  expect((await member.api.site.shell()).viewer).toMatchObject({ maySell: true });
  expect((await read(member)).access).toBe('free');
  const stored = JSON.stringify([row, await site.db.select().from(identityChecks)]);
  for (const secret of [person.ci, person.di, person.name]) expect(stored).not.toContain(secret);
});

test('a check serves only the member who began it, and only once', async () => {
  const [member, other] = [await site.signUp(), await site.signUp()];
  const check = await pass(member, newPerson());
  expect(await codeOf(other.api.verification.finish(check))).toBe('verification.notFound');
  const unasked = 'f'.repeat(32);
  portOne.pass(unasked, newPerson());
  expect(await codeOf(other.api.verification.finish({ id: unasked }))).toBe('verification.notFound');
  expect(await codeOf(read(other))).toBe('reading.adult.verify');

  await Promise.all([member.api.verification.finish(check), member.api.verification.finish(check)]);
  const first = await rowOf(member);
  site.advance(hour);
  await member.api.verification.finish(check);
  expect(await rowOf(member)).toEqual(first);
});

test('a check counts although its tab was closed, and one that was abandoned lapses', async () => {
  const [member, idler] = [await site.signUp(), await site.signUp()];
  const check = await pass(member, newPerson());
  expect((await member.api.verification.status()).openId).toBe(check.id);
  const abandoned = await idler.api.verification.begin();
  portOne.fail(abandoned.id);
  site.advance(2 * minute);
  await settleOpenChecks.run(site.services);
  expect((await read(member)).access).toBe('free');
  expect(await codeOf(idler.api.verification.finish(abandoned))).toBe('verification.unfinished');
  site.advance(hour);
  await settleOpenChecks.run(site.services);
  portOne.pass(abandoned.id, newPerson());
  expect(await codeOf(idler.api.verification.finish(abandoned))).toBe('verification.lapsed');
});

test('a check that cannot be read holds up no other', async () => {
  const [member, unlucky] = [await site.signUp(), await site.signUp()];
  await pass(member, newPerson());
  site.advance(minute);
  portOne.faults.set((await pass(unlucky, newPerson())).id, 'down');
  site.advance(2 * hour);
  await settleOpenChecks.run(site.services).finally(() => portOne.faults.clear());
  expect((await read(member)).access).toBe('free');
  await settleOpenChecks.run(site.services);
  expect((await read(unlucky)).access).toBe('free');
});

test.each(['hang', 'down'] as const)('a check outlasts a provider that is in trouble: %s', async (fault) => {
  const member = await site.signUp();
  const check = await pass(member, newPerson());
  portOne.faults.set(check.id, fault);
  await withSettings({ ...live, PORTONE_TIMEOUT_SECONDS: '0.1' }, async () => {
    expect(await codeOf(member.api.verification.finish(check))).toBe('verification.noAnswer');
  });
  portOne.faults.clear();
  site.advance(2 * hour);
  await settleOpenChecks.run(site.services);
  expect((await read(member)).access).toBe('free');
});

test('a test channel, or an answer without a CI, changes nothing', async () => {
  const member = await site.signUp();
  const before = await rowOf(member);
  expect(await codeOf(verify(member, newPerson(), 'TEST'))).toBe('verification.testChannel');
  expect((await gapsInData(site.services)).gaps).toContain('testChannel');
  expect(await codeOf(verify(member, { ...newPerson(), ci: undefined }))).toBe('verification.incomplete');
  expect(await rowOf(member)).toEqual(before);
});

test('a person has one account, an account has one person, and a number stays with its holder', async () => {
  const [member, second, person] = [await site.signUp(), await site.signUp(), newPerson('2014-01-01')];
  await verify(member, person);
  expect(await codeOf(verify(second, person))).toBe('verification.otherAccount');
  expect(await codeOf(verify(member, newPerson()))).toBe('verification.otherPerson');
  expect(await codeOf(read(member))).toBe('reading.adult.underAge');
  await verify(second, { ...newPerson(), phoneNumber: person.phoneNumber });
  expect(await rowOf(second)).toMatchObject({ phone: null, phoneVerifiedAt: expect.any(Date) });
});

test('a child who typed an adult’s date is held to the real one, and gains nothing', async () => {
  const member = await site.signUp();
  expect(await codeOf(verify(member, newPerson('2020-01-01')))).toBe('verification.tooYoung');
  expect((await member.api.site.shell()).viewer).toMatchObject({ age: 11, maySell: false });
});

test('the sign-up reward waits for the check, and a person who leaves and rejoins gets no second one', async () => {
  const kinds = async ({ api }: Member) => (await api.rewards.claim()).map(({ kind }) => kind);
  const [member, person] = [await site.signUp(), newPerson()];
  expect([await member.cash(), await kinds(member)]).toEqual([0, []]);
  expect((await member.api.notifications.list()).items).toMatchObject([{ url: '/verify-identity' }]);
  await verify(member, person);
  expect(await kinds(member)).toEqual(['sign-up', 'phone']);

  // This one had the reward before the site had a provider.
  const earlyPerson = newPerson();
  let early!: Member;
  await withSettings({}, async () => void (early = await site.signUp()));
  await verify(early, earlyPerson);

  for (const [leaver, who] of [
    [member, person],
    [early, earlyPerson],
  ] as const) {
    await leave(leaver);
    expect(await rowOf(leaver)).toMatchObject({ identityHash: null, identityVerifiedAt: null });
    const again = await site.signUp();
    await verify(again, { ...who, phoneNumber: undefined });
    expect([await kinds(again), await again.cash()]).toEqual([[], 0]);
  }
  expect(await site.audit()).toEqual([]);
});

test('an admin verifies a member on record, but cannot retype what a provider confirmed', async () => {
  const [admin, member] = [await site.signUp({ staffRole: 'admin' }), await site.signUp()];
  const set = (birthDate: string | null) =>
    admin.api.admin.setIdentity({ id: member.id, birthDate, reason: '여권' });
  await admin.api.admin.setStanding({ id: member.id, phoneVerified: true });
  expect(await codeOf(read(member))).toBe('reading.adult.verify');
  expect(await codeOf(set('2099-01-01'))).toBe('accounts.birthDateInvalid');
  await set('19880101');
  expect((await read(member)).access).toBe('free');
  await verify(member, newPerson());
  expect(await codeOf(set('1988-01-01'))).toBe('verification.birthDateFixed');
  await set(null);
  expect(await codeOf(read(member))).toBe('reading.adult.verify');
  const { items } = await admin.api.admin.log({ query: 'member.identity' });
  expect(items.map(({ target }) => target)).toEqual([member.id, member.id]);
  expect(JSON.stringify(items)).not.toContain('1988-');
});

describe('without PortOne', () => {
  const typed = () => ({ birthDate: '1991-02-03', phone: newPerson().phoneNumber });

  test('the mock serves this computer alone, and what it said is void once the site opens', async () => {
    const member = await site.signUp();
    const remote = site.visitor({ proxied: true });
    await remote.api.accounts.signIn({ email: member.email, password });
    const mock = async () =>
      member.api.verification.finish({ ...(await member.api.verification.begin()), ...typed() });
    await withSettings({}, async () => {
      expect(await codeOf(remote.api.verification.begin())).toBe('verification.unavailable');
      await mock();
      await forgetTrialChecks(site.services);
      expect((await read(member)).access).toBe('free');
      expect(await codeOf(mock())).toBe('verification.otherPerson');
    });
    await forgetTrialChecks(site.services);
    expect(await rowOf(member)).toMatchObject({
      identityVerifiedAt: null,
      phone: null,
      phoneVerifiedAt: null,
    });
  });

  test('a public site offers no check, and an adult-rated novel still opens for its author', () =>
    withSettings({ PUBLIC_URL: live.PUBLIC_URL }, async () => {
      const member = await site.signUp();
      expect((await member.api.verification.status()).provider).toBeNull();
      expect(await codeOf(member.api.verification.begin())).toBe('verification.unavailable');
      expect((await read(adult.author, 1)).access).toBe('author');
    }));
});

test('a check lasts a year, and a purchase outlasts it', async () => {
  const [member, person] = [await site.signUp(), newPerson()];
  await verify(member, person);
  await member.give('cash', 100);
  await buyEpisodes(member, adult.novelId, [adult.episodeIds[1]!]);
  site.advance(364 * day);
  await member.api.accounts.signIn({ email: member.email, password });
  expect((await read(member, 1)).access).toBe('owned');
  site.advance(day);
  expect(await codeOf(read(member, 1))).toBe('reading.adult.verify');
  await verify(member, person);
  expect((await read(member, 1)).access).toBe('owned');
});
