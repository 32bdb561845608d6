import { and, arrayContains, eq, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { amongFirstMatches, queriesOf, type Queries } from '#db/search.ts';
import { isAmong, placeAmong } from '#db/sql.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import {
  aiFilters,
  novelSorts,
  readingLimits,
  schedules,
  type AiFilter,
  type NovelSort,
  type Schedule,
} from '#domain/novels/reading/limits.ts';
import { genres, weekdayOf } from '#domain/novels/vocabulary.ts';
import { line } from '#domain/schemas.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { cursor, keyset, type Key, type Keyset, type Page } from '#server/platform/paging.ts';
import { adultAccess, creditedAuthorId, isListed } from '../policy.ts';
import { byline, cardColumns, toCard, type NovelCard } from './views.ts';

export const browseInput = z
  .object({
    query: line(readingLimits.query).optional(),
    genre: z.enum(genres).optional(),
    /** One of its author's tags, exactly. */
    tag: line({ max: novelLimits.tag }).optional(),
    ai: z.enum(aiFilters).optional(),
    schedule: z.enum([...schedules, 'today']).optional(),
    /** An author's username. */
    author: line({ max: 40 }).optional(),
    sort: z.enum(novelSorts).default('popular'),
    limit: z.int().min(1).max(50).default(24),
    /** The popular order's has one more key. */
    cursor: cursor.or(z.string().max(100)).optional(),
  })
  .prefault({});

// Five imaginary ratings of 3.5 keep one five-star rating from topping the chart.
const weightedRating = sql`((${novels.ratingSum} * 1000::bigint + 17500) / (${novels.ratingCount} + 5))`;

const sortKeys: Record<NovelSort, Key> = {
  popular: novels.popularity,
  views: novels.viewCount,
  updated: novels.lastPublishedAt,
  newest: novels.firstPublishedAt,
  rating: weightedRating,
};

/** Adult-rated novels are listed only for signed-in adults. */
export function seesAdult(ctx: ViewerContext): boolean {
  return ['allowed', 'verify'].includes(adultAccess(ctx));
}

export function listedTo(isAdult: boolean): SQL | undefined {
  return and(isListed, isAdult ? undefined : ne(novels.ageRating, 'adult'));
}

export function listedFor(ctx: ViewerContext): SQL | undefined {
  return listedTo(seesAdult(ctx));
}

function passes(ai: AiFilter | undefined): SQL | undefined {
  return ai && eq(novels.isAiAssisted, ai === 'only');
}

function comesOut(schedule: Schedule): SQL | undefined {
  if (schedule === 'completed') return eq(novels.status, 'completed');
  const days =
    schedule === 'free'
      ? sql`cardinality(${novels.publishDays}) = 0`
      : arrayContains(novels.publishDays, [schedule]);
  return and(ne(novels.status, 'completed'), days);
}

type Paging = Pick<z.output<typeof browseInput>, 'sort' | 'limit' | 'cursor'>;

function pageFor({ sort, limit, cursor }: Paging): Keyset {
  // Most novels have no reader in a given week, and of those the latest to be updated leads.
  const ties = sort === 'popular' ? [novels.lastPublishedAt, novels.id] : [novels.id];
  return keyset([sortKeys[sort], ...ties], { cursor, size: limit });
}

type Shape = Omit<z.output<typeof browseInput>, 'query' | 'schedule'> & {
  schedule?: Schedule;
  isSearch: boolean;
  isAdult: boolean;
};

const readPage = prepared((db, slots: Slots<keyof Queries | 'userId'>, shape: Shape) => {
  const { genre, tag, ai, schedule, author, sort } = shape;
  const { where: afterCursor, order: orderBy, limit } = pageFor(shape);
  const where = and(
    listedTo(shape.isAdult),
    notMutedBy({ id: slots.userId }, creditedAuthorId),
    genre && arrayContains(novels.genres, [genre]),
    tag ? arrayContains(novels.tags, [tag]) : undefined,
    passes(ai),
    schedule && comesOut(schedule),
    author
      ? sql`${creditedAuthorId} = (select id from users where lower(username) = lower(${author}))`
      : undefined,
    afterCursor,
  );
  const search = { id: novels.id, terms: novels.searchTerms, where, orderBy, limit };
  return db
    .select({ novel: cardColumns, author: byline, key: sortKeys[sort] })
    .from(novels)
    .leftJoin(users, eq(users.id, creditedAuthorId))
    .where(shape.isSearch ? amongFirstMatches({ ...search, query: slots }) : where)
    .orderBy(...orderBy)
    .limit(limit);
});

export async function browse(
  ctx: ViewerContext,
  { query, schedule, ...input }: z.output<typeof browseInput>,
): Promise<Page<NovelCard>> {
  const { sort } = input;
  const page = pageFor(input);
  const rows = await readPage(
    ctx.db,
    { ...queriesOf(query), userId: ctx.user?.id ?? null },
    {
      ...input,
      schedule: schedule === 'today' ? weekdayOf(ctx.clock.today()) : schedule,
      isSearch: Boolean(query),
      isAdult: seesAdult(ctx),
    },
  );
  const { items, nextCursor } = page.of(rows, ({ key, novel }) =>
    sort === 'popular' ? [key, novel.lastPublishedAt, novel.id] : [key, novel.id],
  );
  return { items: items.map(({ novel, author }) => toCard(novel, author)), nextCursor };
}

const readAmong = prepared(
  (db, { ids, userId }: Slots<'ids' | 'userId'>, shape: { limit: number; isAdult: boolean; ai?: AiFilter }) =>
    db
      .select({ novel: cardColumns, author: byline })
      .from(novels)
      .leftJoin(users, eq(users.id, creditedAuthorId))
      .where(
        and(
          isAmong(novels.id, ids),
          listedTo(shape.isAdult),
          passes(shape.ai),
          notMutedBy({ id: userId }, creditedAuthorId),
        ),
      )
      .orderBy(placeAmong(novels.id, ids))
      .limit(shape.limit),
);

/** The first of these that may be offered to the viewer now, in the order given. */
export async function listedNovelsAmong(
  ctx: ViewerContext,
  ids: string[],
  limit: number,
  ai?: AiFilter,
): Promise<NovelCard[]> {
  if (ids.length === 0) return [];
  const values = { ids: ids.join(' '), userId: ctx.user?.id ?? null };
  const rows = await readAmong(ctx.db, values, { limit, ai, isAdult: seesAdult(ctx) });
  return rows.map(({ novel, author }) => toCard(novel, author));
}
