import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { plans } from '#db/schema/billing/plans.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { mapMeters } from '#domain/chat/meters.ts';
import { hour } from '#domain/time.ts';
import type { RouterInputs } from '#server/router.ts';
import { createCharacter, createPublicCharacter } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { spendFreeStarts } from '#tests/support/chat.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();
let owner: Member;
let minsu: string, serin: string, doyun: string;

beforeAll(async () => {
  await world.site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));
  owner = await world.site.signUp();
  minsu = await createPublicCharacter(owner, { name: '김민수' });
  serin = await createPublicCharacter(owner, { name: '한서린' });
  doyun = await createPublicCharacter(owner, { name: '강도윤', age: 17 });
});

async function newGroup(characterIds: string[], standing: Parameters<typeof world.site.signUp>[0] = {}) {
  const user = await world.site.signUp(standing);
  await spendFreeStarts(user);
  const { id: groupId } = await user.api.groups.create({
    characterIds,
    quote: `cash:${50 * characterIds.length}`,
  });
  const open = () => user.api.groups.open({ groupId });
  /** Returns the turn's replies. */
  async function say(message: string, input: Partial<RouterInputs['groups']['send']> = {}) {
    const sent = await user.api.groups.send({
      groupId,
      id: randomUUID(),
      message,
      quote: 'cash:30',
      ...input,
    });
    await world.site.idle();
    return (await open()).messages.filter(({ seq }) => seq > sent.message.seq);
  }
  return { user, groupId, open, say };
}

test('a group takes 2 to 5 characters that the user may talk to, and asks once for the unpaid starts', async () => {
  const user = await world.site.signUp();
  await spendFreeStarts(user);
  const { create } = user.api.groups;
  expect((await failureOf(create({ characterIds: [minsu, minsu] }))).fields.characterIds).toContain('2');
  expect(
    (await failureOf(create({ characterIds: Array.from({ length: 6 }, () => randomUUID()) }))).fields
      .characterIds,
  ).toContain('5');
  const hidden = await createCharacter(await world.site.signUp());
  expect((await failureOf(create({ characterIds: [minsu, hidden] }))).status).toBe(404);
  expect((await user.api.groups.candidates({ chosen: [hidden] })).items.map(({ id }) => id).sort()).toEqual(
    [minsu, serin, doyun].sort(),
  );

  await user.api.chat.start({ characterId: minsu, requestId: randomUUID(), quote: 'cash:50' });
  const characterIds = [minsu, serin, doyun];
  expect((await failureOf(create({ characterIds }))).quote).toMatchObject({ amount: 100 });
  const [first, second] = await Promise.all([1, 2].map(() => create({ characterIds, quote: 'cash:100' })));
  expect(second!.id).toBe(first!.id);
  expect(await user.cash()).toBe(850);
  expect((await user.api.chat.open({ characterId: serin })).access).toBe('open');
  expect((await failureOf(owner.api.groups.open({ groupId: first!.id }))).status).toBe(404);
});

test('a session is reused for the same characters within 24 hours and 100 messages, unless a new one is forced', async () => {
  const { user, groupId, say } = await newGroup([minsu, serin]);
  const create = async (forceNew = false) =>
    (await user.api.groups.create({ characterIds: [serin, minsu], forceNew })).id;
  await say('안녕');
  world.site.advance(23 * hour);
  expect(await create()).toBe(groupId);
  world.site.advance(2 * hour);
  const second = await create();
  expect(second).not.toBe(groupId);

  const third = await create(true);
  expect(third).not.toBe(second);
  const said = (conversationId: string, length: number) =>
    Array.from({ length }, (_, seq) => ({
      conversationId,
      seq: seq + 1,
      sender: 'user' as const,
      text: '말',
      status: 'done' as const,
      createdAt: new Date(),
    }));
  await world.site.db.insert(messages).values([...said(second, 100), ...said(third, 101)]);
  expect(await create()).toBe(second);
});

test('up to three replies are each paid for, each in its own voice and hearing those before it', async () => {
  const { user, open, say } = await newGroup([minsu, serin, doyun], { planTier: 'lite' });
  world.answer('*웃는다.*\n민수의 말\n한서린: 가로챈 말', '서린의 말', '도윤의 말');
  const replies = await say('다들 안녕');
  expect(replies.map(({ speakerId, text }) => [speakerId, text])).toEqual([
    [minsu, '*웃는다.*\n민수의 말'],
    [serin, '서린의 말'],
    [doyun, '도윤의 말'],
  ]);
  expect(world.model.requests.at(-1)?.system?.[0]?.text).toContain('<character>\n{"name":"강도윤"');
  expect(world.sent()).toContain('한서린: 서린의 말');
  // One of them is 17, so the adults are held to the same rule.
  expect(world.sent(0)).toContain('No romance');
  expect(await user.cash()).toBe(760);
  expect((await open()).story?.characterStates).toHaveLength(3);

  expect(await say('민수야, 어떻게 생각해?')).toMatchObject([{ speakerId: minsu }]);
  expect(await say('그게 무슨 뜻이야?', { replyToSeq: replies[1]!.seq })).toMatchObject([
    { speakerId: serin },
  ]);
  expect(world.sent()).toMatch(/user_is_replying_to>\\n한서린: 서린의 말/);
  expect((await open()).messages.at(-2)?.quoted).toEqual({ speakerId: serin, text: '서린의 말' });
  expect((await user.api.chat.list({ kind: 'group' })).items).toMatchObject([
    { name: '김민수, 한서린, 강도윤', faces: { length: 3 } },
  ]);
});

test('when a later speaker fails only the first is paid for, and simple mode has speech alone', async () => {
  const { user, groupId, open, say } = await newGroup([minsu, serin], { planTier: 'lite' });
  await user.api.groups.setMode({ groupId, mode: 'simple' });
  world.model.queue({ kind: 'text', text: '*손을 든다.*\n나 먼저.' }, { kind: 'cut' });
  expect(await say('안녕')).toMatchObject([{ text: '나 먼저.' }, { status: 'failed', speakerId: serin }]);
  expect(await user.cash()).toBe(870);
  await user.api.groups.regenerate({ groupId, requestId: randomUUID(), quote: 'cash:30' });
  await world.site.idle();
  expect(await open()).toMatchObject({
    story: null,
    messages: [{}, {}, { status: 'done', speakerId: serin }],
  });
});

test.for([
  [0, 90],
  [1, 60],
  [2, 30],
] as const)(
  'a turn that broke off after %i of three replies is finished for %i cash',
  async ([finished, price]) => {
    const { user, groupId, open, say } = await newGroup([minsu, serin, doyun], { planTier: 'lite' });
    world.answer(...['하나', '둘'].slice(0, finished));
    world.model.queue({ kind: 'cut' });
    await say('다들 안녕', { dontAskAgain: true });
    expect(await open()).toMatchObject({ quote: { amount: 30 }, againQuote: { amount: price } });
    await user.api.groups.regenerate({ groupId, requestId: randomUUID() });
    await world.site.idle();
    const { messages: said, againQuote } = await open();
    expect(said.slice(1)).toMatchObject(
      [minsu, serin, doyun].map((speakerId) => ({ speakerId, status: 'done' })),
    );
    expect([await user.cash(), againQuote.amount]).toEqual([760, 30]);
    expect(await world.site.audit()).toEqual([]);
  },
);

test('a reply that is withheld while the next speaker is writing returns its own price', async () => {
  const { user, groupId, open } = await newGroup([minsu, serin], { planTier: 'lite' });
  world.background = ({ prompt }) => ({ unsafeReply: JSON.stringify(prompt).includes('선을 넘은') });
  world.model.queue({ kind: 'text', text: '선을 넘은 답' }, { kind: 'pause', before: '멀쩡한 답' });
  const { reply } = await user.api.groups.send({
    groupId,
    id: randomUUID(),
    message: '안녕',
    quote: 'cash:30',
  });
  await expect
    .poll(async () => (await open()).messages.slice(1), { timeout: 30_000 })
    .toMatchObject([{ kind: 'withheld' }, { status: 'pending', text: '멀쩡한 답' }]);
  await user.api.chat.stop({ replyId: reply!.id });
  await world.site.idle();
  expect((await open()).messages.at(-1)).toMatchObject({ status: 'done', text: '멀쩡한 답' });
  expect(await user.cash()).toBe(870);
});

test('a message whose quotation was deleted is still answered, and a forgotten one leaves the story status', async () => {
  const { user, groupId, open, say } = await newGroup([minsu, serin]);
  const [quoted] = await say('안녕');
  const replies = await say('무슨 뜻이야?', { replyToSeq: quoted!.seq });
  for (const { id } of [quoted!, ...replies]) await user.api.chat.remove({ messageId: id });
  await user.api.groups.regenerate({ groupId, requestId: randomUUID() });
  await world.site.idle();
  const { messages: said, story } = await open();
  expect(said.at(-1)).toMatchObject({ sender: 'character', status: 'done' });
  expect(story).not.toBeNull();

  await user.api.memory.forgetMessage({ messageId: said[0]!.id });
  expect((await open()).story).toBeNull();
});

test('a character knows only what it was present for, in the group and out of it', async () => {
  const { user, groupId, say } = await newGroup([minsu, serin]);
  const setSerin = (present: boolean) =>
    user.api.groups.setPresence({ groupId, characterId: serin, present });
  await world.talk(user, minsu, '내 생일은 동짓날이야.');
  await say('생일 파티는 한강에서 하자.');
  await setSerin(false);
  expect(
    (await failureOf(user.api.groups.setPresence({ groupId, characterId: minsu, present: false }))).code,
  ).toBe('groups.lastOne');
  const [secret] = await say('생일 파티 선물은 만년필로 하자고 약속해.');
  await setSerin(true);

  await say('서린아, 생일 파티 선물이 뭐게?', { replyToSeq: secret!.seq });
  expect(world.sent(-2)).toMatch(/만년필/);
  expect(world.sent(-2)).toMatch(/동짓날/);
  expect(world.sent()).toContain('한강');
  expect(world.sent()).not.toMatch(/만년필|동짓날/);

  await world.talk(user, serin, '생일 파티 어디서 하지? 선물은?');
  expect(world.sent()).toContain('한강');
  expect(world.sent()).not.toMatch(/만년필|동짓날/);
});

test('a group moves each speaker’s own meters, under that chat’s cooldowns, and deleting it takes that back', async () => {
  const { user, groupId, say } = await newGroup([minsu, serin]);
  const trust = async (characterId: string) => (await user.api.chat.open({ characterId })).meters.trust;
  const listed = async () =>
    (await user.api.chat.list()).items.map((chat) => chat.characterId ?? chat.id).sort();
  const before = await trust(minsu);
  const none = mapMeters(() => 0);
  world.background = () => ({ amounts: { ...none, trust: 4 }, actions: ['promise'] });
  const [reply] = await say('민수야, 약속할게');
  expect(reply).toMatchObject({ speakerId: minsu, outcome: { amounts: { trust: 4 } } });
  expect([await trust(minsu), await trust(serin)]).toEqual([before + 4, before]);
  expect(await listed()).toEqual([groupId]);

  await world.talk(user, minsu, '약속할게');
  expect((await user.api.chat.open({ characterId: minsu })).messages.at(-1)?.outcome?.blocked).toEqual([
    'promise',
  ]);
  expect(await listed()).toEqual([groupId, minsu].sort());
  const { undoId } = await user.api.chat.remove({ messageId: reply!.id });
  expect(await trust(minsu)).toBe(before);
  await user.api.undo.restore({ undoId });
  await user.api.chat.startOver({ chatId: minsu });
  await say('민수야, 다시 약속할게');
  expect(await trust(minsu)).toBe(before + 4);

  await user.api.chat.delete({ chatId: groupId });
  expect([await trust(minsu), await listed()]).toEqual([before, [minsu]]);
  await user.api.chat.delete({ chatId: minsu });
  expect(await listed()).toEqual([]);
  expect(await user.api.chat.open({ characterId: minsu })).toMatchObject({ access: 'open', messages: [] });
});

test('the chosen member reads the cards in the group, which shows the reading while it is written or has failed', async () => {
  const { user, groupId, open } = await newGroup([minsu, serin]);
  const asking = { groupId, question: '이사할까요?', spread: 'single' } as const;
  expect((await failureOf(user.api.tarot.draw({ ...asking, characterId: doyun }))).code).toBe(
    'chat.speakerAway',
  );
  const { id } = await user.api.tarot.draw({ ...asking, characterId: serin });
  const read = () => user.api.tarot.read({ id, requestId: randomUUID(), quote: 'cash:100' });
  expect((await open()).tarot).toBeNull();
  world.background = () => ({ interpretations: [] });
  await failureOf(read());
  expect((await open()).tarot).toEqual({ id, question: asking.question, attempt: 'failed' });

  let seen: unknown;
  world.background = async ({ prompt }) => void (seen = [(await open()).tarot?.attempt, prompt.system]);
  await read();
  expect(seen).toEqual(['running', expect.stringContaining('한서린')]);
  expect(await open()).toMatchObject({
    tarot: null,
    messages: [{ text: asking.question }, { id, kind: 'tarot', speakerId: serin }],
  });
  expect(await user.cash()).toBe(800);
});

test('each reply in a story has its state emoji and its impact, until it is edited', async () => {
  const { user, groupId, open, say } = await newGroup([minsu, serin]);
  world.background = () => ({ beat: { emotion: 'surprised', storyImpact: 'high' } });
  const replies = await say('문이 열렸다');
  expect(replies).toMatchObject([1, 2].map(() => ({ stateEmoji: '😮', storyImpact: 'high' })));
  await user.api.chat.edit({ messageId: replies[1]!.id, text: '너무 슬퍼.' });
  expect((await open()).messages.at(-1)).toMatchObject({ stateEmoji: '😢', storyImpact: null });
  await user.api.groups.setMode({ groupId, mode: 'simple' });
  expect((await say('민수야, 안녕'))[0]?.storyImpact).toBeNull();
});

test('a character that goes private keeps its seat, says nothing, and leaves every prompt', async () => {
  const { open, say } = await newGroup([minsu, serin]);
  await world.site.db.update(characters).set({ isPublic: false }).where(eq(characters.id, serin));
  expect(await say('다들 있어?')).toMatchObject([{ speakerId: minsu }]);
  expect(world.sent()).not.toContain('한서린');
  expect((await open()).members[1]).toMatchObject({ state: 'unavailable', portrait: null, profile: null });
});
