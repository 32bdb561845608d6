import { and, eq, inArray, isNull, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { commentLikes, comments } from '#db/schema/community/comments.ts';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { hasRole } from '#domain/roles.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { notMutedBy, photoOf } from '#server/features/accounts/index.ts';
import { excerptOf } from '#server/features/novels/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { cursor, keyset } from '#server/platform/paging.ts';
import { findSubject, isOn, subject, type Subject } from './subject.ts';

const commentOutput = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  blockId: z.string().nullable(),
  /** Null for the placeholder of a deleted comment. Under a pen name, the author has the novel's id and no photo. */
  writer: z
    .object({
      id: z.string(),
      name: z.string(),
      photo: z.string().nullable(),
      isAuthor: z.boolean(),
      isPenName: z.boolean(),
    })
    .nullable(),
  /** Empty while it is hidden, except for its writer, who also gets the reason. */
  content: z.string(),
  isHidden: z.boolean(),
  hiddenReason: z.string().nullable(),
  hasSpoiler: z.boolean(),
  likeCount: z.number(),
  replyCount: z.number(),
  liked: z.boolean(),
  isPinned: z.boolean(),
  /** By someone whom the viewer has muted or blocked. Only the work's creator is given these. */
  isMuted: z.boolean(),
  isMine: z.boolean(),
  mayDelete: z.boolean(),
  mayPin: z.boolean(),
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

/**
 * A creator still gets muted members' comments on their own work, or they could not remove them. Muting never hides
 * a pen name's comments, since their going would tell whose they are.
 */
function isShown({ user }: ViewerContext, { creatorId, penName }: Subject, writerId: SQLWrapper): SQL {
  return notMutedBy(
    user?.id === creatorId ? null : user,
    penName ? sql`nullif(${writerId}, ${creatorId}::uuid)` : writerId,
  );
}

function writerOf(
  { creatorId, penName, place }: Subject,
  member: { id: string; name: string; photoHash: string | null },
): CommentView['writer'] {
  const isAuthor = member.id === creatorId;
  return isAuthor && penName
    ? { id: String(place.novelId), name: penName, photo: null, isAuthor, isPenName: true }
    : { id: member.id, name: member.name, photo: photoOf(member), isAuthor, isPenName: false };
}

async function readPage(
  ctx: ViewerContext,
  found: Subject,
  query: { where: SQL | undefined; sort: keyof typeof sortKeys; size: number; cursor?: string },
): Promise<{ items: CommentView[]; nextCursor: string | null }> {
  const { db, user } = ctx;
  const isCreator = user?.id === found.creatorId;
  const page = keyset([comments[sortKeys[query.sort]], comments.id], query);
  const rows = await db
    .select({
      comment: comments,
      name: users.displayName,
      photoHash: users.photoHash,
      likedBy: commentLikes.userId,
      replyCount: sql<number>`(select count(*)::int from comments reply where reply.parent_id = ${comments.id}
        and ${isShown(ctx, found, sql`reply.user_id`)})`,
      isMuted: sql<boolean>`not ${notMutedBy(isCreator ? user : null, comments.userId)}`,
    })
    .from(comments)
    .leftJoin(users, eq(users.id, comments.userId))
    .leftJoin(
      commentLikes,
      user ? and(eq(commentLikes.commentId, comments.id), eq(commentLikes.userId, user.id)) : sql`false`,
    )
    .where(and(query.where, isShown(ctx, found, comments.userId), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const views = rows.map(({ comment, name, photoHash, likedBy, replyCount, isMuted }) => ({
    ...comment,
    writer:
      name === null || comment.userId === null
        ? null
        : writerOf(found, { id: comment.userId, name, photoHash }),
    isHidden: comment.hiddenReason !== null,
    ...(comment.hiddenReason !== null && comment.userId !== user?.id && { content: '', hiddenReason: null }),
    replyCount,
    liked: likedBy !== null,
    isMine: comment.userId === user?.id,
    isMuted,
    mayDelete:
      user !== null &&
      (comment.userId === user.id || (isCreator && !comment.deletedAt) || hasRole(user, 'admin')),
    mayPin: isCreator && !comment.parentId && !comment.deletedAt && comment.hiddenReason === null,
  }));
  return page.of(views, (comment) => [comment[sortKeys[query.sort]], comment.id]);
}

function latestRepliesTo(parents: CommentView[], shown: SQL): SQL {
  const parentIds = parents.map((parent) => parent.id);
  return sql`${comments.id} in (
    select reply.id from ${comments} cross join lateral (
      select id from comments inner_reply where inner_reply.parent_id = ${comments.id} and ${shown}
      order by created_at desc, id desc limit ${repliesShown}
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
  const { episodeId, blockId, threadId, sort } = input;
  const found = await findSubject(ctx, input);
  const where = and(
    isOn(found.place),
    blockId ? eq(comments.blockId, blockId) : undefined,
    threadId ? eq(comments.id, threadId) : undefined,
    isNull(comments.parentId),
    sort === 'best' && !threadId ? isNull(comments.hiddenReason) : undefined,
  );
  // The pinned comment leads the usual order, and takes no place in its pages.
  const leadsWithPin = sort === 'newest' && !threadId;
  const top = await readPage(ctx, found, {
    where: and(where, leadsWithPin ? not(comments.isPinned) : undefined),
    sort,
    size: pageSize,
    cursor: threadId ? undefined : input.cursor,
  });
  if (leadsWithPin && !input.cursor)
    top.items.unshift(
      ...(await readPage(ctx, found, { where: and(where, comments.isPinned), sort, size: 1 })).items,
    );
  const hasReplies = top.items.some(({ replyCount }) => replyCount > 0);
  const replies = !hasReplies
    ? { items: [], nextCursor: null }
    : await readPage(ctx, found, {
        sort: 'newest',
        size: Math.max(pageSize, top.items.length) * repliesShown,
        ...(threadId && top.items.length > 0
          ? { where: eq(comments.parentId, threadId), cursor: input.cursor }
          : { where: latestRepliesTo(top.items, isShown(ctx, found, sql`inner_reply.user_id`)) }),
      });
  const quotes =
    episodeId && found.mayQuote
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
