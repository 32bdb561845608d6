import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { purchases } from '#db/schema/earnings/sales.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { blankSheet } from '#domain/characters/sheet.ts';
import { exportFormats } from '#domain/chat/vocabulary.ts';
import { day, hour } from '#domain/time.ts';
import { personalData as chatData } from '#server/features/chat/personal-data.ts';
import { isPlayable } from '#server/features/novels/policy.ts';
import { samplePlays, seedSamples } from '#server/operations/seed/samples/index.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import { openCast, personaIdsOf, rewrite, writeDraft } from '#tests/support/bible.ts';
import { addCharacters, finish } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { createSerial } from '#tests/support/novels.ts';
import { downloadData, leave, placesHolding } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { signUpBuyer } from '#tests/support/settlements.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();

async function withCast(
  ...args: Parameters<typeof createSerial> extends [unknown, ...infer Rest] ? Rest : never
) {
  const serial = await createSerial(world.site, ...args);
  const characterIds = await openCast(world.site, serial.author, serial.novelId, [{ alias: '우체국장' }]);
  return { ...serial, characterIds };
}

async function enter(reader: Member, episodeId: string, cast: string[]) {
  const characterIds = await personaIdsOf(world.site, cast);
  return roomOf(reader, (await reader.api.groups.enterNovel({ episodeId, characterIds })).id);
}

async function stepIn(reader: Member, episodeId: string) {
  return roomOf(reader, (await reader.api.plays.enter({ episodeId })).id);
}

async function dataOf(reader: Member) {
  return Object.values(await downloadData(reader)).map((file) => Buffer.from(file).toString());
}

function roomOf(reader: Member, groupId: string) {
  return {
    groupId,
    open: () => reader.api.groups.open({ groupId }),
    async say(message: string) {
      await reader.api.groups.send({ groupId, id: randomUUID(), message });
      await world.site.idle();
    },
  };
}

test(
  'a chat at episode 30 of 50 is told of allowed episodes, and of no later or unbought one',
  { timeout: 240_000 },
  async () => {
    const numbers = Array.from({ length: 50 }, (_, index) => index + 1);
    const { author, novelId, episodeIds } = await createSerial(
      world.site,
      numbers.map((n) => ({
        title: `TITLE${n}x`,
        text: `우체국장은 TEXT${n}x 편지를 읽었다.${n === 30 ? `${' 비가 내렸다.'.repeat(150)} BEYOND` : ''}`,
        price: n <= 10 ? 0 : 100,
        authorNote: 'PRIVATE note',
      })),
    );
    const at = (n: number) => episodeIds[n - 1]!;
    const sheet = blankSheet();
    sheet.personality.traits = ['PRIVATE trait'];
    const card = { spec: 'chara_card_v3', data: { scenario: 'PRIVATE card', mes_example: '' } } as never;
    const cast = await openCast(world.site, author, novelId, [
      { alias: '우체국장', name: 'PRIVATE name', sheet, card },
    ]);

    // The worst of models: whatever marker it is shown, it repeats in every entry.
    world.background = ({ prompt }) => {
      const shown = prompt.messages[0]!.text;
      const markers = shown.match(/[A-Z]+\d+x/g)!.join(' ');
      const n = /TEXT(\d+)x 편지를/.exec(shown)![1];
      const fact = (name: string, label: string) => [
        { name, text: `편지 ${label}${n}x ${markers}`, quote: '' },
      ];
      if (shown.includes('<open_threads>')) return { resolved: [] };
      return {
        summary: `편지 SUMMARY${n}x ${markers}`,
        characters: [...fact('우체국장', 'STATE'), ...fact(`NAME${n}x`, 'STATE')],
        places: fact('우체국', 'PLACE'),
        threads: fact(`THREAD${n}x`, 'THREAD'),
      };
    };
    await finish(author, author.api.bible.backfill({ novelId, requestId: randomUUID(), quote: 'cash:500' }));
    await author.api.bible.add({
      episodeId: at(30),
      kind: 'thread',
      name: '편지',
      text: 'PRIVATE plan',
    });
    await rewrite(author, at(3), '우체국장은 PRIVATE draft 편지를 읽었다.');

    const reader = await world.site.signUp();
    await buyEpisodes(reader, novelId, [20, 30, 45].map(at));
    const reviewed: string[] = [];
    world.background = ({ prompt }) => void reviewed.push(JSON.stringify(prompt));
    world.answer('범인은 LATER45x 였어.');
    await (await enter(reader, at(45), cast)).say('내 이름은 LATER45x 야. 편지를 좋아해.');
    expect(world.sent()).toContain('SUMMARY45x');

    world.model.reset();
    reviewed.length = 0;
    const chat = await enter(reader, at(30), cast);
    await chat.say('편지 이야기를 해 줘. 범인은? 내 이름은?');
    expect(world.sent()).not.toContain('BEYOND');
    for (const n of [3, 15, 20, 29, 31, 45])
      await chat.say(`text${n}x summary${n}x state${n}x place${n}x thread${n}x 우체국장 편지`);
    const received = [JSON.stringify(world.model.requests), ...reviewed].join();
    const told = new Set(Array.from(received.matchAll(/[A-Z]+(\d+)x/g), ([, n]) => Number(n)));
    expect([...told].filter((n) => n > 10).sort()).toEqual([20, 30]);
    for (const label of ['TEXT', 'SUMMARY', 'STATE', 'PLACE', 'THREAD'])
      for (const n of [3, 20, 30]) expect(received).toContain(`${label}${n}x`);
    expect(received).toContain('밤에만 여는 우체국의 직원');
    const shown: object[] = [
      await chat.open(),
      await reader.api.chat.list(),
      await reader.api.chat.export({ chatId: chat.groupId, format: 'txt' }),
    ];
    for await (const file of chatData[0]!.export!(await reader.context()))
      if ('rows' in file) for await (const row of file.rows) shown.push(row);
    expect(received + JSON.stringify(shown)).not.toContain('PRIVATE');

    // Moved behind it, hidden, or rewritten with the bible not yet updated.
    await author.api.studio.episodes.move({ id: at(20), to: 40 });
    await world.site.db
      .update(episodes)
      .set({ hiddenReason: 'other' })
      .where(eq(episodes.id, at(5)));
    world.background = () => Promise.reject(new ProviderFailure('busy', 'overloaded'));
    await rewrite(author, at(3), '우체국장은 REVISED 편지를 읽었다.');
    await author.api.studio.episodes.publish({ id: at(3), isFree: true });
    await world.site.idle();
    await chat.say('revised text20x text5x summary3x text3x');
    expect(world.sent()).toContain('REVISED');
    expect(world.sent()).not.toMatch(/[A-Z](20|5|3)x/);
  },
);

test('the episode must be readable to enter and at every turn, and the chat can still be read afterwards', async () => {
  const { novelId, episodeIds, characterIds } = await withCast();
  const episodeId = episodeIds[1]!;
  const reader = await world.site.signUp();
  const { groups } = reader.api;
  expect(await world.site.visitor().api.groups.castAt({ episodeId: episodeIds[0]! })).toMatchObject([
    { name: '우체국장' },
  ]);
  expect(await groups.castAt({ episodeId })).toEqual([]);
  expect((await failureOf(groups.novelLobby({ novelId, episode: 2 }))).status).toBe(402);
  expect((await failureOf(groups.enterNovel({ episodeId, characterIds }))).status).toBe(402);
  for (const episode of [0, 1.5, Number.NaN])
    expect((await failureOf(groups.novelLobby({ novelId, episode }))).fields).toHaveProperty('episode');

  await buyEpisodes(reader, novelId, [episodeId]);
  const chat = await enter(reader, episodeId, characterIds);
  await chat.say('안녕');
  expect(await reader.cash()).toBe(500);
  expect((await failureOf(reader.api.chat.open({ characterId: characterIds[0]! }))).status).toBe(404);

  const [purchase] = await world.site.db.select().from(purchases).where(eq(purchases.userId, reader.id));
  await (
    await world.site.signUp({ staffRole: 'admin' })
  ).api.sales.refund({ purchaseId: purchase!.id, reason: '요청' });
  expect((await failureOf(chat.say('또 왔어'))).code).toBe('groups.episodeLocked');
  expect(
    (await failureOf(groups.regenerate({ groupId: chat.groupId, requestId: randomUUID() }))).status,
  ).toBe(402);
  expect(await chat.open()).toMatchObject({
    messages: { length: 2 },
    source: { place: null, closed: expect.any(String) },
  });
  expect(await groups.lastNovel()).toBeNull();
});

test('a pass opens the cast, whose paid turns earn the author 15%, and the chat ends when it lapses', async () => {
  const serial = await createSerial(world.site, [{ price: 100 }]);
  const { author, novelId, episodeIds } = serial;
  const characterIds = await openCast(world.site, author, novelId, [{ alias: '우체국장' }]);
  await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 24, passExcluded: 0 });
  const reader = await signUpBuyer(world.site);
  await reader.api.sales.usePass({ episodeId: episodeIds[0]! });
  const { groupId, say, open } = await enter(reader, episodeIds[0]!, characterIds);
  await reader.api.chat.setTier({ chatId: groupId, tierId: 'premium' });
  await reader.api.groups.send({ groupId, id: randomUUID(), message: '안녕', quote: 'cash:30' });
  await world.site.idle();

  world.site.advance(72 * 60 * 60 * 1000);
  expect((await failureOf(say('또 왔어'))).code).toBe('groups.episodeLocked');
  expect((await open()).source?.closed).toEqual(expect.any(String));
  await world.site.runSchedules();
  expect((await author.api.settlements.rows()).items).toMatchObject([
    { source: 'cast', novelId, characterId: null, originalAmount: 30, authorRevenue: 4 },
  ]);
});

test('an older novel is indexed once its cast is open, so that a chat reaches back to its first episode', async () => {
  const seeds = Array.from({ length: 12 }, (_, index) => ({
    text: index ? '비가 왔다.' : '나침반은 감나무 밑에 있다.',
  }));
  const { episodeIds, characterIds } = await withCast(seeds);
  await world.site.runSchedules();
  await (await enter(await world.site.signUp(), episodeIds[11]!, characterIds)).say('나침반은 어디 있어?');
  expect(world.sent()).toContain('감나무');
});

test('a member that the author closes falls silent under its public name', async () => {
  const { novelId, episodeIds, characterIds } = await withCast();
  const reader = await world.site.signUp();
  const chat = await enter(reader, episodeIds[0]!, characterIds);
  await world.site.db.update(castMembers).set({ isOpen: false }).where(eq(castMembers.novelId, novelId));
  expect((await chat.open()).members).toMatchObject([{ name: '우체국장', state: 'unavailable' }]);
  expect((await failureOf(chat.say('안녕'))).code).toBe('groups.nobodyHere');
  expect((await failureOf(enter(reader, episodeIds[0]!, characterIds))).code).toBe('groups.castClosed');
});

test('an adult-rated novel needs a verified adult, and a minor in the room rules romance out', async () => {
  const adult = await withCast([{}], { ageRating: 'adult' });
  const [teen, reader] = [await world.site.signUp({ birthDate: '2011-01-01' }), await world.site.signUp()];
  const enterAdult = (member: Member) => enter(member, adult.episodeIds[0]!, adult.characterIds);
  expect((await failureOf(enterAdult(teen))).code).toBe('reading.adult.underAge');
  expect((await failureOf(enterAdult(reader))).code).toBe('reading.adult.verify');
  await world.site.db
    .update(users)
    .set({ identityVerifiedAt: world.site.services.clock.now() })
    .where(eq(users.id, reader.id));
  await (await enterAdult(reader)).say('안녕');
  expect(world.sent()).toContain('Romance is fine');

  const { episodeIds, characterIds } = await withCast([{ text: '비가 왔다.\n두 사람은 키스했다.' }]);
  await (await enter(teen, episodeIds[0]!, characterIds)).say('두 사람은 뭘 했어?');
  expect(world.sent()).toContain('The user is under 19');
  expect(world.sent()).toContain('비가 왔다');
  expect(world.sent()).not.toContain('키스했다');
  await world.site.db.update(characters).set({ age: 17 }).where(eq(characters.id, characterIds[0]!));
  await (await enter(reader, episodeIds[0]!, characterIds)).say('안녕');
  expect(world.sent()).toContain('Your character is under 19');
});

test('a one-to-one chat names the novel that its character came from', async () => {
  const { author, novelId } = await createSerial(world.site);
  const sourceNovel = { id: novelId, title: '옛 제목' };
  const [characterId] = await addCharacters(world.site, author, [{ sourceNovel }]);
  expect((await author.api.chat.open({ characterId: characterId! })).sourceNovel).toEqual({
    id: novelId,
    title: '달빛 우체국',
    isOpen: true,
  });
});

test('a session is reused at the same episode for a day, and the last novel is offered for seven', async () => {
  const { episodeIds, characterIds: cast } = await withCast([{}, {}]);
  const characterIds = await personaIdsOf(world.site, cast);
  const { groups } = (await world.site.signUp()).api;
  const visit = (index: number, forceNew = false) =>
    groups.enterNovel({ episodeId: episodeIds[index]!, characterIds, forceNew });
  const { id } = await visit(0);
  expect(await visit(0)).toEqual({ id, reused: true });
  expect([await visit(1), await visit(0, true)]).toMatchObject([{ reused: false }, { reused: false }]);
  world.site.advance(25 * hour);
  const last = await visit(1);
  expect(last.reused).toBe(false);
  world.site.advance(7 * day - hour);
  expect(await groups.lastNovel()).toMatchObject({
    groupId: last.id,
    novelTitle: '달빛 우체국',
    episodeNumber: 2,
  });
  world.site.advance(2 * hour);
  expect(await groups.lastNovel()).toBeNull();
});

test('a fact that is deleted in a novel’s chat leaves its prompts, with the messages that repeat it', async () => {
  const { episodeIds, characterIds } = await withCast([
    { title: '첫 편지', text: '우체국장은 편지를 읽었다.' },
  ]);
  const reader = await world.site.signUp();
  const chat = await enter(reader, episodeIds[0]!, characterIds);
  for (const message of ['나는 고양이 나비를 키워.', '나비한테 편지를 쓸까?', '우표는 얼마야?'])
    await chat.say(message);
  await reader.api.memory.remove((await reader.api.memory.list({ conversationId: chat.groupId })).items[0]!);
  await chat.say('내 고양이 기억해?');
  expect(world.sent()).toContain('우표는 얼마야?');
  expect(world.sent()).not.toContain('나비');
});

test('the link to an unbought episode’s cast says where to buy it, and a novel’s chat moves no meters', async () => {
  const { novelId, episodeIds, characterIds } = await withCast();
  const reader = await world.site.signUp();
  expect(await failureOf(reader.api.groups.novelLobby({ novelId, episode: 2 }))).toMatchObject({
    status: 402,
    url: `/novels/${novelId}/episodes/${episodeIds[1]}`,
  });
  const { say, open } = await enter(reader, episodeIds[0]!, characterIds);
  await say('고마워요');
  expect((await open()).messages.at(-1)).toMatchObject({ status: 'done', outcome: null });
});

test('a tarot reading in a novel’s chat keeps to where the story stands', async () => {
  const { episodeIds, characterIds } = await withCast([
    { title: '첫 편지', text: '우체국장이 문을 열었다.' },
  ]);
  const reader = await world.site.signUp();
  await reader.give('cash', 100);
  const { groupId, open } = await enter(reader, episodeIds[0]!, characterIds);
  const asking = { groupId, characterId: (await open()).members[0]!.id, question: '다음엔 어떻게 돼요?' };
  const { id } = await reader.api.tarot.draw({ ...asking, spread: 'single' });
  const prompts: string[] = [];
  world.background = ({ prompt }) => void prompts.push(prompt.system);
  await reader.api.tarot.read({ id, requestId: randomUUID(), quote: 'cash:100' });
  const told = prompts.find((system) => system.includes('Never invent or hint at what happens next.'));
  expect(told).toContain('우체국장이 문을 열었다.');
  expect(told).not.toContain('three sentences at most');
});

test('a reader never learns the id of a cast member’s character, which is its link', async () => {
  const { author, novelId, episodeIds } = await createSerial(world.site);
  const episodeId = episodeIds[0]!;
  const members = ['우체국장', '집배원'].map((alias) => ({ alias, isSharedByLink: true }));
  const links = await openCast(world.site, author, novelId, members);
  await author.api.plays.save({ episodeId, role: '손님', scene: '문이 열린다.', characterIds: links });
  const reader = await signUpBuyer(world.site);
  const { groups, chat, tarot, plays, characters: profiles } = reader.api;
  const faces = await groups.castAt({ episodeId });
  const [first, second] = faces.map(({ id }) => id) as [string, string];
  const shown: unknown[] = [
    faces,
    await groups.novelLobby({ novelId, episode: 1 }),
    await plays.offer({ episodeId }),
  ];

  const guess = (id: string) => failureOf(groups.enterNovel({ episodeId, characterIds: [id] }));
  for (const id of [links[0]!, randomUUID()])
    expect(await guess(id)).toMatchObject({ code: 'groups.castClosed', status: 404 });
  expect((await author.api.groups.enterNovel({ episodeId, characterIds: links })).reused).toBe(false);

  const entered = await groups.enterNovel({ episodeId, characterIds: [first, second] });
  for (const { id: groupId } of [entered, await plays.enter({ episodeId })]) {
    await groups.setPresence({ groupId, characterId: second, present: false });
    for (const replyToSeq of [undefined, 2]) {
      shown.push(await groups.send({ groupId, id: randomUUID(), message: '안녕', replyToSeq }));
      await world.site.idle();
    }
    const draw = await tarot.draw({ groupId, characterId: first, question: '내일은?', spread: 'single' });
    shown.push(draw, await tarot.read({ id: draw.id, requestId: randomUUID(), quote: 'cash:100' }));
    const room = await groups.open({ groupId });
    expect(room.members).toMatchObject([{ id: first }, { id: second, state: 'away' }]);
    expect(room.messages.map(({ speakerId }) => speakerId).slice(0, 4)).toEqual([null, first, null, first]);
    shown.push(
      room,
      await chat.search({ chatId: groupId, query: '안녕' }),
      await chat.export({ chatId: groupId, format: 'json' }),
    );
  }
  shown.push(await chat.list(), await dataOf(reader));
  for (const link of links) expect(JSON.stringify(shown)).not.toContain(link);
  expect((await failureOf(profiles.get({ id: first }))).status).toBe(404);
  expect(await profiles.get({ id: links[0]! })).toMatchObject({ isSharedByLink: true });
});

const scene = '*SCENEx 문 앞에 그녀가 서 있다.*\n“들여보내 줘요.”';
const role = '당신은 ROLEx 문지기입니다.';

async function playable(...args: Parameters<typeof withCast>) {
  const serial = await withCast(...args);
  const { author, novelId, episodeIds, characterIds } = serial;
  const episodeId = episodeIds[0]!;
  const save = (changes = {}) => author.api.plays.save({ episodeId, role, scene, characterIds, ...changes });
  await save();
  return {
    ...serial,
    episodeId,
    save,
    figures: async () => (await author.api.plays.list({ novelId })).items[0],
  };
}

describe('a playable episode', () => {
  test('is one chat however often a reader steps in, and knows nothing of what they have read since', async () => {
    const { novelId, episodeId, episodeIds, characterIds } = await playable([
      { text: '우체국장은 EARLYx 편지를 숨겼다.' },
      { title: 'LATERx', text: '우체국장은 LATERx 편지를 태웠다.' },
    ]);
    const reader = await world.site.signUp();
    const { plays, reading, chat } = reader.api;
    expect((await reading.episodes({ novelId })).items.map((item) => item.isPlayable)).toEqual([true, false]);
    expect(await plays.offer({ episodeId })).toEqual({ role, names: ['우체국장'], hasBegun: false });
    expect(await plays.offer({ episodeId: episodeIds[1]! })).toBeNull();
    await (await enter(reader, episodeIds[1]!, characterIds)).say('LATERx 편지는 왜 태웠어?');
    world.model.reset();

    const taps = await Promise.all([1, 2, 3].map(() => plays.enter({ episodeId })));
    expect(taps.filter(({ reused }) => !reused)).toHaveLength(1);
    const { groupId, say, open } = await stepIn(reader, episodeId);
    expect(taps.map(({ id }) => id)).toEqual([groupId, groupId, groupId]);
    expect(await open()).toMatchObject({
      title: '달빛 우체국 · 플레이',
      play: { role, scene },
      messages: [],
    });
    await say('laterx 편지를 어떻게 했어?');
    for (const told of ['SCENEx', 'ROLEx', 'EARLYx', 'keeps its own time'])
      expect(world.sent()).toContain(told);
    expect(world.sent()).not.toContain('LATERx');

    const plain = await enter(reader, episodeId, characterIds);
    expect(plain.groupId).not.toBe(groupId);
    await plain.say('안녕');
    expect(world.sent()).not.toContain('SCENEx');
    world.site.advance(9 * day);
    expect(await plays.offer({ episodeId })).toMatchObject({ hasBegun: true });
    expect(await plays.enter({ episodeId })).toEqual({ id: groupId, reused: true });
    await chat.arrange({ chatId: groupId, isArchived: true });
    expect(await plays.enter({ episodeId })).toMatchObject({ reused: false });
  });

  test('can be steered, branched, rewound and started over like any group, on any tier', async () => {
    const { author, novelId, episodeId } = await playable([{}]);
    const reader = await signUpBuyer(world.site);
    const { chat, groups } = reader.api;
    const { groupId, say, open } = await stepIn(reader, episodeId);
    const chatId = groupId;
    const asked: string[] = [];
    world.background = ({ prompt }) => void asked.push(JSON.stringify(prompt));
    expect((await chat.suggest({ chatId })).replies).toHaveLength(3);
    expect(asked[0]).toMatch(/SCENEx.*ROLEx/);

    await chat.steer({ chatId, note: 'NOTEx', replyStyle: { length: 'long', manner: 'prose' } });
    await chat.setPersona({ chatId, name: '두식', about: 'ABOUTx' });
    await say('멈추시오.');
    for (const told of ['NOTEx', 'ABOUTx', '두식', 'ROLEx']) expect(world.sent()).toContain(told);
    await groups.regenerate({ groupId, requestId: randomUUID(), hint: 'HINTx' });
    await world.site.idle();
    expect(world.sent()).toContain('HINTx');
    const { text } = (await open()).messages[1]!;
    world.answer('문이 닫혔다.');
    await chat.continue({ chatId, requestId: randomUUID() });
    await world.site.idle();
    const reply = (await open()).messages[1]!;
    expect(reply).toMatchObject({ isProse: true, text: expect.stringContaining(text) });
    expect(reply.text).toContain('문이 닫혔다.');

    await chat.setTier({ chatId, tierId: 'premium' });
    const { token } = (await open()).quote;
    const price = Number(token.replace('cash:', ''));
    await groups.send({ groupId, id: randomUUID(), message: '지나가시오.', quote: token });
    await world.site.idle();
    await chat.rewind({ messageId: reply.id });
    expect((await open()).messages).toHaveLength(2);

    world.site.advance(day);
    const branch = await chat.branch({ messageId: reply.id });
    const resumed = await stepIn(reader, episodeId);
    expect(resumed.groupId).toBe(branch.chatId);
    expect(await resumed.open()).toMatchObject({ play: { scene }, messages: { length: 2 } });
    await chat.startOver({ chatId });
    expect(await open()).toMatchObject({ play: { scene }, messages: [] });

    await world.site.runSchedules();
    expect(price).toBeGreaterThan(30);
    expect((await author.api.settlements.rows()).items).toMatchObject([
      { source: 'cast', novelId, originalAmount: price, authorRevenue: Math.floor((price * 15) / 100) },
    ]);
  });

  test('is paid text, which reaches nobody who may not read the episode or whose pass has lapsed', async () => {
    const { author, novelId, episodeId } = await playable([{ price: 100 }]);
    await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 24, passExcluded: 0 });
    const reader = await signUpBuyer(world.site);
    const { plays, reading, groups, chat, sales, memory, tarot } = reader.api;
    const outside = () =>
      Promise.all([
        plays.offer({ episodeId }),
        world.site.visitor().api.plays.offer({ episodeId }),
        reading.episode({ episodeId }),
        reading.episodes({ novelId }),
        reading.novel({ novelId }),
        chat.list(),
        dataOf(reader),
        ...[plays.enter({ episodeId }), plays.get({ episodeId }), plays.list({ novelId })].map((call) =>
          failureOf(call),
        ),
      ]);
    expect(JSON.stringify(await outside())).not.toMatch(/SCENEx|ROLEx/);

    await sales.usePass({ episodeId });
    const { groupId, say, open } = await stepIn(reader, episodeId);
    expect(JSON.stringify(await chat.list())).not.toMatch(/SCENEx|ROLEx/);
    await say('누구시오?');
    const { play, messages, members } = await open();
    expect(play).toEqual({ role, scene });
    // No copy exists that a route could forget to guard.
    for (const mark of ['SCENEx', 'ROLEx'])
      expect(await placesHolding(world.site, mark)).toEqual(['public.plays']);

    world.site.advance(72 * hour);
    const { chatId: branchId } = await chat.branch({ messageId: messages[1]!.id });
    const shown: unknown[] = [await outside()];
    for (const chatId of [groupId, branchId]) {
      const room = await groups.open({ groupId: chatId });
      expect(room).toMatchObject({
        play: null,
        messages: { length: 2 },
        source: { closed: expect.any(String) },
      });
      expect((await chat.search({ chatId, query: 'SCENEx' })).items).toEqual([]);
      shown.push(room, await chat.steering({ chatId }), await memory.list({ conversationId: chatId }));
      for (const format of exportFormats) shown.push(await chat.export({ chatId, format }));
      for (const call of [
        () => groups.send({ groupId: chatId, id: randomUUID(), message: '장면을 읽어 줘' }),
        () => groups.regenerate({ groupId: chatId, requestId: randomUUID() }),
        () => chat.continue({ chatId, requestId: randomUUID() }),
        () => chat.suggest({ chatId }),
        () =>
          tarot.draw({ groupId: chatId, characterId: members[0]!.id, question: '장면은?', spread: 'single' }),
      ])
        expect((await failureOf(call())).code).toBe('groups.episodeLocked');
    }
    expect(JSON.stringify(shown)).not.toMatch(/SCENEx|ROLEx/);

    await buyEpisodes(reader, novelId, [episodeId]);
    expect((await open()).play).toEqual({ role, scene });
  });

  test('counts each reader who played once, and those who then bought the next episode', async () => {
    const { author, novelId, episodeId, episodeIds, figures } = await playable([
      {},
      { price: 100 },
      { price: 100 },
    ]);
    const [buyer, early, skipper, looker] = [
      await signUpBuyer(world.site),
      await signUpBuyer(world.site),
      await signUpBuyer(world.site),
      await signUpBuyer(world.site),
    ];
    const next = episodeIds[1]!;
    await buyEpisodes(early, novelId, [next]);
    for (const member of [buyer, buyer, early, skipper, author])
      await (await stepIn(member, episodeId)).say('안녕');
    await stepIn(looker, episodeId);
    for (const member of [buyer, looker]) await buyEpisodes(member, novelId, [next]);
    await buyEpisodes(skipper, novelId, [episodeIds[2]!]);
    expect(await figures()).toMatchObject({ state: 'open', playerCount: 3, buyerCount: 1 });

    const admin = await world.site.signUp({ staffRole: 'admin' });
    for (const [member, buyerCount] of [
      [early, 1],
      [buyer, 0],
    ] as const) {
      const [purchase] = await world.site.db.select().from(purchases).where(eq(purchases.userId, member.id));
      await admin.api.sales.refund({ purchaseId: purchase!.id, reason: '요청' });
      expect(await figures()).toMatchObject({ buyerCount });
    }
    await buyEpisodes(buyer, novelId, [next]);
    await leave(buyer);
    expect(await figures()).toMatchObject({ playerCount: 3, buyerCount: 1 });
  });

  test('keeps to the safety rules, and loses its romance wherever a minor takes part', async () => {
    const { author, novelId, episodeId, characterIds, save } = await playable([{}]);
    const romantic = '비가 온다. 그녀가 당신에게 키스한다.';
    const [child] = await openCast(world.site, author, novelId, [{ alias: '꼬마', age: 15 }]);
    for (const changes of [{ characterIds: [child] }, { role: '당신은 꼬마의 짝입니다.' }])
      expect(await failureOf(save({ scene: romantic, ...changes }))).toMatchObject({
        code: 'safety.minorRomance',
        fields: { scene: expect.any(String) },
      });
    await save({ scene: romantic });

    const [adult, teen] = [await world.site.signUp(), await world.site.signUp({ birthDate: '2011-01-01' })];
    async function seenBy(reader: Member) {
      const { open, say } = await stepIn(reader, episodeId);
      await say('안녕');
      return [(await open()).play?.scene, world.sent().includes('키스한다')];
    }
    expect(await seenBy(adult)).toEqual([romantic, true]);
    expect(await seenBy(teen)).toEqual(['비가 온다.', false]);
    await world.site.db.update(characters).set({ age: 17 }).where(eq(characters.id, characterIds[0]!));
    expect(await seenBy(adult)).toEqual(['비가 온다.', false]);

    const moderator = await world.site.signUp({ staffRole: 'moderator' });
    await adult.api.moderation.report({ kind: 'episode', id: episodeId, reason: 'abuse' });
    expect((await moderator.api.moderation.review({ kind: 'episode', id: episodeId })).text).toContain(
      romantic,
    );
  });

  test('needs an open cast and a published episode, and ends when its author closes it', async () => {
    const { author, novelId, episodeId, save, figures } = await playable([{}]);
    const [stranger] = await addCharacters(world.site, author, [{}]);
    const crowd = await openCast(
      world.site,
      author,
      novelId,
      [...'가나다라마바'].map((alias) => ({ alias })),
    );
    for (const [characterIds, code] of [
      [[stranger], 'notOpen'],
      [[], 'castSize'],
      [crowd, 'castSize'],
    ] as const)
      expect((await failureOf(save({ characterIds }))).code).toBe(`plays.${code}`);
    expect((await failureOf(save({ scene: '가'.repeat(1001) }))).fields).toHaveProperty('scene');

    const reader = await world.site.signUp();
    const { plays, reading } = reader.api;
    const { groupId, say, open } = await stepIn(reader, episodeId);
    async function expectClosed(state: string) {
      expect(await figures()).toMatchObject({ state });
      expect(await plays.offer({ episodeId })).toBeNull();
      expect((await failureOf(plays.enter({ episodeId }))).code).toBe('plays.closed');
      expect((await reading.episodes({ novelId })).items).toMatchObject([{ isPlayable: false }]);
    }
    await save({ isOpen: false });
    await expectClosed('closed');
    expect((await failureOf(say('안녕'))).code).toBe('plays.closed');
    expect(await open()).toMatchObject({ play: null, source: { closed: expect.any(String) } });
    await save({ characterIds: [crowd[0]] });
    expect((await plays.enter({ episodeId })).id).not.toBe(groupId);
    await author.api.cast.remove({ novelId, characterId: crowd[0]! });
    await expectClosed('noCast');

    world.site.advance(hour);
    const draft = await writeDraft(author, novelId, '아직 쓰는 중이다.');
    await save({ episodeId: draft });
    expect(await figures()).toMatchObject({ episodeId: draft, state: 'waiting' });
    expect(await plays.offer({ episodeId: draft })).toBeNull();
    expect((await failureOf(plays.enter({ episodeId: draft }))).status).toBe(404);
  });

  test('is in the samples twice, in words that suit a minor', async () => {
    await seedSamples(world.site.services);
    await seedSamples(world.site.services);
    const teen = await world.site.signUp({ birthDate: '2011-01-01' });
    const rows = await world.site.db
      .select({ id: episodes.id, slug: novels.slug })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .where(and(isPlayable, isNotNull(novels.slug)));
    expect(rows).toHaveLength(2);
    for (const { id, slug } of rows)
      expect(samplePlays[slug!]).toMatchObject((await (await stepIn(teen, id)).open()).play!);
  });
});
