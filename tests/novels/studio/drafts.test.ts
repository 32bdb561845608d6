import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { documentFromText, documentText } from '#domain/novels/document.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { minute } from '#domain/time.ts';
import { appendToDraft } from '#server/features/novels/studio/episode/append.ts';
import { failureOf, startSite } from '#tests/support/site.ts';
import { startNovel } from './support.ts';

const site = await startSite();
afterAll(() => site.stop());

async function openEpisode() {
  const novel = await startNovel(site);
  const { studio } = novel;
  const { id } = await studio.episodes.create(novel);
  /** A tab that opened at version 1, and never hears an answer. */
  function tab() {
    const writerId = randomUUID();
    let next = 0;
    return (text: string, sequence = ++next) =>
      studio.episodes.save({ id, baseVersion: 1, title: '편지', text, writer: { id: writerId, sequence } });
  }
  async function history() {
    const rows = await studio.revisions.list({ episodeId: id });
    const revisions = await Promise.all(
      rows.map((row) => studio.revisions.get({ episodeId: id, id: row.id })),
    );
    return revisions.map(({ kind, document }) => `${kind} ${documentText(document).slice(0, 10)}`);
  }
  return { ...novel, id, tab, history };
}

test('of two tabs saving at once one wins, and the other is told and its text kept', async () => {
  const { id, tab, history, textOf } = await openEpisode();
  const texts = ['왼쪽 탭', '오른쪽 탭'];
  const outcomes = (await Promise.all(texts.map((text) => tab()(text)))).map(({ outcome }) => outcome);
  expect(await textOf(id)).toBe(texts[outcomes.indexOf('saved')]);
  expect(await history()).toEqual([`conflict ${texts[outcomes.indexOf('conflict')]}`]);
});

test('a lost answer is no conflict, and a late request undoes nothing', async () => {
  const { id, tab, textOf } = await openEpisode();
  const save = tab();
  await save('하나', 1);
  expect((await save('하나 둘 셋', 3)).outcome).toBe('saved');
  await save('하나 둘', 2);
  expect(await textOf(id)).toBe('하나 둘 셋');
  // A deletion that was undone: the text is as the server has it, and the deletion arrives last.
  await save('하나 둘 셋', 5);
  await save('하나', 4);
  expect(await textOf(id)).toBe('하나 둘 셋');
});

test('a text that is pasted over is kept, and small edits far apart keep nothing', async () => {
  const { tab, history } = await openEpisode();
  const save = tab();
  const middle = '나'.repeat(300);
  for (const text of ['가', `첫\n${middle}\n끝`, `처음\n${middle}\n마지막`]) await save(text);
  expect(await history()).toEqual(['saved 가']);
  site.advance(minute);
  await save('다'.repeat(400));
  expect((await history()).sort()).toEqual(['saved 가', `saved 처음\n${'나'.repeat(7)}`]);
});

test('revisions are kept now and then, before a large deletion, and for each published text', async () => {
  const { id, studio, tab, history, textOf } = await openEpisode();
  const save = tab();
  for (const text of ['가', '가나', '가나다']) await save(text);
  expect(await history()).toEqual(['saved 가']);
  site.advance(6 * minute);
  await save('라'.repeat(300));
  await save('실수');
  await studio.episodes.publish({ id, isFree: true });
  await save('고침');
  expect(await history()).toEqual(['published 실수', `saved ${'라'.repeat(10)}`, 'saved 가나다', 'saved 가']);

  const [, long] = await studio.revisions.list({ episodeId: id });
  await studio.revisions.restore({ episodeId: id, id: long!.id });
  expect(await textOf(id)).toBe('라'.repeat(300));
  expect((await history())[0]).toBe('saved 고침');
  expect((await save('되돌린 줄 모르는 탭')).outcome).toBe('conflict');

  const other = await openEpisode();
  expect((await failureOf(other.studio.revisions.get({ episodeId: other.id, id: long!.id }))).code).toBe(
    'studio.revisionNotFound',
  );
});

test('ordinary saves never push a published text out of the history', async () => {
  const { id, studio, save, history } = await openEpisode();
  await save(id, { title: '편지', text: '발행본' });
  await studio.episodes.publish({ id, isFree: true });
  for (let edit = 0; edit < 55; edit++) await save(id, { text: `수정 ${edit}` });
  const kept = await history();
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([51, 'saved 수정 53', 'published 발행본']);
});

test('100,000 characters fit, and one more is refused by name with the draft untouched', async () => {
  const { id, save, textOf } = await openEpisode();
  const full = '😀'.repeat(100_000);
  await save(id, { text: full });
  for (const body of [
    { text: `${full}가` },
    { document: [{ type: 'paragraph' as const, id: 'a', children: [{ text: `${full}가` }] }] },
  ])
    expect((await failureOf(save(id, body))).message).toMatch(/^본문: .*100,000/);
  expect(await textOf(id)).toBe(full);
});

test('what the server adds to a draft is merged into saves that have not seen it', async () => {
  const { id, author, studio, textOf, draftOf } = await openEpisode();
  const writer = (sequence: number) => ({ id: author.id, sequence });
  const save = (text: string, baseVersion: number, by = writer(1)) =>
    studio.episodes.save({ id, baseVersion, title: '', text, writer: by });
  const { version } = await save('내 글', 1);
  await appendToDraft(await author.context(), id, {
    blocks: documentFromText('AI의 글'),
    title: 'AI의 제목',
  });

  // Twice, as when the first answer is lost.
  for (const sequence of [2, 3]) {
    const { outcome, added } = await save(`내 글 ${sequence}`, version, writer(sequence));
    expect([outcome, documentText(added!.blocks)]).toEqual(['saved', 'AI의 글']);
    expect([await textOf(id), (await draftOf(id)).title]).toEqual([
      `내 글 ${sequence}\nAI의 글`,
      'AI의 제목',
    ]);
  }
  expect((await save('다른 창', version, { id: randomUUID(), sequence: 1 })).outcome).toBe('conflict');

  // Once it has been seen, the author may delete it.
  expect((await save('내 글만', (await draftOf(id)).version, writer(4))).added).toBeUndefined();
  expect(await textOf(id)).toBe('내 글만');
});

test('a title or a note that is too long is saved, and refused when it is published', async () => {
  const { id, novelId, studio, save, draftOf } = await openEpisode();
  const publishing = async () => [
    (await failureOf(studio.episodes.publish({ id, isFree: true }))).code,
    (await failureOf(studio.episodes.publishMany({ novelId, count: 1, freeUpTo: 1 }))).code,
  ];
  await save(id, { title: '가'.repeat(101), text: '본문' });
  expect((await draftOf(id)).title).toHaveLength(101);
  expect(await publishing()).toEqual(Array(2).fill('studio.titleTooLong'));
  await save(id, { title: '편지', authorNote: '가'.repeat(novelLimits.authorNote + 1) });
  expect(await publishing()).toEqual(Array(2).fill('studio.noteTooLong'));
});
