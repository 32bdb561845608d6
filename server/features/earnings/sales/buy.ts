import { and, asc, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { purchases } from '#db/schema/earnings/sales.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { lockUser, only } from '#db/sql.ts';
import { saleLimits } from '#domain/earnings/limits.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { maySell } from '#domain/roles.ts';
import { id } from '#domain/schemas.ts';
import { confirmTotal, paid, payment, type Priced } from '#server/features/billing/index.ts';
import {
  accessOf,
  episodeNaming,
  findNovel,
  isPublished,
  namingColumns,
  readerOf,
  type Episode,
  type Novel,
} from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { keyset } from '#server/platform/paging.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { defineTopic } from '#server/platform/topics.ts';
import { recordSale } from './settlements.ts';

export const buyInput = payment.extend({
  novelId: id,
  episodeIds: z
    .array(id)
    .max(saleLimits.episodesAtOnce)
    .refine((ids) => ids.length > 0, 'sales.nothingChosen'),
});

export const buyOutput = z.object({
  /** Without those that were free or already owned. */
  boughtIds: z.array(z.string()),
  charged: z.number(),
});

/** Announced when an episode is bought or refunded, with the buyer's lock held. */
export const purchaseChanged = defineTopic<{
  purchase: typeof purchases.$inferSelect;
  episode: Pick<Episode, 'novelId' | 'number'>;
  isRefund: boolean;
}>();

const inCash = (amount: number): Priced => ({
  entryPoint: 'episode-purchase',
  price: { currency: 'cash', amount },
});
const priceOf = (chosen: Episode[]): number => chosen.reduce((sum, { price }) => sum + price, 0);

/** Each episode has a hold of its own, so that it can be refunded alone. False when this request bought it before. */
async function buyOne(ctx: UserContext, requestId: string, novel: Novel, episode: Episode): Promise<boolean> {
  const { db, user, clock } = ctx;
  const { id: episodeId, price } = episode;
  let bought = false;
  await paid(
    ctx,
    {
      ...inCash(price),
      requestId: sha256(requestId + episodeId).slice(0, 32),
      quote: `cash:${price}`,
      request: episodeId,
    },
    {
      produce: () => Promise.resolve(),
      async save(_nothing, hold) {
        const purchase = only(
          await db
            .insert(purchases)
            .values({ userId: user.id, episodeId, holdId: hold.id, price, createdAt: clock.now() })
            .returning(),
        );
        await recordSale(ctx, hold, novel, {
          source: 'episode',
          purchaseId: purchase.id,
          episodeId,
          episodeNumber: episode.number,
          episodeLabel: episode.label,
          episodeTitle: episode.title,
        });
        await purchaseChanged.announce(ctx, { purchase, episode, isRefund: false });
        bought = true;
        return { id: episodeId, title: episode.title, url: episodePath(novel.id, episodeId) };
      },
    },
  );
  return bought;
}

/** A price outlasts the verification that it was set under, which an admin or a site's opening can take away. */
async function hasSeller({ db }: UserContext, { authorId }: Novel): Promise<boolean> {
  return authorId === null || maySell(only(await db.select().from(users).where(eq(users.id, authorId))));
}

/** All of them or none, for one confirmed total. */
export function buyEpisodes(
  ctx: UserContext,
  input: z.output<typeof buyInput>,
): Promise<z.input<typeof buyOutput>> {
  const { db, user } = ctx;
  const wanted = [...new Set(input.episodeIds.map((episodeId) => episodeId.toLowerCase()))];
  return db.transaction(async () => {
    await lockUser(db, user.id);
    // Deleting an author erases the episodes that nobody has bought, so it must wait for this purchase.
    await db.select({ id: novels.id }).from(novels).where(eq(novels.id, input.novelId)).for('share');
    const { novel } = await findNovel(ctx, input.novelId);
    if (novel.authorId === user.id) throw new AppError('sales.ownWork', { status: 403 });
    if (!novel.isActive || novel.hiddenReason !== null || !(await hasSeller(ctx, novel)))
      throw new AppError('sales.notOnSale', { status: 409 });
    const rows = await db
      .select({ episode: episodes, access: accessOf(readerOf(ctx)) })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .where(and(eq(episodes.novelId, novel.id), inArray(episodes.id, wanted)))
      .orderBy(asc(episodes.number));
    if (rows.filter(({ access }) => access !== null).length < wanted.length)
      throw new AppError('sales.notOnSale', { status: 409 });

    const locked = rows
      .filter(({ access }) => access === 'locked' || access === 'rented')
      .map(({ episode }) => episode);
    await confirmTotal(ctx, inCash(priceOf(locked)), input.quote);
    const bought: Episode[] = [];
    for (const episode of locked)
      if (await buyOne(ctx, input.requestId, novel, episode)) bought.push(episode);
    return { boughtIds: bought.map((episode) => episode.id), charged: priceOf(bought) };
  });
}

export const offerInput = z.object({ novelId: id, from: z.int().min(1).max(100_000).default(1) });

export const offerOutput = z.object({
  items: z.array(z.object({ id: z.string(), ...episodeNaming, price: z.number() })),
  /** The `from` of the next batch. */
  nextFrom: z.number().nullable(),
});

/** As many of the episodes that the user could still buy as one purchase can hold. */
export async function listOffer(
  ctx: UserContext,
  { novelId, from }: z.output<typeof offerInput>,
): Promise<z.input<typeof offerOutput>> {
  await findNovel(ctx, novelId);
  const size = saleLimits.episodesAtOnce;
  const page = keyset([episodes.number], { cursor: from - 1, size, ascending: true });
  const rows = await ctx.db
    .select({ id: episodes.id, ...namingColumns, price: episodes.price })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(
      and(
        eq(episodes.novelId, novelId),
        isPublished,
        page.where,
        sql`${accessOf(readerOf(ctx))} in ('locked', 'rented')`,
      ),
    )
    .orderBy(...page.order)
    .limit(page.limit);
  return { items: rows.slice(0, size), nextFrom: rows[size]?.number ?? null };
}
