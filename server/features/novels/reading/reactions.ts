import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { episodeLikes, episodeRatings } from '#db/schema/novels/reading.ts';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { id } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { findReadable } from './access.ts';
import { withCounts } from './counts.ts';

export const likeInput = z.object({ episodeId: id, liked: z.boolean() });

export async function likeEpisode(
  ctx: UserContext,
  { episodeId, liked }: z.output<typeof likeInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  const { novel } = await findReadable(ctx, episodeId);
  await withCounts(ctx, { novelId: novel.id, episodeId }, async () => {
    const changed = liked
      ? await db
          .insert(episodeLikes)
          .values({ userId: user.id, episodeId, createdAt: clock.now() })
          .onConflictDoNothing()
          .returning()
      : await db
          .delete(episodeLikes)
          .where(and(eq(episodeLikes.userId, user.id), eq(episodeLikes.episodeId, episodeId)))
          .returning();
    return { both: { likeCount: liked ? changed.length : -changed.length } };
  });
}

export const ratingInput = z.object({
  episodeId: id,
  /** Null takes the rating back. */
  rating: z
    .number()
    .refine(
      (stars) => Number.isInteger(stars) && stars >= 1 && stars <= readingLimits.stars,
      'reading.ratingRange',
    )
    .nullable(),
});

export async function rateEpisode(
  ctx: UserContext,
  { episodeId, rating }: z.output<typeof ratingInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  const { novel } = await findReadable(ctx, episodeId);
  if (novel.authorId === user.id) throw new AppError('reading.ownRating', { status: 403 });
  await withCounts(ctx, { novelId: novel.id, episodeId }, async () => {
    const [before] = await db
      .delete(episodeRatings)
      .where(and(eq(episodeRatings.userId, user.id), eq(episodeRatings.episodeId, episodeId)))
      .returning();
    const now = clock.now();
    if (rating !== null)
      await db
        .insert(episodeRatings)
        .values({ userId: user.id, episodeId, rating, ratedAt: before?.ratedAt ?? now, updatedAt: now });
    return {
      both: {
        ratingSum: (rating ?? 0) - (before?.rating ?? 0),
        ratingCount: Number(rating !== null) - Number(before !== undefined),
      },
    };
  });
}
