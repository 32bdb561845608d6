import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import type { Services } from '#server/platform/context.ts';

type SharedCount = 'viewCount' | 'viewerCount' | 'commentCount' | 'likeCount' | 'ratingSum' | 'ratingCount';

interface CountChange {
  /** Added to the episode, if there is one, and to its novel. Of a deleted episode, the novel keeps only views. */
  both?: Partial<Record<SharedCount, number>>;
  novel?: Partial<Record<SharedCount | 'favoriteCount', number>>;
  episode?: Partial<Record<SharedCount, number>>;
}

async function add(
  { db }: Services,
  table: typeof novels | typeof episodes,
  id: string,
  amounts: Record<string, number>,
): Promise<void> {
  const sums = Object.entries(amounts)
    .filter(([, amount]) => amount !== 0)
    .map(([name, amount]): [string, SQL] => [name, sql`${table[name as SharedCount]} + ${amount}`]);
  if (sums.length > 0) await db.update(table).set(Object.fromEntries(sums)).where(eq(table.id, id));
}

/**
 * Changes rows and their counts in one transaction. It holds the novel's row throughout, so `change` sees no
 * other change to this novel's counted rows, and the counts that it returns are exact.
 */
export function withCounts(
  services: Services,
  { novelId, episodeId }: { novelId: string; episodeId?: string | null },
  change: () => Promise<CountChange>,
): Promise<void> {
  const { db } = services;
  return db.transaction(async () => {
    await db.select({ id: novels.id }).from(novels).where(eq(novels.id, novelId)).for('no key update');
    const { both, novel, episode } = await change();
    const isDeleted =
      both &&
      episodeId &&
      (await db.$count(episodes, and(eq(episodes.id, episodeId), isNotNull(episodes.deletedAt))));
    const shared = isDeleted ? { viewCount: both.viewCount ?? 0 } : both;
    await add(services, novels, novelId, { ...shared, ...novel });
    if (episodeId) await add(services, episodes, episodeId, { ...both, ...episode });
  });
}
