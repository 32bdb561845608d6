import { asc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { packages, specialPackages } from '#db/schema/billing/shop.ts';
import { assets, currencies } from '#domain/money.ts';
import { id, line, timestamp } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { ask, priceIdField } from '../shop/order.ts';
import { assertCoupon } from './coupons.ts';
import { amount, listing, wordingOf } from './inputs.ts';

export const packageRow = z.object({
  ...listing,
  name: wordingOf(0, 60).optional(),
  asset: z.enum(currencies),
  baseAmount: amount.min(1),
  bonusAmount: amount,
  cashBonusAmount: amount,
  bonusHours: z
    .int()
    .min(1)
    .max(24 * 3650),
  popular: z.boolean(),
  best: z.boolean(),
});

const moment = z
  .string()
  .regex(/^2\d{3}-/, 'billingAdmin.yearOutOfRange')
  .pipe(z.iso.datetime({ offset: true }))
  .transform((text) => new Date(text));

export const specialInput = z.object({
  ...listing,
  name: wordingOf(1, 60),
  description: wordingOf(0, 200),
  tags: z.array(line({ min: 1, max: 20 })).max(5),
  contents: z.partialRecord(z.enum(assets), amount),
  couponId: id.nullable(),
  couponDays: z.int().min(1).max(3650),
  stock: amount.nullable(),
  oneTime: z.boolean(),
  startsAt: moment.nullable(),
  endsAt: moment.nullable(),
});

export const specialRow = specialInput.extend({
  soldCount: z.number(),
  startsAt: timestamp.nullable(),
  endsAt: timestamp.nullable(),
});

/** A package that names a price of the provider's costs what that does. Such a price never changes, so it is read once. */
async function withProviderPrice<Row extends z.output<z.ZodObject<typeof listing>>>(
  ctx: UserContext,
  row: Row,
): Promise<Row> {
  const keeper = ctx.payments.find((provider) => provider.getPrice);
  const field = priceIdField(ctx);
  const priceId = row[field];
  if (!priceId || !keeper) return row;
  const price = await ask(ctx, { provider: keeper.name }, async (gateway) => gateway.getPrice?.(priceId));
  const column = price?.currency === 'KRW' ? 'priceWon' : 'priceCents';
  if (!price || !listing[column].safeParse(price.amount).success)
    throw new AppError('billingAdmin.priceIdUnusable', { field });
  return { ...row, [column]: price.amount };
}

export function listPackages({ db }: UserContext): Promise<z.input<typeof packageRow>[]> {
  return db
    .select()
    .from(packages)
    .orderBy(asc(packages.asset), asc(packages.displayOrder), asc(packages.priceWon));
}

export async function savePackage(ctx: UserContext, input: z.output<typeof packageRow>): Promise<void> {
  const row = await withProviderPrice(ctx, input);
  return ctx.db.transaction(async () => {
    await ctx.db.insert(packages).values(row).onConflictDoUpdate({ target: packages.id, set: row });
    await recordAdminAction(ctx, 'package.save', row.id, row);
  });
}

export function listSpecials({ db }: UserContext): Promise<z.input<typeof specialRow>[]> {
  return db
    .select()
    .from(specialPackages)
    .orderBy(asc(specialPackages.displayOrder), asc(specialPackages.id));
}

export async function saveSpecial(ctx: UserContext, input: z.output<typeof specialInput>): Promise<void> {
  const { db } = ctx;
  const row = await withProviderPrice(ctx, input);
  if (row.startsAt && row.endsAt && row.endsAt <= row.startsAt)
    throw new AppError('billingAdmin.endsTooSoon', { field: 'endsAt' });
  if (!row.couponId && !Object.values(row.contents).some((count) => count > 0))
    throw new AppError('billingAdmin.emptyPackage');
  return db.transaction(async () => {
    if (row.couponId) await assertCoupon(ctx, row.couponId);
    const [before] = await db
      .select()
      .from(specialPackages)
      .where(eq(specialPackages.id, row.id))
      .for('update');
    if (before && row.stock !== null && row.stock < before.soldCount)
      throw new AppError('billingAdmin.stockBelowSold', {
        field: 'stock',
        params: { sold: before.soldCount },
      });
    await db.insert(specialPackages).values(row).onConflictDoUpdate({ target: specialPackages.id, set: row });
    await recordAdminAction(ctx, 'special-package.save', row.id, row);
  });
}
