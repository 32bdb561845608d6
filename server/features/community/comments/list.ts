import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { commentLikes, comments } from '#db/schema/community/comments.ts';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { hasRole } from '#domain/roles.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { photoOf } from '#server/features/accounts/index.ts';
import { excerptOf, type Novel } from '#server/features/novels/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { cursor, keyset } from '#server/platform/paging.ts';
import { findSubject, subject } from './subject.ts';

const commentOutput = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  blockId: z.string().nullable(),
  /** Null for the placeholder of a deleted comment. */
  writer: z.object({ name: z.string(), photo: z.string().nullable(), isAuthor: z.boolean() }).nullable(),
  /** Empty while it is hidden, except for its writer, who also gets the reason. */
  content: z.string(),
  isHidden: z.boolean(),
  hiddenReason: z.string().nullable(),
  hasSpoiler: z.boolean(),
  likeCount: z.number(),
  replyCount: z.number(),
  liked: z.boolean(),
  isMine: z.boolean(),
  mayDelete: z.boolean(),
  createdAt: timestamp,
  editedAt: timestamp.nullable(),
});
type CommentView = z.input<typeof commentOutput>;

export const listInput = subject.extend({
  sort: z.enum(['newest', 'best']).default('newest'),
  /** Lists this one comment, and pages through its replies instead, from the latest back. */
  threadId: id.optional(),
  cursor: cursor.optional(),
});

export const listOutput = z.object({
  items: z.array(
    commentOutput.extend({
      /** The start of its paragraph as it reads now. Null without one, or once the author has removed it. */
      quote: z.string().nullable(),
      /** The latest few, oldest first. */
      replies: z.array(commentOutput),
    }),
  ),
  nextCursor: z.string().nullable(),
  /** The start of the paragraph that was asked for. */
  quote: z.string().nullable(),
});

const pageSize = 20;
const repliesShown = 3;
const sortKeys = { newest: 'createdAt', best: 'likeCount' } as const;

async function readPage(
  { db, user }: ViewerContext,
  novel: Novel,
  query: { where: SQL | undefined; sort: keyof typeof sortKeys; size: number; cursor?: string },
): Promise<{ items: CommentView[]; nextCursor: string | null }> {
  const page = keyset([comments[sortKeys[query.sort]], comments.id], query);
  const rows = await db
    .select({
      comment: comments,
      name: users.displayName,
      photoHash: users.photoHash,
      likedBy: commentLikes.userId,
      replyCount: sql<number>`(select count(*)::int from comments reply where reply.parent_id = ${comments.id})`,
    })
    .from(comments)
    .leftJoin(users, eq(users.id, comments.userId))
    .leftJoin(
      commentLikes,
      user ? and(eq(commentLikes.commentId, comments.id), eq(commentLikes.userId, user.id)) : sql`false`,
    )
    .where(and(query.where, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const views = rows.map(({ comment, name, photoHash, likedBy, replyCount }) => ({
    ...comment,
    writer:
      name === null
        ? null
        : { name, photo: photoOf({ photoHash }), isAuthor: comment.userId === novel.authorId },
    isHidden: comment.hiddenReason !== null,
    ...(comment.hiddenReason !== null && comment.userId !== user?.id && { content: '', hiddenReason: null }),
    replyCount,
    liked: likedBy !== null,
    isMine: comment.userId === user?.id,
    mayDelete: user !== null && (comment.userId === user.id || hasRole(user, 'admin')),
  }));
  return page.of(views, (comment) => [comment[sortKeys[query.sort]], comment.id]);
}

function latestRepliesTo(parents: CommentView[]): SQL {
  const parentIds = parents.map((parent) => parent.id);
  return sql`${comments.id} in (
    select reply.id from ${comments} cross join lateral (
      select id from comments inner_reply where inner_reply.parent_id = ${comments.id} order by created_at desc, id desc limit ${repliesShown}
    ) reply where ${inArray(comments.id, parentIds)})`;
}

async function quotesOf(
  { db }: ViewerContext,
  episodeId: string,
  blockIds: (string | null | undefined)[],
): Promise<Map<unknown, string>> {
  if (!blockIds.some(Boolean)) return new Map();
  const [text] = await db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, episodeId));
  const quoted = text?.document.filter((block) => blockIds.includes(block.id)) ?? [];
  return new Map(quoted.map((block) => [block.id, excerptOf(block)]));
}

export async function listComments(
  ctx: ViewerContext,
  input: z.output<typeof listInput>,
): Promise<z.input<typeof listOutput>> {
  const { novelId, episodeId, blockId, threadId, sort } = input;
  const { novel, mayQuote } = await findSubject(ctx, input);
  const where = and(
    eq(comments.novelId, novelId),
    episodeId ? eq(comments.episodeId, episodeId) : isNull(comments.episodeId),
    blockId ? eq(comments.blockId, blockId) : undefined,
    threadId ? eq(comments.id, threadId) : undefined,
    isNull(comments.parentId),
    sort === 'best' && !threadId ? isNull(comments.hiddenReason) : undefined,
  );
  const top = await readPage(ctx, novel, {
    where,
    sort,
    size: pageSize,
    cursor: threadId ? undefined : input.cursor,
  });
  const replies = await readPage(ctx, novel, {
    sort: 'newest',
    size: pageSize * repliesShown,
    ...(threadId && top.items.length > 0
      ? { where: eq(comments.parentId, threadId), cursor: input.cursor }
      : { where: latestRepliesTo(top.items) }),
  });
  const quotes =
    episodeId && mayQuote
      ? await quotesOf(ctx, episodeId, [blockId, ...top.items.map((item) => item.blockId)])
      : undefined;
  return {
    items: top.items.map((comment) => ({
      ...comment,
      quote: quotes?.get(comment.blockId) ?? null,
      replies: replies.items.filter((reply) => reply.parentId === comment.id).reverse(),
    })),
    nextCursor: (threadId ? replies : top).nextCursor,
    quote: quotes?.get(blockId) ?? null,
  };
}
