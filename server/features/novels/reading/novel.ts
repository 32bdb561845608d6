import { and, asc, between, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { novelFavorites, readingPositions } from '#db/schema/novels/reading.ts';
import { only } from '#db/sql.ts';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { weekdays } from '#domain/novels/vocabulary.ts';
import { id, timestamp } from '#domain/schemas.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { noticesOf } from '../notices.ts';
import { isPlayable, isPublished } from '../policy.ts';
import { episodeNaming, namingColumns } from '../views.ts';
import { accessOf, findNovel } from './access.ts';
import { passOf, passView } from './passes.ts';
import { preparedForReader } from './reader.ts';
import { listRecent, place } from './resume.ts';
import { access, meanRating, novelCard, toCard, type Access } from './views.ts';

export const novelDetail = novelCard.extend({
  description: z.string(),
  tags: z.array(z.string()),
  publishDays: z.array(z.enum(weekdays)),
  publishTime: z.string(),
  isActive: z.boolean(),
  hiddenReason: z.string().nullable(),
  firstPublishedAt: timestamp.nullable(),
  viewerCount: z.number(),
  favoriteCount: z.number(),
  commentCount: z.number(),
  likeCount: z.number(),
  ratingCount: z.number(),
  isMine: z.boolean(),
  takesTips: z.boolean(),
  isFavorite: z.boolean(),
  firstEpisodeId: z.string().nullable(),
  resume: place.nullable(),
  pass: passView,
  latestNotice: z.object({ title: z.string() }).nullable(),
});

const readStart = prepared((db, { novelId, userId }: Slots<'novelId' | 'userId'>) => {
  const first = db
    .select({ id: episodes.id })
    .from(episodes)
    .where(and(eq(episodes.novelId, novelId), isPublished, isNull(episodes.hiddenReason)))
    .orderBy(asc(episodes.number))
    .limit(1);
  const favorite = db
    .select()
    .from(novelFavorites)
    .where(and(eq(novelFavorites.userId, userId), eq(novelFavorites.novelId, novelId)));
  return db
    .select({ firstEpisodeId: sql<string | null>`${first}`, isFavorite: sql<boolean>`exists ${favorite}` })
    .from(novels)
    .where(eq(novels.id, novelId));
});

export async function getNovel(ctx: ViewerContext, novelId: string): Promise<z.input<typeof novelDetail>> {
  const { db, user } = ctx;
  const { novel, author, takesTips } = await findNovel(ctx, novelId);
  const [start, recent, pass, [latestNotice = null]] = await Promise.all([
    readStart(db, { novelId, userId: user?.id ?? null }),
    user && listRecent({ ...ctx, user }, { novelId, limit: 1 }),
    passOf(ctx, novel),
    noticesOf(ctx, novelId, 1),
  ]);
  return {
    ...novel,
    ...toCard(novel, author),
    isMine: novel.authorId === user?.id,
    takesTips,
    pass,
    latestNotice,
    ...only(start),
    resume: recent?.items[0]?.place ?? null,
  };
}

export const episodesInput = z.object({
  novelId: id,
  order: z.enum(['first', 'latest']).default('first'),
  /** From 1. Without it, the first-to-last order opens where the viewer is reading. */
  page: z.int().min(1).max(10_000).optional(),
});

export const episodeList = z.object({
  page: z.number(),
  pageCount: z.number(),
  /** The labels of each page's first and last episode, when there are several pages. */
  ranges: z.array(z.object({ from: z.string(), to: z.string() })),
  items: z.array(
    z.object({
      id: z.string(),
      ...episodeNaming,
      price: z.number(),
      access,
      characters: z.number(),
      commentCount: z.number(),
      rating: z.number().nullable(),
      isAiAssisted: z.boolean(),
      isPlayable: z.boolean(),
      /** Only its author is told. */
      hiddenReason: z.string().nullable(),
      publishedAt: timestamp.nullable(),
      position: z
        .object({ percent: z.number(), blockId: z.string().nullable(), finished: z.boolean() })
        .nullable(),
    }),
  ),
});

const readLabels = prepared((db, { novelId, numbers }: Slots<'novelId' | 'numbers'>) =>
  db
    .select({ number: episodes.number, label: episodes.label })
    .from(episodes)
    .where(
      and(
        eq(episodes.novelId, novelId),
        isPublished,
        isNull(episodes.hiddenReason),
        sql`${episodes.number} = any(${numbers}::text::int[])`,
      ),
    ),
);

async function rangesOf(
  { db }: ViewerContext,
  novelId: string,
  order: 'first' | 'latest',
  count: number,
): Promise<z.input<typeof episodeList>['ranges']> {
  const size = readingLimits.episodesPerPage;
  const ends = Array.from({ length: Math.ceil(count / size) }, (_, page) =>
    [page * size + 1, Math.min((page + 1) * size, count)].map((end) =>
      order === 'first' ? end : count + 1 - end,
    ),
  );
  const rows = await readLabels(db, { novelId, numbers: `{${ends.flat().join()}}` });
  const labels = new Map(rows.map(({ number, label }) => [number, label]));
  const labelOf = (number = 0): string => labels.get(number) ?? String(number);
  return ends.map(([from, to]) => ({ from: labelOf(from), to: labelOf(to) }));
}

const readEpisodes = preparedForReader(
  (db, { novelId, from, to }: Slots<'novelId' | 'from' | 'to'>, reader, order: 'first' | 'latest') => {
    const { userId, episodeId, percent, blockId, finished } = readingPositions;
    return db
      .select({
        id: episodes.id,
        ...namingColumns,
        price: episodes.price,
        characters: episodes.charactersWithSpaces,
        commentCount: episodes.commentCount,
        ratingSum: episodes.ratingSum,
        ratingCount: episodes.ratingCount,
        isAiAssisted: episodes.isAiAssisted,
        hiddenReason: episodes.hiddenReason,
        publishedAt: episodes.publishedAt,
        access: sql<Access>`${accessOf(reader)}`,
        isPlayable,
        position: { percent, blockId, finished },
      })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .leftJoin(
        readingPositions,
        reader.user ? and(eq(userId, reader.user.id), eq(episodeId, episodes.id)) : sql`false`,
      )
      .where(
        and(
          eq(episodes.novelId, novelId),
          isPublished,
          between(episodes.number, from, to),
          isNotNull(accessOf(reader)),
        ),
      )
      .orderBy((order === 'first' ? asc : desc)(episodes.number));
  },
);

/** Numbers have no gaps, so a page is a range of them, and costs the same however long the novel is. */
export async function listEpisodes(
  ctx: ViewerContext,
  { novelId, order, page: wanted }: z.output<typeof episodesInput>,
): Promise<z.input<typeof episodeList>> {
  const { user } = ctx;
  const size = readingLimits.episodesPerPage;
  const { episodeCount, authorId } = (await findNovel(ctx, novelId)).novel;
  const recent =
    user && !wanted && order === 'first' ? await listRecent({ ...ctx, user }, { novelId, limit: 1 }) : null;
  const pageCount = Math.max(1, Math.ceil(episodeCount / size));
  const page = Math.min(pageCount, wanted ?? Math.ceil((recent?.items[0]?.place.number ?? 1) / size));
  const from = order === 'first' ? (page - 1) * size + 1 : episodeCount - page * size + 1;

  const rows = await readEpisodes(ctx, { novelId, from, to: from + size - 1 }, order);
  const items = rows.map((episode) => ({
    rating: meanRating(episode),
    ...episode,
    hiddenReason: authorId === user?.id ? episode.hiddenReason : null,
  }));
  return {
    page,
    pageCount,
    items,
    ranges: pageCount > 1 ? await rangesOf(ctx, novelId, order, episodeCount) : [],
  };
}
