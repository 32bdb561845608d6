import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { payoutAccounts } from '#db/schema/earnings/settlements.ts';
import { settlementLimits } from '#domain/earnings/limits.ts';
import { line, timestamp } from '#domain/schemas.ts';
import { confirmOwner } from '#server/features/accounts/index.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';

export const bankAccount = z.object({ bank: z.string(), accountNumber: z.string(), holder: z.string() });
export type BankAccount = z.output<typeof bankAccount>;

/** The owner is part of the key, so that a sealed account copied into another's row does not open. */
const purposeFor = (userId: string): string => `payout-account:${userId}`;

/** Null when there is none, or the site's secret key has changed since. */
export function unsealAccount({ keys }: Services, userId: string, sealed: string | null): BankAccount | null {
  return sealed === null
    ? null
    : (bankAccount.safeParse(keys.unseal(purposeFor(userId), sealed)).data ?? null);
}

export function maskAccount({ bank, accountNumber, holder }: BankAccount): BankAccount {
  return {
    bank,
    accountNumber: `****${accountNumber.slice(-4)}`,
    holder: `${Array.from(holder)[0] ?? ''}**`,
  };
}

export async function findAccount(
  services: Services,
  userId: string,
): Promise<(typeof payoutAccounts.$inferSelect & { account: BankAccount }) | null> {
  const [row] = await services.db.select().from(payoutAccounts).where(eq(payoutAccounts.userId, userId));
  const account = unsealAccount(services, userId, row?.sealed ?? null);
  return row && account ? { ...row, account } : null;
}

/** One that no longer opens counts as none. */
export async function hasPayoutAccount(ctx: UserContext): Promise<boolean> {
  return (await findAccount(ctx, ctx.user.id)) !== null;
}

export const maskedAccount = bankAccount.extend({ updatedAt: timestamp }).nullable();

export async function ownAccount(ctx: UserContext): Promise<z.input<typeof maskedAccount>> {
  const found = await findAccount(ctx, ctx.user.id);
  return found && { ...maskAccount(found.account), updatedAt: found.updatedAt };
}

export const accountInput = z.object({
  bank: line({ min: 1, max: settlementLimits.bank }),
  accountNumber: line({ min: 1, max: 40 })
    .overwrite((typed) => typed.normalize('NFKC').replace(/[ -]/g, ''))
    .regex(/^\d{8,20}$/, 'settlements.accountNumber'),
  holder: line({ min: 1, max: settlementLimits.holder }),
  currentPassword: z.string().max(1000).default(''),
});

/** It decides where money goes, so a stolen session or token is not enough. */
export async function saveAccount(
  ctx: UserRequestContext,
  { currentPassword, ...account }: z.output<typeof accountInput>,
): Promise<void> {
  const { db, keys, user, clock } = ctx;
  await confirmOwner(ctx, currentPassword);
  const values = { sealed: keys.seal(purposeFor(user.id), account), updatedAt: clock.now() };
  await db
    .insert(payoutAccounts)
    .values({ userId: user.id, ...values })
    .onConflictDoUpdate({ target: payoutAccounts.userId, set: values });
}
