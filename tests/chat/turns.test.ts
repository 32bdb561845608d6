import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { plans } from '#db/schema/billing/plans.ts';
import { prices } from '#db/schema/billing/wallet.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { day, hour } from '#domain/time.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { createPublicCharacter } from '#tests/support/characters.ts';
import { followToEnd, say, spendFreeStarts } from '#tests/support/chat.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let model: Awaited<ReturnType<typeof startFakeAnthropic>>;

beforeAll(async () => {
  model = await startFakeAnthropic();
  site = await startSite({
    startAt: '2027-03-02T01:00:00Z',
    env: { ANTHROPIC_API_KEY: 'test', ANTHROPIC_BASE_URL: model.url },
  });
  await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));
  await site.db.update(plans).set({ freeTurns: 2 }).where(eq(plans.tier, 'pro'));
});
afterEach(async () => {
  await site.idle();
  model.reset();
  expect(await site.audit()).toEqual([]);
});
afterAll(async () => {
  await site.stop();
  await model.close();
});

const payer = () => site.signUp({ planTier: 'lite' });
const quote = 'cash:30';
const send = ({ api }: Member, message: string, extra = {}) =>
  api.chat.send({ characterId: 'test', id: randomUUID(), message, ...extra });
const lastTurnRequest = () => model.requests.findLast((request) => !request.output_config?.format)!;
const sentBy = async ({ api }: Member) =>
  (await api.chat.open({ characterId: 'test' })).messages.filter(({ sender }) => sender === 'user');

describe('starting a chat', () => {
  test('costs 50 cash once, however many tabs ask, and nothing for the owner or the guide', async () => {
    const [owner, reader] = [await site.signUp(), await site.signUp()];
    const characterId = await createPublicCharacter(owner);
    await spendFreeStarts(reader);
    expect((await failureOf(say(reader, characterId, '안녕'))).code).toBe('chat.locked');
    const asked = await failureOf(reader.api.chat.start({ characterId, requestId: randomUUID() }));
    expect(asked).toMatchObject({
      code: 'wallet.confirmPrice',
      quote: { asset: 'cash', amount: 50, balance: 1000 },
    });

    const starts = await Promise.all(
      [1, 2, 3].map(() => reader.api.chat.start({ characterId, requestId: randomUUID(), quote: 'cash:50' })),
    );
    expect(starts.filter(({ charged }) => charged)).toHaveLength(1);
    expect(await owner.api.chat.start({ characterId, requestId: randomUUID() })).toMatchObject({
      charged: false,
    });
    expect(await reader.api.chat.start({ characterId: 'test', requestId: randomUUID() })).toMatchObject({
      charged: false,
    });
    expect([await reader.cash(), await owner.cash()]).toEqual([950, 1000]);
    expect((await reader.api.characters.get({ id: characterId })).chatCount).toBe(2);
  });

  test('a chat stays readable, and no more, once its character goes private', async () => {
    const [owner, reader, stranger] = [await site.signUp(), await site.signUp(), await site.signUp()];
    const characterId = await createPublicCharacter(owner);
    await reader.api.chat.start({ characterId, requestId: randomUUID(), quote: 'cash:50' });
    const reply = await say(reader, characterId, '안녕');
    await site.db.update(characters).set({ isPublic: false }).where(eq(characters.id, characterId));

    const chat = await reader.api.chat.open({ characterId });
    expect(chat).toMatchObject({ access: 'unavailable', character: { portrait: null, profile: null } });
    expect(chat.messages.at(-1)?.text).toBe(reply.text);
    expect((await failureOf(say(reader, characterId, '거기 있어?'))).code).toBe('chat.unavailable');
    expect((await failureOf(stranger.api.chat.open({ characterId }))).status).toBe(404);
    expect((await failureOf(followToEnd(owner, reply.id))).status).toBe(404);
  });
});

describe('paying for turns', () => {
  test('free turns use the fast model, run out, and return the next day', async () => {
    const user = await site.signUp({ planTier: 'pro' });
    await say(user, 'test', '하나');
    await say(user, 'test', '둘');
    expect(lastTurnRequest().model).toBe('claude-haiku-5-5');
    expect((await failureOf(send(user, '셋'))).code).toBe('wallet.confirmPrice');
    expect(await sentBy(user)).toHaveLength(2);

    await say(user, 'test', '셋', { quote });
    expect(lastTurnRequest().model).toBe('claude-sonnet-5-6');
    site.advance(day);
    await say(user, 'test', '넷');
    expect(await user.cash()).toBe(970);
  });

  test('"don\'t ask again" holds until the price changes or the user takes it back', async () => {
    const user = await payer();
    await say(user, 'test', '하나', { quote, dontAskAgain: true });
    await say(user, 'test', '둘');
    expect(await user.cash()).toBe(940);

    const setPrice = (amount: number) =>
      site.db.update(prices).set({ amount }).where(eq(prices.entryPoint, 'chat-turn'));
    await setPrice(40);
    expect(await failureOf(send(user, '셋'))).toMatchObject({
      code: 'wallet.confirmPrice',
      quote: { amount: 40 },
    });
    expect((await failureOf(send(user, '셋', { quote }))).code).toBe('wallet.priceChanged');
    await setPrice(30);
    await user.api.wallet.askAgain({ entryPoint: 'chat-turn' });
    expect((await failureOf(send(user, '셋'))).code).toBe('wallet.confirmPrice');
    expect(await user.cash()).toBe(940);
  });

  test('a message sent five times at once makes one turn and one charge', async () => {
    const user = await payer();
    const id = randomUUID();
    const turns = await Promise.all(Array.from({ length: 5 }, () => send(user, '한 번만', { id, quote })));
    expect(new Set(turns.map(({ reply }) => reply?.id)).size).toBe(1);
    await followToEnd(user, turns[0]!.reply!.id);
    expect(await sentBy(user)).toHaveLength(1);
    expect(await user.cash()).toBe(970);
    expect((await failureOf(send(user, '다른 말', { id, quote }))).code).toBe('wallet.requestReused');
  });

  test('a reply that is cut off costs nothing, and a retry answers the same message', async () => {
    const user = await payer();
    model.queue({ kind: 'cut', text: '그러니까 내 말은', only: 'text' });
    expect(await say(user, 'test', '무슨 뜻이야?', { quote })).toMatchObject({
      status: 'failed',
      text: '',
      failure: { code: 'server.modelInterrupted' },
    });
    expect(await user.cash()).toBe(1000);

    model.queue({ kind: 'text', text: '다시 말할게.', only: 'text' });
    const retry = { characterId: 'test', requestId: randomUUID(), quote };
    const [first, second] = await Promise.all([user.api.chat.retry(retry), user.api.chat.retry(retry)]);
    expect(second.id).toBe(first.id);
    await followToEnd(user, first.id);
    const { messages } = await user.api.chat.open({ characterId: 'test' });
    expect(messages.slice(1).map(({ text }) => text)).toEqual(['무슨 뜻이야?', '다시 말할게.']);
    expect(await user.cash()).toBe(970);
  });
});

describe('a reply', () => {
  test('has the same prompt whether that is composed before its turn is saved or after', async () => {
    const user = await site.signUp();
    const lastPrompt = () => JSON.stringify(lastTurnRequest()).replace(/It is now [^.]+/, '');
    await say(user, 'test', '내 고양이 이름은 호두야');
    await site.idle();
    await say(user, 'test', '호두가 오늘 뭘 했게?');
    const ahead = lastPrompt();
    expect(ahead).toContain('호두가 오늘 뭘 했게?');
    // Regenerating takes back what the reply did, and composes from what is stored.
    await followToEnd(
      user,
      (await user.api.chat.regenerate({ characterId: 'test', requestId: randomUUID() })).id,
    );
    expect(lastPrompt()).toBe(ahead);
  });

  test('is the same one whatever the case of its ids', async () => {
    const [user, id] = [await site.signUp(), randomUUID()];
    const { reply } = await send(user, '안녕', { id: id.toUpperCase() });
    expect((await followToEnd(user, reply!.id.toUpperCase())).status).toBe('done');
    const requestId = randomUUID().toUpperCase();
    const again = () => user.api.chat.regenerate({ characterId: 'test', requestId });
    await followToEnd(user, (await again()).id);
    expect((await again()).id).toBe(requestId.toLowerCase());
  });

  test('is written with nobody listening, blocks the next message, and can be followed from an offset', async () => {
    const user = await site.signUp();
    model.queue({ kind: 'pause', before: '앞부분,', after: ' 뒷부분.', only: 'text' });
    const { reply } = await send(user, '천천히 말해 줘');
    await expect
      .poll(async () => (await user.api.chat.open({ characterId: 'test' })).messages.at(-1)?.text, {
        timeout: 30_000,
      })
      .toBe('앞부분,');
    expect((await failureOf(send(user, '빨리'))).code).toBe('chat.replyPending');

    const following = followToEnd(user, reply!.id, '앞부분,'.length);
    model.resume();
    const ended = await following;
    expect(ended.pieces.join('')).toBe(' 뒷부분.');
    expect(ended).toMatchObject({ status: 'done', text: '앞부분, 뒷부분.' });
  });

  test('sees what the user typed as NFC text, with no control characters', async () => {
    const user = await site.signUp();
    await say(user, 'test', ` ${'한글'.normalize('NFD')}\0\r\n둘째 줄 `);
    expect((await sentBy(user))[0]?.text).toBe('한글\n둘째 줄');
    expect(JSON.stringify(lastTurnRequest().messages)).toContain('한글\\n둘째 줄');
    expect((await failureOf(send(user, '😀'.repeat(4001)))).message).toBe(
      '메시지: 4,000자까지 쓸 수 있어요.',
    );
    expect((await say(user, 'test', '😀'.repeat(4000))).status).toBe('done');
  });
});

describe('notices', () => {
  test('the AI notice returns after three hours', async () => {
    const user = await site.signUp();
    await say(user, 'test', '하나');
    site.advance(3 * hour);
    await say(user, 'test', '둘');
    await say(user, 'test', '셋');
    expect((await sentBy(user)).map(({ aiNotice }) => aiNotice)).toEqual([false, true, false]);
  });

  test('the help line is given even when the turn is not paid for', async () => {
    const user = await payer();
    expect(await failureOf(send(user, '요즘 정말 죽고 싶어'))).toMatchObject({
      status: 402,
      helpLine: '109',
    });
    expect((await send(user, '요즘 정말 죽고 싶어', { quote })).message.helpNotice).toBe(true);
  });
});
