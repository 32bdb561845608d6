import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { hour } from '#domain/time.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat, smallTalk } from '#tests/support/chat.ts';
import { createNovel } from '#tests/support/novels.ts';
import { failureOf } from '#tests/support/site.ts';

const world = useChatSite();

/** Returns a function that gives all that the provider has received since, for replies and for background work. */
function listen() {
  const [from, seen] = [world.model.requests.length, [] as unknown[]];
  world.background = ({ prompt }) => void seen.push(prompt);
  return () => JSON.stringify([world.model.requests.slice(from), seen]);
}

async function newChat() {
  const user = await world.site.signUp({ isAuthor: true });
  const { chat, memory, groups, undo } = user.api;
  const [characterId = '', friendId = ''] = await addCharacters(world.site, user, [
    { name: '민수' },
    { name: '세린' },
  ]);
  await chat.start({ characterId, requestId: randomUUID() });
  const conversationId = (await chat.settings({ chatId: characterId })).conversationId!;
  const list = () => memory.list({ conversationId });
  async function say(message: string, reply = '그렇구나.', to = characterId) {
    world.answer(reply);
    await world.talk(user, to, message);
    return world.sent();
  }
  return {
    ...{ user, chat, memory, groups, undo, characterId, friendId, conversationId, list, say },
    fill: (texts: string[]) => fillChat(world.site, user, characterId, texts),
    /** Returns the fact that the model notes from the message. */
    async teach(message: string, text: string, reply?: string) {
      world.background = () => ({ facts: [{ text, sources: [1], replaces: 0 }] });
      await say(message, reply);
      world.background = undefined;
      return (await list()).items.find((fact) => fact.text === text)!;
    },
    newGroup: async () => (await groups.create({ characterIds: [characterId, friendId], forceNew: true })).id,
    async sayIn(groupId: string, message: string, reply = '그렇구나.') {
      world.answer(reply, reply);
      await groups.send({ groupId, id: randomUUID(), message });
      await world.site.idle();
      world.model.reset();
    },
  };
}

const cat = ['우리 고양이 이름은 나비야', '사용자의 반려묘 이름은 나비이다'] as const;

describe.each(['deleted', 'corrected'] as const)('a %s fact', (how) => {
  const forget = (
    { memory }: Awaited<ReturnType<typeof newChat>>,
    id: string,
    text = '고양이 이름은 호두다',
  ) => (how === 'deleted' ? memory.remove({ id }) : memory.edit({ id, text }));

  test.each([
    [...cat, '나비는 잘 지내?', '나비', '고양이 이름은 호두다', '고양이 카페 이름이 뭐였지?'],
    [
      'I live in Lisbon',
      'The user resides in Lisbon',
      "Is Lisbon's tram running?",
      'Lisbon',
      'Lives in Porto',
      'I live for music',
    ],
    [
      '猫の名前はタマです',
      'ユーザーの猫はタマという',
      'タマちゃんは元気？',
      'タマ',
      '猫の名前はクロです',
      '猫カフェの名前は？',
    ],
    ['我的猫叫小白', '用户养了一只叫小白的猫', '小白还好吗？', '小白', '我的猫叫豆豆', '你叫什么名字？'],
    ['我的密碼是739152', '使用者的密碼是739152', '是739152對吧？', '739152', '密碼是880011', '密碼要常換'],
  ])(
    'leaves the window, recall, the summary and the memory job: %s',
    async (said, noted, echo, value, correction, unrelated) => {
      const me = await newChat();
      const { id } = await me.teach(said, noted);
      await me.fill([...smallTalk(5), echo, ...smallTalk(60)]);
      world.background = () => ({ summary: `${echo} ${said}`, facts: [] });
      await me.say('음', echo);
      await me.say(unrelated);
      expect(world.sent()).toMatch(new RegExp(`story_so_far>[^<]*${value}`));

      const preview = await me.memory.preview({ id, text: how === 'deleted' ? undefined : correction });
      expect(preview.messages.map(({ text }) => text)).toEqual([said, '그렇구나.', echo, echo]);
      await forget(me, id, correction);
      const received = listen();
      expect(await me.say(echo.replace(value, ''))).toContain(unrelated);
      expect(received()).toContain('running summary');
      expect(received()).not.toContain(value);
      expect(received().includes(correction)).toBe(how === 'corrected');

      await me.teach(said, noted);
      await me.fill(smallTalk(60));
      expect(await me.say('음')).toContain(noted);
    },
  );

  test('leaves groups, their story status, and the chat of whoever heard it there', async () => {
    const me = await newChat();
    const { id } = await me.teach(...cat);
    const groupId = await me.newGroup();
    await me.chat.start({ characterId: me.friendId, requestId: randomUUID() });
    world.background = () => ({ keyPlots: ['나비를 데려가기로 했다'] });
    await me.sayIn(groupId, '다들 소풍 갈래?', '나비도 데려가자.');
    await me.say('안녕', '나비는 잘 있어?', me.friendId);
    expect(JSON.stringify((await me.groups.open({ groupId })).story)).toContain('나비');
    expect((await me.memory.preview({ id })).messages.map(({ chat }) => chat)).toContain('민수, 세린');

    await forget(me, id);
    const received = listen();
    for (const group of [groupId, await me.newGroup()]) {
      await me.groups.send({ groupId: group, id: randomUUID(), message: '소풍에 고양이도 데려가자고 했지?' });
      await world.site.idle();
    }
    for (const to of [me.characterId, me.friendId]) await me.say('누굴 데려가자고 했지?', '글쎄.', to);
    expect(received()).toMatch(/다들 소풍 갈래[^]*previous_status/);
    expect(received()).not.toContain('나비');
  });

  test('leaves re-greetings, change notices, tarot, alternatives of a reply and a chat made into an episode', async () => {
    const me = await newChat();
    const { characterId, user } = me;
    const { id } = await me.teach(...cat);
    world.answer('나비가 보고 싶어.');
    const first = await world.talk(user, characterId, '등대에 가 봤어?');
    world.answer('아직 못 가 봤어.');
    await me.chat.regenerate({ characterId, requestId: randomUUID() });
    await world.site.idle();

    await forget(me, id);
    const received = listen();
    await me.chat.swipe({ messageId: first.id });
    world.site.advance(3 * hour);
    expect(await me.chat.greet({ characterId })).toEqual({ greeted: true });
    await world.site.idle();
    await me.chat.noteChange({ characterId, fields: ['name'] });
    await world.site.idle();
    const draw = await user.api.tarot.draw({ characterId, question: '내일은 어떨까?', spread: 'single' });
    await user.api.tarot.read({ id: draw.id, requestId: randomUUID(), quote: 'cash:100' });
    const novelId = await createNovel(world.site, user);
    const chat = { chatId: characterId, from: 1, to: 99 };
    await user.api.aiEpisodes.start({
      novelId,
      chat,

      requestId: randomUUID(),
      quote: (await user.api.aiEpisodes.quote()).token,
    });
    await world.site.idle();
    for (const part of ['just come back', 'have just changed', 'tarot reading', '등대에 가 봤어?'])
      expect(received()).toContain(part);
    expect(world.sent()).toContain(`${user.displayName}: 등대에 가 봤어?`);
    expect(received()).not.toContain('나비');
  });

  test("takes the model's other notes of it, withholds the user's own sentences, and all comes back with an undo", async () => {
    const me = await newChat();
    const { id } = await me.teach(...cat);
    await me.teach('걔는 참치만 먹어', '나비는 참치를 좋아한다');
    await me.memory.add({ conversationId: me.conversationId, text: '나비와 병원에 간다' });
    await me.fill(smallTalk(30));
    await me.say('음');
    const text = '우리는 등대에서 만났다. 나비 얘기를 했다.';
    await me.memory.edit({ id: (await me.list()).summary!.id, text });
    const state = async () => [await me.list(), await me.chat.open({ characterId: me.characterId })];
    const before = await state();
    expect(await me.memory.preview({ id })).toMatchObject({
      facts: ['나비는 참치를 좋아한다'],
      withheld: expect.arrayContaining(['나비와 병원에 간다', '나비 얘기를 했다.']) as unknown,
    });
    await me.undo.restore(await forget(me, id));
    expect(await state()).toEqual(before);

    await forget(me, id);
    expect((await me.list()).summary).toMatchObject({ text, withheld: ['나비 얘기를 했다.'] });
    const received = listen();
    await me.fill(smallTalk(30));
    expect(await me.say('기억나?')).toContain('우리는 등대에서 만났다.');
    expect(received()).toContain('running summary');
    expect(received()).not.toContain('나비');
  });

  test('does not return through a reply that was being written', async () => {
    const me = await newChat();
    const { id } = await me.teach(...cat);
    world.model.queue({ kind: 'pause', before: '그럼 ', after: '나비랑 놀아.' });
    const asked = world.model.requests.length;
    await me.chat.send({ characterId: me.characterId, id: randomUUID(), message: '심심하다' });
    await expect.poll(() => world.model.requests.length).toBe(asked + 1);
    await forget(me, id);
    world.model.resume();
    await world.site.idle();
    expect((await me.chat.open(me)).messages.at(-1)).toMatchObject({
      text: '그럼 나비랑 놀아.',
      forgotten: true,
    });
    expect(await me.say('또 봐')).not.toContain('나비');
    expect(world.sent()).toContain('심심하다');
  });

  test.each([
    ['keep the memory', { facts: [{ text: '나비는 참치를 좋아한다', sources: [1], replaces: 0 }] }],
    ['running summary', { summary: '나비 얘기를 했다' }],
  ])('does not return through a job that was running: %s', async (job, answer) => {
    const me = await newChat();
    const { id } = await me.teach(...cat);
    await me.fill(smallTalk(30));
    let ran = false;
    world.background = async ({ prompt }) => {
      if (!prompt.system.includes(job)) return {};
      await forget(me, id);
      ran = true;
      return answer;
    };
    await me.say('걔는 참치만 먹어');
    const received = listen();
    await me.say('걔가 뭘 먹는다고?');
    expect(ran).toBe(true);
    expect(received()).not.toContain('나비');
  });
});

test('what the user told another character themselves stays with that one', async () => {
  const me = await newChat();
  const { id } = await me.teach(...cat);
  await me.chat.start({ characterId: me.friendId, requestId: randomUUID() });
  await me.say(cat[0], '귀엽다.', me.friendId);
  await me.sayIn(await me.newGroup(), '안녕', '나비는?');
  await me.memory.remove({ id });
  expect(await me.say('안녕', '응.', me.friendId)).toContain(cat[0]);
});

test('a rewording forgets nothing, and a reversal only the source', async () => {
  const me = await newChat();
  const { id } = await me.teach('나는 커피를 좋아해', '커피를 좋아한다');
  await me.say('커피 값이 올랐어');
  expect((await me.memory.preview({ id, text: '아침마다 마시는 커피를 좋아함' })).count).toBe(0);
  await me.memory.edit({ id, text: '커피를 싫어한다' });
  expect(await me.say('음')).not.toContain('커피를 좋아');
  expect(world.sent()).toContain('커피 값이 올랐어');
});

test('an undo of a correction does not overwrite a later one, and a persona that tells of the fact is pointed out', async () => {
  const me = await newChat();
  const { id } = await me.teach(...cat);
  await me.chat.setPersona({ chatId: me.characterId, name: '', about: '나비의 집사' });
  expect((await me.memory.preview({ id })).inPersona).toBe(true);
  const first = await me.memory.edit({ id, text: '고양이 이름은 호두다' });
  await me.memory.edit({ id, text: '고양이 이름은 코코다' });
  expect((await failureOf(me.undo.restore(first))).code).toBe('server.undoGone');
});

test("among 10,000 messages it finds the few that tell, and spares the fact's everyday words", async () => {
  const me = await newChat();
  await me.fill(['나비가 울었어', ...smallTalk(9999)]);
  const { id } = await me.teach('산책 중에 만난 고양이 이름은 나비야', '산책 중에 만난 고양이 이름은 나비다');
  expect((await me.memory.preview({ id })).count).toBe(3);
  await me.memory.remove({ id });
  expect(await me.say('누가 울었어?')).not.toContain('나비');
}, 120_000);
