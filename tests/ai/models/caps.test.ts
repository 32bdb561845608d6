import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { modelReservations, modelSpend } from '#db/schema/ai/models.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { holds, prices } from '#db/schema/billing/wallet.ts';
import { day, hour } from '#domain/time.ts';
import { reserveCost } from '#server/features/ai/models/budget.ts';
import { generateValue } from '#server/features/ai/models/calls.ts';
import { withFreeCall } from '#server/features/ai/models/free-calls.ts';
import { reserve } from '#server/features/billing/wallet/reserve.ts';
import type { UserContext } from '#server/platform/context.ts';
import { createDemoProvider } from '#server/providers/model/demo/index.ts';
import { estimatePromptTokens } from '#server/providers/model/prompt.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { rewrite, writeDraft } from '#tests/support/bible.ts';
import { say } from '#tests/support/chat.ts';
import { createNovel, publishEpisodes, signUpAuthor } from '#tests/support/novels.ts';
import { buy, spend, subscribe } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member } from '#tests/support/site.ts';

const fake = await startFakeAnthropic();
const env = {
  ANTHROPIC_API_KEY: 'test',
  ANTHROPIC_BASE_URL: fake.url,
  PAYMENTS: 'mock',
  RATE_LIMIT_FACTOR: '1000',
};
const site = await startSite({ startAt: '2027-03-02T01:00:00Z', env });
const admin = await site.signUp({ staffRole: 'admin' });
const { model, clock } = site.services;

/** Structured calls wait for this, and cost what their prompt and an answer of 1,000 tokens would. */
let gate = Promise.resolve();
const structured = vi.spyOn(model, 'structured').mockImplementation(async (request) => {
  await gate;
  const { value, usage } = await createDemoProvider(0).structured(request);
  const size = { tier: request.tier, inputTokens: estimatePromptTokens(request.prompt), outputTokens: 1000 };
  return { value, usage: { ...usage, costMicros: model.costOf(size) } };
});
function holdCalls() {
  let open = () => {};
  gate = new Promise((resolve) => (open = resolve));
  return open;
}

beforeEach(async () => {
  await site.db.delete(modelSpend);
  await admin.api.admin.setCaps({ site: 100, user: 5, unpaidPercent: 50 });
  structured.mockClear();
});
afterEach(async () => {
  await site.idle();
  expect(await site.db.select().from(modelReservations)).toEqual([]);
  expect(await site.audit()).toEqual([]);
});
afterAll(() => Promise.all([site.stop(), fake.close()]));

const prose = (length: number) => '가나다라마바사아자.'.repeat(length / 10);
const paying = (quote?: string) => ({ requestId: randomUUID(), quote });
async function ended(member: Member, id: string) {
  for (;;) {
    const generation = await member.api.generations.get({ id, waitSeconds: 25 });
    if (generation.status !== 'running') return generation;
  }
}
const today = async () => (await admin.api.admin.health()).spending;
const setSpent = (spent: Record<string, number>) =>
  site.db.insert(modelSpend).values(
    Object.entries(spent).map(([scope, dollars]) => ({
      day: clock.today(),
      scope,
      costMicros: dollars * 1e6,
    })),
  );

async function authorWith(...lengths: number[]) {
  const author = await signUpAuthor(site);
  const novelId = await createNovel(site, author);
  await publishEpisodes(site, novelId, [{ text: '서윤의 눈은 갈색이었다.' }]);
  const drafts: string[] = [];
  for (const length of lengths) drafts.push(await writeDraft(author, novelId, prose(length)));
  return { author, novelId, drafts };
}

/** One call that reserves 2 cents. */
const ask = (ctx: UserContext, isExempt = false) =>
  generateValue(ctx, 'picture-review', {
    prompt: { system: '', messages: [] },
    schema: z.object({}),
    tier: 'main',
    maxTokens: 2000,
    signal: new AbortController().signal,
    about: null,
    isExempt,
  });

test('of 19 long checks at once, those that fit are finished and paid for, and the rest cost nobody anything', async () => {
  const { author, drafts } = await authorWith(...Array<number>(19).fill(99_000));
  await author.give('cash', 59_000);
  const open = holdCalls();
  const starts = drafts.map((episodeId) => author.api.bible.check({ episodeId, ...paying('cash:2550') }));
  const outcomes = await Promise.allSettled(starts);
  open();
  const refused = starts.filter((_start, index) => outcomes[index]?.status === 'rejected');
  for (const start of refused) expect((await failureOf(start)).code).toBe('server.userCapReached');
  expect(refused).toHaveLength(13);

  for (const start of starts.filter((start) => !refused.includes(start)))
    expect((await ended(author, (await start).generationId)).status).toBe('done');
  expect(structured).toHaveBeenCalledTimes(6 * 9);
  expect(await author.cash()).toBe(60_000 - 6 * 2550);
  expect((await today()).todayUsd).toBeLessThan(5);
});

test('work that was let in is not stopped halfway by a cap', async () => {
  const { author, drafts } = await authorWith(30_000);
  const open = holdCalls();
  const { generationId } = await author.api.bible.check({ episodeId: drafts[0]!, ...paying('cash:750') });
  await admin.api.admin.setCaps({ site: 0, user: 0 });
  open();
  expect((await ended(author, generationId)).status).toBe('done');
  expect(structured).toHaveBeenCalledTimes(3);
});

test('many members at once cannot take more than the unpaid share', async () => {
  await admin.api.admin.setCaps({ site: 0.21, user: 5 });
  const members: UserContext[] = [];
  for (let count = 0; count < 12; count++) members.push(await (await site.signUp()).context());
  const open = holdCalls();
  const codes: string[] = [];
  const calls = members.map((ctx) => ask(ctx).catch(({ code }: { code: string }) => codes.push(code)));
  await vi.waitFor(() => expect(codes.length + structured.mock.calls.length).toBe(12), 20_000);
  open();
  await Promise.all(calls);
  expect(codes).toEqual(Array(7).fill('server.unpaidCapReached'));
});

test('unpaid work, even far past its share, never stops a customer or a subscriber', async () => {
  const [visitor, customer, subscriber] = [await site.signUp(), await site.signUp(), await site.signUp()];
  await buy(customer);
  await subscribe(subscriber, 'lite');
  await setSpent({ site: 120, unpaid: 120 });
  for (const member of [customer, subscriber])
    expect((await say(member, 'test', '안녕')).status).toBe('done');
  await site.idle();
  expect((await today()).unpaidUsd).toBe(120);

  await admin.api.admin.setCaps({ site: 200, user: 5 });
  expect((await failureOf(say(visitor, 'test', '안녕'))).code).toBe('server.unpaidCapReached');
  const ctx = await customer.context();
  await expect(withFreeCall(ctx, () => ask(ctx))).rejects.toMatchObject({ code: 'server.unpaidCapReached' });
  await ask(await visitor.context(), true);
  expect((await today()).unpaidUsd).toBeGreaterThan(120);
});

test('the work that takes the last bought cash is paid, and later work is not', async () => {
  const member = await site.signUp();
  await buy(member);
  await setSpent({ site: 50, unpaid: 50 });
  await spend(member, await member.cash());
  await ask(await member.context());
  site.advance(hour + 1000);
  await expect(ask(await member.context())).rejects.toMatchObject({ code: 'server.unpaidCapReached' });
});

test('admins are told once when a cap is 80% spent', async () => {
  const ctx = await (await site.signUp()).context();
  site.advance(day);
  const told = async () =>
    (await site.db.select().from(notifications).where(eq(notifications.userId, admin.id)))
      .filter(({ subject }) => subject?.startsWith(clock.today()))
      .map(({ kind }) => kind)
      .sort();
  await setSpent({ site: 79.975, unpaid: 39.985 });
  await ask(ctx);
  expect(await told()).toEqual([]);
  await ask(ctx);
  expect(await told()).toEqual(['unpaidCapNear']);
  await ask(ctx);
  await ask(ctx);
  expect(await told()).toEqual(['siteCapNear', 'unpaidCapNear']);
});

test('the reservation of work whose process died is given back', async () => {
  const ctx = await (await site.signUp()).context();
  const { hold } = await reserve(ctx, { entryPoint: 'tarot-reading', request: 1, ...paying('cash:100') });
  await reserveCost(ctx, hold.id, [{ tier: 'main', inputTokens: 0, outputTokens: 500_000 }]);
  await site.runSchedules();
  await expect(ask(ctx)).rejects.toMatchObject({ code: 'server.userCapReached' });
  await site.db.update(holds).set({ deadline: clock.now() }).where(eq(holds.id, hold.id));
  await site.runSchedules();
  await site.runSchedules();
  await ask(ctx);
});

test('a check, the backlog and a polish are priced by size, from the price that an admin set', async ({
  onTestFinished,
}) => {
  const { author, novelId, drafts } = await authorWith(6000, 6010, 99_000, 20_000);
  await author.give('cash', 2000);
  const status = (episodeId: string) => author.api.bible.status({ novelId, episodeId });
  const quotes = await Promise.all(drafts.map(async (id) => (await status(id)).check?.quote));
  expect(quotes.map((quote) => quote?.amount)).toEqual([150, 300, 2550, 600]);
  expect(
    await failureOf(author.api.bible.check({ episodeId: drafts[2]!, ...paying('cash:150') })),
  ).toMatchObject({
    code: 'wallet.priceChanged',
    quote: { token: 'cash:2550', size: { characters: 99_000, units: 17, unitAmount: 150 } },
  });
  expect((await status(drafts[0]!)).backlog).toMatchObject({ next: 5, quote: { amount: 150 } });

  const setPrice = (amount: number) =>
    site.db.update(prices).set({ amount }).where(eq(prices.entryPoint, 'partial-enhance'));
  onTestFinished(async () => void (await setPrice(30)));
  await setPrice(35);
  const passage = prose(1200);
  expect(await author.api.enhancements.quote()).toMatchObject({ token: 'cash:35' });
  const { token } = await author.api.enhancements.quote({ passage });
  const { generationId } = await author.api.enhancements.start({
    episodeId: drafts[0]!,
    passage,
    ...paying(token),
  });
  expect((await ended(author, generationId)).status).toBe('done');
  expect(await author.cash()).toBe(3000 - 3 * 35);
});

test('a text that is swapped for a long one after its price was taken is not read', async () => {
  const { author, novelId, drafts } = await authorWith(100, 100, 100, 100, 100, 100);
  const open = holdCalls();
  const { generationId } = await author.api.bible.backfill({ novelId, ...paying('cash:100') });
  for (const id of drafts.slice(-2)) await rewrite(author, id, prose(99_000));
  open();
  expect(await ended(author, generationId)).toMatchObject({ failure: { code: 'bible.grewSincePriced' } });

  // In one transaction, so that the job cannot start between the two.
  const check = await site.db.transaction(async () => {
    const started = await author.api.bible.check({ episodeId: drafts[0]!, ...paying('cash:150') });
    await rewrite(author, drafts[0]!, prose(99_000));
    return started;
  });
  structured.mockClear();
  expect(await ended(author, check.generationId)).toMatchObject({
    failure: { code: 'bible.grewSincePriced' },
  });
  expect(structured).not.toHaveBeenCalled();
  expect(await author.cash()).toBe(1000);
});
