import { and, asc, desc, inArray, not, notInArray, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { characterMarks } from '#db/schema/characters/audience.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { amongFirstMatches } from '#db/search.ts';
import { lockUser } from '#db/sql.ts';
import { planTiers } from '#domain/money.ts';
import { line } from '#domain/schemas.ts';
import { planOf } from '#server/features/billing/index.ts';
import type { User, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce } from '#server/platform/rate-limit.ts';
import { readRows, withVariations } from '../catalogue/list.ts';
import { characterId } from '../character.ts';
import { favouriteIdsOf, isMarkedBy, marking, marksOf } from '../marks.ts';
import { isPublic, ownedBy } from '../policy.ts';
import { characterCard, toCard, type ListedCard } from '../views.ts';

const maxChoices = 200;

/** A favourite that is no longer listed is out of sight, unless it is the member's own. */
const mayBeFavourite = (user: User): SQL => sql`(${isPublic} or ${ownedBy(user)})`;
const isFavouriteOf = (user: User): SQL | undefined =>
  and(isMarkedBy(user.id, 'favourite'), mayBeFavourite(user));

export const favouriteChoicesInput = z.object({ query: line({ max: 100 }).optional() }).prefault({});

export const favouriteChoices = z.object({
  max: z.number(),
  tier: z.enum(planTiers),
  /** The favourites, whatever the query, then the most recently changed of the member's own that match it. */
  items: z.array(characterCard),
});

export const favouritesInput = z.object({
  add: z.array(characterId).max(maxChoices).default([]),
  remove: z.array(characterId).max(maxChoices).default([]),
});

export async function listFavourites(ctx: UserContext): Promise<ListedCard[]> {
  if ((await favouriteIdsOf(ctx)).length === 0) return [];
  return withVariations(
    ctx,
    await readRows(ctx, isFavouriteOf(ctx.user), [asc(characters.createdAt)], maxChoices),
  );
}

export async function listFavouriteChoices(
  ctx: UserContext,
  { query }: z.output<typeof favouriteChoicesInput>,
): Promise<z.input<typeof favouriteChoices>> {
  const { user } = ctx;
  const orderBy = [desc(characters.updatedAt)];
  const chosen = await readRows(ctx, isFavouriteOf(user), orderBy, maxChoices);
  const where = and(ownedBy(user), not(isMarkedBy(user.id, 'favourite')));
  const search = { id: characters.id, terms: characters.searchTerms, where, orderBy, limit: maxChoices };
  const others = await readRows(
    ctx,
    query ? amongFirstMatches({ ...search, query }) : where,
    orderBy,
    maxChoices,
  );
  const { favourites: max, tier } = await planOf(ctx, user);
  const ids = chosen.map(({ character }) => character.id);
  const items = [...chosen, ...others].map(({ character, ownerName }) =>
    toCard(character, ownerName, user, ids),
  );
  return { max, tier, items };
}

/** Someone above the limit, as after a plan has lapsed, can still remove favourites. */
export async function setFavourites(
  ctx: UserContext,
  { add, remove }: z.output<typeof favouritesInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  const own = marksOf(user.id, 'favourite');
  await enforce(ctx, marking, user.id);
  await db.transaction(async () => {
    await lockUser(db, user.id);
    await db.delete(characterMarks).where(and(own, inArray(characterMarks.characterId, remove)));
    if (add.length === 0) return;
    if (
      (await db.$count(characters, and(inArray(characters.id, add), mayBeFavourite(user)))) <
      new Set(add).size
    )
      throw new AppError('characters.notFound', { status: 404 });
    // Those out of sight give up their places, or coming back would take the member over the limit.
    const inSight = db.select({ id: characters.id }).from(characters).where(isFavouriteOf(user));
    await db.delete(characterMarks).where(and(own, notInArray(characterMarks.characterId, inSight)));
    const mark = { userId: user.id, kind: 'favourite', createdAt: clock.now() } as const;
    await db
      .insert(characterMarks)
      .values(add.map((id) => ({ ...mark, characterId: id })))
      .onConflictDoNothing();
    const { favourites: max } = await planOf(ctx, user);
    if ((await db.$count(characterMarks, own)) > max)
      throw new AppError('characters.tooManyFavourites', { status: 409, params: { max } });
  });
}
