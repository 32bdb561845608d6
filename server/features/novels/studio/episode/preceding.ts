import { and, desc, eq, gt, isNull, sql } from 'drizzle-orm';
import { episodes } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { documentText } from '#domain/novels/document.ts';
import type { Services } from '#server/platform/context.ts';
import type { Episode } from '../../views.ts';

const waits = sql`(${episodes.status} <> 'published')`;

/** The latest text of the nearest episode before this one that has any. Those that wait come after the published. */
export async function precedingText({ db }: Services, { novelId, status, number }: Episode): Promise<string> {
  const [before] = await db
    .select({ document: episodeDrafts.document })
    .from(episodes)
    .innerJoin(episodeDrafts, eq(episodeDrafts.episodeId, episodes.id))
    .where(
      and(
        eq(episodes.novelId, novelId),
        isNull(episodes.deletedAt),
        gt(episodes.charactersWithoutSpaces, 0),
        sql`(${waits}, ${episodes.number}) < (${status !== 'published'}::boolean, ${number}::int)`,
      ),
    )
    .orderBy(desc(waits), desc(episodes.number))
    .limit(1);
  return before ? documentText(before.document) : '';
}
