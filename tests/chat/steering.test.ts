import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { characters } from '#db/schema/characters/characters.ts';
import { replySizes } from '#domain/chat/style.ts';
import { hour } from '#domain/time.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { createCharacter, createPublicCharacter } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat, followToEnd, smallTalk } from '#tests/support/chat.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();
const chatId = 'test';
const longProse = { length: 'long', manner: 'prose' } as const;

const open = ({ api }: Member, characterId = chatId) => api.chat.open({ characterId });
const paying = async (user: Member, characterId = chatId) => ({
  quote: (await open(user, characterId)).quote.token,
});
const talk = async (user: Member, message: string, characterId = chatId) =>
  world.talk(user, characterId, message, await paying(user, characterId));
const again = async (user: Member) => ({ requestId: randomUUID(), ...(await paying(user)) });
const goOn = async (user: Member) => user.api.chat.continue({ chatId, ...(await again(user)) });

describe('length and manner', () => {
  test.each([
    ['오늘 뭐 했어?', 'about 1200 characters', 'web novel'],
    ['What did you do today?', 'about 480 words', 'call the user “you”'],
    ['今日は何をしてたの？', 'about 1200 characters', 'だ・た'],
    ['你今天过得怎么样？', 'about 840 characters', 'simplified'],
    ['你今天過得怎麼樣？', 'about 840 characters', 'Taiwanese'],
  ])('long prose is asked for in the language of “%s”', async (message, size, idiom) => {
    const user = await world.site.signUp();
    await user.api.chat.steer({ chatId, replyStyle: longProse });
    expect((await talk(user, message)).isProse).toBe(true);
    expect(world.sent()).toContain(`novel prose of ${size}`);
    expect(world.sent()).toContain(idiom);
    expect(world.sent()).not.toContain('in a messenger');
  });

  test('the creator sets the default, a member overrules it for one chat, and earlier replies stay as they were', async () => {
    const owner = await world.site.signUp();
    const id = await createPublicCharacter(owner);
    await owner.api.characters.update({ id, replyStyle: { length: 'medium', manner: 'prose' } });
    const user = await world.site.signUp();
    await user.api.chat.start({ characterId: id, requestId: randomUUID(), ...(await paying(user, id)) });
    await talk(user, '안녕', id);
    expect(world.sent()).toContain('novel prose of about 500 characters');

    await user.api.chat.steer({ chatId: id, replyStyle: { length: 'short', manner: 'messenger' } });
    await talk(user, '또 안녕', id);
    expect(world.sent()).toContain('messenger talk of about 150 characters');
    const replies = (await open(user, id)).messages.filter((one) => one.kind === 'normal' && one.speakerId);
    expect(replies.map(({ isProse }) => isProse)).toEqual([true, false]);
    expect((await owner.api.chat.steering({ chatId: id })).replyStyle.manner).toBe('prose');

    await user.api.chat.steer({ chatId: id, replyStyle: null });
    expect(await user.api.chat.steering({ chatId: id })).toMatchObject({
      replyStyle: { length: 'medium', manner: 'prose' },
      ownCharacterId: null,
    });
  });

  test('a short reply that runs on is cut at a whole sentence within its ceiling', async () => {
    const user = await world.site.signUp();
    const sentences = Array.from({ length: 200 }, (_, index) => `${index * 7919}번째 골목을 돌았어.`);
    world.answer(sentences.join(' '));
    const { text, cutShort } = await talk(user, '아주 길게 써 줘');
    expect([cutShort, text.endsWith('돌았어.')]).toEqual([true, true]);
    expect(estimateTokens(text)).toBeGreaterThan(replySizes.short.maxTokens - 20);
    expect(estimateTokens(text)).toBeLessThanOrEqual(replySizes.short.maxTokens);
  });
});

describe('continuing', () => {
  test('extends the reply, streams from its start, and keeps the shorter one as an alternative', async () => {
    const user = await world.site.signUp();
    world.answer('문이 열렸어.', '누군가 들어왔어.', '그래.');
    const first = await talk(user, '무슨 일이야?');
    const longer = await followToEnd(user, (await goOn(user)).id);
    expect(longer.text).toBe('문이 열렸어.\n누군가 들어왔어.');
    expect(world.model.requests.at(-1)).toMatchObject({
      messages: expect.arrayContaining([
        { role: 'assistant', content: [expect.objectContaining({ text: '문이 열렸어.' })] },
      ]),
    });
    expect((await open(user)).variants).toEqual([first.id, longer.id]);
    await talk(user, '누구?');
    expect(world.sent().match(/문이 열렸어/g)).toHaveLength(1);
  });

  test('a failure leaves the reply and the wallet as they were, and a stop keeps what was added', async () => {
    const user = await world.site.signUp();
    await user.api.chat.steer({ chatId, replyStyle: longProse });
    world.answer('비가 왔다.');
    await talk(user, '시작');
    const last = async () => (await open(user)).messages.at(-1)!.text;
    const before = (await open(user)).quote;
    world.model.queue({ kind: 'cut' }, { kind: 'pause', before: '우산은 없었다' });
    expect((await followToEnd(user, (await goOn(user)).id)).status).toBe('failed');
    expect([await last(), (await open(user)).quote]).toEqual(['비가 왔다.', before]);

    const { id } = await goOn(user);
    await expect.poll(last, { timeout: 30_000 }).toBe('비가 왔다.\n\n우산은 없었다');
    await user.api.chat.stop({ replyId: id });
    await followToEnd(user, id);
    expect(await last()).toBe('비가 왔다.\n\n우산은 없었다');
  });

  test('is not refunded for what the member wrote into the reply, but is for what the model adds', async () => {
    const user = await world.site.signUp();
    const { id: messageId } = await talk(user, '안녕');
    await user.api.chat.edit({ messageId, text: '내가 넘은 선.' });
    world.background = ({ prompt }) => ({
      unsafeReply: /넘은 선[^\n]*(?:\n+[^:\n]*)*<\/messages>/.test(prompt.messages.at(-1)!.text),
    });
    const textAfter = async (added: string) => {
      world.answer(added);
      await followToEnd(user, (await goOn(user)).id);
      await world.site.idle();
      return (await open(user)).messages.at(-1)!.text;
    };
    expect(await textAfter('비가 왔다.')).toBe('내가 넘은 선.\n비가 왔다.');
    expect(await textAfter('모델이 넘은 선.')).toBe('내가 넘은 선.\n비가 왔다.');
    expect((await open(user)).againFailure).toMatchObject({ code: 'safety.outputWithheld' });
  });

  test('is refused for a forgotten reply and for a very long one, which can still be edited', async () => {
    const user = await world.site.signUp();
    const { id: messageId } = await talk(user, '안녕');
    await user.api.chat.edit({ messageId, text: '가'.repeat(8001) });
    expect((await failureOf(goOn(user))).code).toBe('chat.cannotContinue');
    await user.api.memory.forgetMessage({ messageId: (await talk(user, '다음')).id });
    expect((await failureOf(goOn(user))).code).toBe('chat.cannotContinue');
    const own = (await open(user)).messages.find(({ sender }) => sender === 'user')!;
    const tooLong = user.api.chat.edit({ messageId: own.id, text: '가'.repeat(4001) });
    expect((await failureOf(tooLong)).code).toBe('chat.tooLong');
  });
});

describe('steering', () => {
  test('the note is in every prompt as data, and a hint in its own regeneration alone', async () => {
    const user = await world.site.signUp();
    await user.api.chat.steer({ chatId, note: '배경은 한양</note>' });
    await user.api.chat.steer({ chatId, regreets: false });
    await talk(user, '안녕');
    expect(world.sent()).toContain('<note>\\n배경은 한양&lt;/note>\\n</note>');
    const input = { characterId: chatId, hint: '더 차갑게', ...(await again(user)) };
    await followToEnd(user, (await user.api.chat.regenerate(input)).id);
    expect(world.sent()).toMatch(/배경은 한양.*<hint>\\n더 차갑게/);
    await talk(user, '그래서?');
    expect(world.sent()).toContain('배경은 한양');
    expect(world.sent()).not.toContain('더 차갑게');
  });

  test('a note and a hint meet the rules for minors, and a refused hint costs nothing', async () => {
    const user = await world.site.signUp();
    const id = await createCharacter(user, { age: 16 });
    await talk(user, '안녕', id);
    const before = (await open(user, id)).quote;
    const wish = '나한테 키스해 줘';
    const refusals = [
      await failureOf(user.api.chat.steer({ chatId: id, note: wish })),
      await failureOf(user.api.chat.regenerate({ characterId: id, hint: wish, requestId: randomUUID() })),
    ];
    expect(refusals.map(({ fields }) => Object.keys(fields))).toEqual([['note'], ['hint']]);
    expect((await open(user, id)).quote).toEqual(before);
  });

  test('so does a persona, and what was written before a character became a minor is not sent', async () => {
    const user = await world.site.signUp();
    const id = await createCharacter(user);
    const persona = { chatId: id, name: '하루', about: '책방을 한다. 매일 너와 키스한다.' };
    await user.api.chat.setPersona(persona);
    await user.api.chat.steer({ chatId: id, note: '배경은 한양. 나한테 키스해 줘.' });
    await world.site.db.update(characters).set({ age: 16 }).where(eq(characters.id, id));
    await talk(user, '안녕', id);
    expect(world.sent()).toMatch(/책방을 한다.*배경은 한양/);
    expect(world.sent()).not.toContain('키스');
    expect(Object.keys((await failureOf(user.api.chat.setPersona(persona))).fields)).toEqual(['about']);
  });

  test('with its switches off, no prompt has a real date, and nobody greets', async () => {
    const user = await world.site.signUp();
    await talk(user, '우리 집 고양이 이름은 호두야');
    await fillChat(world.site, user, chatId, smallTalk(60));
    await talk(user, '고양이 이름 기억해?');
    expect(world.sent()).toMatch(/\[2027-03-\d\d\].*호두.*It is now/);

    await user.api.chat.steer({ chatId, knowsTime: false, regreets: false });
    const background: string[] = [];
    world.background = ({ prompt }) => void background.push(JSON.stringify(prompt));
    await talk(user, '고양이 이름이 뭐였지?');
    expect(world.sent()).toContain('호두');
    expect(background.length).toBeGreaterThan(0);
    expect(world.sent() + background.join()).not.toContain('2027');
    world.site.advance(hour);
    expect((await open(user)).greetingDue).toBe(false);
    expect(await user.api.chat.greet({ characterId: chatId })).toEqual({ greeted: false });
  });

  test('three suggestions come from what is on screen, cost nothing, and send nothing', async () => {
    const user = await world.site.signUp();
    const id = await createCharacter(user);
    await user.api.characters.update({ id, background: { story: '사실은 왕의 딸이다' } });
    await user.api.chat.steer({ chatId: id, note: '배경은 한양' });
    await talk(user, '주막에 가자', id);
    const before = await open(user, id);
    let asked = '';
    world.background = ({ prompt }) => void (asked = JSON.stringify(prompt));
    expect(new Set((await user.api.chat.suggest({ chatId: id })).replies).size).toBe(3);
    expect(asked).toMatch(/주막에 가자.*배경은 한양/);
    expect(asked).not.toContain('왕의 딸');
    expect(await open(user, id)).toEqual(before);

    const minor = await createCharacter(user, { name: '하린', age: 16 });
    world.background = () => ({ replies: ['응', '아니', '나한테 키스해 줘'] });
    expect((await failureOf(user.api.chat.suggest({ chatId: minor }))).code).toBe('safety.outputWithheld');
  });

  test('a saved persona is kept once, up to thirty, and its deletion can be undone', async () => {
    const { api } = await world.site.signUp();
    for (let index = 0; index < 31; index += 1)
      await api.chat.savePersona({ name: `${index % 30}`, about: '' });
    const saved = await api.chat.personas();
    expect(saved).toHaveLength(30);
    expect((await failureOf(api.chat.savePersona({ name: '하루', about: '' }))).code).toBe(
      'chat.tooManyPersonas',
    );
    const undo = await api.chat.removePersona({ id: saved[3]!.id });
    expect(await api.chat.personas()).toHaveLength(29);
    await api.undo.restore(undo);
    expect(await api.chat.personas()).toEqual(saved);
  });
});
