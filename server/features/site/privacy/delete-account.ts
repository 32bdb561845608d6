import { and, eq, ne, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { erasures } from '#db/schema/site/privacy.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { line } from '#domain/schemas.ts';
import { confirmOwner, endSession, forgiveSignIns, passwordHashOf } from '#server/features/accounts/index.ts';
import { balanceOf, cancelOrder } from '#server/features/billing/index.ts';
import { hasPayoutAccount, unpaidWon } from '#server/features/earnings/index.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { erase, eraseFiles, whileLocked } from './erase.ts';

/** What a member should know before they go. */
export const stakes = z.object({
  hasPassword: z.boolean(),
  cash: z.number(),
  paint: z.number(),
  hasPlan: z.boolean(),
  unpaidWon: z.number(),
  /** With payout details, unpaid earnings are still sent after they have gone. */
  isPayable: z.boolean(),
});

export const deleteInput = z.object({
  /** Their own, typed out. For an account with no password it is the only confirmation. */
  username: line({ max: 100 }),
  currentPassword: z.string().max(accountLimits.password.max).default(''),
  /** The unpaid earnings that they agree to give up. */
  waivedWon: z.int().min(0).default(0),
});

export async function stakesOf(ctx: UserContext): Promise<z.input<typeof stakes>> {
  const { cash, paint } = await balanceOf(ctx, ctx.user.id);
  return {
    hasPassword: (await passwordHashOf(ctx)) !== undefined,
    cash: cash.total,
    paint: paint.total,
    hasPlan: ctx.user.planTier !== 'free',
    unpaidWon: await unpaidWon(ctx),
    isPayable: await hasPayoutAccount(ctx),
  };
}

const pendingOrders = ({ user }: UserContext): SQL | undefined =>
  and(eq(orders.userId, user.id), eq(orders.state, 'pending'));

async function assertMayLeave(ctx: UserContext, waivedWon: number): Promise<void> {
  const { db, user } = ctx;
  const otherAdmins = and(eq(users.staffRole, 'admin'), eq(users.status, 'active'), ne(users.id, user.id));
  if (user.staffRole === 'admin' && (await db.$count(users, otherAdmins)) === 0)
    throw new AppError('admin.lastAdmin', { status: 409 });
  const won = await unpaidWon(ctx);
  if (won > waivedWon && !(await hasPayoutAccount(ctx)))
    throw new AppError('privacy.unpaidEarnings', { status: 409, field: 'waivedWon', params: { won } });
}

export async function deleteAccount(
  ctx: UserRequestContext,
  { username, currentPassword, waivedWon }: z.output<typeof deleteInput>,
): Promise<void> {
  const { db, user, clock, tasks } = ctx;
  await confirmOwner(ctx, currentPassword);
  if (username.toLowerCase() !== user.username.toLowerCase())
    throw new AppError('privacy.wrongUsername', { field: 'username' });
  await assertMayLeave(ctx, waivedWon);
  for (const open of await db.select().from(orders).where(pendingOrders(ctx)))
    if ((await cancelOrder(ctx, open)).state === 'paid')
      throw new AppError('privacy.paymentUnderWay', { status: 409 });

  await whileLocked(ctx, user.id, async (locked) => {
    if (locked.user.status === 'deleted') return;
    if ((await db.$count(orders, pendingOrders(ctx))) > 0)
      throw new AppError('privacy.paymentUnderWay', { status: 409 });
    await erase(locked);
    // Again, now that nothing more can be sold. A refusal undoes the erasing.
    await assertMayLeave(locked, waivedWon);
    if (user.email) await forgiveSignIns(ctx, user.email);
    await db.insert(erasures).values({ userId: user.id, deletedAt: clock.now() });
    tasks.run('erase-files', () => eraseFiles(ctx, user.id));
  });
  await endSession(ctx, ctx.request);
}
