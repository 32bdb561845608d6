import { and, count, desc, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { dayIn, startOfDay } from '#db/calendar.ts';
import { settlementSums } from '#db/schema/earnings/sales.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { dailyViews, novelFavorites } from '#db/schema/novels/reading.ts';
import { only, total } from '#db/sql.ts';
import { id } from '#domain/schemas.ts';
import { addDays, daysUpTo } from '#domain/time.ts';
import { writtenBy } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { alignSums } from '../settlements/sums.ts';
import { activityItem, recentActivity } from './activity.ts';
import { period, series, seriesOf } from './daily-figures.ts';
import { readThrough, readThroughOf } from './read-through.ts';

export const ownNovel = z.object({ id: z.string(), title: z.string() });

export function listOwnNovels({ db, user }: UserContext): Promise<z.input<typeof ownNovel>[]> {
  return db
    .select({ id: novels.id, title: novels.title })
    .from(novels)
    .where(writtenBy(user))
    .orderBy(desc(novels.createdAt));
}

export const dashboardInput = z
  .object({
    novelId: id.optional(),
    days: period,
    /** The first episode of the read-through chart. */
    fromEpisode: z.int().min(1).max(100_000).default(1),
  })
  .prefault({});

export const dashboardOutput = z.object({
  totals: z.object({
    novels: z.number(),
    episodes: z.number(),
    views: z.number(),
    favorites: z.number(),
    likes: z.number(),
    comments: z.number(),
    revenue: z.number(),
    viewsThisMonth: z.number(),
    revenueThisMonth: z.number(),
  }),
  days: z.array(z.string()),
  views: series,
  revenue: series,
  favorites: series,
  readThrough,
  activity: z.array(activityItem),
});

type Daily = { day: string; value: number }[];

async function countDaily(
  { db, config: { timeZone } }: UserContext,
  chosen: SQL | undefined,
  earned: SQL | undefined,
  since: string,
): Promise<Record<'views' | 'revenue' | 'favorites', Daily>> {
  const start = startOfDay(since, timeZone);
  const [views, revenue, favorites] = await Promise.all([
    db
      .select({ day: dailyViews.day, value: total(dailyViews.views) })
      .from(dailyViews)
      .innerJoin(novels, eq(novels.id, dailyViews.novelId))
      .where(and(chosen, gte(dailyViews.day, since)))
      .groupBy(dailyViews.day),
    db
      .select({ day: settlementSums.day, value: total(settlementSums.revenue) })
      .from(settlementSums)
      .where(and(earned, gte(settlementSums.day, since)))
      .groupBy(settlementSums.day),
    db
      .select({ day: dayIn(novelFavorites.createdAt, timeZone), value: count() })
      .from(novelFavorites)
      .innerJoin(novels, eq(novels.id, novelFavorites.novelId))
      .where(and(chosen, gte(novelFavorites.createdAt, start)))
      .groupBy(sql`1`),
  ]);
  return { views, revenue, favorites };
}

export async function readDashboard(
  ctx: UserContext,
  { novelId, days: length, fromEpisode }: z.output<typeof dashboardInput>,
): Promise<z.input<typeof dashboardOutput>> {
  const { db, user, clock } = ctx;
  const chosen = and(writtenBy(user), novelId ? eq(novels.id, novelId) : undefined);
  // What a deleted novel earned is still the author's.
  const earned = and(
    eq(settlementSums.authorId, user.id),
    ne(settlementSums.status, 'cancelled'),
    ne(settlementSums.source, 'character'),
    novelId ? eq(settlementSums.novelId, novelId) : undefined,
  );
  const counts = only(
    await db
      .select({
        novels: count(),
        episodes: total(novels.episodeCount),
        views: total(novels.viewCount),
        favorites: total(novels.favoriteCount),
        likes: total(novels.likeCount),
        comments: total(novels.commentCount),
      })
      .from(novels)
      .where(chosen),
  );
  if (novelId && counts.novels === 0) throw new AppError('server.notFound', { status: 404 });

  await alignSums(ctx);
  const today = clock.today();
  const days = daysUpTo(today, length);
  const dayOfMonth = Number(today.slice(8));
  const daily = await countDaily(ctx, chosen, earned, addDays(today, 1 - Math.max(length, dayOfMonth)));
  const thisMonth = (counted: Daily): number =>
    seriesOf(daysUpTo(today, dayOfMonth), counted).reduce((sum, value) => sum + value, 0);
  return {
    totals: {
      ...counts,
      ...only(
        await db
          .select({ revenue: total(settlementSums.revenue) })
          .from(settlementSums)
          .where(earned),
      ),
      viewsThisMonth: thisMonth(daily.views),
      revenueThisMonth: thisMonth(daily.revenue),
    },
    days,
    views: seriesOf(days, daily.views),
    revenue: seriesOf(days, daily.revenue),
    favorites: seriesOf(days, daily.favorites),
    readThrough: await readThroughOf(ctx, chosen, fromEpisode),
    activity: await recentActivity(ctx, chosen),
  };
}
