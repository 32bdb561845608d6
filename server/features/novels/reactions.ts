import { sql, type SQL } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import type { Services } from '#server/platform/context.ts';

/** Counts the likes, ratings and comments of novels afresh, without deleted episodes'. Call it with their rows locked. */
export async function recountReactions({ db }: Services, which: SQL): Promise<void> {
  const sumOf = (count: string): SQL =>
    sql`(select coalesce(sum(${sql.identifier(count)}), 0) from episodes where novel_id = novels.id and deleted_at is null)`;
  await db
    .update(novels)
    .set({
      likeCount: sumOf('like_count'),
      ratingCount: sumOf('rating_count'),
      ratingSum: sumOf('rating_sum'),
      commentCount: sql`${sumOf('comment_count')} + (select count(*) from comments where novel_id = novels.id and episode_id is null)`,
    })
    .where(which);
}
