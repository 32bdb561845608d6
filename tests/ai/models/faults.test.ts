import { desc, eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { modelCalls, modelReservations, modelSpend } from '#db/schema/ai/models.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { day } from '#domain/time.ts';
import { withFreeCall } from '#server/features/ai/models/free-calls.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { defaultReply, reportedTokens } from '#tests/fakes/model.ts';
import { startFakeReplicate } from '#tests/fakes/replicate.ts';
import { createCharacter, generateCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
let model: Awaited<ReturnType<typeof startFakeAnthropic>>;
let painter: Awaited<ReturnType<typeof startFakeReplicate>>;

beforeAll(async () => {
  [model, painter] = [await startFakeAnthropic(), await startFakeReplicate()];
  site = await startSite({
    startAt: '2027-03-02T01:00:00Z',
    env: {
      ANTHROPIC_API_KEY: 'test',
      ANTHROPIC_BASE_URL: model.url,
      REPLICATE_API_TOKEN: 'test',
      REPLICATE_BASE_URL: painter.url,
      MODEL_IDLE_SECONDS: '4',
      IMAGE_TIMEOUT_SECONDS: '6',
    },
  });
  await site.db.update(plans).set({ freeTurns: 0 });
});
afterEach(async () => {
  await site.idle();
  model.reset();
  painter.reset();
  expect(await site.audit()).toEqual([]);
});
afterAll(() => Promise.all([site.stop(), model.close(), painter.close()]));

const quote = 'cash:30';
const callsOf = (userId: string) =>
  site.db.select().from(modelCalls).where(eq(modelCalls.userId, userId)).orderBy(desc(modelCalls.id));

test('the main job runs through the real SDKs, and each call is recorded', async () => {
  const user = await site.signUp();
  const characterId = await createCharacter(user);
  expect(await user.api.characters.get({ id: characterId })).toMatchObject({
    name: '서윤',
    portrait: expect.stringMatching(/^\/files\//),
  });
  expect(await say(user, characterId, '안녕', { quote })).toMatchObject({
    status: 'done',
    text: defaultReply,
  });
  expect(await user.api.wallet.balance()).toMatchObject({
    cash: { total: 970 },
    tickets: { characterCreate: 2 },
  });

  const calls = await callsOf(user.id);
  expect(
    calls.filter(({ purpose }) => purpose === 'character-create-normal').map(({ provider }) => provider),
  ).toEqual(['replicate', 'anthropic']);
  const turn = calls.find(({ purpose }) => purpose === 'chat-turn');
  expect(turn).toMatchObject({
    model: 'claude-sonnet-5-6',
    outcome: 'ok',
    inputTokens: reportedTokens.input,
    outputTokens: reportedTokens.output,
  });
  expect(turn?.costMicros).toBeGreaterThan(0);
});

describe('a fault leaves the balance as it was', () => {
  test.each([
    ['429', { kind: 'status', status: 429, retryAfterSeconds: 0 }, 'server.modelBusy'],
    ['529', { kind: 'status', status: 529, retryAfterSeconds: 0 }, 'server.modelBusy'],
    ['a refusal', { kind: 'refusal' }, 'server.modelRefused'],
    ['invalid JSON', { kind: 'invalidJson', only: 'structured' }, 'server.modelInvalid'],
    ['a hang', { kind: 'hang' }, 'server.modelTimeout'],
    ['a cut connection', { kind: 'cut' }, 'server.modelInterrupted'],
    ['a stream that ends early', { kind: 'earlyEnd' }, 'server.modelInterrupted'],
  ] as const)('Anthropic: %s', async (_name, behaviour, code) => {
    const user = await site.signUp();
    const before = await user.api.wallet.balance();
    model.always(behaviour);
    const [generation, reply] = await Promise.all([
      generateCharacter(user),
      'only' in behaviour ? undefined : say(user, 'test', '안녕', { quote }),
    ]);
    expect(generation).toMatchObject({ status: 'failed', failure: { code }, input: { name: '서윤' } });
    if (reply) expect(reply).toMatchObject({ status: 'failed', failure: { code } });
    expect(await user.api.wallet.balance()).toEqual(before);
    expect((await user.api.characters.mine()).items).toEqual([]);
    expect((await callsOf(user.id)).map(({ outcome }) => outcome)).not.toContain('ok');
  });

  test.each([
    ['429', { kind: 'status', status: 429, retryAfterSeconds: 0 }, 'server.modelBusy'],
    ['a refusal', { kind: 'nsfw' }, 'server.imageBlocked'],
    ['a hang', { kind: 'hang' }, 'server.modelTimeout'],
    ['something that is no image', { kind: 'notImage' }, 'server.imageInvalid'],
    ['a cut download', { kind: 'cutDownload' }, 'server.modelInterrupted'],
  ] as const)('Replicate: %s', async (_name, behaviour, code) => {
    const user = await site.signUp();
    painter.always(behaviour);
    expect(await generateCharacter(user)).toMatchObject({ status: 'failed', failure: { code } });
    expect(await user.api.wallet.balance()).toMatchObject({
      cash: { total: 1000 },
      paint: { total: 30 },
      tickets: { characterCreate: 3 },
    });
  });
});

describe('daily limits', () => {
  const spend = (scope: string, dollars: number) =>
    site.db
      .insert(modelSpend)
      .values({ day: site.services.clock.today(), scope, costMicros: Math.round(dollars * 1e6) - 1 })
      .onConflictDoUpdate({
        target: [modelSpend.day, modelSpend.scope],
        set: { costMicros: Math.round(dollars * 1e6) - 1 },
      });

  /** In dollars, from what a turn reserves while the model is silent. */
  async function estimateOfTurn() {
    const { id, api } = await site.signUp();
    model.queue({ kind: 'pause', before: '' });
    const { reply } = await api.chat.send({
      characterId: 'test',
      id: crypto.randomUUID(),
      message: '하나',
      quote,
    });
    // A request still on its way would take what the test queues next.
    await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBeGreaterThan(0);
    const [held] = await site.db.select().from(modelReservations).where(eq(modelReservations.userId, id));
    await api.chat.stop({ replyId: reply!.id });
    await site.idle();
    model.reset();
    return held!.costMicros / 1e6;
  }

  test("a refunded attempt counts toward the user's cap, and the site's cap stops everyone until midnight", async () => {
    const [user, other] = [await site.signUp(), await site.signUp()];
    const room = await estimateOfTurn();
    // Room for one turn's estimate, and for nothing more.
    await spend(user.id, 5 - room);
    model.queue({ kind: 'refusal', only: 'text' });
    expect((await say(user, 'test', '하나', { quote })).status).toBe('failed');
    expect((await failureOf(say(user, 'test', '둘', { quote }))).code).toBe('server.userCapReached');

    await spend('site', 100 - room);
    expect((await say(other, 'test', '하나', { quote })).status).toBe('done');
    expect((await failureOf(generateCharacter(other))).code).toBe('server.siteCapReached');
    site.advance(day);
    expect((await say(user, 'test', '셋', { quote })).status).toBe('done');
    expect(await user.cash()).toBe(970);
  });

  test('free calls share a limit of 50, of which a failure uses none', async () => {
    const ctx = await (await site.signUp()).context();
    await expect(withFreeCall(ctx, () => Promise.reject(new Error('down')))).rejects.toThrow('down');
    const outcomes = await Promise.allSettled(
      Array.from({ length: 55 }, () => withFreeCall(ctx, async () => {})),
    );
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(50);
  });
});
