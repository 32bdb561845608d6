import { and, eq, getTableColumns, max, sql } from 'drizzle-orm';
import { z } from 'zod';
import { episodes } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { only } from '#db/sql.ts';
import type { EpisodeDocument } from '#domain/novels/document.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { nextSlot } from '#domain/novels/schedule.ts';
import { episodeStatuses } from '#domain/novels/vocabulary.ts';
import { id, timestamp } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { keyset } from '#server/platform/paging.ts';
import { episodeNaming } from '../../views.ts';
import { ownEpisode, ownNovel } from '../access.ts';
import { episodeLists, inList } from './order.ts';

const pageSize = 50;

export const draftContent = z.object({
  title: z.string(),
  document: z.custom<EpisodeDocument>(),
  authorNote: z.string(),
});

const episodeDraft = draftContent.extend({
  version: z.number(),
  writer: z.object({ id: z.string(), sequence: z.number() }).nullable(),
  isAiAssisted: z.boolean(),
  savedAt: timestamp,
});
export type Draft = typeof episodeDrafts.$inferSelect;

const episodeRow = z.object({
  id: z.string(),
  status: z.enum(episodeStatuses),
  // The published episodes and those that wait each have their places from 1.
  ...episodeNaming,
  charactersWithSpaces: z.number(),
  charactersWithoutSpaces: z.number(),
  price: z.number(),
  /** Why a moderator hid it. */
  hiddenReason: z.string().nullable(),
  viewCount: z.number(),
  scheduledAt: timestamp.nullable(),
  publishedAt: timestamp.nullable(),
  /** The draft has moved on since it was published or scheduled. */
  hasChanges: z.boolean(),
});

export const listInput = z.object({
  novelId: id,
  list: z.enum(episodeLists),
  /** The number to begin with. Published episodes come newest first. */
  from: z
    .int()
    .min(1)
    .max(2 * novelLimits.episodes)
    .optional(),
});
export const episodePage = z.object({ items: z.array(episodeRow), nextFrom: z.number().nullable() });

export async function listEpisodes(
  ctx: UserContext,
  { novelId, list, from }: z.output<typeof listInput>,
): Promise<z.input<typeof episodePage>> {
  await ownNovel(ctx, novelId);
  const ascending = list !== 'published';
  const cursor = from && from + (ascending ? -1 : 1);
  const page = keyset([episodes.number], { cursor, size: pageSize, ascending });
  const rows = await ctx.db
    .select({
      ...getTableColumns(episodes),
      hasChanges: sql<boolean>`coalesce(${episodeDrafts.version} <> ${episodeDrafts.publishedVersion}, false)`,
    })
    .from(episodes)
    .leftJoin(episodeDrafts, eq(episodeDrafts.episodeId, episodes.id))
    .where(and(inList(novelId, list), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  return { items: rows.slice(0, pageSize), nextFrom: rows[pageSize]?.number ?? null };
}

export async function draftOf({ db }: Services, episodeId: string): Promise<Draft> {
  return only(await db.select().from(episodeDrafts).where(eq(episodeDrafts.episodeId, episodeId)));
}

export const studioEpisode = episodeRow.extend({
  novelId: z.string(),
  draft: episodeDraft,
  /** The serial's next regular time that no episode is scheduled for, on the site's clocks. */
  nextSlot: z.string(),
});

export async function getEpisode(
  ctx: UserContext,
  episodeId: string,
): Promise<z.input<typeof studioEpisode>> {
  const { episode, novel } = await ownEpisode(ctx, episodeId);
  const draft = await draftOf(ctx, episodeId);
  const { latest } = only(
    await ctx.db
      .select({ latest: max(episodes.scheduledAt) })
      .from(episodes)
      .where(inList(novel.id, 'waiting')),
  );
  return {
    ...episode,
    draft,
    hasChanges: draft.publishedVersion !== null && draft.publishedVersion !== draft.version,
    nextSlot: nextSlot(novel, latest ?? ctx.clock.now(), ctx.config.timeZone),
  };
}
