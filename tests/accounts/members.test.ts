import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { notifications } from '#db/schema/base/notifications.ts';
import { day, hour } from '#domain/time.ts';
import { pruneGuestInquiries } from '#server/features/site/error-reports/reports.ts';
import { generateCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createSerial } from '#tests/support/novels.ts';
import { runCommand } from '#tests/support/process.ts';
import { failureOf, newAccount, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let admin: Member;
beforeAll(async () => {
  site = await startSite({ http: true, dailyReward: true, startAt: '2027-03-02T14:00:00Z' });
  admin = await site.signUp({ staffRole: 'admin' });
});
afterAll(() => site.stop());

const picture = (background: string) =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .jpeg()
    .toBuffer();
const statusOf = async (path: string | null, viewer?: Member) =>
  (await fetch(`${site.url}${path}/80.webp`, { headers: { cookie: viewer?.cookieHeader() ?? '' } })).status;
const claim = async ({ api }: Member) =>
  (await Promise.all([1, 2, 3].map(() => api.rewards.claim()))).flat().map(({ kind, name }) => name ?? kind);

test('the daily reward and a campaign are each given once, on days that end at midnight in Seoul', async () => {
  const user = await site.signUp();
  const items = [{ asset: 'paint' as const, amount: 5, expiresInHours: null }];
  const { id } = await admin.api.rewards.createCampaign({
    name: '봄맞이',
    startsOn: '2027-03-03',
    endsOn: '2027-03-04',
    items,
  });
  expect([await claim(user), await claim(user)]).toEqual([['daily'], []]);
  site.advance(hour);
  expect(await claim(user)).toEqual(['daily', '봄맞이']);
  const { items: lines } = await user.api.wallet.history({ movement: 'received' });
  expect(lines.map(({ reward }) => reward)).toEqual(['봄맞이', '출석 선물', '출석 선물', null]);
  site.advance(day);
  await admin.api.rewards.setStandard({
    kind: 'daily',
    items: [{ asset: 'cash', amount: 70, expiresInHours: 24 }],
  });
  expect(await claim(user)).toEqual(['daily']);
  expect(await user.api.wallet.balance()).toMatchObject({ cash: { total: 1170 }, paint: { permanent: 5 } });

  await admin.api.rewards.switchCampaign({ id, isActive: false });
  expect(await claim(await site.signUp())).toEqual(['daily']);
  expect(await site.audit()).toEqual([]);
});

describe('notifications', () => {
  test('an announcement reaches every member once, across batches, and can be withdrawn', async () => {
    const [reader, other] = [await site.signUp(), await site.signUp()];
    await site.db.execute(sql`
      insert into users (email, username, display_name, display_name_key, birth_date, locale, terms_accepted_at, last_login_at, created_at)
      select n || '@crowd.example', 'crowd' || n, 'crowd' || n, 'crowd' || n, '1990-01-01', 'ko', now(), now(), now() from generate_series(1, 2100) n`);
    const { id } = await admin.api.notifications.announce({
      title: '점검 {{안내}}',
      message: '$t(common:brand.name) <b>',
      isImportant: true,
    });
    await site.idle();
    expect(await site.db.$count(notifications)).toBe(await site.db.$count(sql`users`));

    const [item] = (await reader.api.notifications.list()).items;
    expect(item).toMatchObject({
      type: 'announcement',
      isImportant: true,
      title: '점검 {{안내}}',
      message: '$t(common:brand.name) <b>',
      readAt: null,
    });
    await other.api.notifications.markRead({ id: item!.id });
    expect((await reader.api.site.shell()).waiting?.notifications).toBe(1);
    await reader.api.notifications.markRead({});
    expect(await reader.api.notifications.list()).toMatchObject({ unreadCount: 0, totalCount: 1 });
    await admin.api.notifications.withdraw({ id });
    expect((await other.api.notifications.list()).items).toEqual([]);
  });

  test('an error report is checked, its screenshot is for staff alone, and its answer comes back once', async () => {
    const [user, moderator] = [await site.signUp(), await site.signUp({ staffRole: 'moderator' })];
    const send = (input: object) => user.api.errorReports.send({ problem: '멈춰요', ...input });
    expect((await failureOf(send({ problem: ' ' }))).fields).toHaveProperty('description');
    expect(
      (
        await failureOf(
          send({
            screenshot: {
              content: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
            },
          }),
        )
      ).code,
    ).toBe('server.notAnImage');
    expect((await failureOf(send({ screenshot: { content: Buffer.alloc(5_242_881) } }))).message).toContain(
      '5MB',
    );
    const { id } = await send({ screenshot: { content: (await picture('red')).toString('base64') } });

    const [report] = (await moderator.api.errorReports.list({})).items;
    expect([
      await statusOf(report!.screenshot, moderator),
      await statusOf(report!.screenshot, user),
      await statusOf(report!.screenshot),
    ]).toEqual([200, 404, 404]);
    await moderator.api.errorReports.answer({ id, answer: '고쳤어요' });
    expect((await failureOf(admin.api.errorReports.answer({ id, answer: '또' }))).status).toBe(409);
    expect((await user.api.notifications.list()).items).toMatchObject([
      {
        title: `‘${report!.problem}’ 신고에 답변이 왔어요`,
        message: '고쳤어요',
        url: report!.page || `/support#${id}`,
      },
    ]);
  });
});

test('a profile takes a free name and a photo, which is public only while it is worn', async () => {
  const [user, other] = [await site.signUp(), await site.signUp()];
  const update = (displayName: string) =>
    user.api.profiles.update({ displayName, statusMessage: '읽는 중', bio: '첫 줄\n둘째 줄' });
  expect((await failureOf(update(other.displayName))).code).toBe('accounts.displayNameTaken');
  await update(user.displayName);
  await user.api.profiles.setPhoto({ from: 'file', photo: { content: await picture('blue') } });
  const profile = await user.api.profiles.mine();
  expect(profile).toMatchObject({ statusMessage: '읽는 중', bio: '첫 줄\n둘째 줄' });
  expect(await statusOf(profile.photo)).toBe(200);
  await user.api.profiles.setPhoto({ from: 'nothing' });
  expect(await statusOf(profile.photo)).toBe(404);
  expect((await failureOf(user.api.profiles.setPhoto({ from: 'favourite', characterId: 'test' }))).code).toBe(
    'profiles.notAFavourite',
  );
});

test('a comment shows guests its writer’s photo, until the comment is deleted', async () => {
  const { author, novelId } = await createSerial(site);
  const writer = await site.signUp();
  const { id: commentId } = await writer.api.comments.post({ novelId, content: '재밌어요' });
  await author.api.comments.post({ novelId, parentId: commentId, content: '고마워요' });
  await writer.api.profiles.setPhoto({ from: 'file', photo: { content: await picture('green') } });
  const thread = async () => (await site.visitor().api.comments.list({ novelId })).items[0]!;
  expect(await statusOf((await thread()).writer!.photo)).toBe(200);
  expect((await thread()).replies).toMatchObject([{ writer: { photo: null } }]);
  await writer.api.comments.delete({ commentId });
  expect((await thread()).writer).toBeNull();
});

test('a profile totals the messages of all the member’s chats, and says when the last was', async () => {
  const [user, other] = [await site.signUp(), await site.signUp()];
  const activity = async () => (await user.api.profiles.mine()).activity;
  await say(other, 'test', '안녕');
  expect(await activity()).toMatchObject({ chats: 0, messages: 0, lastMessageAt: null });
  const own = (await generateCharacter(user)).result!.id;
  await say(user, 'test', '안녕');
  site.advance(60_000);
  const { createdAt } = await say(user, own, '안녕');
  // Each chat has a greeting, a message and a reply.
  expect(await activity()).toMatchObject({ chats: 2, messages: 6, lastMessageAt: createdAt });
});

test('the author room marks new messages for other authors, and keeps one of a double send', async () => {
  const [writer, peer] = [await site.signUp({ isAuthor: true }), await site.signUp({ isAuthor: true })];
  const hasNews = async ({ api }: Member) => (await api.site.shell()).waiting?.roomMessages;
  const id = randomUUID();
  await Promise.all([1, 2].map(() => writer.api.authorRoom.post({ id, message: '마감 끝!' })));
  expect([await hasNews(writer), await hasNews(peer), await hasNews(await site.signUp())]).toEqual([
    false,
    true,
    false,
  ]);
  await peer.api.audience.mute({ memberId: writer.id, level: 'mute' });
  expect([await hasNews(peer), (await peer.api.authorRoom.read()).messages]).toEqual([false, []]);
  await peer.api.audience.mute({ memberId: writer.id, level: 'none' });
  await peer.api.authorRoom.markSeen();
  expect(await hasNews(peer)).toBe(false);
  expect((await peer.api.authorRoom.read()).messages).toMatchObject([{ text: '마감 끝!', isMine: false }]);
  expect((await failureOf(peer.api.authorRoom.remove({ id }))).status).toBe(404);
  await admin.api.authorRoom.remove({ id });
  expect((await peer.api.authorRoom.read()).messages).toEqual([]);
});

test("an admin's policy text replaces the default in every language, and their caps replace the settings", async () => {
  const { api } = site.visitor({ acceptLanguage: 'en' });
  expect(await api.site.text({ name: 'refunds' })).toMatchObject({ isDefault: true, locale: 'en' });
  await admin.api.site.setText({ name: 'refunds', locale: 'ko', body: '14일' });
  await admin.api.site.setText({ name: 'footer', locale: 'en', body: 'Business no. 1' });
  expect(await api.site.text({ name: 'refunds' })).toEqual({ body: '14일', locale: 'ko', isDefault: false });
  expect((await api.site.shell()).site.footer).toBe('Business no. 1');

  await site.idle();
  const earlier = (await admin.api.admin.health()).jobs.find(({ name }) => name === 'generate-character');
  expect((await generateCharacter(admin)).status).toBe('done');
  await admin.api.admin.setCaps({ site: 0, user: 1 });
  expect((await failureOf(generateCharacter(admin))).code).toBe('server.siteCapReached');
  await site.idle();
  expect(await admin.api.admin.health()).toMatchObject({
    filesWork: true,
    providers: { model: 'demo', mail: 'outbox', signIn: null },
    calls: [{ provider: 'demo', outcome: 'ok' }],
    jobs: expect.arrayContaining([
      { name: 'generate-character', waiting: 0, running: 0, done: (earlier?.done ?? 0) + 1, failed: 0 },
    ]),
  });
});

test('a campaign that begins or resumes reaches a member who has already visited that day', async () => {
  const [early, late] = [await site.signUp(), await site.signUp()];
  const isDue = async ({ api }: Member) => (await api.site.shell()).waiting?.rewards;
  const today = site.services.clock.today();
  await claim(early);
  expect(await isDue(early)).toBe(false);
  const items = [{ asset: 'paint' as const, amount: 5, expiresInHours: null }];
  const { id } = await admin.api.rewards.createCampaign({
    name: '깜짝',
    startsOn: today,
    endsOn: today,
    items,
  });
  expect([await isDue(early), await claim(early), await isDue(early)]).toEqual([true, ['깜짝'], false]);

  await admin.api.rewards.switchCampaign({ id, isActive: false });
  await claim(late);
  await admin.api.rewards.switchCampaign({ id, isActive: true });
  expect([await isDue(late), await claim(late), await claim(early)]).toEqual([true, ['깜짝'], []]);
  await admin.api.rewards.switchCampaign({ id, isActive: false });
});

test('with no provider, a code goes to an outbox that only the operator can read', async () => {
  const { api } = await site.signUp();
  await api.accounts.sendPhoneCode({ phone: '010-2468-1357' });
  const folder = join(site.settings.DATA_DIR, 'outbox');
  expect(statSync(join(folder, readdirSync(folder)[0]!)).mode & 0o077).toBe(0);
  const { stdout } = await runCommand(['outbox'], site.settings);
  await api.accounts.verifyPhone({ code: /인증번호는 (\d{6})/.exec(stdout)![1]! });
  expect((await api.accounts.security()).phone).toBe('+821024681357');
});

test('a member’s question is answered on the site, and a guest’s by mail, after which the address goes', async ({
  onTestFinished,
}) => {
  const [member, other, { api }] = [
    await site.signUp(),
    await site.signUp(),
    await site.signUp({ staffRole: 'admin' }),
  ];
  const asking = { question: '환불하고 싶어요', requestId: crypto.randomUUID() };
  const { id } = await member.api.errorReports.ask(asking);
  await member.api.errorReports.ask(asking);
  await api.errorReports.answer({ id, answer: '환불했어요' });
  expect((await member.api.errorReports.mine({})).items).toMatchObject([
    { kind: 'inquiry', answer: '환불했어요' },
  ]);
  expect((await member.api.notifications.list()).items).toMatchObject([
    { title: '‘환불하고 싶어요’ 문의에 답변이 왔어요', url: `/support#${id}` },
  ]);
  expect((await other.api.errorReports.mine({})).items).toEqual([]);

  const mail = vi.spyOn(site.services.mail, 'send');
  onTestFinished(() => mail.mockRestore());
  const { ask } = site.visitor({ acceptLanguage: 'en' }).api.errorReports;
  expect((await failureOf(ask({ question: '로그인이 안 돼요' }))).fields).toHaveProperty('email');
  const guests = await ask({ question: '로그인이 안 돼요', email: 'guest@example.com' });
  const reporter = async (answered: boolean) =>
    (await api.errorReports.list({ answered })).items.find((row) => row.id === guests.id)?.reporter;
  expect(await reporter(false)).toBe('guest@example.com');
  await api.errorReports.answer({ ...guests, answer: '풀어 드렸어요' });
  await expect.poll(() => reporter(true), { timeout: 20_000 }).toBe('');
  expect(mail).toHaveBeenCalledWith(
    expect.objectContaining({ to: 'guest@example.com', text: '풀어 드렸어요' }),
  );
  expect(mail.mock.lastCall![0].subject).not.toMatch(/[가-힣]/);

  const later = new Date(site.services.clock.now().getTime() + 91 * day);
  await pruneGuestInquiries.run(site.services);
  expect(await reporter(true)).toBe('');
  await pruneGuestInquiries.run({ ...site.services, clock: { ...site.services.clock, now: () => later } });
  expect(await reporter(true)).toBeUndefined();
  expect((await member.api.errorReports.mine({})).items).toHaveLength(1);
});

test('an author’s page has their photo, and their status message and bio once they agree', async () => {
  const { author } = await createSerial(site);
  const page = () => site.visitor().api.reading.author({ username: author.username });
  expect((await page()).photo).toBeNull();
  const words = { statusMessage: '마감 중', bio: '밤에 씁니다.' };
  const save = (more = {}) =>
    author.api.profiles.update({ displayName: author.displayName, ...words, ...more });
  await save();
  expect(await page()).toMatchObject({ statusMessage: '', bio: '' });
  await save({ isBioPublic: true });
  await save();
  expect((await failureOf(save({ bio: '여고생은 섹시했다.' }))).fields).toHaveProperty('bio');
  await author.api.profiles.setPhoto({ from: 'file', photo: { content: await picture('green') } });
  expect(await page()).toMatchObject(words);
  expect(await statusOf((await page()).photo)).toBe(200);
});

test('a number given at sign-up gets a code, and a text that fails costs nobody their account', async ({
  onTestFinished,
}) => {
  const sms = vi.spyOn(site.services.sms, 'send');
  onTestFinished(() => sms.mockRestore());
  const { accounts } = site.visitor().api;
  expect((await failureOf(accounts.signUp({ ...newAccount(), phone: '12' }))).fields).toHaveProperty('phone');
  const joined = await accounts.signUp({ ...newAccount(), phone: '010-2345-6789' });
  expect(joined).toMatchObject({ isCodeSent: true, viewer: { phoneVerified: false } });
  await accounts.verifyPhone({ code: /\d{6}/.exec(sms.mock.lastCall![1])![0] });
  expect((await accounts.security()).phone).not.toBeNull();

  sms.mockRejectedValueOnce(new Error('down'));
  expect(await site.visitor().api.accounts.signUp({ ...newAccount(), phone: '010-3456-7890' })).toMatchObject(
    { isCodeSent: false },
  );
});

test('an admin’s filter finds a half-typed name, and takes punctuation as it is', async () => {
  const member = await site.signUp();
  await member.api.profiles.update({ displayName: '김하늘', statusMessage: '', bio: '' });
  const { api } = await site.signUp({ staffRole: 'admin' });
  const found = async (query: string) => (await api.admin.members({ query })).items.map(({ id }) => id);
  for (const query of ['김하느', '김하ㄴ', member.email, member.id])
    expect(await found(query)).toEqual([member.id]);
  for (const query of ['김.늘', '(김', '[\\', '***:김']) expect(await found(query)).toEqual([]);
});
