import { and, eq, ne } from 'drizzle-orm';
import { apiTokens, mailLinks, passwords, users } from '#db/schema/accounts/accounts.ts';
import { only } from '#db/sql.ts';
import { hour } from '#domain/time.ts';
import type { RequestContext, Services, UserRequestContext } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { enforce, forgive, type RateLimit } from '#server/platform/rate-limit.ts';
import { confirmOwner } from './confirm-owner.ts';
import { disconnect } from './connections.ts';
import { linkMail, redeemLink } from './mail-links.ts';
import { hashPassword, passwordFault } from './passwords.ts';
import { endSessionsOf, sessionIdOf } from './sessions.ts';
import { forgiveSignIns } from './sign-in.ts';
import { markEmailVerified, storeEmail } from './verify-email.ts';

const byAddress: RateLimit = { name: 'reset-address', hits: 20, windowMs: hour };
const byEmail: RateLimit = { name: 'reset-email', hits: 5, windowMs: hour };

async function checkedHash(services: Services, password: string): Promise<string> {
  throwAll([await passwordFault(services, password)]);
  return hashPassword(password);
}

async function storeHash({ db }: Services, userId: string, hash: string): Promise<void> {
  await db
    .insert(passwords)
    .values({ userId, hash })
    .onConflictDoUpdate({ target: passwords.userId, set: { hash } });
  await db.delete(mailLinks).where(and(eq(mailLinks.userId, userId), ne(mailLinks.purpose, 'verify')));
}

export function forgiveResets(services: Services, email: string): Promise<void> {
  return forgive(services, byEmail, email);
}

/** Answers the same whether or not the email has an account. */
export async function requestReset(ctx: RequestContext, email: string): Promise<void> {
  await enforce(ctx, byAddress, ctx.request.ip);
  await enforce(ctx, byEmail, email);
  const [user] = await ctx.db.select({ id: users.id }).from(users).where(eq(users.email, email));
  if (user)
    await ctx.queue.enqueue(linkMail, { userId: user.id, purpose: 'reset', locale: ctx.locale }, user.id);
}

/** Whoever had the account before may have been an intruder, so every way in that they could have made goes. */
export async function resetPassword(
  ctx: RequestContext,
  { token, password, email: typed }: { token: string; password: string; email?: string },
): Promise<void> {
  const { db } = ctx;
  const hash = await checkedHash(ctx, password);
  await db.transaction(async () => {
    const { userId, purpose } = await redeemLink(ctx, ['reset', 'admin-reset'], token);
    const user = only(await db.select().from(users).where(eq(users.id, userId)));
    // A password is typed beside an email, so an account that has none gets one here.
    const email = user.email ?? typed;
    if (!email) throw new AppError('accounts.emailRequired', { field: 'email' });
    if (!user.email) await storeEmail(ctx, userId, email);
    await storeHash(ctx, userId, hash);
    await db.delete(apiTokens).where(eq(apiTokens.userId, userId));
    await disconnect(ctx, userId);
    await endSessionsOf(ctx, userId);
    // A link from an admin proves nothing about the mailbox.
    if (purpose === 'reset') await markEmailVerified(ctx, userId);
    await forgiveSignIns(ctx, email);
  });
}

export async function changePassword(
  ctx: UserRequestContext,
  input: { currentPassword: string; password: string },
): Promise<void> {
  await confirmOwner(ctx, input.currentPassword);
  if (!ctx.user.email) throw new AppError('accounts.emailFirst', { status: 409 });
  const hash = await checkedHash(ctx, input.password);
  await ctx.db.transaction(async () => {
    await storeHash(ctx, ctx.user.id, hash);
    await endSessionsOf(ctx, ctx.user.id, sessionIdOf(ctx.request));
  });
}
