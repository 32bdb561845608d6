import { randomBytes } from 'node:crypto';
import { and, desc, eq, isNull, lt } from 'drizzle-orm';
import { z } from 'zod';
import { identityChecks } from '#db/schema/accounts/accounts.ts';
import { lockUser } from '#db/sql.ts';
import * as fields from '#domain/accounts/fields.ts';
import { identityLastsMs, isIdentityCurrent } from '#domain/accounts/identity.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { timestamp } from '#domain/schemas.ts';
import { after, day, hour, minute } from '#domain/time.ts';
import type { RequestContext, Services, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import type { Typed, VerificationProvider } from '#server/providers/verification/types.ts';
import { assertInBrowser } from '../confirm-owner.ts';
import { phoneNumber } from '../phone.ts';
import { assertPossibleBirthDate, recordPerson } from './identity.ts';

type Check = typeof identityChecks.$inferSelect;

// Each check costs the site money, and new accounts cost nothing.
const byUser: RateLimit = { name: 'identity-user', hits: 10, windowMs: day };
const byAddress: RateLimit = { name: 'identity-address', hits: 50, windowMs: day };
const lookups: RateLimit = { name: 'identity-lookup', hits: 60, windowMs: hour };

function isTrial({ config: { verification }, request }: RequestContext): boolean {
  return verification.trials === 'all' || (verification.trials === 'local' && !request.proxied);
}

function providerFor(ctx: RequestContext): VerificationProvider | null {
  return ctx.verification?.window.provider === 'mock' && !isTrial(ctx) ? null : ctx.verification;
}

function openProvider(ctx: RequestContext): VerificationProvider {
  assertInBrowser(ctx.request);
  const provider = providerFor(ctx);
  if (!provider) throw new AppError('verification.unavailable', { status: 503 });
  return provider;
}

export const status = z.object({
  /** Null when only an admin can do it. */
  provider: z.enum(['portone', 'mock']).nullable(),
  /** The last check that they passed, which may have run out. */
  passed: z.object({ birthDate: z.string(), until: timestamp, isCurrent: z.boolean() }).nullable(),
  /** The latest one that they have begun, if its result is not known yet. */
  openId: z.string().nullable(),
});

export async function statusOf(ctx: UserRequestContext): Promise<z.input<typeof status>> {
  const { birthDate, identityVerifiedAt: at, id } = ctx.user;
  const [latest] = await ctx.db
    .select()
    .from(identityChecks)
    .where(eq(identityChecks.userId, id))
    .orderBy(desc(identityChecks.createdAt))
    .limit(1);
  return {
    provider: providerFor(ctx)?.window.provider ?? null,
    passed: at && {
      birthDate,
      until: after(at, identityLastsMs),
      isCurrent: isIdentityCurrent(at, ctx.clock.now()),
    },
    openId: latest && !latest.outcome ? latest.id : null,
  };
}

export const begun = z.object({
  id: z.string(),
  window: z.discriminatedUnion('provider', [
    z.object({ provider: z.literal('portone'), storeId: z.string(), channelKey: z.string() }),
    z.object({ provider: z.literal('mock') }),
  ]),
});

export async function beginCheck(ctx: UserRequestContext): Promise<z.input<typeof begun>> {
  const { db, clock, user, request } = ctx;
  const { window } = openProvider(ctx);
  if (window.provider !== 'mock') {
    await enforce(ctx, byUser, user.id);
    await enforce(ctx, byAddress, request.ip);
  } else await enforce(ctx, lookups, user.id);
  // KCP takes at most 40 letters and digits.
  const id = randomBytes(16).toString('hex');
  await db
    .insert(identityChecks)
    .values({ id, userId: user.id, isTrial: isTrial(ctx), createdAt: clock.now() });
  return { id, window };
}

export const finishInput = z.object({
  id: z.string().regex(/^[0-9a-f]{32}$/, 'verification.notFound'),
  /** What was typed in the mock's form. */
  birthDate: fields.birthDate.optional(),
  phone: phoneNumber.optional(),
});

/** Asks the provider, and applies its answer unless somebody has done so meanwhile. Null while there is none. */
async function settle(services: Services, check: Check, typed?: Typed): Promise<Check['outcome']> {
  const { db, config, log } = services;
  const person = await services.verification?.read(check.id, typed).catch((error: unknown) => {
    log.error({ error }, 'identity check failed');
    throw new AppError('verification.noAnswer', { status: 503 });
  });
  if (!person) return null;
  return db.transaction(async () => {
    await lockUser(db, check.userId);
    const [current] = await db.select().from(identityChecks).where(eq(identityChecks.id, check.id));
    if (current?.outcome !== null) return current?.outcome ?? 'lapsed';
    const counts = person.method === 'portone' || (check.isTrial && config.verification.trials !== 'none');
    if (!counts) log.error('an identity check came through a test channel: see PORTONE_CHANNEL_KEY');
    const outcome = counts ? await recordPerson(services, check.userId, person) : 'testChannel';
    await db.update(identityChecks).set({ outcome }).where(eq(identityChecks.id, check.id));
    return outcome;
  });
}

/** A check is applied once. Asking again gives the same answer, and changes nothing. */
export async function finishCheck(
  ctx: UserRequestContext,
  { id, birthDate, phone }: z.output<typeof finishInput>,
): Promise<void> {
  openProvider(ctx);
  if (birthDate) assertPossibleBirthDate(ctx, birthDate);
  const typed = birthDate && phone ? { birthDate, phone } : undefined;
  const [check] = await ctx.db
    .select()
    .from(identityChecks)
    .where(and(eq(identityChecks.id, id), eq(identityChecks.userId, ctx.user.id)));
  if (!check) throw new AppError('verification.notFound', { status: 404 });
  if (!check.outcome) await enforce(ctx, lookups, ctx.user.id);
  const outcome = check.outcome ?? (await settle(ctx, check, typed)) ?? 'unfinished';
  if (outcome !== 'verified')
    throw new AppError(`verification.${outcome}`, { status: 409, params: { min: accountLimits.age.min } });
}

const failuresOfOutage = 5;

/** PortOne sends no webhook, so this finds the checks whose member never came back. One is given up after an hour. */
export const settleOpenChecks: Schedule = {
  name: 'settle-identity-checks',
  everyMs: 2 * minute,
  async run(services) {
    const { db, clock } = services;
    const ago = (milliseconds: number): Date => after(clock.now(), -milliseconds);
    const isOpen = isNull(identityChecks.outcome);
    await db.delete(identityChecks).where(lt(identityChecks.createdAt, ago(day)));
    const open = await db
      .select()
      .from(identityChecks)
      .where(and(isOpen, lt(identityChecks.createdAt, ago(minute))))
      .orderBy(desc(identityChecks.createdAt));
    let failures = 0;
    for (const check of open) {
      // One check that cannot be read must not hold up the rest, but an outage is not worth waiting through.
      const outcome = await settle(services, check).catch((error: unknown) => {
        if (!(error instanceof AppError) || ++failures >= failuresOfOutage) throw error;
      });
      if (outcome === null && check.createdAt < ago(hour))
        await db
          .update(identityChecks)
          .set({ outcome: 'lapsed' })
          .where(and(isOpen, eq(identityChecks.id, check.id)));
    }
  },
};
