import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { comments } from '#db/schema/community/comments.ts';
import { episodes, episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { paragraph } from '#tests/support/reading.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let mina: Member, joon: Member, admin: Member;
beforeAll(async () => {
  site = await startSite();
  [mina, joon, admin] = [await site.signUp(), await site.signUp(), await site.signUp({ staffRole: 'admin' })];
});
afterAll(() => site.stop());

test('deleting leaves a placeholder where there are replies, which only an admin removes', async () => {
  const { author, novelId, episodeIds } = await createSerial(site);
  const subject = { novelId, episodeId: episodeIds[0]! };
  const count = async () => (await mina.api.reading.episode(subject)).commentCount;
  const { id: commentId } = await mina.api.comments.post({
    ...subject,
    content: ' 첫 댓글 ',
    hasSpoiler: true,
  });
  const reply = await author.api.comments.post({ ...subject, parentId: commentId, content: '고마워요' });
  const nested = await joon.api.comments.post({ ...subject, parentId: reply.id, content: '저도요' });
  await joon.api.comments.like({ commentId, liked: true });
  await mina.api.comments.edit({ commentId, content: '고친 댓글', hasSpoiler: true });
  expect((await joon.api.comments.list(subject)).items).toMatchObject([
    {
      content: '고친 댓글',
      hasSpoiler: true,
      liked: true,
      likeCount: 1,
      mayDelete: false,
      editedAt: expect.any(String),
      replies: [{ writer: { isAuthor: true } }, { writer: { isAuthor: false }, isMine: true }],
    },
  ]);

  expect((await failureOf(joon.api.comments.delete({ commentId }))).code).toBe('comments.deleteForbidden');
  expect((await failureOf(admin.api.comments.edit({ commentId, content: '남의 글' }))).code).toBe(
    'comments.editForbidden',
  );
  await mina.api.comments.delete({ commentId });
  expect(await count()).toBe(3);
  expect((await joon.api.comments.list(subject)).items).toMatchObject([
    { writer: null, content: '', replyCount: 2 },
  ]);
  expect((await failureOf(mina.api.comments.edit({ commentId, content: '다시' }))).code).toBe(
    'comments.editDeleted',
  );
  expect((await failureOf(mina.api.comments.delete({ commentId }))).code).toBe('comments.deleteForbidden');

  await joon.api.comments.delete({ commentId: nested.id });
  expect(await count()).toBe(2);
  await admin.api.comments.delete({ commentId });
  expect(await count()).toBe(0);
  expect((await joon.api.comments.list(subject)).items).toEqual([]);
});

test("a paragraph's comments follow it through edits, and outlast it", async () => {
  const { novelId, episodeIds } = await createSerial(site, [
    { document: [paragraph('a', '비가 왔다.'), paragraph('b', '종이 울렸다.')] },
  ]);
  const subject = { novelId, episodeId: episodeIds[0]! };
  const rewrite = (...document: ReturnType<typeof paragraph>[]) =>
    site.db.update(episodeTexts).set({ document }).where(eq(episodeTexts.episodeId, subject.episodeId));
  const { id } = await mina.api.comments.post({ ...subject, blockId: 'b', content: '소름' });
  await joon.api.comments.post({ ...subject, parentId: id, content: '저도요' });
  expect((await failureOf(mina.api.comments.post({ ...subject, blockId: 'z', content: '?' }))).code).toBe(
    'reading.paragraphGone',
  );

  await rewrite(paragraph('b', '종이 세 번 울렸다.'), paragraph('c', '새 문단'));
  expect((await mina.api.reading.episode(subject)).paragraphComments).toEqual([['b', 2]]);
  expect(await mina.api.comments.list({ ...subject, blockId: 'b' })).toMatchObject({
    quote: '종이 세 번 울렸다.',
    items: [{ content: '소름' }],
  });
  expect((await mina.api.comments.list({ ...subject, blockId: 'c' })).items).toEqual([]);
  await rewrite(paragraph('c', '새 문단'));
  expect((await mina.api.comments.list(subject)).items).toMatchObject([
    { content: '소름', blockId: 'b', quote: null },
  ]);
});

test('comments and replies are paged, and stay with their own subject', async () => {
  const { novelId, episodeIds } = await createSerial(site);
  const post = (content: string, parentId?: string) => (
    site.advance(1000),
    mina.api.comments.post({ novelId, content, parentId })
  );
  const first = await post('0');
  for (let index = 1; index < 22; index++) await post(`${index}`);
  for (let index = 0; index < 62; index++) await post(`답 ${index}`, first.id);
  await joon.api.comments.like({ commentId: first.id, liked: true });
  const { list } = site.visitor().api.comments;
  const texts = (items: { content: string }[]) => items.map(({ content }) => content);

  const newest = await list({ novelId });
  expect(texts((await list({ novelId, cursor: newest.nextCursor! })).items)).toEqual(['1', '0']);
  expect(texts((await list({ novelId, sort: 'best' })).items[0]!.replies)).toEqual([
    '답 59',
    '답 60',
    '답 61',
  ]);
  const thread = await list({ novelId, threadId: first.id });
  expect(
    texts((await list({ novelId, threadId: first.id, cursor: thread.nextCursor! })).items[0]!.replies),
  ).toEqual(['답 0', '답 1']);

  const elsewhere = { novelId, episodeId: episodeIds[0]! };
  expect((await list({ ...elsewhere, threadId: first.id })).items).toEqual([]);
  expect(
    (await failureOf(mina.api.comments.post({ ...elsewhere, parentId: first.id, content: '?' }))).code,
  ).toBe('comments.notFound');
  expect((await failureOf(post('가'.repeat(1001)))).message).toBe('댓글: 1,000자까지 쓸 수 있어요.');
});

test('stored counts equal the rows after any comments, likes, ratings and deletions, some of them at once', async () => {
  const kinds = [
    'post',
    'post',
    'reply',
    'reply',
    'delete',
    'delete',
    'likeComment',
    'like',
    'rate',
    'favorite',
    'open',
  ] as const;
  const step = fc.record({
    kind: fc.constantFrom(...kinds),
    who: fc.nat(2),
    pick: fc.nat(30),
    on: fc.boolean(),
  });
  const batches = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 8, maxLength: 16 });
  let novelId = '';

  const property = fc.asyncProperty(batches, async (steps) => {
    novelId = await createNovel(site, null);
    const episodeIds = await publishEpisodes(site, novelId, [{}, {}]);
    const posted: { id: string; episodeId?: string }[] = [];
    for (const batch of steps) {
      const calls = batch.map(async ({ kind, who, pick, on }) => {
        const { api } = [mina, joon, admin][who]!;
        const episodeId = episodeIds[pick % 2]!;
        const target = posted[pick % posted.length];
        if (kind === 'like') return api.reading.like({ episodeId, liked: on });
        if (kind === 'rate') return api.reading.rate({ episodeId, rating: pick % 6 || null });
        if (kind === 'favorite') return api.reading.setFavorite({ novelId, favorite: on });
        if (kind === 'open') return api.reading.open({ episodeId });
        if (kind === 'delete' && target) return api.comments.delete({ commentId: target.id });
        if (kind === 'likeComment' && target) return api.comments.like({ commentId: target.id, liked: on });
        const where =
          kind === 'reply' && target
            ? { episodeId: target.episodeId, parentId: target.id }
            : { episodeId: on ? episodeId : undefined };
        posted.push({ ...where, ...(await api.comments.post({ novelId, ...where, content: '댓글' })) });
      });
      for (const result of await Promise.allSettled(calls))
        if (result.status === 'rejected')
          expect(['comments.notFound', 'comments.deleteForbidden']).toContain(result.reason.failure.code);
    }
    expect((await mina.api.reading.novel({ novelId })).commentCount).toBe(
      await site.db.$count(comments, eq(comments.novelId, novelId)),
    );
    expect(await site.audit()).toEqual([]);
  });
  await fc.assert(property, { seed: 6, numRuns: 8 });

  await site.db.update(novels).set({ commentCount: 999, favoriteCount: 999 }).where(eq(novels.id, novelId));
  await site.db.update(episodes).set({ ratingSum: 999 }).where(eq(episodes.novelId, novelId));
  expect(await site.audit()).toHaveLength(4);
});

test('a placeholder goes with its last reply, and off the count', async () => {
  const { novelId, episodeIds } = await createSerial(site);
  const subject = { novelId, episodeId: episodeIds[0]! };
  const [writer, replier] = [await site.signUp(), await site.signUp()];
  const { id: parentId } = await writer.api.comments.post({ ...subject, content: '첫 댓글' });
  const reply = () => replier.api.comments.post({ ...subject, parentId, content: '답글' });
  const left = async () => [
    (await writer.api.comments.list(subject)).items.length,
    (await writer.api.reading.episode(subject)).commentCount,
  ];
  await replier.api.comments.delete({ commentId: (await reply()).id });
  expect(await left()).toEqual([1, 1]);
  const [first, second] = [await reply(), await reply()];
  await writer.api.comments.delete({ commentId: parentId });
  await replier.api.comments.delete({ commentId: first.id });
  expect(await left()).toEqual([1, 2]);
  await replier.api.comments.delete({ commentId: second.id });
  expect(await left()).toEqual([0, 0]);
});
