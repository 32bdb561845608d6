import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { commentLikes, comments } from '#db/schema/community/comments.ts';
import { commentLimits } from '#domain/community/limits.ts';
import { hasRole } from '#domain/roles.ts';
import { id, text } from '#domain/schemas.ts';
import { minute } from '#domain/time.ts';
import { isBlockedByAny } from '#server/features/accounts/index.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import { marking } from '#server/features/characters/index.ts';
import { assertParagraph } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { tellOfComment } from '../alerts/new-comments.ts';
import { changeComments, creatorOf, findComment, findSubject, isOn, subject } from './subject.ts';

const body = {
  content: text({ min: 1, max: commentLimits.content }),
  hasSpoiler: z.boolean().default(false),
};
const posting: RateLimit = { name: 'comments', hits: commentLimits.perMinute, windowMs: minute };

export const postInput = subject.extend({ ...body, parentId: id.optional() });

async function assertWelcome(ctx: UserContext, hostIds: (string | null)[]): Promise<void> {
  if (await isBlockedByAny(ctx, hostIds)) throw new AppError('comments.barred', { status: 403 });
}

/** The writer of the comment that a thread began with. */
async function starterOf(ctx: UserContext, threadId: string | null): Promise<string | null> {
  return threadId && (await findComment(ctx, threadId)).userId;
}

export async function postComment(
  ctx: UserContext,
  input: z.output<typeof postInput>,
): Promise<{ id: string }> {
  const { db, user, clock } = ctx;
  const { content, hasSpoiler } = input;
  const found = await findSubject(ctx, input);
  const { place, creatorId } = found;
  await enforce(ctx, posting, user.id);
  const commentId = randomUUID();
  await changeComments(ctx, place, async () => {
    const parent = input.parentId ? await findComment(ctx, input.parentId, isOn(place)) : undefined;
    const answeredId = parent?.userId ?? null;
    await assertWelcome(ctx, [creatorId, answeredId, await starterOf(ctx, parent?.parentId ?? null)]);
    const blockId = parent ? parent.blockId : place.episodeId && input.blockId;
    if (!parent && place.episodeId && blockId) await assertParagraph(ctx, place.episodeId, blockId);
    // A reply to a reply joins the same thread.
    const comment = { ...place, id: commentId, parentId: parent?.parentId ?? parent?.id ?? null };
    await db
      .insert(comments)
      .values({ ...comment, blockId, userId: user.id, content, hasSpoiler, createdAt: clock.now() });
    await tellOfComment(ctx, found, comment, answeredId);
    return 1;
  });
  return { id: commentId };
}

export const editInput = z.object({ commentId: id, ...body });

export async function editComment(
  ctx: UserContext,
  { commentId, ...changes }: z.output<typeof editInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  const comment = await findComment(ctx, commentId);
  if (comment.deletedAt) throw new AppError('comments.editDeleted', { status: 409 });
  if (comment.userId !== user.id) throw new AppError('comments.editForbidden', { status: 403 });
  const creatorId = await creatorOf(ctx, comment);
  await assertWelcome(ctx, [creatorId, await starterOf(ctx, comment.parentId)]);
  const [edited] = await db
    .update(comments)
    // The creator pinned the words that they read.
    .set({ ...changes, editedAt: clock.now(), ...(creatorId !== user.id && { isPinned: false }) })
    .where(and(eq(comments.id, commentId), eq(comments.userId, user.id), isNull(comments.hiddenReason)))
    .returning({ id: comments.id });
  if (!edited) throw new AppError('comments.editHidden', { status: 409 });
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
  const place = await findComment(ctx, commentId);
  await changeComments(ctx, place, async () => {
    const { userId, deletedAt, parentId } = await findComment(ctx, commentId);
    if (userId !== user.id && (deletedAt || (await creatorOf(ctx, place)) !== user.id)) {
      if (!hasRole(user, 'admin')) throw new AppError('comments.deleteForbidden', { status: 403 });
      await recordAdminAction(ctx, 'comments.delete', commentId, { writerId: userId });
    }
    const itself = eq(comments.id, commentId);
    const replies = eq(comments.parentId, commentId);
    if (deletedAt || (await db.$count(comments, replies)) === 0) {
      const removed = await db.delete(comments).where(or(itself, replies)).returning({ id: comments.id });
      return -removed.length - (await removeIfBare(ctx, parentId));
    }
    await db.delete(commentLikes).where(eq(commentLikes.commentId, commentId));
    await db
      .update(comments)
      .set({
        userId: null,
        content: '',
        hasSpoiler: false,
        likeCount: 0,
        isPinned: false,
        hiddenReason: null,
        editedAt: null,
        deletedAt: clock.now(),
      })
      .where(itself);
    return 0;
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
  await enforce(ctx, marking, user.id);
  await changeComments(ctx, comment, async () => {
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
    return 0;
  });
}

export const pinInput = z.object({ commentId: id, pinned: z.boolean() });

/** A subject has one pinned comment, so pinning another replaces it. */
export async function pinComment(
  ctx: UserContext,
  { commentId, pinned }: z.output<typeof pinInput>,
): Promise<void> {
  const { db, user } = ctx;
  const { place, creatorId } = await findSubject(ctx, await findComment(ctx, commentId));
  if (creatorId !== user.id) throw new AppError('comments.pinForbidden', { status: 403 });
  await enforce(ctx, marking, user.id);
  await changeComments(ctx, place, async () => {
    const { parentId, deletedAt, hiddenReason } = await findComment(ctx, commentId);
    if (pinned && (parentId || deletedAt || hiddenReason !== null))
      throw new AppError('comments.cannotPin', { status: 409 });
    if (pinned)
      await db
        .update(comments)
        .set({ isPinned: false })
        .where(and(isOn(place), comments.isPinned));
    await db.update(comments).set({ isPinned: pinned }).where(eq(comments.id, commentId));
    return 0;
  });
}
