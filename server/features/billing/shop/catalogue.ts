import { and, asc, eq, gt, isNull, lt, lte, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { coupons, orders, packages, specialPackages } from '#db/schema/billing/shop.ts';
import { providerNames } from '#domain/billing/orders.ts';
import type { ListPrice } from '#domain/billing/pricing.ts';
import { couponReward, reward, wording, type Goods, type Reward } from '#domain/billing/product.ts';
import { assets, currencies } from '#domain/money.ts';
import { timestamp } from '#domain/schemas.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { listCoupons, ownedCoupon } from './coupons.ts';
import { priceIdField, providerFor } from './order.ts';

const offer = { id: z.string(), priceWon: z.number(), priceCents: z.number(), rewards: z.array(reward) };

export const catalogue = z.object({
  /** Who takes won. Null when the shop is closed. */
  provider: z.enum(providerNames).nullable(),
  /** Null when dollars are not taken. */
  dollarProvider: z.enum(providerNames).nullable(),
  packages: z.array(
    z.object({ ...offer, name: wording, asset: z.enum(currencies), popular: z.boolean(), best: z.boolean() }),
  ),
  specials: z.array(
    z.object({
      ...offer,
      name: wording,
      description: wording,
      tags: z.array(z.string()),
      coupon: couponReward.nullable(),
      /** Null is unlimited. */
      left: z.number().nullable(),
      endsAt: timestamp.nullable(),
      oneTime: z.boolean(),
      purchased: z.boolean(),
    }),
  ),
  coupons: z.array(ownedCoupon),
});

type Special = z.input<typeof catalogue>['specials'][number] & {
  onSale: boolean;
  priceId: string;
  testPriceId: string;
};

export const inStock = or(
  isNull(specialPackages.stock),
  lt(specialPackages.soldCount, specialPackages.stock),
);

export function boughtBefore(userId: string, specialId: string | SQL): SQL | undefined {
  return and(
    eq(orders.userId, userId),
    eq(orders.kind, 'special'),
    eq(orders.state, 'paid'),
    sql`${orders.product}->>'id' = ${specialId}`,
  );
}

function rewardsOf(row: typeof packages.$inferSelect): Reward[] {
  const all: Reward[] = [
    { asset: row.asset, amount: row.baseAmount, expiresInHours: null },
    { asset: row.asset, amount: row.bonusAmount, expiresInHours: row.bonusHours },
    { asset: 'cash', amount: row.cashBonusAmount, expiresInHours: row.bonusHours },
  ];
  return all.filter(({ amount }) => amount > 0);
}

function onSale({ clock }: Services): SQL | undefined {
  const { isActive, startsAt, endsAt } = specialPackages;
  const now = clock.now();
  return and(
    eq(isActive, true),
    or(isNull(startsAt), lte(startsAt, now)),
    or(isNull(endsAt), gt(endsAt, now)),
  );
}

async function findSpecials(ctx: UserContext, where: SQL | undefined): Promise<Special[]> {
  const { db, user } = ctx;
  const rows = await db
    .select({
      special: specialPackages,
      coupon: coupons,
      onSale: sql<boolean>`${onSale(ctx)}`,
      bought: sql<boolean>`exists (select from ${orders} where ${boughtBefore(user.id, sql`${specialPackages.id}::text`)})`,
    })
    .from(specialPackages)
    .leftJoin(coupons, eq(coupons.id, specialPackages.couponId))
    .where(where)
    .orderBy(asc(specialPackages.displayOrder), asc(specialPackages.id));
  return rows.map(({ special, coupon, onSale, bought }) => ({
    ...special,
    onSale,
    rewards: assets
      .map((asset) => ({ asset, amount: special.contents[asset] ?? 0, expiresInHours: null }))
      .filter(({ amount }) => amount > 0),
    coupon: coupon && {
      id: coupon.id,
      name: coupon.name,
      kind: coupon.kind,
      value: coupon.value,
      days: special.couponDays,
    },
    left: special.stock === null ? null : special.stock - special.soldCount,
    purchased: special.oneTime && bought,
  }));
}

export async function loadCatalogue(ctx: UserRequestContext): Promise<z.input<typeof catalogue>> {
  const rows = await ctx.db
    .select()
    .from(packages)
    .where(eq(packages.isActive, true))
    .orderBy(asc(packages.displayOrder), asc(packages.priceWon));
  return {
    provider: providerFor(ctx)?.name ?? null,
    dollarProvider: providerFor(ctx, 'USD')?.name ?? null,
    packages: rows.map((row) => ({ ...row, rewards: rewardsOf(row) })),
    specials: await findSpecials(ctx, and(onSale(ctx), inStock)),
    coupons: await listCoupons(ctx),
  };
}

/** The package or special package, if this user can buy it now. */
export async function offerOf(ctx: UserContext, id: string): Promise<{ goods: Goods; price: ListPrice }> {
  const [row] = await ctx.db
    .select()
    .from(packages)
    .where(and(eq(packages.id, id), eq(packages.isActive, true)));
  if (row) {
    const { name, priceWon } = row;
    const priceId = row[priceIdField(ctx)] || undefined;
    return { goods: { kind: 'package', id, name, priceWon, priceId, rewards: rewardsOf(row) }, price: row };
  }

  const [special] = await findSpecials(ctx, eq(specialPackages.id, id));
  if (!special) throw new AppError('shop.packageNotFound', { status: 404 });
  if (!special.onSale) throw new AppError('shop.notOnSale', { status: 409 });
  if (special.purchased) throw new AppError('shop.alreadyBought', { status: 409 });
  if (special.left === 0) throw new AppError('shop.soldOut', { status: 409 });
  const { name, priceWon, rewards, coupon } = special;
  const priceId = special[priceIdField(ctx)] || undefined;
  return { goods: { kind: 'special', id, name, priceWon, priceId, rewards, coupon }, price: special };
}
