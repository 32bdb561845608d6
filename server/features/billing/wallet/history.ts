import { and, eq, exists, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { campaigns } from '#db/schema/accounts/rewards.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { entries, holds, journal, lots } from '#db/schema/billing/wallet.ts';
import { total } from '#db/sql.ts';
import { assets, currencies, movements, tickets, type Movement } from '#domain/money.ts';
import { timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findText } from '#server/platform/i18n.ts';
import { keyset, pageOf } from '#server/platform/paging.ts';

const pageSize = 30;

export const historyFilter = z.object({
  movement: z.enum(movements).optional(),
  asset: z.enum([...currencies, 'tickets']).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/)
    .optional(),
});

export const historyPage = pageOf(
  z.object({
    id: z.number(),
    movement: z.enum(movements),
    /** The entry point of a use, or the cause of a grant. */
    reason: z.string(),
    /** Which reward it was. */
    reward: z.string().nullable(),
    changes: z.array(z.object({ asset: z.enum(assets), amount: z.number() })),
    /** What a use bought. */
    bought: z.object({ title: z.string(), url: z.string() }).nullable(),
    orderId: z.string().nullable(),
    at: timestamp,
  }),
);

type Kind = (typeof journal.$inferSelect)['kind'];

// A hold and its release cancel out, so neither is listed.
const kindsOf: Record<Movement, Kind[]> = {
  received: ['grant', 'restore'],
  used: ['capture'],
  refunded: ['refund', 'revoke'],
  expired: ['expire'],
};

const usersSide = inArray(entries.account, ['available', 'held']);

export async function history(
  { db, user, locale }: UserContext,
  { movement, asset, cursor }: z.output<typeof historyFilter>,
): Promise<z.input<typeof historyPage>> {
  const ofAsset = asset && inArray(entries.asset, asset === 'tickets' ? [...tickets] : [asset]);
  const page = keyset([journal.id], { cursor, size: pageSize });
  const rows = await db
    .select({
      id: journal.id,
      kind: journal.kind,
      reason: journal.reason,
      key: journal.key,
      campaign: campaigns.name,
      at: journal.createdAt,
      bought: holds.receipt,
    })
    .from(journal)
    .leftJoin(holds, eq(holds.id, journal.holdId))
    .leftJoin(campaigns, eq(journal.key, sql`'grant:campaign:' || ${campaigns.id}`))
    .where(
      and(
        eq(journal.userId, user.id),
        inArray(journal.kind, movement ? kindsOf[movement] : Object.values(kindsOf).flat()),
        page.where,
        exists(
          db
            .select()
            .from(entries)
            .where(and(eq(entries.journalId, journal.id), ofAsset)),
        ),
      ),
    )
    .orderBy(...page.order)
    .limit(page.limit);

  const { items, nextCursor } = page.of(rows, ({ id }) => [id]);
  const changes = await db
    .select({ journalId: entries.journalId, asset: entries.asset, amount: total(entries.amount) })
    .from(entries)
    .where(
      and(
        inArray(
          entries.journalId,
          items.map(({ id }) => id),
        ),
        usersSide,
        ofAsset,
      ),
    )
    .groupBy(entries.journalId, entries.asset);
  const sources = await db
    .selectDistinct({ journalId: entries.journalId, orderId: orders.id })
    .from(entries)
    .innerJoin(lots, eq(lots.id, entries.lotId))
    .innerJoin(orders, eq(orders.grantId, lots.grantId))
    .where(
      inArray(
        entries.journalId,
        items.filter(({ reason }) => reason === 'purchase').map(({ id }) => id),
      ),
    );

  return {
    items: items.map(({ kind, key, campaign, ...row }) => ({
      ...row,
      reward:
        row.reason === 'reward'
          ? (campaign ?? findText(locale, `shop:rewards.${key.split(':')[1] ?? ''}`) ?? null)
          : null,
      movement: movements.find((name) => kindsOf[name].includes(kind)) ?? 'used',
      changes: changes
        .filter(({ journalId }) => journalId === row.id)
        .sort((a, b) => assets.indexOf(a.asset) - assets.indexOf(b.asset)),
      orderId: sources.find(({ journalId }) => journalId === row.id)?.orderId ?? null,
    })),
    nextCursor,
  };
}
