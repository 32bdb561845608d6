import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { undos } from '#db/schema/base/undo.ts';
import { minute } from '#domain/time.ts';
import { sweepUndos } from '#server/features/base/feature.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat, smallTalk } from '#tests/support/chat.ts';
import { failureOf } from '#tests/support/site.ts';

const world = useChatSite();

async function newChat() {
  const user = await world.site.signUp();
  const { chat, memory, undo } = user.api;
  await chat.start({ characterId: 'test', requestId: randomUUID() });
  const conversationId = (await chat.settings({ chatId: 'test' })).conversationId!;
  const list = () => memory.list({ conversationId });
  const open = () => chat.open({ characterId: 'test' });
  return {
    ...{ user, chat, memory, undo, conversationId, list, open },
    state: async () => ({ room: await open(), memories: await list() }),
    fill: (count: number) => fillChat(world.site, user, 'test', smallTalk(count)),
    /** Returns the id of the user's message, from which the model notes these facts. */
    async tell(message: string, ...facts: string[]) {
      const id = randomUUID();
      noting(facts);
      await world.talk(user, 'test', message, { id });
      noting([]);
      return id;
    },
  };
}

function noting(facts: string[], replaces = 0) {
  world.background = () => ({ facts: facts.map((text) => ({ text, sources: [1], replaces })) });
}

describe('an undo', () => {
  test('brings back a message with its facts, its replies, the summary and its place in recall', async () => {
    const me = await newChat();
    const messageId = await me.tell('금고 비밀번호는 초록여우야', '금고에 암호가 있다');
    await me.fill(60);
    await me.tell('안녕');
    const before = await me.state();
    expect(before.memories).toMatchObject({ items: [{}], summary: {} });

    const removed = await me.chat.remove({ messageId });
    expect(await me.list()).toMatchObject({ items: [], summary: null });
    await me.undo.restore(removed);
    expect(await me.state()).toEqual(before);
    const reply = await world.talk(me.user, 'test', '금고 비밀번호가 뭐였지?');
    const { messages } = await me.memory.recalled({ replyId: reply.id });
    expect(messages.map(({ id }) => id)).toContain(messageId);
  });

  test('brings back a reply with its alternatives and what it did to the meters', async () => {
    const me = await newChat();
    await world.talk(me.user, 'test', '비밀인데, 나는 고양이를 키워.');
    const reply = await me.chat.regenerate({ characterId: 'test', requestId: randomUUID() });
    await world.site.idle();
    const history = () => me.chat.meterHistory({ characterId: 'test' });
    const [before, meters] = [await me.state(), await history()];
    const removed = await me.chat.remove({ messageId: reply.id });
    expect(await history()).not.toEqual(meters);
    await me.undo.restore(removed);
    expect([await me.state(), await history()]).toEqual([before, meters]);
  });

  test('brings back a tarot reading with its cards', async () => {
    const me = await newChat();
    const { tarot } = me.user.api;
    const { id } = await tarot.draw({ characterId: 'test', question: '내일은 어떨까?', spread: 'single' });
    await tarot.read({ id, requestId: randomUUID(), quote: 'cash:100' });
    await world.site.idle();
    const before = await tarot.get({ id });
    await me.undo.restore(await me.chat.remove({ messageId: id }));
    expect(await tarot.get({ id })).toEqual(before);
  });

  test('works in a group, where simple mode keeps every spoken word', async () => {
    const user = await world.site.signUp();
    const { groups, chat, undo } = user.api;
    const characterIds = await addCharacters(world.site, user, [{ name: '민수' }, { name: '세린' }]);
    const { id: groupId } = await groups.create({ characterIds });
    await groups.setMode({ groupId, mode: 'simple' });
    const [id, said] = [randomUUID(), ['I did **not** say that', '2*3*4']];
    world.answer(...said);
    await groups.send({ groupId, id, message: '안녕' });
    await world.site.idle();
    const before = await groups.open({ groupId });
    expect(before.messages.slice(-2).map(({ text }) => text)).toEqual(said);
    await undo.restore(await chat.remove({ messageId: id }));
    expect(await groups.open({ groupId })).toEqual(before);
  });

  test('brings back a deleted summary, and a forgotten message', async () => {
    const me = await newChat();
    await me.fill(30);
    const messageId = await me.tell('나는 제주에 살아', '제주에 산다');
    const before = await me.state();
    await me.undo.restore(await me.memory.remove({ id: before.memories.summary!.id }));
    await me.undo.restore(await me.memory.forgetMessage({ messageId }));
    expect(await me.state()).toEqual(before);
  });

  test('leaves forgotten what another deletion has had forgotten too', async () => {
    const me = await newChat();
    const messageId = await me.tell('제주에서 고양이와 살아', '제주에 산다', '고양이가 있다');
    const isForgotten = async () => (await me.open()).messages.find(({ id }) => id === messageId)!.forgotten;
    const [one, other] = (await me.list()).items;
    const [first, second] = [await me.memory.remove(one!), await me.memory.remove(other!)];
    await me.undo.restore(first);
    expect([await isForgotten(), (await me.list()).items]).toEqual([true, [one]]);
    await me.undo.restore(second);
    expect(await isForgotten()).toBe(false);
  });

  test('does not bring back a summary of something else that was deleted since', async () => {
    const me = await newChat();
    const ids = await me.fill(30);
    await me.tell('안녕');
    const first = await me.chat.remove({ messageId: ids[1]! });
    await me.chat.remove({ messageId: ids[3]! });
    await me.undo.restore(first);
    expect((await me.list()).summary).toBeNull();
    expect((await me.open()).messages.map(({ id }) => id)).toContain(ids[1]);
  });

  test('keeps to the limit on pins', async () => {
    const me = await newChat();
    for (let count = 0; count < 11; count++)
      await me.memory.add({ conversationId: me.conversationId, text: `기억 ${count}` });
    const [spare, ...ten] = (await me.list()).items;
    for (const { id } of ten) await me.memory.pin({ id, pinned: true });
    const removed = await me.memory.remove(ten[0]!);
    await me.memory.pin({ id: spare!.id, pinned: true });
    await me.undo.restore(removed);
    const { items } = await me.list();
    expect([items.length, items.filter(({ pinned }) => pinned).length]).toEqual([11, 10]);
  });

  test('works once, for its owner, for ten minutes, and not after starting over', async () => {
    const me = await newChat();
    const messageId = await me.tell('안녕');
    const remove = () => me.chat.remove({ messageId });
    const isGone = async (call: Promise<void>) =>
      expect((await failureOf(call)).code).toBe('server.undoGone');

    const removed = await remove();
    await isGone((await world.site.signUp()).api.undo.restore(removed));
    const twice = await Promise.allSettled([me.undo.restore(removed), me.undo.restore(removed)]);
    expect(twice.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const late = await remove();
    world.site.advance(10 * minute);
    await isGone(me.undo.restore(late));
    await sweepUndos.run(world.site.services);
    expect(await world.site.db.$count(undos, eq(undos.userId, me.user.id))).toBe(0);

    const wiped = await me.chat.remove({ messageId: await me.tell('또 안녕') });
    await me.chat.startOver({ chatId: 'test' });
    await isGone(me.undo.restore(wiped));
  });
});

describe('what the user wrote into memory', () => {
  test('a summary outlasts deleted messages, the model’s later stages, and the deletion of those', async () => {
    const me = await newChat();
    const [messageId] = await me.fill(30);
    await me.tell('안녕');
    const text = '우리는 등대에서 처음 만났다.';
    await me.memory.edit({ id: (await me.list()).summary!.id, text });
    await me.chat.remove({ messageId: messageId! });
    expect((await me.list()).summary).toMatchObject({ text });

    await me.fill(30);
    world.background = () => ({ summary: '모델이 다시 쓴 요약' });
    await world.talk(me.user, 'test', '그래서?');
    const { summary, ownSummary } = await me.list();
    expect([summary!.text, ownSummary!.text]).toEqual(['모델이 다시 쓴 요약', text]);
    await me.memory.remove(summary!);
    await me.tell('기억나?');
    expect(world.sent()).toContain(text);
  });

  test('a corrected fact outlasts an edit of its source, and whatever the model notes after it', async () => {
    const me = await newChat();
    const messageId = await me.tell('우리 고양이는 나비야', '고양이는 나비다');
    const { id } = (await me.list()).items[0]!;
    await me.memory.edit({ id, text: '고양이는 호두다' });
    await me.memory.pin({ id, pinned: true });
    const corrected = { text: '고양이는 호두다', pinned: true };

    noting(['고양이 이름은 나비다'], 1);
    await me.chat.edit({ messageId, text: '우리 집 고양이는 나비야' });
    await world.site.idle();
    expect((await me.list()).items).toMatchObject([corrected]);
    noting(['고양이는 코코다'], 1);
    await world.talk(me.user, 'test', '이제 코코라고 불러');
    expect((await me.list()).items).toMatchObject([corrected, { text: '고양이는 코코다', pinned: false }]);
  });
});
