import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { commentLikes, comments } from '#db/schema/community/comments.ts';
import { commentLimits } from '#domain/community/limits.ts';
import { commentPath } from '#domain/novels/reading/paths.ts';
import { hasRole } from '#domain/roles.ts';
import { id, text } from '#domain/schemas.ts';
import { minute } from '#domain/time.ts';
import { notify, recordAdminAction } from '#server/features/base/index.ts';
import { assertParagraph, withCounts } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { findComment, findSubject, subject } from './subject.ts';

const body = {
  content: text({ min: 1, max: commentLimits.content }),
  hasSpoiler: z.boolean().default(false),
};
const posting: RateLimit = { name: 'comments', hits: commentLimits.perMinute, windowMs: minute };

export const postInput = subject.extend({ ...body, parentId: id.optional() });

export async function postComment(
  ctx: UserContext,
  input: z.output<typeof postInput>,
): Promise<{ id: string }> {
  const { db, user, clock } = ctx;
  const { novelId, episodeId = null, content, hasSpoiler } = input;
  const { novel } = await findSubject(ctx, input);
  await enforce(ctx, posting, user.id);
  const commentId = randomUUID();
  await withCounts(ctx, input, async () => {
    const parent = input.parentId ? await findComment(ctx, input.parentId) : undefined;
    if (parent && (parent.novelId !== novelId || parent.episodeId !== episodeId))
      throw new AppError('comments.notFound', { status: 404 });
    const blockId = parent ? parent.blockId : episodeId && input.blockId;
    if (!parent && episodeId && blockId) await assertParagraph(ctx, episodeId, blockId);
    // A reply to a reply joins the same thread.
    const place = { id: commentId, novelId, episodeId, parentId: parent?.parentId ?? parent?.id ?? null };
    await db
      .insert(comments)
      .values({ ...place, blockId, userId: user.id, content, hasSpoiler, createdAt: clock.now() });
    // The notice has neither the reply nor its writer's name, since either may be taken back.
    if (parent?.userId && parent.userId !== user.id)
      await notify(ctx, [parent.userId], {
        kind: 'commentReply',
        subject: commentId,
        params: { novel: novel.title },
        url: commentPath(place),
      });
    return { both: { commentCount: 1 } };
  });
  return { id: commentId };
}

export const editInput = z.object({ commentId: id, ...body });

export async function editComment(
  ctx: UserContext,
  { commentId, ...changes }: z.output<typeof editInput>,
): Promise<void> {
  const [edited] = await ctx.db
    .update(comments)
    .set({ ...changes, editedAt: ctx.clock.now() })
    .where(and(eq(comments.id, commentId), eq(comments.userId, ctx.user.id), isNull(comments.hiddenReason)))
    .returning({ id: comments.id });
  if (edited) return;
  const { deletedAt, userId } = await findComment(ctx, commentId);
  if (userId === ctx.user.id) throw new AppError('comments.editHidden', { status: 409 });
  throw deletedAt
    ? new AppError('comments.editDeleted', { status: 409 })
    : new AppError('comments.editForbidden', { status: 403 });
}

/** Removes a placeholder that has no reply left, and says how many comments that was. */
async function removeIfBare({ db }: UserContext, threadId: string | null): Promise<number> {
  if (!threadId || (await db.$count(comments, eq(comments.parentId, threadId))) > 0) return 0;
  const placeholder = and(eq(comments.id, threadId), isNotNull(comments.deletedAt));
  return (await db.delete(comments).where(placeholder).returning({ id: comments.id })).length;
}

/** One with replies becomes a placeholder, and counts until the last of them goes. An admin can remove a placeholder, with its replies. */
export async function deleteComment(ctx: UserContext, commentId: string): Promise<void> {
  const { db, user, clock } = ctx;
  await withCounts(ctx, await findComment(ctx, commentId), async () => {
    const { userId, deletedAt, parentId } = await findComment(ctx, commentId);
    if (userId !== user.id) {
      if (!hasRole(user, 'admin')) throw new AppError('comments.deleteForbidden', { status: 403 });
      await recordAdminAction(ctx, 'comments.delete', commentId, { writerId: userId });
    }
    const itself = eq(comments.id, commentId);
    const replies = eq(comments.parentId, commentId);
    if (deletedAt || (await db.$count(comments, replies)) === 0) {
      const removed = await db.delete(comments).where(or(itself, replies)).returning({ id: comments.id });
      return { both: { commentCount: -removed.length - (await removeIfBare(ctx, parentId)) } };
    }
    await db.delete(commentLikes).where(eq(commentLikes.commentId, commentId));
    await db
      .update(comments)
      .set({
        userId: null,
        content: '',
        hasSpoiler: false,
        likeCount: 0,
        hiddenReason: null,
        editedAt: null,
        deletedAt: clock.now(),
      })
      .where(itself);
    return {};
  });
}

export const likeInput = z.object({ commentId: id, liked: z.boolean() });

export async function likeComment(
  ctx: UserContext,
  { commentId, liked }: z.output<typeof likeInput>,
): Promise<void> {
  const { db, user } = ctx;
  const comment = await findComment(ctx, commentId);
  await findSubject(ctx, comment);
  await withCounts(ctx, comment, async () => {
    const standing = and(eq(comments.id, commentId), isNull(comments.deletedAt));
    if ((await db.$count(comments, standing)) === 0) throw new AppError('comments.notFound', { status: 404 });
    const changed = liked
      ? await db.insert(commentLikes).values({ commentId, userId: user.id }).onConflictDoNothing().returning()
      : await db
          .delete(commentLikes)
          .where(and(eq(commentLikes.commentId, commentId), eq(commentLikes.userId, user.id)))
          .returning();
    await db
      .update(comments)
      .set({ likeCount: sql`${comments.likeCount} + ${liked ? changed.length : -changed.length}` })
      .where(standing);
    return {};
  });
}
