// How many played an episode, and how many of them then bought the next. Both are counted as they happen.
import { and, desc, eq, inArray, isNull, lt, sql } from 'drizzle-orm';
import { players, plays } from '#db/schema/chat/plays.ts';
import { episodes } from '#db/schema/novels/novels.ts';
import { beforeCommit } from '#db/transactions.ts';
import { purchaseChanged } from '#server/features/earnings/index.ts';
import { isPublished } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';

/** Once for each reader. Call it in the transaction that saves their reply. */
export async function countPlayer({ db, user, clock }: UserContext, episodeId: string): Promise<void> {
  // The play is gone if its author's account was erased while the reply was being written.
  await beforeCommit(() =>
    db.execute(sql`
    with joined as (
      insert into ${players} (user_id, episode_id, played_at)
      select ${user.id}::uuid, episode_id, ${clock.now().toISOString()}::timestamptz from ${plays}
      where episode_id = ${episodeId} for key share
      on conflict do nothing returning episode_id
    )
    update ${plays} set player_count = player_count + 1 where episode_id in (select episode_id from joined)`),
  );
}

export const countBuyers = purchaseChanged.listener(async ({ db }, { purchase, episode, isRefund }) => {
  const previous = db
    .select({ id: episodes.id })
    .from(episodes)
    .where(
      and(
        eq(episodes.novelId, episode.novelId),
        isPublished,
        isNull(episodes.hiddenReason),
        lt(episodes.number, episode.number),
      ),
    )
    .orderBy(desc(episodes.number))
    .limit(1);
  const [player] = await db
    .update(players)
    .set({ purchaseId: isRefund ? null : purchase.id })
    .where(
      isRefund
        ? eq(players.purchaseId, purchase.id)
        : and(
            eq(players.userId, purchase.userId),
            inArray(players.episodeId, previous),
            isNull(players.purchaseId),
          ),
    )
    .returning();
  if (player)
    await db
      .update(plays)
      .set({ buyerCount: sql`${plays.buyerCount} + ${isRefund ? -1 : 1}` })
      .where(eq(plays.episodeId, player.episodeId));
});
