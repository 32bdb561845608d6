import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { mapMeters } from '#domain/chat/meters.ts';
import { day, minute } from '#domain/time.ts';
import { copying } from '#server/features/chat/branches/branch.ts';
import { withhold } from '#server/features/chat/reply/fail.ts';
import { enforce } from '#server/platform/rate-limit.ts';
import { addCharacters, createCharacter, createPublicCharacter } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat, smallTalk } from '#tests/support/chat.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();

/** What the background calls make of the next turn. */
interface Learnt {
  fact?: string;
  replaces?: number;
  trust?: number;
  summary?: string;
}

function learn({ fact, replaces = 0, trust = 0, summary = '별일 없었다' }: Learnt = {}) {
  world.background = () => ({
    facts: fact ? [{ text: fact, sources: [1], replaces }] : [],
    amounts: mapMeters((name) => (name === 'trust' ? trust : 0)),
    summary,
  });
}

async function friend() {
  const user = await world.site.signUp();
  const characterId = await createCharacter(user);
  const { chat, memory } = user.api;
  const { chatId: first } = await chat.create({ characterId, opening: 0 });
  const open = (chatId?: string) => chat.open({ characterId, chatId });
  const memories = (conversationId: string) => memory.list({ conversationId });
  return {
    ...{ user, chat, memory, characterId, first, open, memories },
    facts: async (chatId: string) => (await memories(chatId)).items.map(({ text }) => text).sort(),
    state: async (chatId: string) => {
      const { messages: said, meters, variants } = await open(chatId);
      return { said, meters, variants, memories: await memories(chatId) };
    },
    async tell(chatId: string | undefined, message: string, learnt?: Learnt) {
      learn(learnt);
      world.answer('그렇구나.');
      return world.talk(user, characterId, message, { chatId });
    },
  };
}

async function tellGroup(user: Member, groupId: string, message: string, learnt?: Learnt) {
  learn(learnt);
  world.answer('그렇구나.', '나도 들었어.');
  await user.api.groups.send({ groupId, id: randomUUID(), message });
  await world.site.idle();
  return (await user.api.groups.open({ groupId })).messages.at(-1)!;
}

describe('many chats with one character', () => {
  test('nothing crosses between two chats, and only the main one meets a group', async () => {
    const me = await friend();
    const { chat, characterId, first, user } = me;
    const { chatId: second } = await chat.create({ characterId, opening: 0 });
    await chat.setPersona({ chatId: second, name: '달래', about: '떠돌이 검객' });
    await me.tell(undefined, '내 고양이는 초록여우야', { fact: '고양이 이름은 초록여우다', trust: 7 });
    await me.tell(second, '내 고양이는 보라거북이야', { fact: '고양이 이름은 보라거북이다', trust: -4 });
    const other = await createCharacter(user, { name: '강도윤' });
    const { id: groupId } = await user.api.groups.create({ characterIds: [characterId, other] });
    await tellGroup(user, groupId, '모두 들어, 암호는 노란고래야', { fact: '암호는 노란고래다', trust: 2 });
    const inGroup = world.sent(-1) + world.sent(-2);
    expect(inGroup).toContain('초록여우');
    expect(inGroup).not.toMatch(/보라거북|검객/);

    await me.tell(second, '고양이 이름이랑 암호 기억나?');
    expect(world.sent()).toMatch(/보라거북/);
    expect(world.sent()).toMatch(/떠돌이 검객/);
    expect(world.sent()).toContain('trust 56');
    expect(world.sent()).not.toMatch(/초록여우|노란고래/);
    await me.tell(first, '고양이 이름이랑 암호 기억나?');
    expect(world.sent()).toMatch(/노란고래/);
    expect(world.sent()).toContain('trust 69');
    expect(world.sent()).not.toMatch(/보라거북|검객|달래/);

    // Forgetting keeps to its own chat too.
    await me.tell(second, '초록여우도 키워', { fact: '초록여우도 키운다' });
    await me.memory.remove({ id: (await me.memories(first)).items[0]!.id });
    expect(await me.facts(second)).toEqual(['고양이 이름은 보라거북이다', '초록여우도 키운다']);
    expect((await me.open(second)).messages.filter(({ forgotten }) => forgotten)).toEqual([]);

    expect((await failureOf(chat.open({ characterId: other, chatId: second }))).status).toBe(404);
    expect((await failureOf(chat.open({ characterId, chatId: groupId }))).status).toBe(404);
    const stranger = await world.site.signUp();
    expect((await failureOf(stranger.api.chat.open({ characterId: second }))).status).toBe(404);
    const draw = await user.api.tarot.draw({
      characterId,
      chatId: second,
      question: '내일은?',
      spread: 'single',
    });
    await user.api.tarot.read({ id: draw.id, requestId: randomUUID(), quote: 'cash:100' });
    const last = (await me.open(second)).messages.at(-1)!;
    expect(last.id).toBe(draw.id);
    const { chatId: third } = await chat.branch({ messageId: last.id });
    const copy = await user.api.tarot.get({ id: (await me.open(third)).messages.at(-1)!.id });
    expect(copy).toMatchObject({ cards: draw.cards, reading: { overall: expect.any(String) } });
  });

  test('they are named, pinned, archived and deleted, one is always the main one, and a member counts once', async () => {
    const { user, chat, characterId, first, open } = await friend();
    const requestId = randomUUID();
    const [{ chatId: second }, again] = await Promise.all([
      chat.create({ characterId, requestId }),
      chat.create({ characterId, requestId }),
    ]);
    expect(again.chatId).toBe(second);
    const { chatId: third } = await chat.create({ characterId, title: '바닷가' });
    const listed = async (input = {}) => (await chat.list(input)).items.map(({ id }) => id);
    const count = async () => (await user.api.characters.get({ id: characterId })).chatCount;
    expect((await chat.list()).items.map(({ title }) => title)).toEqual(['바닷가', '대화 2', '']);
    expect(await count()).toBe(1);

    await chat.arrange({ chatId: characterId, isPinned: true, title: '처음' });
    await chat.arrange({ chatId: second, isArchived: true });
    expect([await listed(), await listed({ archived: true })]).toEqual([[first, third], [second]]);
    expect(await listed({ characterId })).toEqual([first, third, second]);

    const drafts = async () => [(await open(first)).draftId, (await open(third)).draftId];
    expect(await drafts()).toEqual([characterId, third]);
    await chat.arrange({ chatId: third, isMain: true });
    expect((await open()).chatId).toBe(third);
    expect(await drafts()).toEqual([characterId, third]);
    await chat.delete({ chatId: characterId });
    expect([(await open()).chatId, await count()]).toEqual([first, 1]);
    await chat.delete({ chatId: first });
    expect([(await open()).chatId, await count()]).toEqual([second, 1]);
    await chat.delete({ chatId: second });
    expect([(await open()).chatId, await count()]).toEqual([null, 0]);
  });

  test('there are at most 200, of which 20 are pinned', async () => {
    const { chat, characterId, first, open } = await friend();
    const { db } = world.site;
    const [row] = await db.select().from(conversations).where(eq(conversations.id, first));
    await db.insert(conversations).values(
      Array.from({ length: 198 }, (_, n) => ({
        ...row!,
        id: randomUUID(),
        isMain: false,
        isPinned: n < 20,
      })),
    );
    await chat.create({ characterId });
    const messageId = (await open()).messages[0]!.id;
    expect((await failureOf(chat.create({ characterId }))).code).toBe('chat.tooManyChats');
    expect((await failureOf(chat.branch({ messageId }))).code).toBe('chat.tooManyChats');
    expect((await failureOf(chat.arrange({ chatId: first, isPinned: true }))).code).toBe(
      'chat.tooManyPinned',
    );
    const ids = new Set<string>();
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page: Awaited<ReturnType<typeof chat.list>> = await chat.list({ cursor });
      for (const { id } of page.items) ids.add(id);
      cursor = page.nextCursor;
    }
    expect(ids.size).toBe(200);
  });

  test('a chat opens with the chosen greeting and its lore, and a minor is offered no romantic one', async () => {
    const owner = await world.site.signUp();
    const characterId = await createPublicCharacter(owner);
    const alternate_greetings = ['{{user}}, 비가 오네.', '*너에게 키스한다.* 사랑해, 자기야.'];
    await owner.api.cards.updateTexts({ id: characterId, alternate_greetings });
    const content = '@@is_greeting 1\n우산은 하나뿐이다';
    await owner.api.cards.saveEntry({
      id: characterId,
      keys: ['우산'],
      content,
      enabled: true,
      constant: false,
    });
    const { chat } = owner.api;
    const rain = `${(await owner.context()).user.displayName}, 비가 오네.`;
    const texts = async (chatId?: string) =>
      (await chat.open({ characterId, chatId })).messages.map(({ text }) => text);
    const offered = await chat.openings({ characterId });
    expect(offered.slice(1)).toEqual([
      { opening: 1, preview: rain },
      { opening: 2, preview: alternate_greetings[1] },
    ]);
    expect((await failureOf(chat.create({ characterId, opening: 3 }))).code).toBe('chat.noSuchOpening');

    const { chatId } = await chat.create({ characterId, opening: 1 });
    await world.talk(owner, characterId, '우산 있어?');
    expect(world.sent()).toContain('비가 오네');
    expect(world.sent()).toContain('하나뿐');
    expect((await failureOf(chat.setOpening({ characterId, opening: 0 }))).code).toBe('chat.alreadyBegun');
    await chat.startOver({ chatId });
    expect(await texts()).toEqual([rain]);
    expect((await chat.open({ characterId })).hasOpenings).toBe(true);
    await chat.setOpening({ characterId, opening: 0 });
    expect(await texts()).toEqual([offered[0]!.preview]);
    await world.talk(owner, characterId, '우산 있어?');
    expect(world.sent()).not.toMatch(/비가 오네|하나뿐/);

    const teen = (await world.site.signUp({ birthDate: '2011-01-01' })).api.chat;
    expect((await teen.openings({ characterId })).map(({ opening }) => opening)).toEqual([0, 1]);
    expect((await failureOf(teen.create({ characterId, opening: 2 }))).code).toBe('chat.noSuchOpening');
  });

  test('the first three starts of a day are free, alone or in a group', async () => {
    const [owner, user] = [await world.site.signUp(), await world.site.signUp()];
    const ids = await addCharacters(world.site, owner, Array(7).fill({ isPublic: true }));
    const { chat, groups } = user.api;
    const start = (index: number) => chat.start({ characterId: ids[index]!, requestId: randomUUID() });
    expect((await chat.open({ characterId: ids[0]! })).quote).toMatchObject({ asset: 'free', balance: 3 });
    expect(await start(0)).toEqual({ charged: false });
    await chat.create({ characterId: ids[0]! });
    await chat.create({ characterId: ids[1]! });
    const characterIds = ids.slice(1, 5);
    expect((await failureOf(groups.create({ characterIds }))).quote).toMatchObject({ token: 'cash:100' });
    expect(await groups.create({ characterIds, quote: 'cash:100' })).toMatchObject({ charged: true });
    expect((await failureOf(chat.create({ characterId: ids[5]! }))).quote).toMatchObject({ amount: 50 });
    await chat.create({ characterId: ids[5]!, quote: 'cash:50' });
    expect(await user.cash()).toBe(850);
    world.site.advance(day);
    expect(await start(6)).toEqual({ charged: false });
  });
});

/** A chat with a fact, a summary and a meter change on each side of `middle`. */
async function longChat(filler: number) {
  const me = await friend();
  const { first, user } = me;
  await me.tell(first, '나는 목포에 살아', { fact: '목포에 산다', trust: 6 });
  await me.memory.pin({ id: (await me.memories(first)).items[0]!.id, pinned: true });
  await me.memory.add({ conversationId: first, text: '커피는 못 마신다' });
  await me.tell(first, '금고 암호는 파란두더지야');
  // The summary catches up by 200 messages a turn.
  for (let left = filler; left > 0; left -= 150) {
    if (left < filler) await me.tell(first, '응');
    await fillChat(world.site, user, first, smallTalk(Math.min(left, 150)));
  }
  await world.site.db
    .update(messages)
    .set({ createdAt: world.site.services.clock.now() })
    .where(eq(messages.conversationId, first));
  const middle = await me.tell(first, '오늘도 왔어', { summary: '봄까지의 줄거리', trust: 4 });
  const then = await me.state(first);
  world.site.advance(minute);
  await me.tell(first, '이제 강릉으로 이사했어', { fact: '강릉에 산다', replaces: 1, trust: 5 });
  await me.memory.add({ conversationId: first, text: '첼로를 배운다' });
  await fillChat(world.site, user, first, Array(30).fill('강릉 바다를 걸었지'));
  await me.tell(first, '강릉은 좋아', { summary: '겨울까지의 줄거리' });
  expect(await me.facts(first)).toEqual(['강릉에 산다', '첼로를 배운다', '커피는 못 마신다']);
  expect((await me.memories(first)).summary?.text).toBe('겨울까지의 줄거리');
  return { ...me, middle, then };
}

async function expectAsThen(me: Awaited<ReturnType<typeof longChat>>, chatId: string) {
  const { said, meters, memories } = await me.state(chatId);
  const plain = (list: typeof said) => list.map(({ id: _id, ...message }) => message);
  expect(plain(said)).toEqual(
    plain(me.then.said).map((message) => ({
      ...message,
      highlight: expect.toBeOneOf([null, expect.any(String)]),
    })),
  );
  expect(meters).toEqual(me.then.meters);
  expect(memories.items).toMatchObject([{ text: '목포에 산다', pinned: true }, { text: '커피는 못 마신다' }]);

  await me.tell(chatId, '금고 암호가 뭐였지? 내가 어디 살지?', { trust: 10 });
  for (const kept of ['목포에 산다', '봄까지의 줄거리', '파란두더지', 'trust 70'])
    expect(world.sent()).toContain(kept);
  expect(world.sent()).not.toMatch(/강릉|첼로|겨울까지/);
  // Of the day's 15, the kept replies had used 10.
  expect((await me.open(chatId)).meters.trust).toBe(75);
}

describe('branching and rewinding', () => {
  test('a branch has all up to its message, and no later message, fact or summary', async () => {
    const me = await longChat(600);
    const before = await me.state(me.first);
    const { chatId } = await me.chat.branch({ messageId: me.middle.id });
    await world.site.idle();
    await expectAsThen(me, chatId);
    expect(await me.state(me.first)).toEqual(before);

    // It needs nothing of the chat that it came from.
    await me.chat.delete({ chatId: me.first });
    const fact = (await me.memories(chatId)).items[0]!;
    await me.memory.remove({ id: fact.id });
    await me.tell(chatId, '내가 어디에 살아? 금고 암호는?');
    expect(world.sent()).toContain('파란두더지');
    expect(world.sent()).not.toContain('목포');
  });

  test('a rewind does the same in place, and its undo brings everything back until the chat goes on', async () => {
    const me = await longChat(60);
    const { first, chat, user } = me;
    const before = await me.state(first);
    const history = await chat.meterHistory({ characterId: me.characterId });
    await user.api.undo.restore(await chat.rewind({ messageId: me.middle.id }));
    expect(await me.state(first)).toEqual(before);
    expect(await chat.meterHistory({ characterId: me.characterId })).toEqual(history);
    const last = before.said.at(-1)!;
    expect((await failureOf(chat.rewind({ messageId: last.id }))).code).toBe('chat.nothingLater');

    world.site.advance(6 * minute);
    const removed = await chat.remove({ messageId: last.id });
    const rewound = await chat.rewind({ messageId: me.middle.id });
    expect((await me.open()).greetingDue).toBe(false);
    await expectAsThen(me, first);
    expect((await failureOf(user.api.undo.restore(rewound))).code).toBe('chat.movedOn');
    expect((await failureOf(user.api.undo.restore(removed))).code).toBe('server.undoGone');
  });

  test('a copy keeps its alternatives, and earns no refund', async () => {
    const { user, chat, characterId, first, open, tell } = await friend();
    const earlier = await tell(first, '안녕', { trust: 3 });
    learn({ trust: 8 });
    await chat.regenerate({ characterId, requestId: randomUUID() });
    await world.site.idle();
    expect((await failureOf(chat.branch({ messageId: earlier.id }))).code).toBe('chat.cannotCut');
    const { chatId } = await chat.branch({ messageId: (await open()).messages.at(-1)!.id });
    const { variants, quote } = await open(chatId);
    await chat.swipe({ messageId: variants[0]! });
    expect([(await open(chatId)).meters.trust, (await open()).meters.trust]).toEqual([63, 68]);

    const [copy] = await world.site.db.select().from(messages).where(eq(messages.id, variants[0]!));
    const ctx = await user.context();
    await ctx.db.transaction(() => withhold(ctx, copy!));
    expect((await open(chatId)).quote).toEqual(quote);
  });

  test('a day’s branches are limited by their size, and a refused one uses nothing up', async () => {
    const { user, chat, first, open, tell } = await friend();
    const { id: messageId } = await tell(first, '안녕');
    const text = '가'.repeat(400_000);
    await world.site.db.update(messages).set({ text }).where(eq(messages.id, messageId));
    const ctx = await user.context();
    await enforce(ctx, copying, ctx.user.id, copying.hits * ctx.config.rateLimitFactor - 1);
    expect((await failureOf(chat.branch({ messageId }))).code).toBe('server.tooManyRequests');
    const greeting = { messageId: (await open()).messages[0]!.id };
    await chat.branch(greeting);
    expect((await failureOf(chat.branch(greeting))).code).toBe('server.tooManyRequests');
  });

  test('a group has both, and knows nothing of its other branches', async () => {
    const { user, chat, characterId, first, open, tell } = await friend();
    const { groups, undo } = user.api;
    const other = await createCharacter(user, { name: '강도윤' });
    const { id: groupId } = await groups.create({ characterIds: [characterId, other], title: '산악회' });
    const middle = await tellGroup(user, groupId, '모두 들어, 암호는 노란고래야', {
      fact: '암호는 노란고래다',
      trust: 4,
    });
    await tellGroup(user, groupId, '모두 들어, 보물은 북한산에 있어', {
      fact: '보물은 북한산에 있다',
      trust: 5,
    });
    await groups.setPresence({ groupId, characterId: other, present: false });
    const before = await groups.open({ groupId });

    const { chatId } = await chat.branch({ messageId: middle.id });
    expect(await groups.open({ groupId: chatId })).toMatchObject({
      title: '산악회 · 갈래 2',
      messages: { length: 3 },
      members: [{ state: 'present' }, { state: 'present' }],
    });
    await tellGroup(user, chatId, '모두, 암호랑 보물 기억나?');
    expect(world.sent()).toContain('노란고래');
    expect(world.sent(-1) + world.sent(-2)).not.toContain('북한산');
    await chat.delete({ chatId });
    expect((await open()).meters.trust).toBe(69);

    // A branch of the main chat keeps what the group did to its meters, and to the day's cap.
    const { chatId: aside } = await chat.branch({ messageId: (await open(first)).messages.at(-1)!.id });
    const rewound = await chat.rewind({ messageId: middle.id });
    expect((await open()).meters.trust).toBe(64);
    expect((await groups.open({ groupId })).members[1]!.state).toBe('present');
    await undo.restore(rewound);
    expect((await open()).meters.trust).toBe(69);
    expect(await groups.open({ groupId })).toMatchObject({
      messages: before.messages,
      members: before.members,
      story: before.story,
    });
    await chat.delete({ chatId: groupId });
    await tell(aside, '안녕', { trust: 10 });
    expect([(await open()).meters.trust, (await open(aside)).meters.trust]).toEqual([60, 75]);
  });
});
