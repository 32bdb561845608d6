import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { passwords, sessions, users } from '#db/schema/accounts/accounts.ts';
import { drafts } from '#db/schema/base/drafts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { payoutAccounts } from '#db/schema/earnings/settlements.ts';
import { erasures } from '#db/schema/site/privacy.ts';
import { mailboxOf } from '#domain/accounts/contact.ts';
import { minute } from '#domain/time.ts';
import { guideId } from '#server/features/characters/character.ts';
import { novelsFeature } from '#server/features/novels/feature.ts';
import { addCharacters, createCharacter, picture } from '#tests/support/characters.ts';
import { fillChat, say, smallTalk } from '#tests/support/chat.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { downloadData, leave, placesHolding } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { addPayoutAccount, refundEpisode, signUpBuyer } from '#tests/support/settlements.ts';
import { buy, buyForReal, checkout, spend, subscribe } from '#tests/support/shop.ts';
import { failureOf, newAccount, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let admin: Member;
beforeAll(async () => {
  site = await startSite();
  admin = await site.signUp({ staffRole: 'admin' });
});
afterEach(async () => {
  await site.idle();
  expect(await site.audit()).toEqual([]);
});
afterAll(() => site.stop());

const rowOf = async ({ id }: Member) => (await site.db.select().from(users).where(eq(users.id, id)))[0]!;

async function verifyPhone({ api }: Member, phone: string) {
  await api.accounts.sendPhoneCode({ phone });
  const sms = (await site.services.outbox.read()).findLast(({ to }) => to === phone)!;
  await api.accounts.verifyPhone({ code: /\d{6}/.exec(sms.text)![0] });
  return api.rewards.claim();
}

async function setPhoto(member: Member, colour: string) {
  await member.api.profiles.setPhoto({ from: 'file', photo: { content: await picture(colour) } });
  return (await rowOf(member)).photoHash!;
}

async function startChat(member: Member, characterId: string) {
  const start = { characterId, requestId: randomUUID() };
  await member.api.chat
    .start(start)
    .catch(({ failure }) => member.api.chat.start({ ...start, quote: failure.quote.token }));
}

test('a download holds all of a member’s own data, and no secret and nobody else’s', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [{ price: 500, text: '팔린 본문' }]);
  const buyer = await site.signUp();
  await buy(buyer);
  await buyEpisodes(buyer, novelId, episodeIds);
  await buyer.api.comments.post({ novelId, content: '남이 쓴 댓글' });
  const characterId = await createCharacter(author);
  await say(author, characterId, '첫 인사');
  await fillChat(site, author, characterId, smallTalk(450));
  await setPhoto(author, 'teal');

  const files = await downloadData(author);
  const textOf = (path: string) => Buffer.from(files[path]!).toString();
  const paths = Object.keys(files);
  const all = paths.filter((path) => path.endsWith('.json')).map(textOf);
  for (const text of all) expect(JSON.parse(text)).toBeInstanceOf(Array);
  expect(JSON.parse(textOf('account/profile.json'))).toMatchObject([{ email: author.email }]);
  const messages = JSON.parse(textOf(paths.find((path) => path.startsWith('chats/messages/'))!));
  expect(messages.map(({ seq }: { seq: number }) => seq)).toEqual(
    Array.from({ length: 453 }, (_, at) => at + 1),
  );
  expect(textOf('novels/published-texts.json')).toContain('팔린 본문');
  expect(paths.filter((path) => path.endsWith('.webp')).map((path) => textOf(path).slice(0, 4))).toEqual([
    'RIFF',
    'RIFF',
  ]);

  const [password] = await site.db.select().from(passwords).where(eq(passwords.userId, author.id));
  const [session] = await site.db.select().from(sessions).where(eq(sessions.userId, author.id));
  for (const text of [password!.hash, session!.id, buyer.email, buyer.displayName, '남이 쓴 댓글'])
    expect(
      paths.filter((path) => textOf(path).includes(text)),
      text,
    ).toEqual([]);
  // A sale is the author's own record, and carries the buyer's id as their settlement table does.
  const beyondSales = paths.filter((path) => path !== 'settlements/rows.json');
  expect(beyondSales.filter((path) => textOf(path).includes(buyer.id))).toEqual([]);
});

test('a download that cannot read a picture fails instead of ending without it', async () => {
  const member = await site.signUp();
  await setPhoto(member, 'teal');
  const get = vi.spyOn(site.services.files, 'get').mockRejectedValue(new Error('The store is away'));
  await expect(downloadData(member)).rejects.toThrow('The store is away');
  get.mockRestore();
});

test('a download is for the browser, and is limited', async () => {
  const member = await site.signUp();
  const { token } = await member.api.accounts.createToken({ name: 'script' });
  expect((await failureOf(site.visitor({ bearer: token }).api.privacy.export())).code).toBe(
    'accounts.browserOnly',
  );
  const factor = vi.spyOn(site.services.config, 'rateLimitFactor', 'get').mockReturnValue(1);
  for (let count = 0; count < 5; count++) await (await member.api.privacy.export()).body.cancel();
  expect((await failureOf(member.api.privacy.export())).status).toBe(429);
  factor.mockRestore();
});

test('after deletion a member is found nowhere, and others keep what is theirs', async () => {
  const member = await site.signUp({ isAuthor: true });
  const { api } = member;
  const reader = await site.signUp();
  const phone = '+821077778888';
  await verifyPhone(member, phone);
  await admin.api.accounts.changeAllowList({ add: member.email });
  await admin.api.admin.setStanding({ id: member.id, reason: `${member.displayName} 확인` });
  await api.accounts.requestReset({ email: member.email });
  await subscribe(member, 'pro');
  await checkout(member);

  const oldPhoto = await setPhoto(member, 'olive');
  const photo = await setPhoto(member, 'navy');
  await api.errorReports.send({ problem: '오류신고글', screenshot: { content: await picture('pink') } });
  const sharedPicture = await setPhoto(reader, 'pink');

  const secretId = await createCharacter(member, { name: '숨긴이름' });
  const { portraitHash } = (await site.db.select().from(characters).where(eq(characters.id, secretId)))[0]!;
  await say(member, secretId, '내 고양이 이름은 quokkaberry 야');
  await say(member, guideId, '은밀한대화');
  const [publicId] = await addCharacters(site, member, [{ name: '공개이름', isPublic: true }]);
  await startChat(reader, publicId!);
  await say(reader, publicId!, '남아야 할 대화');

  const novelId = await createNovel(site, member, { description: '작품소개글' });
  const [, soldId] = await publishEpisodes(site, novelId, [
    { text: '안팔린본문' },
    { text: '독자가 산 본문', price: 500, authorNote: '작가의말글' },
  ]);
  await buyEpisodes(reader, novelId, [soldId!]);
  const file = { name: 'book.txt', content: Buffer.from('1화 시작\n\n올려둔원고\n') };
  await api.studio.manuscripts.upload({ novelId, file });
  await api.authorRoom.post({ id: randomUUID(), message: '작가방에쓴글' });

  const theirs = await createSerial(site);
  const episodeId = theirs.episodeIds[0]!;
  const on = { novelId: theirs.novelId };
  await api.reading.setFavorite({ ...on, favorite: true });
  await api.reading.like({ episodeId, liked: true });
  await api.reading.rate({ episodeId, rating: 5 });
  const own = await api.comments.post({ ...on, content: '내가쓴댓글' });
  const answer = await reader.api.comments.post({ ...on, content: '독자의 답글', parentId: own.id });
  await api.comments.post({ ...on, content: '내가쓴답글', parentId: answer.id });
  await api.comments.like({ commentId: answer.id, liked: true });
  await api.moderation.report({ kind: 'comment', id: answer.id, reason: 'other', detail: '신고상세글' });
  await site.idle();

  const traces = [
    ...[member.email, member.username, member.displayName, phone, photo, portraitHash!],
    ...['숨긴이름', 'quokkaberry', '은밀한대화', '오류신고글', '작품소개글', '안팔린본문', '작가의말글'],
    ...['내가쓴댓글', '내가쓴답글', '신고상세글', '올려둔원고', '작가방에쓴글'],
  ];
  for (const text of traces) expect(await placesHolding(site, text), text).not.toEqual([]);
  await leave(member);
  await site.idle();
  // The list of pictures is kept for the second pass.
  const left = async (text: string) =>
    (await placesHolding(site, text)).filter((place) => place !== 'public.erasures');
  for (const text of [...traces, oldPhoto]) expect.soft(await left(text), text).toEqual([]);

  expect((await api.site.shell()).viewer).toBeNull();
  expect((await failureOf(api.accounts.signIn(member))).code).toBe('accounts.wrongCredentials');
  expect((await placesHolding(site, sharedPicture)).join()).toContain('original.webp');
  expect(JSON.stringify(await reader.api.reading.episode({ episodeId: soldId! }))).toContain(
    '독자가 산 본문',
  );
  const chat = await reader.api.chat.export({ chatId: publicId!, format: 'txt' });
  expect(chat.content).toMatch(/공개이름[^]*남아야 할 대화/);
  expect(await reader.api.reading.novel(on)).toMatchObject({
    favoriteCount: 0,
    likeCount: 0,
    ratingCount: 0,
    commentCount: 2,
  });
  expect((await reader.api.comments.list(on)).items).toMatchObject([
    { writer: null, replies: [{ content: '독자의 답글', likeCount: 0 }] },
  ]);

  const again = { ...member, ...site.visitor() };
  const joined = await again.api.accounts.signUp(member);
  expect([joined.reward, await verifyPhone(again, phone)]).toEqual([[], []]);
});

test('what staff wrote about a member goes with them', async () => {
  const member = await site.signUp({ isAuthor: true });
  const reason = '실명이든사유';
  const order = await buy(member);
  await admin.api.billingAdmin.refund({ orderId: order.id, reason });
  const theirs = await createSerial(site, [{ price: 100 }]);
  await buyEpisodes(member, theirs.novelId, theirs.episodeIds);
  await refundEpisode(site, admin, theirs.episodeIds[0]!, reason);
  const novelId = await createNovel(site, member, { title: '지워질제목' });
  const [episodeId] = await publishEpisodes(site, novelId, [{}]);
  await admin.api.moderation.setHidden({ kind: 'episode', id: episodeId!, hidden: true, reason });
  await admin.api.studio.novels.setSerial({ id: novelId, isActive: false });

  expect(await placesHolding(site, reason)).toEqual(
    expect.arrayContaining(['public.admin_log', 'public.settlements', 'public.episodes']),
  );
  await leave(member);
  for (const text of [reason, '지워질제목']) expect(await placesHolding(site, text), text).toEqual([]);
});

test('deleting asks for the password and the username, or the username alone where there is no password', async () => {
  const member = await site.signUp();
  const refusal = async (changes: object) => (await failureOf(leave({ ...member, ...changes }))).code;
  expect(await refusal({ password: 'not-mine' })).toBe('accounts.wrongPassword');
  await site.db.delete(passwords).where(eq(passwords.userId, member.id));
  expect(await refusal({ username: 'someone', password: '' })).toBe('privacy.wrongUsername');
  await leave({ ...member, password: '' });
  expect((await rowOf(member)).status).toBe('deleted');
});

test('the last admin stays, and an author leaves unpaid earnings only by saying so', async () => {
  expect((await failureOf(leave(admin))).code).toBe('admin.lastAdmin');
  const { author, novelId, episodeIds } = await createSerial(site, [{ price: 10_000 }]);
  const buyer = await site.signUp();
  await buyForReal(buyer);
  await buyEpisodes(buyer, novelId, episodeIds);
  const { unpaidWon } = await author.api.privacy.stakes();
  expect(unpaidWon).toBeGreaterThan(0);
  expect((await failureOf(leave(author, unpaidWon - 1))).code).toBe('privacy.unpaidEarnings');
  await leave(author, unpaidWon);
  expect((await rowOf(author)).status).toBe('deleted');
});

async function payableSerial() {
  const serial = await createSerial(site, [{ price: 10_000 }]);
  const buyer = await signUpBuyer(site);
  await addPayoutAccount(serial.author);
  return {
    author: serial.author,
    sell: () => buyEpisodes(buyer, serial.novelId, serial.episodeIds),
    account: eq(payoutAccounts.userId, serial.author.id),
  };
}

test('an author with payout details leaves without giving anything up, even a sale made as they go', async () => {
  const { author, sell, account } = await payableSerial();
  const part = novelsFeature.personalData![0]!;
  const eraseNovels = part.erase!.bind(part);
  vi.spyOn(part, 'erase').mockImplementationOnce((ctx) => sell().then(() => eraseNovels(ctx)));
  expect((await failureOf(leave(author))).code).toBe('privacy.unpaidEarnings');

  await sell();
  await leave(author);
  expect(await site.db.$count(payoutAccounts, account)).toBe(1);
});

test('payout details that no longer open promise nothing, and are not kept', async () => {
  const { author, sell, account } = await payableSerial();
  await sell();
  await site.db.update(payoutAccounts).set({ sealed: 'under-another-key' }).where(account);
  expect((await failureOf(leave(author))).code).toBe('privacy.unpaidEarnings');
  await leave(author, 5000);
  expect(await site.db.$count(payoutAccounts, account)).toBe(0);
});

test('paid work in flight saves nothing, and a write that comes late is erased too', async () => {
  const member = await site.signUp();
  await expect(spend(member, 100, () => leave(member))).rejects.toMatchObject({ code: 'wallet.interrupted' });
  await site.db
    .insert(drafts)
    .values({ key: 'novel:new', holder: member.id, fields: { title: '늦게온글' }, savedAt: new Date() });
  site.advance(16 * minute);
  await site.runSchedules();
  expect(await placesHolding(site, '늦게온글')).toEqual([]);
  expect(await site.db.$count(erasures)).toBe(0);
});

test('one inbox earns one sign-up reward, however its address is spelled', async () => {
  const rewardFor = async (email: string) =>
    (await site.visitor().api.accounts.signUp({ ...newAccount(), email })).reward.length > 0;
  expect(await rewardFor('red.thread@gmail.com')).toBe(true);
  expect(await rewardFor('RedThread+two@googlemail.com')).toBe(false);
  expect(mailboxOf('a.b+c@naver.com')).toBe('a.b@naver.com');
});
