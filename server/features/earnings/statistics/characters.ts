import { and, count, desc, eq, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { dayIn } from '#db/calendar.ts';
import { characters, characterVisitors } from '#db/schema/characters/characters.ts';
import { settlements } from '#db/schema/earnings/sales.ts';
import { queryRows } from '#db/sql.ts';
import { daysUpTo } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import { royaltyRates } from '../royalties/rates.ts';
import { unsummed } from '../royalties/turns.ts';
import { period, series, seriesOf } from './daily-figures.ts';

const listed = 100;

export const charactersInput = z.object({ days: period }).prefault({});

/** Counts and sums alone. Nothing here reads a chat, or tells who had one. */
export const charactersOutput = z.object({
  percent: z.number(),
  days: z.array(z.string()),
  revenue: series,
  totalRevenue: z.number(),
  /** The most talked to first. */
  characters: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      /** Members who have a chat with it. */
      chats: z.number(),
      /** Members who talked to it in the last seven days, and those of them who had done so on an earlier day too. */
      members: z.number(),
      returning: z.number(),
      /** In the period. */
      revenue: z.number(),
    }),
  ),
});

export async function readCharacterFigures(
  ctx: UserContext,
  input: z.output<typeof charactersInput>,
): Promise<z.input<typeof charactersOutput>> {
  const { db, user, clock, config } = ctx;
  const days = daysUpTo(clock.today(), input.days);
  const dayOf = (moment: Parameters<typeof dayIn>[0]): ReturnType<typeof dayIn> =>
    dayIn(moment, config.timeZone);
  const { userId, characterId, firstAt, lastAt } = characterVisitors;
  const own = await db
    .select({
      id: characters.id,
      name: characters.name,
      chats: characters.chatCount,
      members: count(userId),
      returning: sql`count(*) filter (where ${dayOf(firstAt)} < ${dayOf(lastAt)})`.mapWith(Number),
    })
    .from(characters)
    .leftJoin(characterVisitors, eq(characterId, characters.id))
    .where(
      and(
        eq(characters.ownerId, user.id),
        isNull(characters.deletedAt),
        sql`(${characters.isPublic} or ${characters.chatCount} > 1)`,
      ),
    )
    .groupBy(characters.id)
    .orderBy(desc(count(userId)), desc(characters.chatCount), characters.id)
    .limit(listed);
  // Days before the period are added up as one, so the answer stays small.
  const earned = await queryRows<{ day: string; id: string; value: number }>(
    db,
    sql`select case when day >= ${days[0]} then day else '' end as day, character_id as id, sum(revenue)::int as value
      from (
        select ${dayOf(settlements.createdAt)} as day, character_id, author_revenue as revenue from ${settlements}
        where author_id = ${user.id} and source = 'character'
        union all select day::text, character_id, revenue from (${unsummed(user.id)}) fresh where character_id is not null
      ) earned group by 1, 2`,
  );
  const sum = (rows: typeof earned): number => rows.reduce((all, { value }) => all + value, 0);
  return {
    days,
    percent: (await readSetting(ctx, royaltyRates)).creator,
    revenue: seriesOf(days, earned),
    totalRevenue: sum(earned),
    characters: own.map((row) => ({
      ...row,
      revenue: sum(earned.filter(({ id, day }) => id === row.id && day)),
    })),
  };
}
