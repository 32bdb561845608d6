import { eq, inArray, sql } from 'drizzle-orm';
import { characters, characterVisitors } from '#db/schema/characters/characters.ts';
import { lock, only } from '#db/sql.ts';
import { beforeCommit } from '#db/transactions.ts';
import { after, day, minute } from '#domain/time.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';

const windowMs = 7 * day;

/** Call it in the transaction that gives one more user a chat with the character. */
export function countNewChat({ db }: Services, characterId: string): Promise<void> {
  return beforeCommit(() =>
    db
      .update(characters)
      .set({ chatCount: sql`${characters.chatCount} + 1` })
      .where(eq(characters.id, characterId)),
  );
}

/** Call it in the transaction that deletes one user's chats with them. */
export async function countLostChats({ db }: Services, characterIds: string[]): Promise<void> {
  await db
    .update(characters)
    .set({ chatCount: sql`greatest(${characters.chatCount} - 1, 0)` })
    .where(inArray(characters.id, characterIds));
}

/** Call it once a turn, unless the user made the character. A user counts once, until seven days after their last turn. */
export function noteChatActivity({ db, clock, user }: UserContext, characterId: string): Promise<void> {
  const lastAt = clock.now();
  return db.transaction(async () => {
    const { isNew } = only(
      await db
        .insert(characterVisitors)
        .values({ characterId, userId: user.id, firstAt: lastAt, lastAt })
        .onConflictDoUpdate({
          target: [characterVisitors.characterId, characterVisitors.userId],
          set: { lastAt, firstAt: sql`coalesce(${characterVisitors.firstAt}, ${characterVisitors.lastAt})` },
        })
        .returning({ isNew: sql<boolean>`xmax = 0` }),
    );
    if (!isNew) return;
    await beforeCommit(() =>
      db
        .update(characters)
        .set({ popularity: sql`${characters.popularity} + 1` })
        .where(eq(characters.id, characterId)),
    );
  });
}

export const forgetOldVisitors: Schedule = {
  name: 'forget-old-visitors',
  everyMs: 10 * minute,
  run: ({ db, clock }) =>
    db.transaction(async () => {
      await lock(db, 'forget-old-visitors');
      await db.execute(sql`
        with lapsed as (
          delete from character_visitors
          where last_at <= ${after(clock.now(), -windowMs).toISOString()}
          returning character_id
        )
        update characters set popularity = popularity - gone.visitors
        from (select character_id, count(*)::int as visitors from lapsed group by character_id) gone
        where characters.id = gone.character_id`);
    }),
};
