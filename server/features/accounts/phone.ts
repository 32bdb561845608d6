import { randomInt } from 'node:crypto';
import { and, eq, gt, lt, ne, sql } from 'drizzle-orm';
import { z } from 'zod';
import { phoneCodes, users } from '#db/schema/accounts/accounts.ts';
import { lock, lockUser } from '#db/sql.ts';
import { normalisePhone } from '#domain/accounts/contact.ts';
import { line } from '#domain/schemas.ts';
import { after, day, minute } from '#domain/time.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { enforce, withAllowance, type RateLimit } from '#server/platform/rate-limit.ts';
import { assertInBrowser } from './confirm-owner.ts';

export const phoneNumber = line({ max: 30 })
  .refine((typed) => typed !== '', 'accounts.phoneRequired')
  .refine((typed) => normalisePhone(typed) !== undefined, 'accounts.phoneInvalid')
  .overwrite((typed) => normalisePhone(typed) ?? typed);

export const phoneCode = z
  .string()
  .max(20)
  .normalize('NFKC')
  .trim()
  .regex(/^\d{6}$/, 'accounts.codeLength');

const codeMinutes = 5;
const maxTries = 5;
const byUser: RateLimit = { name: 'phone-user', hits: 5, windowMs: day };
// Each message costs the site money, and new accounts cost nothing.
const byAddress: RateLimit = { name: 'phone-address', hits: 30, windowMs: day };
const byNumber: RateLimit = { name: 'phone-number', hits: 5, windowMs: day };

const hashOf = ({ keys, user }: UserContext, code: string): string =>
  keys.hash('phone-code', `${user.id} ${code}`);

async function textCode({ sms, locale, log }: UserContext, phone: string, code: string): Promise<void> {
  try {
    await sms.send(phone, translator(locale)('server:sms.code', { code, minutes: codeMinutes }));
  } catch (error) {
    log.error({ error }, 'SMS failed');
    throw new AppError('accounts.smsFailed', { status: 503 });
  }
}

export async function sendPhoneCode(ctx: UserRequestContext, phone: string): Promise<void> {
  const { db, clock, user, keys } = ctx;
  assertInBrowser(ctx.request);
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await withAllowance(ctx, byUser, user.id, async () => {
    // Failures count here, since a provider that never answered may still have sent and billed the message.
    await enforce(ctx, byAddress, ctx.request.ip);
    await withAllowance(ctx, byNumber, keys.hash('phone', phone), () => textCode(ctx, phone, code));
  });
  const sent = {
    phone,
    hash: hashOf(ctx, code),
    tries: 0,
    expiresAt: after(clock.now(), codeMinutes * minute),
  };
  await db
    .insert(phoneCodes)
    .values({ userId: user.id, ...sent })
    .onConflictDoUpdate({ target: phoneCodes.userId, set: sent });
}

/** The number that a code is waiting for. */
export async function pendingPhone({ db, clock, user }: UserContext): Promise<string | null> {
  const [sent] = await db
    .select()
    .from(phoneCodes)
    .where(
      and(
        eq(phoneCodes.userId, user.id),
        gt(phoneCodes.expiresAt, clock.now()),
        lt(phoneCodes.tries, maxTries),
      ),
    );
  return sent?.phone ?? null;
}

export async function verifyPhone(ctx: UserContext, code: string): Promise<void> {
  const { db, clock, user } = ctx;
  // Counted before it is checked, and in one statement, so that parallel guesses share the five tries.
  const [sent] = await db
    .update(phoneCodes)
    .set({ tries: sql`${phoneCodes.tries} + 1` })
    .where(
      and(
        eq(phoneCodes.userId, user.id),
        gt(phoneCodes.expiresAt, clock.now()),
        lt(phoneCodes.tries, maxTries),
      ),
    )
    .returning();
  if (!sent) throw new AppError('accounts.codeExpired');
  if (sent.hash !== hashOf(ctx, code)) {
    throw sent.tries < maxTries
      ? new AppError('accounts.codeWrong', { field: 'code' })
      : new AppError('accounts.codeExpired');
  }
  await db.transaction(async () => {
    await lockUser(db, user.id);
    await lock(db, `phone:${sent.phone}`);
    if ((await db.$count(users, and(eq(users.phone, sent.phone), ne(users.id, user.id)))) > 0) {
      throw new AppError('accounts.phoneTaken', { status: 409 });
    }
    await db
      .update(users)
      .set({ phone: sent.phone, phoneVerifiedAt: clock.now(), rewardsCheckedOn: null })
      .where(eq(users.id, user.id));
    await db.delete(phoneCodes).where(eq(phoneCodes.userId, user.id));
  });
}
