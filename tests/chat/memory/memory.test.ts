import { randomUUID } from 'node:crypto';
import { arrayContains } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { memories } from '#db/schema/chat/memory.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat, say, smallTalk } from '#tests/support/chat.ts';
import { failureOf } from '#tests/support/site.ts';

const world = useChatSite();

async function newChat() {
  const user = await world.site.signUp();
  await user.api.chat.start({ characterId: 'test', requestId: randomUUID() });
  const conversationId = (await user.api.chat.settings({ chatId: 'test' })).conversationId!;
  const list = () => user.api.memory.list({ conversationId });
  return {
    user,
    conversationId,
    list,
    facts: async () => (await list()).items.map(({ text }) => text),
    fill: (texts: string[]) => fillChat(world.site, user, 'test', texts),
    /** Returns the id of the user's message. */
    async tell(message: string) {
      const id = randomUUID();
      await world.talk(user, 'test', message, { id });
      return id;
    },
    /** Returns what the provider received. */
    async ask(message: string) {
      await world.talk(user, 'test', message);
      return world.sent();
    },
  };
}

describe('recall', () => {
  test("brings a message from 2,000 ago with its date, but neither it nor its echo once it is deleted, and never another user's", async () => {
    const [mine, theirs] = [await newChat(), await newChat()];
    await theirs.tell('내 금고 비밀번호는 보라고래야');
    world.answer('금고 비밀번호가 초록여우라니!');
    const said = await mine.tell('우리 집 금고 비밀번호를 초록여우로 바꿨어');
    await mine.fill(smallTalk(2000));

    const reply = await world.talk(mine.user, 'test', '금고의 비밀번호가 뭐였더라?');
    expect(world.sent()).toContain(
      `[2027-03-02] ${mine.user.displayName}: 우리 집 금고 비밀번호를 초록여우로 바꿨어`,
    );
    expect(world.sent()).not.toContain('보라고래');
    expect(
      (await mine.user.api.memory.recalled({ replyId: reply.id })).messages.map(({ id }) => id),
    ).toContain(said);

    await mine.user.api.chat.remove({ messageId: said });
    expect(await mine.ask('금고의 비밀번호가 뭐였더라?')).not.toMatch(/초록여우|보라고래/);
    expect(JSON.stringify(await mine.user.api.memory.recalled({ replyId: reply.id }))).not.toContain(
      '초록여우',
    );
  });

  test("a fact leads to its message by words that the message lacks, in this member's chat only and until it is deleted", async () => {
    const [chat, other] = [await newChat(), await newChat()];
    world.background = ({ purpose }) =>
      purpose === 'memory-facts'
        ? { facts: [{ text: '직업은 KTX 기관사다.', sources: [1], replaces: 0 }] }
        : {};
    world.answer('응');
    const said = await chat.tell('삼십 년째 열차를 몰아');
    world.background = undefined;
    // These have no terms, so that the turns before a question cannot lead to the message.
    await chat.fill(Array(200).fill('응'));
    async function recalled(query: string) {
      world.answer('응');
      const reply = await world.talk(chat.user, 'test', query);
      return (await chat.user.api.memory.recalled({ replyId: reply.id })).messages.map(({ id }) => id);
    }
    for (const word of ['ktx', '직업']) expect(await recalled(word)).toContain(said);
    expect(await other.ask('직업')).not.toContain('열차');

    await world.site.db.delete(memories).where(arrayContains(memories.sourceIds, [said]));
    for (const word of ['ktx', '직업']) expect(await recalled(word)).not.toContain(said);
  });

  test('finds English, Japanese and Chinese, and the telling part of a long message', async () => {
    const chat = await newChat();
    const long = `${'별일 없는 하루였어. '.repeat(200)}열쇠는 화분 밑에 숨겨 뒀어. ${'그냥 그랬어. '.repeat(100)}`;
    await chat.fill(
      ['I bought a violin in Prague', '姉は札幌で獣医をしている', '我對花生嚴重過敏', long].flatMap(
        (text) => [text, ...smallTalk(59)],
      ),
    );
    expect(await chat.ask('Where did I buy my violin?')).toContain('Prague');
    expect(await chat.ask('姉はどこで獣医をしてる？')).toContain('札幌');
    expect(await chat.ask('我對什麼過敏？')).toContain('花生');
    expect(await chat.ask('열쇠를 어디 숨겼지?')).toContain('화분 밑에');
  });

  test('keeps the prompt within its budget, and the cached part unchanged from turn to turn', async () => {
    const chat = await newChat();
    await chat.fill(smallTalk(202));
    await chat.ask('날씨 얘기 기억해?');
    await chat.ask('커피 얘기는?');
    const [first, second] = world.model.requests.slice(-2).map(({ system, messages }) => {
      const blocks = [...system!, ...messages.flatMap(({ content }) => content)];
      return blocks
        .slice(0, blocks.findLastIndex((block) => block.cache_control) + 1)
        .map(({ text }) => text);
    });
    expect(second!.slice(0, first!.length)).toEqual(first);
    expect(second!.join()).not.toMatch(/earlier_messages|How you feel/);
    expect(world.sent()).toContain('earlier_messages');

    await chat.fill(Array.from({ length: 80 }, () => '날씨가 참 좋다 '.repeat(440)));
    expect(estimateTokens(await chat.ask('날씨 어땠어?'))).toBeLessThan(20_000);
  });
});

describe('facts', () => {
  test('a newer one replaces an older, which holds again when the newer loses its source', async () => {
    const chat = await newChat();
    const first = await chat.tell('나는 부산에 살아.');
    const second = await chat.tell('지난달에 대전으로 이사했어.');
    expect(await chat.facts()).toEqual(['지난달에 대전으로 이사했어.']);
    await chat.user.api.chat.remove({ messageId: second });
    expect(await chat.facts()).toEqual(['나는 부산에 살아.']);

    await chat.user.api.chat.edit({ messageId: first, text: '나는 제주에 살아.' });
    await world.site.idle();
    expect(await chat.facts()).toEqual(['나는 제주에 살아.']);
    expect(await chat.ask('내가 어디 살지?')).not.toMatch(/부산|대전/);
  });

  test('the oldest of three stays replaced when the middle one loses its source', async () => {
    const chat = await newChat();
    await chat.tell('나는 부산에 살아.');
    const middle = await chat.tell('지난달에 대전으로 이사했어.');
    await chat.tell('어제 제주로 이사했어.');
    await chat.user.api.chat.remove({ messageId: middle });
    expect(await chat.facts()).toEqual(['어제 제주로 이사했어.']);
  });

  test('go on being noted and summarised after messages that the model refuses to read', async () => {
    const chat = await newChat();
    world.background = ({ prompt }) => {
      if (JSON.stringify(prompt).includes('꺼림칙한')) throw new ProviderFailure('refused', 'Refused');
    };
    await chat.fill(['꺼림칙한 옛날 이야기', ...smallTalk(29)]);
    await chat.tell('꺼림칙한 이야기');
    await chat.tell('나는 부산에 살아.');
    expect(await chat.facts()).toEqual(['나는 부산에 살아.']);

    await chat.fill(smallTalk(30));
    await chat.tell('그렇구나');
    await chat.fill(smallTalk(30));
    await chat.tell('그랬구나');
    expect((await chat.list()).summary?.text).toContain('얘기');
  });

  test('that the user writes cannot sexualise a character under 19', async () => {
    const user = await world.site.signUp();
    const { chat, memory, groups } = user.api;
    const [minor, adult] = [await createCharacter(user, { age: 17 }), await createCharacter(user)];
    const begin = async (characterId: string) => {
      await chat.start({ characterId, requestId: randomUUID() });
      return (await chat.settings({ chatId: characterId })).conversationId!;
    };
    const text = '섹시하다는 말을 좋아한다';
    await memory.add({ conversationId: await begin(adult), text });
    for (const conversationId of [
      await begin(minor),
      (await groups.create({ characterIds: [adult, minor] })).id,
    ]) {
      expect((await failureOf(memory.add({ conversationId, text }))).code).toBe('safety.minorSexualised');
      await memory.add({ conversationId, text: '떡볶이를 좋아한다' });
      const { id } = (await memory.list({ conversationId })).items[0]!;
      expect((await failureOf(memory.edit({ id, text }))).code).toBe('safety.minorSexualised');
    }
  });

  test('a deleted one is not recalled again: not from its source, its echo, the summary or the fact that it replaced', async () => {
    const chat = await newChat();
    world.answer('부산이라니!', '대전이라니!');
    await chat.tell('나는 바닷바람이 부는 부산에 살아. 벌써 십 년이 훌쩍 넘었어.');
    await chat.tell('그런데 지난달에 회사 때문에 대전으로 이사했어.');
    await chat.fill(smallTalk(20));
    await chat.tell('그렇구나');
    const { items, summary } = await chat.list();
    expect(summary?.text).toContain('대전');

    await chat.user.api.memory.remove({ id: items[0]!.id });
    const seen: string[] = [];
    world.background = ({ prompt }) => void seen.push(JSON.stringify(prompt));
    expect(await chat.ask('내가 어디로 이사했지?')).not.toMatch(/부산|대전/);
    expect(seen.length).toBeGreaterThan(0);
    expect(seen.join() + JSON.stringify(await chat.list())).not.toMatch(/부산|대전/);
    expect((await chat.user.api.chat.search({ chatId: 'test', query: '대전' })).items).toMatchObject([
      { forgotten: true },
      { forgotten: true },
    ]);
  });

  test('none is kept from a message that was deleted while the model read it', async () => {
    const chat = await newChat();
    const id = randomUUID();
    world.background = async ({ prompt }) => {
      if (prompt.system.includes('keep the memory')) await chat.user.api.chat.remove({ messageId: id });
    };
    await say(chat.user, 'test', '나는 부산에 살아.', { id });
    await world.site.idle();
    expect((await chat.user.api.chat.search({ chatId: 'test', query: '부산' })).items).toEqual([]);
    expect(await chat.facts()).toEqual([]);
  });

  test('a pinned one is in every prompt, as edited, however many newer ones there are', async () => {
    const { user, conversationId, list, ask } = await newChat();
    const { memory } = user.api;
    await memory.add({ conversationId, text: '땅콩을 못 먹는다' });
    const { id } = (await list()).items[0]!;
    await memory.edit({ id, text: '호두를 못 먹는다' });
    await memory.pin({ id, pinned: true });
    for (let count = 0; count < 45; count++) await memory.add({ conversationId, text: `사소한 일 ${count}` });
    expect(await ask('안녕')).toContain('호두를 못 먹는다');

    const page = await list();
    expect([page.items[0]?.id, page.items.length]).toEqual([id, 31]);
    expect((await memory.list({ conversationId, cursor: page.nextCursor! })).items).toHaveLength(15);
    for (const item of page.items.slice(1, 10)) await memory.pin({ id: item.id, pinned: true });
    expect((await failureOf(memory.pin({ id: page.items[10]!.id, pinned: true }))).code).toBe(
      'memory.tooManyPinned',
    );
    expect((await failureOf(memory.edit({ id, text: '가'.repeat(201) }))).fields.text).toContain('200');
  });

  test("are out of another user's reach", async () => {
    const [mine, { user: other }] = [await newChat(), await newChat()];
    const messageId = await mine.tell('나는 부산에 살아.');
    const { conversationId } = mine;
    const { id } = (await mine.list()).items[0]!;
    const { memory } = other.api;
    for (const call of [
      () => memory.list({ conversationId }),
      () => memory.add({ conversationId, text: '남의 것' }),
      () => memory.edit({ id, text: '남의 것' }),
      () => memory.pin({ id, pinned: true }),
      () => memory.remove({ id }),
      () => memory.recalled({ replyId: messageId }),
      () => memory.forgetMessage({ messageId }),
    ])
      expect((await failureOf(call())).status).toBe(404);
  });
});

test('the summary runs on from its last stage, and one that was deleted is not written again', async () => {
  const chat = await newChat();
  await chat.fill(['우리는 비 오는 밤에 문을 닫으려던 작은 서점에서 처음 만났다.', ...smallTalk(29)]);
  await chat.tell('하나');
  await chat.fill(smallTalk(60));
  await chat.tell('둘');
  expect(await chat.ask('셋')).toMatch(/story_so_far>[^<]*작은 서점/);

  await chat.user.api.memory.remove({ id: (await chat.list()).summary!.id });
  await chat.fill(smallTalk(30));
  await chat.tell('넷');
  expect((await chat.list()).summary?.text).toMatch(/^(?![^]*서점)[^]*얘기/);
});
