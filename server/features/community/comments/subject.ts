import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { comments } from '#db/schema/community/comments.ts';
import { hasRole } from '#domain/roles.ts';
import { id } from '#domain/schemas.ts';
import { blockId, findEpisode, findNovel, type Novel } from '#server/features/novels/index.ts';
import type { Services, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export type Comment = typeof comments.$inferSelect;

/** What is being discussed: a novel, one of its episodes, or one paragraph of that. */
export const subject = z.object({ novelId: id, episodeId: id.optional(), blockId: blockId.optional() });

/**
 * Comments are open to whoever may read their subject, because they quote it. An admin also gets those of an
 * episode that they have not bought, to moderate them, with `mayQuote` false.
 */
export async function findSubject(
  ctx: ViewerContext,
  { novelId, episodeId }: { novelId: string; episodeId?: string | null },
): Promise<{ novel: Novel; mayQuote: boolean }> {
  if (!episodeId) return { novel: (await findNovel(ctx, novelId)).novel, mayQuote: false };
  const { novel, access } = await findEpisode(ctx, episodeId);
  if (novel.id !== novelId) throw new AppError('novels.episodeNotFound', { status: 404 });
  if (access === 'locked' && !(ctx.user && hasRole(ctx.user, 'admin')))
    throw new AppError('reading.notBought', { status: 402 });
  return { novel, mayQuote: access !== 'locked' };
}

export async function findComment({ db }: Services, commentId: string): Promise<Comment> {
  const [comment] = await db.select().from(comments).where(eq(comments.id, commentId));
  if (!comment) throw new AppError('comments.notFound', { status: 404 });
  return comment;
}
