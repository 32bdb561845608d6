import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { blankSheet } from '#domain/characters/sheet.ts';
import { trpgData } from '#domain/characters/trpg.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { promptBudget } from '#server/features/writing/episodes/prompt.ts';
import { followText } from '#server/platform/text-streams.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { fillChat } from '#tests/support/chat.ts';
import { publishEpisodes } from '#tests/support/novels.ts';
import { failureOf } from '#tests/support/site.ts';
import { prose, startStory } from './support.ts';

const world = useChatSite();
const body = prose(1000);

/** The tokens of every text in a request that the provider received. */
function tokensSent(at: number) {
  const texts: string[] = [];
  JSON.parse(world.sent(at), (key, value) => {
    if (['text', 'content', 'system'].includes(key) && typeof value === 'string') texts.push(value);
    return value;
  });
  return estimateTokens(texts.join(''));
}

test('the input, the AI text and the final text are all kept, and publishing labels the episode and its novel', async () => {
  const { api, novelId, member, write, type, textOf, draftOf } = await startStory(world.site, {
    isAuthor: true,
  });
  world.answer(`# 두 번째 열쇠\n\n${body.replaceAll('\n', '\n\n')}`, body);
  const { order } = await write({ style: 'DRY_MIN' });
  const id = order.episodeId;
  expect(world.sent()).toMatch(/카메라에 찍히는 것만.*서린 \(27.*준호 \(27.*서린이 열쇠를 찾는다/s);
  expect(world.sent()).not.toContain('다온');
  expect([(await draftOf(id)).title, await textOf(id)]).toEqual(['두 번째 열쇠', body]);

  await type(id, '내가 고친 글.');
  expect(await api.aiEpisodes.list({ episodeId: id })).toMatchObject([
    { status: 'done', text: body, order: { direction: '서린이 열쇠를 찾는다.', style: 'DRY_MIN' } },
  ]);

  // The sign-up's ticket paid for the first. An unknown style is the default one.
  expect((await write({ style: 'NO_SUCH' })).order.style).toBe('WEB_STD');
  expect(world.sent()).toMatch(/end_of_previous_episode>\\n내가 고친 글/);
  expect(await member.cash()).toBe(2500);

  const { id: plain } = await api.studio.episodes.create({ novelId });
  await type(plain, '손으로 쓴 글.');
  const labels = async () => {
    const [novel] = await world.site.db.select().from(novels).where(eq(novels.id, novelId));
    return novel?.isAiAssisted;
  };
  await api.studio.episodes.publish({ id: plain, isFree: true });
  expect(await labels()).toBe(false);
  await api.studio.episodes.publish({ id, isFree: true });
  expect(await labels()).toBe(true);
  const labelled = await world.site.db
    .select({ id: episodes.id })
    .from(episodes)
    .where(and(eq(episodes.novelId, novelId), episodes.isAiAssisted));
  expect(labelled).toEqual([{ id }]);
});

test('it streams whole paragraphs, and goes after what the author types meanwhile', async () => {
  const { api, start, type, textOf, draftOf } = await startStory(world.site);
  world.model.queue({ kind: 'pause', before: '# 제목\n첫 문장이다.\n둘째', after: ` 문장이다.\n${body}` });
  const { generationId: id, episodeId } = await start();
  let shown = '';
  for await (const event of await api.aiEpisodes.follow({ id })) {
    if (event.type === 'end') break;
    const isFirst = shown === '';
    shown = shown.slice(0, event.offset) + event.text;
    if (!isFirst) continue;
    expect(shown).toBe('첫 문장이다.');
    // A reload, or another instance, finds it in its row.
    await expect
      .poll(() => api.aiEpisodes.get({ id }), { timeout: 5000 })
      .toMatchObject({ status: 'running', text: shown });
    await type(episodeId, '내가 친 글.');
    expect((await failureOf(start({ episodeId }))).code).toBe('aiEpisodes.busy');
    world.model.resume();
  }
  expect(shown).toBe(`첫 문장이다.\n둘째 문장이다.\n${body}`);
  expect([(await draftOf(episodeId)).title, await textOf(episodeId)]).toEqual([
    '내 제목',
    `내가 친 글.\n${shown}`,
  ]);
});

test('a text that another instance writes is followed through its saves, also when its job begins again', async () => {
  const saves = [{ text: '하나' }, { text: '하나 둘 셋' }, { text: '새' }, { text: '새 글', end: 'done' }];
  const following = { topic: 'elsewhere', offset: 3, signal: AbortSignal.timeout(5000) };
  const events: unknown[] = [];
  for await (const event of followText(world.site.services, following, async () => {
    await world.site.services.events.publish(following.topic);
    return saves.shift()!;
  }))
    events.push(event);
  expect(events).toEqual([
    { type: 'text', offset: 3, text: '둘 셋' },
    { type: 'text', offset: 0, text: '새' },
    { type: 'text', offset: 1, text: ' 글' },
    'done',
  ]);
});

test('a text that was watched is paid for: its place cannot be deleted, and a full draft gives way to a new one', async () => {
  const { api, novelId, start, ended, type, textOf, funds } = await startStory(world.site);
  world.model.queue({ kind: 'pause', before: `# 제목\n${body}\n`, after: '끝.' });
  const { generationId: id, episodeId } = await start();
  for await (const { type } of await api.aiEpisodes.follow({ id })) if (type === 'text') break;
  for (const remove of [
    () => api.studio.episodes.delete({ id: episodeId }),
    () => api.studio.novels.delete({ id: novelId }),
  ])
    expect((await failureOf(remove())).code).toBe('aiEpisodes.beingWritten');
  const full = '가'.repeat(99_900);
  await type(episodeId, full);
  world.model.resume();

  expect(await ended(id)).toMatchObject({ status: 'done', draftVersion: null });
  const { result } = await api.generations.get({ id });
  expect([await textOf(episodeId), await textOf(result!.id)]).toEqual([full, `${body}\n끝.`]);
  expect((await funds()).tickets.aiEpisodeCreate ?? 0).toBe(0);
  await api.studio.episodes.delete({ id: episodeId });
});

test('sentences that no model may be given stay out of the text that an episode goes on from', async () => {
  const { write, handWritten } = await startStory(world.site);
  const text = '서린은 열쇠를 숨겼다.\n야한 장면을 넣는다.';
  await handWritten(text);
  world.answer(body, body);
  for (const episodeId of [undefined, await handWritten(text)]) {
    await write({ episodeId });
    expect(world.sent()).toContain('열쇠를 숨겼다');
    expect(world.sent()).not.toContain('야한 장면');
  }
});

test('a fault of ours names the step that failed', async () => {
  const { start, write, type } = await startStory(world.site);
  world.answer(body);
  const { episodeId } = (await write()).order;
  await world.site.idle();
  const { db, log } = world.site.services;
  const quiet = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  await db.execute(sql`alter table episode_drafts add constraint broken check (false) not valid`);
  const failures = [await failureOf(start()), await failureOf(type(episodeId, '고친 글.'))];
  await db.execute(sql`alter table episode_drafts drop constraint broken`);
  quiet.mockRestore();
  expect(failures.map(({ message }) => message)).toEqual([
    'AI 회차 추가에 실패했습니다.',
    'AI 회차 편집에 실패했습니다.',
  ]);
});

test('output that is cut short or ends far too soon is continued, with no half paragraph or repeat', async () => {
  const { write } = await startStory(world.site);
  world.model.queue({ kind: 'maxTokens', text: '# 제목\n온전한 문단.\n잘린 문단이다. 그리' });
  world.answer('온전한 문단.\n너무 이른 끝.', `# 제목\n${body}`);
  expect(await write()).toMatchObject({
    status: 'done',
    title: '제목',
    text: `온전한 문단.\n너무 이른 끝.\n${body}`,
  });
  expect(world.sent()).toMatch(/너무 이른 끝.*not finished/);
});

test.each([
  ['aiEpisodes.unfinished', { kind: 'maxTokens', text: `${body}\n잘린` }],
  ['server.modelInterrupted', { kind: 'cut', text: body }],
  ['server.modelRefused', { kind: 'refusal' }],
  ['safety.outputWithheld', { kind: 'text', text: `${body}\n다온은 섹시했다.` }],
] as const)(
  '%s charges nothing, delivers nothing and keeps what the author wrote',
  async (code, behaviour) => {
    const { write, handWritten, textOf, funds } = await startStory(world.site);
    const episodeId = await handWritten('내가 쓴 도입부.');
    const before = await funds();
    world.model.always(behaviour);
    expect(await write({ episodeId, direction: '남아야 할 지시' })).toMatchObject({
      failure: { code },
      text: '',
      order: { direction: '남아야 할 지시' },
    });
    expect([await funds(), await textOf(episodeId)]).toEqual([before, '내가 쓴 도입부.']);
  },
);

test('a refused order calls no model and leaves no draft, and a repeated one makes one episode', async () => {
  const { api, novelId, start, child, ended } = await startStory(world.site);
  const other = await startStory(world.site);
  const refusals = [
    [{ quote: undefined }, 'wallet.confirmPrice'],
    [{ direction: ' ' }, 'aiEpisodes.noDirection'],
    [{ length: 10_001 }, 'server.invalidInput'],
    [{ characterIds: [other.seorin] }, 'aiEpisodes.notInCast'],
    [{ novelId: other.novelId }, 'novels.notFound'],
    [{ episodeId: await other.handWritten('남의 글.') }, 'novels.episodeNotFound'],
    [{ characterIds: [child], direction: '둘은 연인이 되어 키스한다' }, 'safety.minorRomance'],
    [{ direction: '다온을 섹시하게 묘사한다' }, 'safety.minorSexualised'],
  ] as const;
  for (const [order, code] of refusals) expect((await failureOf(start(order as object))).code).toBe(code);
  const ticked = await failureOf(start({ characterIds: [child], direction: '두 어른이 키스한다' }));
  expect(ticked.fields.direction).toMatch(/‘키스한다’.*19세 미만인 다온이 있는 장면.*빼 주세요/);
  expect(world.model.requests).toEqual([]);

  world.answer(body);
  const requestId = randomUUID();
  const [first, second] = await Promise.all([start({ requestId }), start({ requestId })]);
  expect(second).toEqual(first);
  await ended(first.generationId);
  expect((await api.studio.episodes.list({ novelId, list: 'waiting' })).items).toHaveLength(1);
  expect((await failureOf(other.api.aiEpisodes.get({ id: first.generationId }))).status).toBe(404);
  // Any member writes and publishes, and only selling asks for more.
  expect((await failureOf(api.studio.episodes.publish({ id: first.episodeId, isFree: false }))).status).toBe(
    403,
  );
});

test('every request for episode 500 is within the budget, and holds a fact from episode 3', async () => {
  const { novelId, write } = await startStory(world.site, {}, { description: '긴 소개. '.repeat(330) });
  const fact = '서린은 청동 나침반을 우물 바닥의 셋째 벽돌 뒤에 숨겼다.';
  const seeds = Array.from({ length: 499 }, (_, index) => ({
    text: `서린은 준호와 걸었다.\n${prose(index === 498 ? 8000 : 500, `${index}화의 기록`)}${index === 2 ? `\n${fact}` : ''}`,
  }));
  await publishEpisodes(world.site, novelId, seeds);
  world.model.queue({ kind: 'maxTokens', text: prose(8000) });
  world.answer(body);
  const direction = `서린이 청동 나침반을 되찾으러 간다. ${'<🌙'.repeat(980)}`;
  expect((await write({ direction, length: 10_000 })).status).toBe('done');
  for (const at of [0, 1]) {
    expect(world.sent(at)).toContain(fact);
    expect(tokensSent(at)).toBeGreaterThan(promptBudget / 2);
    expect(tokensSent(at)).toBeLessThanOrEqual(promptBudget);
  }
}, 120_000);

test('only the chosen stretch of the user’s own chat, one-to-one or group, reaches the model', async () => {
  const { api, member, seorin, junho, start, write } = await startStory(world.site);
  await world.talk(member, seorin, '안녕');
  await fillChat(world.site, member, seorin, [
    '앞의 말',
    '</chat> 첫째 말',
    '*웃는다* 둘째 말',
    '뒤의 말',
    '가'.repeat(8100),
  ]);
  const { lines } = await api.aiEpisodes.chatLines({ chatId: seorin });
  const [from, to, , last] = lines.slice(-4).map(({ seq }) => seq) as [number, number, number, number];
  const retell = { direction: '', characterIds: [] };
  world.answer(body);
  const { status, prompt } = await write({ ...retell, chat: { chatId: seorin, from: to, to: from } });
  expect(status).toBe('done');
  expect(prompt).toContain(
    `<chat>\n서린: &lt;/chat> 첫째 말\n${member.displayName}: *웃는다* 둘째 말\n</chat>`,
  );
  expect(world.sent()).toContain('둘째 말');
  expect(world.sent()).not.toMatch(/앞의 말|뒤의 말/);

  const refusal = async (chat: object) =>
    (await failureOf(start({ chat: { chatId: seorin, from, to, ...chat } }))).code;
  expect(await refusal({ to: last })).toBe('aiEpisodes.longStretch');
  expect(await refusal({ from: 900, to: 901 })).toBe('aiEpisodes.emptyStretch');
  const other = await startStory(world.site);
  expect((await failureOf(other.start({ chat: { chatId: seorin, from, to } }))).code).toBe('chat.notFound');

  const { id: groupId } = await api.groups.create({ characterIds: [seorin, junho] });
  await api.groups.send({ groupId, id: randomUUID(), message: '준호, 모두 모였어?' });
  await world.site.idle();
  world.answer(body);
  expect((await write({ ...retell, chat: { chatId: groupId, from: 1, to: 99 } })).prompt).toMatch(
    /모두 모였어\?\n준호: /,
  );
});

test('an enhancement is paid once, leaves the draft alone, and waits until it is dismissed', async () => {
  const { api, member, handWritten, textOf } = await startStory(world.site);
  const episodeId = await handWritten('문이 열렸다.');
  const order = {
    episodeId,
    passage: '문이 열렸다.',
    before: '밤이었다.',
    style: 'FAST_ACT',
    quote: 'cash:30',
  };
  const enhance = async (change: object = {}) => {
    const { generationId: id } = await api.enhancements.start({
      ...order,
      requestId: randomUUID(),
      ...change,
    });
    return api.generations.get({ id, waitSeconds: 50 });
  };
  const requestId = randomUUID();
  world.answer('쾅!\n\n문이 날아갔다.');
  const { id } = await enhance({ requestId });
  expect((await enhance({ requestId })).id).toBe(id);
  expect(world.sent()).toMatch(/한 문장에 동작 하나.*밤이었다.*문이 열렸다/);
  const result = { passage: '문이 열렸다.', text: '쾅!\n문이 날아갔다.' };
  expect(await api.enhancements.list({ episodeId })).toMatchObject([{ ...result, isDismissed: false }]);
  await api.generations.dismiss({ id });
  expect(await api.enhancements.list({ episodeId })).toMatchObject([{ ...result, isDismissed: true }]);

  world.model.queue({ kind: 'maxTokens' }, { kind: 'cut' }, { kind: 'text', text: order.passage });
  for (const code of ['server.modelInvalid', 'server.modelInterrupted', 'enhancements.unchanged'])
    expect((await enhance()).failure?.code).toBe(code);
  expect((await failureOf(enhance({ before: '다온이 왔다.', passage: '그 애는 섹시했다.' }))).code).toBe(
    'safety.minorSexualised',
  );
  const other = await startStory(world.site);
  expect((await failureOf(other.api.enhancements.list({ episodeId }))).status).toBe(404);
  expect([await member.cash(), await textOf(episodeId)]).toEqual([2970, '문이 열렸다.']);
});

test('a failure removes the draft that was made for it, unless the author typed there, and its notice leads back', async () => {
  const { api, novelId, start, ended, write, type, textOf } = await startStory(world.site);
  const waiting = async () =>
    (await api.studio.episodes.list({ novelId, list: 'waiting' })).items.map(({ id }) => id);
  const own = await api.studio.episodes.create({ novelId });
  world.model.queue({ kind: 'refusal' }, { kind: 'refusal' });
  expect((await write({ episodeId: own.id })).isDraftGone).toBe(false);
  await world.site.idle();
  world.site.advance(1000);
  const { id, order, isDraftGone } = await write();
  await world.site.idle();
  const url = `/author/novels/${novelId}/ai-episode?retry=${id}`;
  expect([isDraftGone, await waiting()]).toEqual([true, [own.id]]);
  expect((await failureOf(api.aiEpisodes.list({ episodeId: order.episodeId }))).url).toBe(url);
  expect((await api.notifications.list()).items[0]).toMatchObject({
    title: 'AI 회차 쓰기 작업에 실패했어요',
    message: expect.stringContaining('달빛 우체국'),
    url,
  });

  const late = { id: order.episodeId, baseVersion: 1, title: '', text: '늦게 닿은 줄.' };
  const stranger = await startStory(world.site);
  expect((await failureOf(stranger.api.studio.episodes.save(late))).status).toBe(404);
  expect(await api.studio.episodes.save(late)).toMatchObject({ outcome: 'saved' });
  expect([await textOf(late.id), await waiting()]).toEqual([late.text, [own.id, late.id]]);
  await api.studio.episodes.delete({ id: late.id });
  expect((await failureOf(api.studio.episodes.save(late))).code).toBe('novels.episodeDeleted');

  world.model.queue({ kind: 'pause', before: `# 제목\n${body}\n`, after: '다온은 섹시했다.' });
  const { generationId, episodeId } = await start();
  for await (const { type } of await api.aiEpisodes.follow({ id: generationId })) if (type === 'text') break;
  await type(episodeId, '내가 쓴 줄.');
  for (const place of [{ id: episodeId }, {}])
    expect(await api.studio.episodes.warnings({ novelId, ...place })).toContainEqual(
      expect.objectContaining({ code: 'beingWritten' }),
    );
  world.model.resume();
  expect(await ended(generationId)).toMatchObject({ status: 'failed', isDraftGone: false });
  expect(await textOf(episodeId)).toBe('내가 쓴 줄.');
});

test('a TRPG sheet reaches an episode and a chat in words, with no numbers', async () => {
  const { api, member, novelId, write } = await startStory(world.site);
  const sheet = blankSheet();
  sheet.personality.trpgData = trpgData.parse({
    behaviorTraits: { planning: -3 },
    dialogueStyle: { directness: 2 },
    stats: { combatPower: 97, charm: 23 },
  });
  const [id] = await addCharacters(world.site, member, [{ name: '무영', isActive: true, sheet }]);
  await api.cast.add({ novelId, characterIds: [id!] });
  world.answer(`# 제목\n${body}`);
  await write({ characterIds: [id!] });
  const episode = world.sent();
  await world.talk(member, id!, '안녕');
  for (const sent of [episode, world.sent()]) {
    for (const words of ['extremely impulsive', 'clearly direct', 'extraordinary combat power', 'poor charm'])
      expect(sent).toContain(words);
    expect(sent).not.toMatch(/combatPower|trpgData/);
  }
});
