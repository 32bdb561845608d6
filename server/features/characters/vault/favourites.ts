import { and, asc, desc, eq, inArray, or } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { amongFirstMatches } from '#db/search.ts';
import { lockUser } from '#db/sql.ts';
import { planTiers } from '#domain/money.ts';
import { id, line } from '#domain/schemas.ts';
import { planOf } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { readRows, withVariations } from '../catalogue/list.ts';
import { ownedBy } from '../policy.ts';
import { characterCard, toCard, type ListedCard } from '../views.ts';

const maxChoices = 200;
const isFavourite = eq(characters.isFavourite, true);

export const favouriteChoicesInput = z.object({ query: line({ max: 100 }).optional() }).prefault({});

export const favouriteChoices = z.object({
  max: z.number(),
  tier: z.enum(planTiers),
  /** The favourites, whatever the query, then the most recently changed of those that match it. */
  items: z.array(characterCard),
});

export const favouritesInput = z.object({
  add: z.array(id).max(maxChoices).default([]),
  remove: z.array(id).max(maxChoices).default([]),
});

export async function listFavourites(ctx: UserContext): Promise<ListedCard[]> {
  const mine = and(ownedBy(ctx.user), isFavourite);
  return withVariations(ctx, await readRows(ctx, mine, [asc(characters.createdAt)], maxChoices));
}

export async function listFavouriteChoices(
  ctx: UserContext,
  { query }: z.output<typeof favouriteChoicesInput>,
): Promise<z.input<typeof favouriteChoices>> {
  const order = [desc(characters.isFavourite), desc(characters.updatedAt)];
  const mine = ownedBy(ctx.user);
  const search = {
    id: characters.id,
    terms: characters.searchTerms,
    where: mine,
    orderBy: order,
    limit: maxChoices,
  };
  const offered = query ? or(isFavourite, amongFirstMatches({ ...search, query })) : undefined;
  const rows = await readRows(ctx, and(mine, offered), order, maxChoices);
  const { favourites: max, tier } = await planOf(ctx, ctx.user);
  return { max, tier, items: rows.map(({ character, ownerName }) => toCard(character, ownerName, ctx.user)) };
}

/** Someone above the limit, as after a plan has lapsed, can still remove favourites. */
export function setFavourites(
  ctx: UserContext,
  { add, remove }: z.output<typeof favouritesInput>,
): Promise<void> {
  const { db, user } = ctx;

  async function mark(ids: string[], value: boolean): Promise<void> {
    const marked = await db
      .update(characters)
      .set({ isFavourite: value })
      .where(and(ownedBy(user), inArray(characters.id, ids)))
      .returning({ id: characters.id });
    if (marked.length < new Set(ids).size) throw new AppError('characters.notFound', { status: 404 });
  }

  return db.transaction(async () => {
    await lockUser(db, user.id);
    await mark(remove, false);
    if (add.length === 0) return;
    await mark(add, true);
    const { favourites: max } = await planOf(ctx, user);
    if ((await db.$count(characters, and(ownedBy(user), isFavourite))) > max)
      throw new AppError('characters.tooManyFavourites', { status: 409, params: { max } });
  });
}
