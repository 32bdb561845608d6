import { and, count, desc, eq, isNotNull, or, sql, type Column, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '#db/connection.ts';
import { prepared, type Preparable, type Slots } from '#db/prepared.ts';
import { lettersOf, users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { total } from '#db/sql.ts';
import { imagePath } from '#domain/base/images.ts';
import { nounOf } from '#domain/base/search/particles.ts';
import { typedPattern } from '#domain/base/search/typing.ts';
import { normalize } from '#domain/base/search/words.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { creditedAuthorId } from '../policy.ts';
import { listedTo, seesAdult } from './browse.ts';
import { byline, bylineOutput } from './views.ts';

export const authorOutput = bylineOutput.extend({
  photo: z.string().nullable(),
  statusMessage: z.string(),
  bio: z.string(),
  novelCount: z.number(),
  episodeCount: z.number(),
  viewCount: z.number(),
  favoriteCount: z.number(),
});
type Author = z.input<typeof authorOutput>;

const mostFound = 12;

const ifPublic = (words: Column): SQL<string> =>
  sql`case when ${users.isBioPublic} then ${words} else '' end`;

/** For a query on `users`. With no listed novel, that alone gives them a page. */
const hasPublicCharacter: SQL = sql`exists (select from ${characters}
  where ${characters.ownerId} = ${users.id} and ${characters.isPublic} and ${characters.hiddenReason} is null)`;

const hasNovel = isNotNull(novels.id);

/** The figures are those of their listed novels. */
function authorsWhere(
  db: Db,
  isAdult: boolean,
  condition: SQL | undefined,
): Promise<Author[]> & Preparable<Author[]> {
  return db
    .select({
      ...byline,
      photo: sql`${users.photoHash}`.mapWith((hash: string) => imagePath('profiles', hash)),
      statusMessage: ifPublic(users.statusMessage),
      bio: ifPublic(users.bio),
      novelCount: count(novels.id),
      episodeCount: total(novels.episodeCount),
      viewCount: total(novels.viewCount),
      favoriteCount: total(novels.favoriteCount),
    })
    .from(users)
    .leftJoin(novels, and(eq(creditedAuthorId, users.id), listedTo(isAdult)))
    .where(condition)
    .groupBy(users.id)
    .orderBy(desc(total(novels.viewCount)), users.id)
    .limit(mostFound);
}

export async function getAuthor(ctx: ViewerContext, username: string): Promise<Author> {
  const [author] = await authorsWhere(
    ctx.db,
    seesAdult(ctx),
    and(hasNovel, sql`lower(${users.username}) = lower(${username})`),
  );
  if (!author) throw new AppError('reading.authorNotFound', { status: 404 });
  return author;
}

const readNamed = prepared(
  (
    db,
    { pattern, spelled, userId }: Slots<'pattern' | 'spelled' | 'userId'>,
    shape: { isAdult: boolean; isSpelled: boolean },
  ) =>
    authorsWhere(
      db,
      shape.isAdult,
      and(
        or(hasNovel, hasPublicCharacter),
        notMutedBy({ id: userId }, users.id),
        shape.isSpelled ? sql`${lettersOf(users)} @> string_to_array(${spelled}, null)` : undefined,
        or(sql`${users.displayNameKey} ~ ${pattern}`, sql`lower(${users.username}) ~ ${pattern}`),
      ),
    ),
);

/** Creators of novels or of characters. By any part of a name or username, by its initials, and with a particle after it. */
export async function searchAuthors(ctx: ViewerContext, query: string): Promise<Author[]> {
  // Only letters and digits reach the pattern, so nothing typed has a meaning in it.
  const letters = nounOf(normalize(query).toLowerCase(), 2).match(/[\p{L}\p{N}]/gu);
  if (!letters) return [];
  const pattern = typedPattern(letters.join(''), '[ ._-]*');
  // The index is asked for those letters alone that stand for no others.
  const spelled = letters.join('').replace(/[ㄱ-ㅎぁ-ヶ]|[가-힣]$/g, '');
  return readNamed(
    ctx.db,
    { pattern, spelled, userId: ctx.user?.id ?? null },
    { isAdult: seesAdult(ctx), isSpelled: spelled !== '' },
  );
}
