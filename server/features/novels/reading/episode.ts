import { and, asc, count, desc, eq, gt, isNotNull, lt, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { comments } from '#db/schema/community/comments.ts';
import { episodes, episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { only, queryRows } from '#db/sql.ts';
import { locales } from '#domain/locale.ts';
import type { EpisodeDocument } from '#domain/novels/document.ts';
import { serialStatuses } from '#domain/novels/vocabulary.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { isPublished } from '../policy.ts';
import { episodeNaming, namingColumns, novelCover, toCover } from '../views.ts';
import { accessOf, findEpisode } from './access.ts';
import { previewOf } from './paragraphs.ts';
import { passOf, passView } from './passes.ts';
import { preparedForReader } from './reader.ts';
import { access, meanRating, type Access } from './views.ts';

const heading = z.object({
  id: z.string(),
  ...episodeNaming,
  price: z.number(),
  characters: z.number(),
  access,
});

const mine = z.object({
  liked: z.boolean(),
  rating: z.number().nullable(),
  bookmarks: z.array(z.string()),
  position: z.object({ blockId: z.string().nullable(), percent: z.number() }).nullable(),
});

export const episodePage = heading.extend({
  novel: novelCover.extend({
    locale: z.enum(locales),
    status: z.enum(serialStatuses),
    isOpen: z.boolean(),
    isMine: z.boolean(),
    takesTips: z.boolean(),
  }),
  /** Only the preview while it is locked. */
  document: z.custom<EpisodeDocument>(),
  authorNote: z.string(),
  isDeleted: z.boolean(),
  isAiAssisted: z.boolean(),
  likeCount: z.number(),
  commentCount: z.number(),
  rating: z.number().nullable(),
  ratingCount: z.number(),
  /** How many comments each paragraph has, by its id. */
  paragraphComments: z.array(z.tuple([z.string(), z.number()])),
  previous: heading.nullable(),
  next: heading.nullable(),
  pass: passView,
  mine,
});

type Neighbour = z.input<typeof heading>;

function neighbourReader(
  side: 'previous' | 'next',
): (ctx: ViewerContext, from: { novelId: string; number: number }) => Promise<Neighbour[]> {
  const [beyond, nearestFirst] = side === 'previous' ? [lt, desc] : [gt, asc];
  return preparedForReader((db, { novelId, number }: Slots<'novelId' | 'number'>, reader) =>
    db
      .select({
        id: episodes.id,
        ...namingColumns,
        price: episodes.price,
        characters: episodes.charactersWithSpaces,
        access: sql<Access>`${accessOf(reader)}`,
      })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .where(
        and(
          eq(episodes.novelId, novelId),
          isPublished,
          beyond(episodes.number, number),
          isNotNull(accessOf(reader)),
        ),
      )
      .orderBy(nearestFirst(episodes.number))
      .limit(1),
  );
}

const [readPrevious, readNext] = [neighbourReader('previous'), neighbourReader('next')];

async function traces({ db, user }: ViewerContext, episodeId: string): Promise<z.input<typeof mine>> {
  if (!user) return { liked: false, rating: null, bookmarks: [], position: null };
  const rows = await queryRows<z.input<typeof mine>>(
    db,
    sql`with own as not materialized (select ${user.id}::uuid as user_id, ${episodeId}::uuid as episode_id)
      select exists (select from episode_likes natural join own) as liked,
        (select rating from episode_ratings natural join own),
        array(select block_id from bookmarks natural join own) as bookmarks,
        (select json_build_object('blockId', block_id, 'percent', percent) from reading_positions natural join own) as position`,
  );
  return only(rows);
}

const readText = prepared((db, { episodeId }: Slots<'episodeId'>) =>
  db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, episodeId)),
);

const countParagraphComments = prepared((db, { episodeId }: Slots<'episodeId'>) =>
  db
    .select({ blockId: sql<string>`${comments.blockId}`, total: count() })
    .from(comments)
    .where(and(eq(comments.episodeId, episodeId), isNotNull(comments.blockId)))
    .groupBy(comments.blockId),
);

/** Changes nothing, so that it can be fetched ahead. `openEpisode` counts the view. */
export async function getEpisode(
  ctx: ViewerContext,
  episodeId: string,
): Promise<z.input<typeof episodePage>> {
  const { novel, episode, novelIsOpen, ...found } = await findEpisode(ctx, episodeId);
  const locked = found.access === 'locked';
  const [texts, [previous = null], [next = null], own, paragraphComments, pass] = await Promise.all([
    readText(ctx.db, { episodeId }),
    readPrevious(ctx, { novelId: novel.id, number: episode.number }),
    // The episode after a deleted one has taken its number.
    readNext(ctx, { novelId: novel.id, number: episode.number - (episode.deletedAt ? 1 : 0) }),
    traces(ctx, episodeId),
    locked ? [] : countParagraphComments(ctx.db, { episodeId }),
    passOf(ctx, novel, found.access === 'rented' ? episodeId : undefined),
  ]);
  const { document, authorNote } = only(texts);
  return {
    ...episode,
    ...(locked ? { document: previewOf(document), authorNote: '' } : { document, authorNote }),
    novel: {
      ...toCover(novel.hiddenReason === null ? novel : { ...novel, coverHash: null }),
      locale: novel.locale,
      status: novel.status,
      isOpen: novelIsOpen,
      takesTips: found.takesTips,
      isMine: novel.authorId === ctx.user?.id,
    },
    access: found.access,
    characters: episode.charactersWithSpaces,
    isDeleted: episode.deletedAt !== null,
    rating: meanRating(episode),
    paragraphComments: paragraphComments.map(({ blockId, total }) => [blockId, total]),
    previous,
    next,
    pass,
    mine: own,
  };
}
