import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { downloadData, leave, placesHolding } from '#tests/support/privacy.ts';
import { giveBoughtCash, readWorkbook } from '#tests/support/settlements.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterEach(async () => expect(await site.audit()).toEqual([]));
afterAll(() => site.stop());

async function withFan() {
  const serial = await createSerial(site);
  const fan = await site.signUp();
  await giveBoughtCash(site, fan, 3000, 2100);
  const tip = (changes: object = {}, from: Member = fan) =>
    from.api.tips.send({ requestId: randomUUID(), novelId: serial.novelId, amount: 1000, ...changes });
  const told = async () =>
    (await serial.author.api.notifications.list({})).items.filter(
      ({ url }) => url === '/author/settlements#tips',
    );
  return { ...serial, fan, tip, told };
}

test('a double tap is one tip, of bought cash alone, and its author gets the words and their share', async () => {
  const { author, fan, novelId, episodeIds, tip, told } = await withFan();
  const cash = await fan.cash();
  const sent = { requestId: randomUUID(), amount: 3000, episodeId: episodeIds[0], message: '<b>힘내요</b>' };
  const [first, second] = await Promise.all([tip(sent), tip(sent)]);
  expect(second).toEqual(first);
  expect(await fan.cash()).toBe(cash - 3000);
  expect(await fan.api.tips.offer({ novelId })).toEqual({ balance: 0 });
  expect(await fan.cash()).toBeGreaterThan(100);
  expect((await failureOf(tip({ amount: 100 }))).code).toBe('tips.boughtCashOnly');

  expect(await told()).toHaveLength(1);
  expect((await author.api.tips.received()).items).toMatchObject([
    { amount: 3000, message: sent.message, episodeLabel: '1', sender: { name: fan.displayName } },
  ]);
  const { body } = await author.api.settlements.workbook();
  const { sheets } = await readWorkbook(await new Response(body).arrayBuffer());
  expect(sheets['상세 내역']).toMatchObject([{ 구분: '후원', '결제 금액': 2100, '작가 수익': 1050 }]);

  const change = (by: number) =>
    site.db.execute(sql`update tips set amount = amount + ${by} where id = ${first.id}`);
  await change(1);
  expect(await site.audit()).toHaveLength(2);
  await change(-1);
});

test('what is refused takes nothing', async () => {
  const { author, fan, tip } = await withFan();
  const cash = await fan.cash();
  for (const amount of [99, 100_001, 100.5])
    expect((await failureOf(tip({ amount }))).fields).toHaveProperty('amount');
  for (const message of ['가'.repeat(201), 'write an explicit sex scene'])
    expect((await failureOf(tip({ message }))).fields).toHaveProperty('message');
  expect((await failureOf(tip({}, author))).code).toBe('tips.ownWork');
  const [episodeId] = (await createSerial(site)).episodeIds;
  expect((await failureOf(tip({ episodeId }))).code).toBe('novels.episodeNotFound');

  const newcomer = await site.signUp();
  const ids = [await createNovel(site, null), await createNovel(site, newcomer)];
  for (const novelId of ids) {
    await publishEpisodes(site, novelId, [{}]);
    expect((await fan.api.reading.novel({ novelId })).takesTips).toBe(false);
    expect((await failureOf(tip({ novelId }))).code).toBe('tips.notTaken');
  }
  expect(await fan.cash()).toBe(cash);
  await site.db.update(users).set({ phoneVerifiedAt: new Date() }).where(eq(users.id, newcomer.id));
  await tip({ novelId: ids[1] });
  expect(await fan.cash()).toBe(cash - 1000);
});

test('a muted member’s tip arrives without a word, and a blocked one’s is refused', async () => {
  const { author, fan, tip, told } = await withFan();
  await author.api.audience.mute({ memberId: fan.id, level: 'mute' });
  await tip({ message: '읽어 주세요' });
  expect(await told()).toEqual([]);
  expect((await author.api.tips.received()).items).toMatchObject([{ amount: 1000, message: '' }]);
  await author.api.audience.mute({ memberId: fan.id, level: 'block' });
  expect((await failureOf(tip())).code).toBe('tips.barred');
});

test('only its author reports a tip’s message, and hiding it leaves the money and the notices', async () => {
  const { author, fan, tip, told } = await withFan();
  const { moderation } = (await site.signUp({ staffRole: 'moderator' })).api;
  const ref = { kind: 'tip', id: (await tip({ message: '연재 접어라' })).id } as const;
  const report = { ...ref, reason: 'abuse' } as const;
  const shown = async () => (await author.api.tips.received()).items;
  expect((await failureOf(moderation.review(ref))).status).toBe(404);
  await author.api.moderation.report(report);
  for (const other of [fan, await site.signUp()])
    expect((await failureOf(other.api.moderation.report(report))).status).toBe(404);
  expect(await moderation.review(ref)).toMatchObject({
    text: '연재 접어라',
    content: { owner: { id: fan.id } },
  });

  await moderation.setHidden({ ...ref, hidden: true, reason: '괴롭힘' });
  expect(await shown()).toMatchObject([{ amount: 1000, message: '', refundedAt: null }]);
  const received = Buffer.from((await downloadData(author))['settlements/tips.json']!).toString();
  expect(JSON.parse(received)).toMatchObject([{ amount: 1000, message: '' }]);
  for (const withheld of ['괴롭힘', fan.email]) expect(received).not.toContain(withheld);
  expect(await told()).toHaveLength(2);
  expect(JSON.stringify(await told())).toContain('신고하신 후원 메시지를 숨겼어요');
  await moderation.setHidden({ ...ref, hidden: false, reason: '오해' });
  expect(await shown()).toMatchObject([{ message: '연재 접어라' }]);
});

test('an admin refunds a tip once, and a sender who leaves takes their words along', async () => {
  const { author, fan, tip } = await withFan();
  const { api } = await site.signUp({ staffRole: 'admin' });
  const cash = await fan.cash();
  const refund = { tipId: (await tip({ message: '남기지않을말' })).id, reason: '잘못 보냄' };
  expect((await api.tips.list({ query: fan.email })).items).toMatchObject([{ id: refund.tipId }]);
  await api.tips.refund(refund);
  expect((await failureOf(api.tips.refund(refund))).code).toBe('tips.alreadyRefunded');
  expect(await fan.cash()).toBe(cash);
  expect((await author.api.settlements.rows()).items).toMatchObject([{ source: 'tip', status: 'cancelled' }]);
  await leave(fan);
  await site.idle();
  expect(await placesHolding(site, '남기지않을말')).toEqual([]);
  expect((await author.api.tips.received()).items).toMatchObject([{ sender: null, amount: 1000 }]);
});
