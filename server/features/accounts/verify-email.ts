import { and, eq, isNull } from 'drizzle-orm';
import { mailLinks, users } from '#db/schema/accounts/accounts.ts';
import { lock, only } from '#db/sql.ts';
import { hour } from '#domain/time.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { notAllowedFault } from './allow-list.ts';
import { takenFault } from './availability.ts';
import { assertInBrowser, passwordHashOf } from './confirm-owner.ts';
import { linkMail, redeemLink } from './mail-links.ts';

const sends: RateLimit = { name: 'verify-email', hits: 5, windowMs: hour };

export async function sendVerification(ctx: UserContext): Promise<void> {
  if (ctx.user.emailVerifiedAt) return;
  if (!ctx.user.email) throw new AppError('accounts.emailFirst', { status: 409 });
  await enforce(ctx, sends, ctx.user.id);
  await queueVerification(ctx);
}

function queueVerification(ctx: UserContext): Promise<void> {
  return ctx.queue.enqueue(
    linkMail,
    { userId: ctx.user.id, purpose: 'verify', locale: ctx.locale },
    ctx.user.id,
  );
}

/** Gives an account an address that is yet to be verified. Call it in a transaction. */
export async function storeEmail(services: Services, userId: string, email: string): Promise<void> {
  const { db } = services;
  await lock(db, 'sign-up');
  const { email: before } = only(await db.select().from(users).where(eq(users.id, userId)));
  if (before === email) return;
  // Or one invited address could let in any number of accounts, each giving it up for the next.
  if (before) throwAll([await notAllowedFault(services, email)]);
  throwAll([await takenFault(services, 'email', email)]);
  const changed = await db
    .update(users)
    .set({ email })
    .where(and(eq(users.id, userId), isNull(users.emailVerifiedAt)))
    .returning();
  if (changed.length === 0) throw new AppError('accounts.emailSettled', { status: 409 });
  await db.delete(mailLinks).where(eq(mailLinks.userId, userId));
}

/** For a member who joined through a provider. They can correct it until it is verified or signs them in. */
export async function addEmail(ctx: UserRequestContext, email: string): Promise<void> {
  assertInBrowser(ctx.request);
  if (ctx.user.emailVerifiedAt || (await passwordHashOf(ctx)) !== undefined)
    throw new AppError('accounts.emailSettled', { status: 409 });
  await enforce(ctx, sends, ctx.user.id);
  await ctx.db.transaction(async () => {
    await storeEmail(ctx, ctx.user.id, email);
    await queueVerification(ctx);
  });
}

/** The rewards that waited for this are found on the user's next page. */
export async function markEmailVerified({ db, clock, events }: Services, userId: string): Promise<void> {
  await db
    .update(users)
    .set({ emailVerifiedAt: clock.now(), rewardsCheckedOn: null })
    .where(and(eq(users.id, userId), isNull(users.emailVerifiedAt)));
  await events.publish(userTopic(userId), { type: 'account' });
}

export function verifyEmail(services: Services, token: string): Promise<void> {
  return services.db.transaction(async () =>
    markEmailVerified(services, (await redeemLink(services, ['verify'], token)).userId),
  );
}
