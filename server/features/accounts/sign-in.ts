import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { passwords, users } from '#db/schema/accounts/accounts.ts';
import * as fields from '#domain/accounts/fields.ts';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';
import { minute } from '#domain/time.ts';
import { track } from '#server/features/base/index.ts';
import type { RequestContext, User } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, forgive, type RateLimit } from '#server/platform/rate-limit.ts';
import { passwordMatches } from './passwords.ts';
import { startSession } from './sessions.ts';
import { toViewer, type Viewer } from './viewer.ts';

export const signInInput = z.object({ email: fields.email, password: fields.password });

const windowMs = 15 * minute;
const byAddress: RateLimit = { name: 'sign-in-address', hits: 100, windowMs };
// The tight limit is for one address, so that a stranger cannot easily lock the owner out.
const byPair: RateLimit = { name: 'sign-in-pair', hits: 10, windowMs };
const byAccount: RateLimit = { name: 'sign-in-account', hits: 50, windowMs };

const pairOf = ({ request }: RequestContext, email: string): string => `${request.ip} ${email}`;

/** Once the owner has proved who they are, earlier wrong guesses no longer keep them out. */
export async function forgiveSignIns(ctx: RequestContext, email: string): Promise<void> {
  await forgive(ctx, byPair, pairOf(ctx, email));
  await forgive(ctx, byAccount, email);
}

type Method = 'password' | IdentityProviderName;

/** Records why an attempt was refused, with nothing that was typed. The limit also bounds those records. */
export async function attemptSignIn<Result>(
  ctx: RequestContext,
  method: Method,
  attempt: () => Promise<Result>,
): Promise<Result> {
  await enforce(ctx, byAddress, ctx.request.ip);
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof AppError) await track(ctx, 'sign_in_failed', { method, reason: error.code });
    throw error;
  }
}

/** Starts a session for someone who has proved who they are. */
export async function admit(ctx: RequestContext, user: User, method: Method): Promise<Viewer> {
  if (user.status !== 'active') {
    throw new AppError(user.status === 'blocked' ? 'accounts.blocked' : 'accounts.deactivated', {
      status: 403,
    });
  }
  await ctx.db
    .update(users)
    .set({ lastLoginAt: ctx.clock.now(), rewardsCheckedOn: null })
    .where(eq(users.id, user.id));
  await startSession(ctx, ctx.request, user.id);
  await track({ ...ctx, user }, 'signed_in', { method });
  return toViewer(ctx, user);
}

async function checkPassword(
  ctx: RequestContext,
  { email, password }: z.output<typeof signInInput>,
): Promise<Viewer> {
  const { db } = ctx;
  await enforce(ctx, byPair, pairOf(ctx, email));
  await enforce(ctx, byAccount, email);

  const [found] = await db
    .select({ user: users, hash: passwords.hash })
    .from(users)
    .innerJoin(passwords, eq(passwords.userId, users.id))
    .where(eq(users.email, email));
  const matches = await passwordMatches(password, found?.hash);
  if (!found || !matches) throw new AppError('accounts.wrongCredentials');

  await forgiveSignIns(ctx, email);
  return admit(ctx, found.user, 'password');
}

export function signIn(ctx: RequestContext, input: z.output<typeof signInInput>): Promise<Viewer> {
  return attemptSignIn(ctx, 'password', () => checkPassword(ctx, input));
}
