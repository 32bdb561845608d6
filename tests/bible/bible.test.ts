import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { freeCalls } from '#db/schema/ai/models.ts';
import { findQuote, passagesOf } from '#domain/bible/passages.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { storyContext } from '#server/features/bible/context.ts';
import { personalData } from '#server/features/bible/personal-data.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import type { RouterInputs } from '#server/router.ts';
import { rewrite, writeDraft } from '#tests/support/bible.ts';
import { finish } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { createSerial, type EpisodeSeed } from '#tests/support/novels.ts';
import { failureOf } from '#tests/support/site.ts';

const world = useChatSite();
const first = '서린의 눈동자는 푸른색이었다.\n낡은 등대는 바다 끝에 있었다.\n은빛 열쇠의 주인은 비밀이었다.';
const paying = (amount = 50) => ({ requestId: randomUUID(), quote: `cash:${amount}` });
const busy = () => Promise.reject(new ProviderFailure('busy', 'overloaded'));

async function serial(seeds: EpisodeSeed[] = []) {
  const { author, novelId, episodeIds } = await createSerial(world.site, seeds);
  const { bible, studio } = author.api;
  const subjects = async (input: Partial<RouterInputs['bible']['browse']> = {}) =>
    (await bible.browse({ novelId, ...input })).subjects;
  return {
    author,
    novelId,
    episodeIds,
    bible,
    subjects,
    entries: async (input?: Parameters<typeof subjects>[0]) =>
      (await subjects(input)).flatMap(({ entries }) => entries),
    context: async (episodeId: string | null, about: string, budgetTokens = 2000) =>
      (await storyContext(await author.context(), { novelId, episodeId, about, budgetTokens })).text,
    async publish(text: string, existing?: string) {
      const id = existing ?? (await writeDraft(author, novelId, ''));
      await rewrite(author, id, text);
      await studio.episodes.publish({ id, isFree: true });
      await world.site.idle();
      return id;
    },
    async check(text: string) {
      const episodeId = await writeDraft(author, novelId, text);
      const { failure } = await finish(author, bible.check({ episodeId, ...paying(150) }));
      return { episodeId, failure, last: (await bible.status({ novelId, episodeId })).check!.last };
    },
  };
}

test('publishing fills the bible for free, saving does not, and it reads as of any episode through moves and deletions', async () => {
  const { author, novelId, publish, subjects, entries, context } = await serial();
  await writeDraft(author, novelId, '준호는 왼손잡이였다.');
  await world.site.idle();
  expect(await subjects()).toEqual([]);

  const one = await publish(first);
  const two = await publish('서린은 숨을 거뒀다.\n은빛 열쇠의 주인이 밝혀졌다.');
  const states = async (episodeId?: string) =>
    (await entries({ episodeId })).map(({ episodeNumber, text }) => [episodeNumber, text]);
  expect(await states()).toEqual([
    [2, '서린은 숨을 거뒀다.'],
    [1, '서린의 눈동자는 푸른색이었다.'],
  ]);
  expect(await states(one)).toEqual([[1, '서린의 눈동자는 푸른색이었다.']]);
  expect(await subjects({ kind: 'place' })).toMatchObject([{ name: '등대' }]);
  expect(await entries({ kind: 'summary' })).toHaveLength(2);
  expect(await subjects({ kind: 'thread', episodeId: one })).toMatchObject([{ isResolved: false }]);
  expect(await subjects({ kind: 'thread' })).toMatchObject([{ isResolved: true }]);
  expect(await context(two, '열쇠')).toContain('<open_threads>');
  expect(await context(two, '서린')).not.toContain('숨을');
  expect(await context(null, '열쇠')).not.toContain('<open_threads>');
  expect(await context(null, '준호')).toContain('왼손잡이');

  await author.api.studio.episodes.move({ id: two, to: 1 });
  expect(await states(two)).toEqual([[1, '서린은 숨을 거뒀다.']]);
  await author.api.studio.episodes.delete({ id: two });
  expect(await subjects({ kind: 'thread' })).toMatchObject([{ isResolved: false }]);
  expect(await context(null, '서린 숨을 거뒀다')).not.toContain('숨을');
  expect(await author.cash()).toBe(1000);
});

test('what the author wrote, corrected or removed survives an update, and the rest follows the text', async () => {
  const { bible, publish, entries, context } = await serial();
  const episodeId = await publish(first);
  await bible.edit({ id: (await entries())[0]!.id, name: '한서린', text: '보리차만 마신다.' });
  await bible.remove({ id: (await entries({ kind: 'place' }))[0]!.id });
  await bible.add({ episodeId, kind: 'place', name: '다락방', text: '창이 둥글다.' });
  await publish(`${first}\n준호는 왼손잡이였다.`, episodeId);
  const before = await entries();
  await bible.update({ episodeId });
  expect(await entries()).toEqual(before);
  expect(before.map(({ name, byAuthor }) => [name, byAuthor]).sort()).toEqual([
    ['준호', false],
    ['한서린', true],
  ]);
  expect(await entries({ kind: 'place' })).toMatchObject([{ name: '다락방' }]);
  expect(await context(null, '보리차')).toContain('한서린: 보리차만 마신다.');
});

test('a hand-written entry is secret until its author says otherwise, and the model’s are not', async () => {
  const { bible, publish, entries } = await serial();
  const entry = {
    episodeId: await publish(first),
    kind: 'place',
    name: '다락방',
    text: '범인이 숨는다.',
  } as const;
  const secrets = async () => (await entries({ kind: 'place' })).filter(({ isSecret }) => isSecret);
  const { id } = await bible.add(entry);
  await bible.add({ ...entry, name: '부엌', isSecret: false });
  expect(await entries({ kind: 'place' })).toHaveLength(3);
  await bible.edit({ ...entry, id, text: '범인이 산다.' });
  expect(await secrets()).toMatchObject([{ id, text: '범인이 산다.' }]);
  await bible.edit({ ...entry, id, isSecret: false });
  expect(await secrets()).toEqual([]);
});

test('a bible is its author’s alone, refuses bad entries by name, and goes with the account', async () => {
  const { author, novelId, bible, publish, entries } = await serial();
  const episodeId = await publish(first);
  const { id } = (await entries())[0]!;
  const other = await world.site.signUp({ staffRole: 'admin' });
  const theirs = other.api.bible;
  const entry = { episodeId, kind: 'place', name: '방', text: '좁다' } as const;
  for (const call of [
    () => theirs.status({ novelId }),
    () => theirs.browse({ novelId }),
    () => theirs.add(entry),
    () => theirs.edit({ ...entry, id }),
    () => theirs.remove({ id }),
    () => theirs.update({ episodeId }),
    () => theirs.check({ episodeId, ...paying() }),
    () => theirs.backfill({ novelId, ...paying() }),
  ])
    expect([403, 404]).toContain((await failureOf(call())).status);
  expect((await failureOf(bible.add({ ...entry, name: ' ' }))).fields).toHaveProperty('name');
  expect((await failureOf(bible.add({ ...entry, text: '가'.repeat(1001) }))).fields).toHaveProperty('text');
  expect((await failureOf(bible.check({ episodeId, ...paying() }))).code).toBe('bible.nothingBefore');

  const ctx = await author.context();
  let exported = '';
  for await (const file of personalData[0]!.export!(ctx)) exported += JSON.stringify(file);
  expect(exported).toContain('푸른색');
  await personalData[0]!.erase!(ctx);
  expect(await entries()).toEqual([]);
});

test('a backlog is quoted for each five episodes, charged once, and not at all when the model fails part way', async () => {
  const { author, novelId, bible, entries, context } = await serial();
  for (let number = 1; number <= 7; number++) await writeDraft(author, novelId, `${number}번째 편지가 왔다.`);
  await author.api.studio.episodes.publishMany({ novelId, count: 7, freeUpTo: 7 });
  await world.site.idle();
  expect(await entries({ kind: 'summary' })).toEqual([]);
  expect(await context(null, '편지')).toContain('7번째');
  expect((await failureOf(bible.backfill({ novelId, requestId: randomUUID() }))).quote).toMatchObject({
    amount: 100,
  });

  world.background = ({ prompt }) => (prompt.messages[0]!.text.includes('7번째') ? busy() : undefined);
  expect((await finish(author, bible.backfill({ novelId, ...paying(100) }))).failure?.code).toBe(
    'server.modelBusy',
  );
  expect([await author.cash(), await entries({ kind: 'summary' })]).toEqual([1000, []]);

  world.background = undefined;
  const order = { novelId, ...paying(100) };
  const started = await Promise.allSettled([
    bible.backfill(order),
    bible.backfill({ novelId, ...paying(100) }),
  ]);
  expect(started.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  const accepted = started.find((outcome) => outcome.status === 'fulfilled')!;
  await finish(author, Promise.resolve(accepted.value));
  expect([await author.cash(), (await entries({ kind: 'summary' })).length]).toEqual([900, 7]);
  expect((await failureOf(bible.backfill({ novelId, ...paying(100) }))).code).toBe('bible.noBacklog');
});

test('with the day’s free calls used, publishing goes through and the episode joins the backlog', async () => {
  const { author, novelId, bible, publish } = await serial();
  await world.site.db
    .insert(freeCalls)
    .values({ userId: author.id, day: world.site.services.clock.today(), count: 50 });
  const episodeId = await publish(first);
  expect((await bible.status({ novelId })).backlog).toMatchObject({ total: 1, quote: { amount: 50 } });
  expect((await failureOf(bible.update({ episodeId }))).code).toBe('server.freeCallsUsed');
});

test.each([
  ['서린의 눈동자는 푸른색이었다.', '서린의 갈색 눈동자가 흔들렸다.'],
  ['준호는 그날 밤 숨을 거뒀다.', '준호가 문을 열고 들어왔다.'],
  ['Mara was left-handed.', 'Mara had always been right-handed.'],
  ['ミナの髪は黒かった。', 'ミナの髪は銀色に光った。'],
  ['林夏今年十七岁。', '林夏今年二十岁。'],
])('the check quotes both places: %s', async (earlierQuote, draftQuote) => {
  const { author, check } = await serial([{}, { text: `비가 왔다.\n${earlierQuote}` }, {}]);
  const filler = '바람이 불고 구름이 흘러갔다.\n'.repeat(100);
  const { last } = await check(`${filler}${draftQuote}\n${filler}`);
  expect(last!.findings).toMatchObject([
    { draftQuote, earlierQuote, earlierNumber: 2, earlierIn: 'episode' },
  ]);
  expect(await author.cash()).toBe(850);
});

test('a check keeps no quote that does not occur, and one that fails or only misquotes costs nothing', async () => {
  const { author, check } = await serial([{ text: first }]);
  const draft = '서린의 푸른 눈동자가 빛났다.';
  expect((await check(draft)).last!.findings).toEqual([]);

  const real = {
    draftQuote: '서린의  푸른 눈동자',
    note: 1,
    noteQuote: '“낡은 등대는”',
    explanation: '달라요',
  };
  const invented = [
    { ...real, draftQuote: '없는 문장' },
    { ...real, noteQuote: '지어낸 문장' },
    { ...real, note: 99 },
  ];
  world.background = () => ({ contradictions: [...invented, real] });
  expect((await check(draft)).last!.findings).toMatchObject([
    { draftQuote: '서린의 푸른 눈동자', earlierQuote: '낡은 등대는' },
  ]);

  world.background = () => ({ contradictions: invented });
  expect(await check(draft)).toMatchObject({ failure: { code: 'server.modelInvalid' }, last: null });
  world.background = busy;
  const { episodeId, failure } = await check(draft);
  expect(failure?.code).toBe('server.modelBusy');
  expect(JSON.stringify(await author.api.studio.episodes.get({ id: episodeId }))).toContain(draft);
  expect(await author.cash()).toBe(700);
});

test(
  'the context for episode 500 is within any budget, and holds a fact from episode 3',
  { timeout: 240_000 },
  async () => {
    const chores = ['우표를 붙였다', '소포를 날랐다', '장부를 적었다', '창문을 닦았다', '<손님>을 맞았다'];
    const seeds = Array.from({ length: 500 }, (_, index) => ({
      text:
        index === 2
          ? '서린은 놋쇠 나침반을 감나무 밑에 묻었다.'
          : `서린은 ${chores[index % 5]}. 준호는 ${chores[index % 3]}. 밤이 깊었다.`,
    }));
    const { author, novelId, episodeIds, bible, context } = await serial(seeds);
    await finish(author, bible.backfill({ novelId, ...paying(500) }));
    await bible.add({ episodeId: episodeIds[2]!, kind: 'place', name: '뒤뜰', text: '나침반이 묻힌 곳.' });
    const about = '서린이 준호와 함께 나침반을 찾으러 간다';
    for (const budget of [0, 90, 300, 1000, 4000])
      expect(estimateTokens(await context(episodeIds[499]!, about, budget))).toBeLessThanOrEqual(budget);
    const text = await context(episodeIds[499]!, about, 1000);
    expect(text).toContain('[Episode 3] 서린은 놋쇠 나침반을 감나무 밑에 묻었다.');
    expect(text).toContain('[Episode 3] 뒤뜰: 나침반이 묻힌 곳.');
    expect(text).not.toContain('[Episode 500]');
  },
);

test('passages lose no text and split no character, and a quote comes back in the text’s own words', () => {
  const text = `${'😀'.repeat(900)}\n${'“왔어?” 그가 물었다. '.repeat(80)}`;
  const passages = passagesOf(text);
  expect(passages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  expect(passages.filter((passage) => Array.from(passage).length > 400 || /\p{Cs}/u.test(passage))).toEqual(
    [],
  );
  expect(findQuote('앞. “a <b>\n왔어” 뒤', '"a &lt;b> 왔어"')).toBe('a <b>\n왔어');
  expect(findQuote(text, ' ')).toBeUndefined();
});
