import { and, eq, sql, type SQL } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { prepared, type Slots } from '#db/prepared.ts';
import { characterMarks } from '#db/schema/characters/audience.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { isAmong } from '#db/sql.ts';
import { minute } from '#domain/time.ts';
import type { Services, UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { findVisibleCharacter } from './character.ts';

type Kind = typeof characterMarks.$inferSelect.kind;

/** Likes, favourites and pins share one allowance. */
export const marking: RateLimit = { name: 'marks', hits: 60, windowMs: minute };

export function marksOf(userId: string, kind: Kind): SQL {
  return sql`(${characterMarks.userId} = ${userId} and ${characterMarks.kind} = ${kind})`;
}

/** For a query on `characters`. */
export function isMarkedBy(userId: string, kind: Kind): SQL {
  return sql`${characters.id} in (select ${characterMarks.characterId} from ${characterMarks} where ${marksOf(userId, kind)})`;
}

const readFavourites = prepared((db, { userId }: Slots<'userId'>) =>
  db
    .select({ id: characterMarks.characterId })
    .from(characterMarks)
    .where(and(eq(characterMarks.userId, userId), eq(characterMarks.kind, 'favourite'))),
);

export async function favouriteIdsOf({ db, user }: ViewerContext): Promise<string[]> {
  return user ? (await readFavourites(db, { userId: user.id })).map(({ id }) => id) : [];
}

export async function isLiked({ db, user }: ViewerContext, id: string): Promise<boolean> {
  if (!user) return false;
  return (
    (await db.$count(characterMarks, and(marksOf(user.id, 'like'), eq(characterMarks.characterId, id)))) > 0
  );
}

/** Changes rows and their counts in one transaction, which holds the character's row throughout. */
export function withCharacterCounts(
  { db }: Services,
  id: string,
  change: () => Promise<{ likes?: number; comments?: number }>,
): Promise<void> {
  return db.transaction(async () => {
    await db.select({ id: characters.id }).from(characters).where(eq(characters.id, id)).for('no key update');
    const { likes = 0, comments = 0 } = await change();
    if (likes === 0 && comments === 0) return;
    await db
      .update(characters)
      .set({
        likeCount: sql`${characters.likeCount} + ${likes}`,
        commentCount: sql`${characters.commentCount} + ${comments}`,
      })
      .where(eq(characters.id, id));
  });
}

export async function likeCharacter(ctx: UserContext, characterId: string, liked: boolean): Promise<void> {
  const { db, user, clock } = ctx;
  const { ownerId } = await findVisibleCharacter(ctx, characterId);
  if (ownerId === user.id) throw new AppError('audience.ownLike', { status: 403 });
  await enforce(ctx, marking, user.id);
  await withCharacterCounts(ctx, characterId, async () => {
    const changed = liked
      ? await db
          .insert(characterMarks)
          .values({ userId: user.id, kind: 'like', characterId, createdAt: clock.now() })
          .onConflictDoNothing()
          .returning()
      : await db
          .delete(characterMarks)
          .where(and(marksOf(user.id, 'like'), eq(characterMarks.characterId, characterId)))
          .returning();
    return { likes: liked ? changed.length : -changed.length };
  });
}

export const marksData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'characters/likes-and-favourites.json',
      rows: eachRow(db, characterMarks, eq(characterMarks.userId, user.id)),
    };
  },

  async erase({ db, user }) {
    const marks = await db.delete(characterMarks).where(eq(characterMarks.userId, user.id)).returning();
    const liked = marks.flatMap(({ kind, characterId }) => (kind === 'like' ? characterId : []));
    await db
      .update(characters)
      .set({ likeCount: sql`${characters.likeCount} - 1` })
      .where(isAmong(characters.id, sql`${liked.join(' ')}`));
  },
};
