import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { after, minute } from '#domain/time.ts';
import type { RequestContext, User } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import type { Identity, IdentityProvider, SignInAttempt } from '#server/providers/identity/types.ts';
import { notAllowedFault } from './allow-list.ts';
import { assertInBrowser } from './confirm-owner.ts';
import { admit } from './sign-in.ts';
import { createAccount, signUpInput, type Joined } from './sign-up.ts';

export const googleSignUpInput = signUpInput.omit({ email: true, password: true });

/** What waits in a sealed cookie, for the callback and then for the sign-up form. */
interface Waiting {
  inyeon_google_attempt: { attempt: SignInAttempt; redirectTo: string; userId: string | undefined };
  inyeon_google_newcomer: { identity: Identity };
}

const waitMs = 15 * minute;

function keep<Name extends keyof Waiting>(
  { request, keys, clock }: RequestContext,
  name: Name,
  value: Waiting[Name],
): void {
  request.setCookie(name, keys.seal(name, { ...value, until: after(clock.now(), waitMs).getTime() }), waitMs);
}

function recall<Name extends keyof Waiting>(
  { request, keys, clock }: RequestContext,
  name: Name,
): Waiting[Name] {
  const value = keys.unseal(name, request.cookie(name)) as (Waiting[Name] & { until: number }) | undefined;
  if (!value || value.until < clock.now().getTime()) throw new AppError('accounts.googleExpired');
  return value;
}

async function ask<Answer>(
  ctx: RequestContext,
  question: (google: IdentityProvider, callback: URL) => Promise<Answer>,
): Promise<Answer> {
  assertInBrowser(ctx.request);
  if (!ctx.google) throw new AppError('accounts.googleOff', { status: 404 });
  try {
    return await question(ctx.google, new URL('/auth/google/callback', ctx.address.origin));
  } catch (error) {
    ctx.log.warn({ detail: error instanceof Error ? error.message : '' }, 'Google sign-in failed');
    throw new AppError('accounts.googleFailed', { status: 503 });
  }
}

export async function startGoogle(ctx: RequestContext, redirectTo: string): Promise<{ url: string }> {
  const { url, attempt } = await ask(ctx, (google, callback) => google.begin(callback.href));
  keep(ctx, 'inyeon_google_attempt', { attempt, redirectTo, userId: ctx.user?.id });
  return { url };
}

/** An email links two accounts only when both sides have verified it. */
async function accountOf(
  { db }: RequestContext,
  { subject, email, emailVerified }: Identity,
): Promise<User | undefined> {
  const [known] = await db.select().from(users).where(eq(users.googleSubject, subject));
  if (known || !emailVerified) return known;
  const [linked] = await db
    .update(users)
    .set({ googleSubject: subject })
    .where(and(eq(users.email, email), isNotNull(users.emailVerifiedAt), isNull(users.googleSubject)))
    .returning();
  return linked;
}

export async function finishGoogle(
  ctx: RequestContext,
  search: string,
): Promise<{ outcome: 'signedIn' | 'linked' | 'newcomer'; redirectTo: string }> {
  const { db, user } = ctx;
  const { attempt, redirectTo, userId } = recall(ctx, 'inyeon_google_attempt');
  ctx.request.setCookie('inyeon_google_attempt', '', 0);
  const answer = new URLSearchParams(search);
  if (answer.get('error') === 'access_denied') throw new AppError('accounts.googleCancelled');
  const identity = await ask(ctx, (google, callback) =>
    google.finish(new URL(`?${answer.toString()}`, callback), attempt),
  );

  if (user && user.id === userId) {
    const isTaken =
      user.googleSubject !== identity.subject &&
      (await db.$count(users, eq(users.googleSubject, identity.subject))) > 0;
    if (isTaken) throw new AppError('accounts.googleTaken', { status: 409 });
    await db.update(users).set({ googleSubject: identity.subject }).where(eq(users.id, user.id));
    return { outcome: 'linked', redirectTo };
  }
  const account = await accountOf(ctx, identity);
  if (account) {
    await admit(ctx, account, 'google');
    return { outcome: 'signedIn', redirectTo };
  }
  if ((await db.$count(users, eq(users.email, identity.email))) > 0)
    throw new AppError('accounts.googleEmailInUse', { status: 409 });
  throwAll([await notAllowedFault(ctx, identity.email)]);
  keep(ctx, 'inyeon_google_newcomer', { identity });
  return { outcome: 'newcomer', redirectTo };
}

export function googleNewcomer(ctx: RequestContext): Identity {
  return recall(ctx, 'inyeon_google_newcomer').identity;
}

export async function signUpWithGoogle(
  ctx: RequestContext,
  input: z.output<typeof googleSignUpInput>,
): Promise<Joined> {
  const google = googleNewcomer(ctx);
  const joined = await createAccount(ctx, { ...input, email: google.email }, { google });
  ctx.request.setCookie('inyeon_google_newcomer', '', 0);
  return joined;
}
