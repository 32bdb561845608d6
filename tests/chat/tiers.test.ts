import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { modelCalls } from '#db/schema/ai/models.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { modelTiers } from '#db/schema/billing/tiers.ts';
import { prices } from '#db/schema/billing/wallet.ts';
import { packagePath } from '#server/platform/paths.ts';
import { startFakeOpenAi, type FakeOpenAi } from '#tests/fakes/openai.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat } from '#tests/support/chat.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

let compatible: FakeOpenAi;
const world = useChatSite(async () => ({ OPENAI_BASE_URL: (compatible = await startFakeOpenAi()).url }));
let admin: Member;

beforeAll(async () => {
  admin = await world.site.signUp({ staffRole: 'admin' });
  await world.site.db.update(plans).set({ freeTurns: 4 }).where(eq(plans.tier, 'lite'));
});
afterAll(() => compatible.close());

const chatId = 'test';
const local = {
  name: { ko: '동네 모델' },
  provider: 'openai',
  model: 'local-7b',
  ...{
    inputRate: 1,
    outputRate: 3,
    short: 11,
    medium: 12,
    long: 13,
    step: 1,
    isActive: true,
    displayOrder: 30,
  },
} as const;
const lastModel = () => world.model.requests.at(-1)?.model;
const quoteOf = async ({ api }: Member) => (await api.chat.open({ characterId: chatId })).quote;
const setLength = ({ api }: Member, length: 'short' | 'medium' | 'long') =>
  api.chat.steer({ chatId, replyStyle: { length, manner: 'prose' } });

test('free turns are Basic, a long reply takes three, and a chosen Premium pays from the first reply', async () => {
  const user = await world.site.signUp({ planTier: 'lite' });
  await user.api.chat.setTier({ chatId, tierId: 'premium' });
  expect((await failureOf(world.talk(user, chatId, '안녕'))).quote).toMatchObject({
    name: '프리미엄',
    amount: 30,
  });
  await world.talk(user, chatId, '안녕', { quote: 'cash:30' });
  expect(lastModel()).toBe('claude-sonnet-5-6');

  await user.api.chat.setTier({ chatId, tierId: null });
  await setLength(user, 'long');
  expect(await quoteOf(user)).toMatchObject({ asset: 'free', name: '베이직', balance: 4, freeUses: 3 });
  await world.talk(user, chatId, '길게');
  expect(lastModel()).toBe('claude-haiku-5-5');
  expect(await quoteOf(user)).toMatchObject({ name: '프리미엄', amount: 100 });

  await user.api.chat.setTier({ chatId, tierId: 'basic' });
  await world.talk(user, chatId, '더 길게', { quote: 'cash:12' });
  expect([lastModel(), await user.cash()]).toEqual(['claude-haiku-5-5', 958]);
  await setLength(user, 'short');
  expect(await quoteOf(user)).toMatchObject({ asset: 'free', balance: 1 });
});

test('an Anthropic tier and an OpenAI-compatible one write at the same time, each at its own price and cost', async () => {
  const id = randomUUID();
  await admin.api.billingAdmin.saveTier({ id, ...local });
  const [one, other] = [await world.site.signUp(), await world.site.signUp()];
  await one.api.chat.setTier({ chatId, tierId: 'premium' });
  await other.api.chat.setTier({ chatId, tierId: id });
  world.model.queue({ kind: 'pause', before: '먼 데서 ', after: '왔어.' });
  compatible.queue({ kind: 'text', text: '가까이서 왔어.' });

  const waiting = world.talk(one, chatId, '첫째의 말', { quote: 'cash:30' });
  await expect.poll(() => world.model.requests.length).toBe(1);
  const { reply } = await other.api.chat.send({
    characterId: chatId,
    id: randomUUID(),
    message: '둘째의 말',
    quote: 'cash:11',
  });
  await expect
    .poll(async () => (await other.api.chat.open({ characterId: chatId })).messages.at(-1))
    .toMatchObject({ id: reply!.id, status: 'done', text: '가까이서 왔어.' });
  world.model.resume();
  expect((await waiting).text).toBe('먼 데서 왔어.');

  expect(compatible.requests.map(({ model }) => model)).toEqual(['local-7b']);
  expect(JSON.stringify(world.model.requests)).not.toContain('둘째의 말');
  expect([await one.cash(), await other.cash()]).toEqual([970, 989]);
  const [call] = await world.site.db.select().from(modelCalls).where(eq(modelCalls.model, 'local-7b'));
  expect(call).toMatchObject({
    provider: 'openai',
    costMicros: call!.inputTokens + call!.cacheReadTokens + 3 * call!.outputTokens,
  });
  expect((await admin.api.admin.margins()).actions.filter(({ tier }) => tier === '동네 모델')).toContainEqual(
    expect.objectContaining({ chat: 'character', length: 'short', loses: true }),
  );
});

test.each(['removed', 'switched off'])(
  'a chat whose tier is %s goes on with Basic, and asks before it charges',
  async (how) => {
    const { saveTier, removeTier } = admin.api.billingAdmin;
    const id = randomUUID();
    await saveTier({ id, ...local, short: 2 });
    const user = await world.site.signUp({ planTier: 'lite' });
    await user.api.chat.setTier({ chatId, tierId: id });
    await world.talk(user, chatId, '하나', { quote: 'cash:2', dontAskAgain: true });
    await (how === 'removed' ? removeTier({ id }) : saveTier({ id, ...local, isActive: false }));

    expect(await user.api.chat.tiers({ chatId })).toMatchObject({ isGone: true, chosenId: 'basic' });
    expect((await failureOf(user.api.chat.setTier({ chatId, tierId: id }))).code).toBe('chat.tierGone');
    await setLength(user, 'long');
    await world.talk(user, chatId, '둘');
    const setConfirms = (confirms: boolean) =>
      world.site.db.update(prices).set({ confirms }).where(eq(prices.entryPoint, 'chat-turn'));
    await setConfirms(false);
    const refusal = await failureOf(world.talk(user, chatId, '셋')).finally(() => setConfirms(true));
    expect(refusal).toMatchObject({ code: 'wallet.confirmPrice', quote: { name: '베이직', amount: 12 } });
    expect([lastModel(), await user.cash()]).toEqual(['claude-haiku-5-5', 998]);
    expect((await admin.api.admin.log({ query: id })).items).toHaveLength(2);
  },
);

test('a tier that could not work is refused', async () => {
  const { saveTier, removeTier } = admin.api.billingAdmin;
  const refusalOf = async (change: Partial<Parameters<typeof saveTier>[0]>) =>
    (await failureOf(saveTier({ id: randomUUID(), ...local, ...change }))).code;
  expect(await refusalOf({ provider: null })).toBe('billingAdmin.tierProvider');
  expect(await refusalOf({ model: '' })).toBe('billingAdmin.tierModel');
  expect(await refusalOf({ outputRate: null })).toBe('billingAdmin.bothRates');
  expect(await refusalOf({ id: 'basic', isActive: false })).toBe('billingAdmin.basicStays');
  expect((await failureOf(removeTier({ id: 'premium' }))).code).toBe('billingAdmin.builtInTier');

  const { services } = world.site;
  const { secondModel } = services;
  services.secondModel = undefined;
  try {
    expect(await refusalOf({})).toBe('billingAdmin.providerNotSetUp');
    expect((await admin.api.chat.tiers({ chatId })).tiers.map(({ id }) => id)).toEqual(['basic', 'premium']);
  } finally {
    services.secondModel = secondModel;
  }
});

test('a chat that gives the model much to read costs more, is asked about anew, and comes down again', async () => {
  const user = await world.site.signUp();
  await user.api.chat.setTier({ chatId, tierId: 'premium' });
  const long = Array.from({ length: 300 }, (_, index) => `${index}번째골목에서편지를찾았다`)
    .join('')
    .slice(0, 4000);
  await world.talk(user, chatId, long, { quote: 'cash:30', dontAskAgain: true });
  await world.talk(user, chatId, long);
  const { steps, quote, paid } = await user.api.chat.tiers({ chatId });
  expect(steps).toBeGreaterThan(0);
  expect([quote.amount, paid.prices.short]).toEqual([30 + 10 * steps, 30 + 10 * steps]);
  expect((await failureOf(world.talk(user, chatId, '응'))).code).toBe('wallet.confirmPrice');
  await user.api.chat.startOver({ chatId });
  await world.talk(user, chatId, '응');
  expect(await user.cash()).toBe(910);
});

test('messages that no prompt has held are priced too, in a branch and after a deletion or an edit', async () => {
  const user = await world.site.signUp();
  const { chat } = user.api;
  const steps = async (id = chatId) => (await chat.tiers({ chatId: id })).steps;
  const latest = async () => (await chat.open({ characterId: chatId })).messages.at(-1)!.id;
  await chat.setTier({ chatId, tierId: 'premium' });
  // As after an import.
  await fillChat(world.site, user, chatId, Array<string>(18).fill('가'.repeat(600)));
  const brought = await steps();
  expect(brought).toBeGreaterThan(1);
  expect(await steps((await chat.branch({ messageId: await latest() })).chatId)).toBe(brought);
  const { token: quote, amount } = await quoteOf(user);
  await world.talk(user, chatId, '나'.repeat(1000), { quote });
  expect([amount, await user.cash()]).toEqual([30 + 10 * brought, 1000 - amount]);
  await chat.remove({ messageId: await latest() });
  expect(await steps()).toBeGreaterThan(1);

  await chat.startOver({ chatId });
  await world.talk(user, chatId, '응', { quote: 'cash:30' });
  expect(await steps()).toBe(0);
  await chat.edit({ messageId: await latest(), text: '다'.repeat(10_000) });
  expect(await steps()).toBeGreaterThan(1);
});

test('the upgrade raises only the prices that no admin has set, and carries a turn’s price over', async () => {
  const { db } = world.site;
  const { setPrice, prices: listPrices, tiers } = admin.api.billingAdmin;
  const [grouped, single] = [await world.site.signUp(), await world.site.signUp()];
  await grouped.api.groups.create({ characterIds: await addCharacters(world.site, grouped, [{}, {}]) });
  for (const user of [grouped, single]) {
    await user.api.chat.setTier({ chatId, tierId: 'premium' });
    await world.talk(user, chatId, '안녕', { quote: 'cash:30', dontAskAgain: true });
  }
  await db.update(prices).set({ amount: 50 }).where(eq(prices.entryPoint, 'continuity-check'));
  await setPrice({ entryPoint: 'partial-enhance', ticket: null, currency: 'cash', amount: 20 });
  await setPrice({ entryPoint: 'chat-turn', ticket: null, currency: 'cash', amount: 45 });
  await db.delete(modelTiers);

  for (const name of ['0023_model_tiers', '0025_prices_above_cost']) {
    const statements = readFileSync(packagePath(`drizzle/${name}.sql`), 'utf8').split(
      '--> statement-breakpoint',
    );
    for (const statement of statements)
      if (!/(CREATE|ALTER) TABLE/.test(statement)) await db.execute(sql.raw(statement));
  }
  expect(Object.fromEntries((await listPrices()).map((row) => [row.entryPoint, row.amount]))).toMatchObject({
    'continuity-check': 150,
    'partial-enhance': 20,
  });
  expect(await tiers()).toMatchObject([
    { id: 'basic', short: 8, step: 0 },
    { id: 'premium', short: 45, medium: 90, long: 150, step: 0 },
  ]);
  expect([await grouped.api.wallet.standingQuotes(), await single.api.wallet.standingQuotes()]).toEqual([
    [],
    ['chat-turn'],
  ]);
});
