import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { plans } from '#db/schema/billing/plans.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { seededRandom } from '#domain/random.ts';
import { day } from '#domain/time.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { withhold } from '#server/features/chat/reply/fail.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { travelTo } from '#tests/support/settlements.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let admin: Member;
beforeAll(async () => {
  site = await startSite({ startAt: '2027-03-20T03:00:00Z' });
  admin = await site.signUp({ staffRole: 'admin' });
  await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));
});
afterEach(async () => expect(await site.audit()).toEqual([]));
afterAll(() => site.stop());

const quote = 'cash:30';

/** Has no free turns, and only cash that cost `wonEach`. Without that, the cash was a gift. */
async function payer(wonEach?: number) {
  const member = await site.signUp({ planTier: 'lite' });
  const items = [
    { asset: 'cash' as const, amount: 30_000, paidWon: wonEach && 30_000 * wonEach, expiresInHours: 24 * 29 },
  ];
  await grant(site.services, { userId: member.id, key: randomUUID(), reason: 'test', items });
  return member;
}

async function publish(owner: Member) {
  return (await addCharacters(site, owner, [{ isPublic: true }]))[0]!;
}

async function talk(member: Member, characterId: string) {
  await member.api.chat.start({ characterId, requestId: randomUUID() });
  const reply = await say(member, characterId, '안녕', { quote });
  await site.idle();
  return reply.id;
}

async function takeAway(member: Member, replyId: string) {
  const [reply] = await site.db.select().from(messages).where(eq(messages.id, replyId));
  const ctx = await member.context();
  await site.db.transaction(() => withhold(ctx, reply!));
}

async function nextDay() {
  site.advance(day);
  await site.runSchedules();
}

test('seeded turns, alone and in groups, earn each creator one row a day, right to the won', async () => {
  const random = seededRandom('royalties');
  const creators = [await payer(1), await site.signUp()];
  const cast = [await publish(creators[0]!), await publish(creators[1]!)];
  const players = [
    { member: await payer(1), won: 30 },
    { member: await payer(0.7), won: 21 },
    { member: await payer(), won: 0 },
    { member: await site.signUp(), won: 0 },
    { member: creators[0]!, won: 30 },
  ];
  const expected = cast.map((): number[] => []);
  let percent = 5;
  let refundable: { member: Member; replyId: string; index: number; share: number } | undefined;

  for (let round = 0; round < 4; round++) {
    const hundredths = [0, 0];
    for (let step = 0; step < 9; step++) {
      const { member, won } = random.pick(players);
      const shareOf = (index: number) => (member === creators[index] ? 0 : won * percent);
      if (round === 2 && step === 4)
        await admin.api.settlements.admin.setRoyalties({ creator: (percent = 12), author: 15 });
      if (step % 3 === 1) {
        const { id: groupId } = await member.api.groups.create({ characterIds: cast });
        await member.api.groups.send({ groupId, id: randomUUID(), message: '다들 안녕', quote });
        await site.idle();
        for (const index of [0, 1]) hundredths[index]! += shareOf(index);
      } else if (step === 0 && refundable) {
        await takeAway(refundable.member, refundable.replyId);
        hundredths[refundable.index]! -= refundable.share;
        refundable = undefined;
      } else {
        const index = random.int(0, 1);
        const replyId = await talk(member, cast[index]!);
        hundredths[index]! += shareOf(index);
        if (shareOf(index) > 0) refundable = { member, replyId, index, share: shareOf(index) };
      }
    }
    for (const [index, creator] of creators.entries()) {
      expected[index]!.push(Math.trunc(hundredths[index]! / 100));
      expect((await creator.api.statistics.characters({ days: 7 })).revenue.slice(-round - 1)).toEqual(
        expected[index],
      );
    }
    await nextDay();
  }

  await admin.api.settlements.admin.setRoyalties({ creator: 5, author: 15 });
  await travelTo(site, '2027-04-09T03:00:00Z');
  await admin.api.settlements.admin.close({ month: '2027-03' });
  for (const [index, creator] of creators.entries()) {
    const { items } = await creator.api.settlements.rows();
    expect(items.map(({ authorRevenue }) => authorRevenue).reverse()).toEqual(expected[index]);
    expect(items[0]).toMatchObject({ source: 'character', characterId: cast[index], purchaserId: null });
    const total = expected[index]!.reduce((sum, won) => sum + won);
    expect(total).toBeGreaterThan(10);
    expect(await creator.api.settlements.statements()).toMatchObject([{ authorRevenue: total }]);
  }
});

test('the dashboard counts members who came back, and neither it nor a row tells who they are or what they said', async () => {
  const [creator, loyal, passing] = [await site.signUp(), await payer(1), await payer(1)];
  const id = await publish(creator);
  for (const member of [creator, loyal, passing]) await talk(member, id);
  await nextDay();
  await talk(loyal, id);
  const figures = await creator.api.statistics.characters();
  expect(figures.characters).toMatchObject([{ id, members: 2, returning: 1, revenue: 4 }]);
  const seen = JSON.stringify([figures, await creator.api.settlements.rows()]);
  for (const secret of [loyal.id, loyal.displayName, '***', '안녕']) expect(seen).not.toContain(secret);
});

test('a private character earns nothing from an admin, and a refund on a later day is a row below zero', async () => {
  const [creator, player] = [await site.signUp(), await payer(1)];
  const [hidden] = await addCharacters(site, creator, [{}]);
  const staff = await payer(1);
  await site.db.execute(sql`update users set staff_role = 'admin' where id = ${staff.id}`);
  await talk(staff, hidden!);
  const replyId = await talk(player, await publish(creator));
  await nextDay();
  await takeAway(player, replyId);
  await nextDay();
  expect((await creator.api.settlements.rows()).items).toMatchObject([
    { kind: 'reversal', originalAmount: -30, authorRevenue: -1 },
    { kind: 'sale', originalAmount: 30, authorRevenue: 1 },
  ]);
});

test('a creator who leaves is told of today’s royalties too, and the audit notices a changed one', async () => {
  const [creator, player] = [await site.signUp(), await payer(1)];
  const id = await publish(creator);
  for (let turn = 0; turn < 2; turn++) await talk(player, id);
  expect((await creator.api.privacy.stakes()).unpaidWon).toBe(3);
  await nextDay();
  const change = (won: number) =>
    site.db.execute(sql`update royalty_turns set won = won + ${won} where character_id = ${id}`);
  await change(1);
  expect(await site.audit()).toHaveLength(3);
  await change(-1);
});
