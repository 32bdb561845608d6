import { and, between, eq, max, sql, type Column, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { episodePairs } from '#db/schema/novels/reading.ts';
import { only, total } from '#db/sql.ts';
import { readThroughWindow } from '#domain/earnings/statistics.ts';
import { isPublished, viewersOfBoth } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';

export const readThrough = z.object({
  /** Of the `readers` who opened episode `number`, those who also opened the next one `continued`. */
  steps: z.array(
    z.object({
      number: z.number(),
      label: z.string(),
      nextLabel: z.string(),
      readers: z.number(),
      continued: z.number(),
    }),
  ),
  /** The highest number that has a next episode. */
  lastStep: z.number(),
});

const following = alias(episodes, 'next_episode');

/** Novels that label a place differently are shown under the place. */
function sharedLabel({ label, number }: Record<'label' | 'number', Column>): SQL<string> {
  return sql`case when min(${label}) = max(${label}) then min(${label}) else min(${number})::text end`;
}

/** Several novels are added up by episode number. */
export async function readThroughOf(
  { db }: Services,
  chosen: SQL | undefined,
  from: number,
): Promise<z.input<typeof readThrough>> {
  const steps = await db
    .select({
      number: episodes.number,
      label: sharedLabel(episodes),
      nextLabel: sharedLabel(following),
      readers: total(episodes.viewerCount),
      continued: total(sql`coalesce(${episodePairs.viewers}, ${viewersOfBoth(episodes.id, following.id)})`),
    })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .innerJoin(
      following,
      sql`${following.novelId} = ${episodes.novelId} and ${following.number} = ${episodes.number} + 1
        and ${following.status} = 'published' and ${following.deletedAt} is null`,
    )
    .leftJoin(
      episodePairs,
      and(eq(episodePairs.episodeId, episodes.id), eq(episodePairs.nextId, following.id)),
    )
    .where(and(chosen, isPublished, between(episodes.number, from, from + readThroughWindow - 1)))
    .groupBy(episodes.number)
    .orderBy(episodes.number);
  const { longest } = only(
    await db
      .select({ longest: max(novels.episodeCount) })
      .from(novels)
      .where(chosen),
  );
  return { steps, lastStep: Math.max((longest ?? 0) - 1, 0) };
}
