import { and, eq, isNotNull } from 'drizzle-orm';
import type { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { connections } from '#db/schema/accounts/sign-up.ts';
import * as fields from '#domain/accounts/fields.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';
import { cleanText } from '#domain/text.ts';
import { after, minute } from '#domain/time.ts';
import type { RequestContext, User } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import type { IdentityProvider, SignInAttempt } from '#server/providers/identity/types.ts';
import { notAllowedFault } from './allow-list.ts';
import { assertInBrowser } from './confirm-owner.ts';
import { connect, isConnection, linkedProviders, type Vouched } from './connections.ts';
import { admit } from './sign-in.ts';
import { createAccount, signUpInput, type Joined } from './sign-up.ts';

/** The email counts only when the provider gave none. */
export const newcomerInput = signUpInput.omit({ password: true }).partial({ email: true });

/** What waits in a sealed cookie, for the callback and then for the sign-up form. */
interface Waiting {
  inyeon_sign_in: {
    provider: IdentityProviderName;
    attempt: SignInAttempt;
    redirectTo: string;
    userId: string | undefined;
  };
  inyeon_newcomer: { identity: Vouched };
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
  if (!value || value.until < clock.now().getTime()) throw new AppError('accounts.providerExpired');
  return value;
}

async function ask<Answer>(
  ctx: RequestContext,
  provider: IdentityProviderName,
  question: (asked: IdentityProvider, callback: URL) => Promise<Answer>,
): Promise<Answer> {
  assertInBrowser(ctx.request);
  const asked = ctx.signInProviders[provider];
  if (!asked) throw new AppError('accounts.providerOff', { status: 404 });
  try {
    return await question(asked, new URL(`/auth/${provider}/callback`, ctx.address.origin));
  } catch (error) {
    ctx.log.warn({ provider, detail: error instanceof Error ? error.message : '' }, 'sign-in failed');
    throw new AppError('accounts.providerFailed', { status: 503 });
  }
}

export async function startSignIn(
  ctx: RequestContext,
  { provider, redirectTo }: { provider: IdentityProviderName; redirectTo: string },
): Promise<{ url: string }> {
  // A provider can answer with no screen, so another site could link whoever is signed in there.
  if (ctx.user && ctx.request.fetchSite === 'cross-site')
    throw new AppError('accounts.linkInSettings', { status: 403 });
  const { url, attempt } = await ask(ctx, provider, (asked, callback) => asked.begin(callback.href));
  keep(ctx, 'inyeon_sign_in', { provider, attempt, redirectTo, userId: ctx.user?.id });
  return { url };
}

async function identityOf(
  ctx: RequestContext,
  { provider, attempt }: Waiting['inyeon_sign_in'],
  answer: URLSearchParams,
): Promise<Vouched> {
  if (answer.get('error') === 'access_denied') throw new AppError('accounts.providerCancelled');
  const told = await ask(ctx, provider, (asked, callback) =>
    asked.finish(new URL(`?${answer.toString()}`, callback), attempt),
  );
  const email = fields.email.safeParse(told.email).data ?? null;
  const name = [...cleanText(told.name)].slice(0, accountLimits.displayName.max).join('');
  return { ...told, provider, name, email, emailVerified: email !== null && told.emailVerified };
}

/** An email links two accounts only when both sides have verified it. */
async function accountOf(ctx: RequestContext, identity: Vouched): Promise<User | undefined> {
  const { db } = ctx;
  const [known] = await db
    .select({ user: users })
    .from(connections)
    .innerJoin(users, eq(users.id, connections.userId))
    .where(isConnection(identity));
  if (known || !identity.email || !identity.emailVerified) return known?.user;
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.email, identity.email), isNotNull(users.emailVerifiedAt)));
  return user && !(await linkedProviders(ctx, user.id)).includes(identity.provider) ? user : undefined;
}

export async function finishSignIn(
  ctx: RequestContext,
  { provider, search }: { provider: IdentityProviderName; search: string },
): Promise<{ outcome: 'signedIn' | 'linked' | 'newcomer'; redirectTo: string }> {
  const { db, user } = ctx;
  const begun = recall(ctx, 'inyeon_sign_in');
  ctx.request.setCookie('inyeon_sign_in', '', 0);
  // One provider's code must never be sent to another.
  if (begun.provider !== provider) throw new AppError('accounts.providerExpired');
  const identity = await identityOf(ctx, begun, new URLSearchParams(search));
  const { redirectTo } = begun;

  if (user && user.id === begun.userId) {
    await connect(ctx, user.id, identity);
    return { outcome: 'linked', redirectTo };
  }
  const account = await accountOf(ctx, identity);
  if (account) {
    await connect(ctx, account.id, identity);
    await admit(ctx, account, provider);
    return { outcome: 'signedIn', redirectTo };
  }
  if (identity.email) {
    if ((await db.$count(users, eq(users.email, identity.email))) > 0)
      throw new AppError('accounts.providerEmailInUse', { status: 409 });
    throwAll([await notAllowedFault(ctx, identity.email)]);
  }
  keep(ctx, 'inyeon_newcomer', { identity });
  return { outcome: 'newcomer', redirectTo };
}

export function newcomer(ctx: RequestContext): Vouched {
  return recall(ctx, 'inyeon_newcomer').identity;
}

export async function signUpNewcomer(
  ctx: RequestContext,
  input: z.output<typeof newcomerInput>,
): Promise<Joined> {
  const identity = newcomer(ctx);
  const joined = await createAccount(
    ctx,
    { ...input, email: identity.email ?? input.email ?? null },
    { identity },
  );
  ctx.request.setCookie('inyeon_newcomer', '', 0);
  return joined;
}
