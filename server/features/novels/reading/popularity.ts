import { and, gt, sql } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import type { Services } from '#server/platform/context.ts';
import { isListed } from '../policy.ts';

/** The listed novels that have a score. */
export async function popularNovelIds({ db }: Services): Promise<string[]> {
  const rows = await db
    .select({ id: novels.id })
    .from(novels)
    .where(and(isListed, gt(novels.popularity, 0)));
  return rows.map(({ id }) => id);
}

/** A novel that a reader or its author is changing is left for the next count, so this waits for nobody. */
export async function setPopularity({ db }: Services, scores: [id: string, score: number][]): Promise<void> {
  await db.execute(sql`
    update novels set popularity = changed.score from (
      select id, value::int as score
      from json_each_text(${JSON.stringify(Object.fromEntries(scores))}::text::json) join novels on id = key::uuid
      where popularity <> value::int for no key update of novels skip locked
    ) changed where novels.id = changed.id`);
}
