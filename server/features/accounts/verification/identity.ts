import { and, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users, type identityChecks } from '#db/schema/accounts/accounts.ts';
import { lock, only } from '#db/sql.ts';
import { normalisePhone } from '#domain/accounts/contact.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { ageOn } from '#domain/time.ts';
import type { Services, User } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Person } from '#server/providers/verification/types.ts';
import { markRewardedPerson } from '../rewards/claim.ts';

type Outcome = NonNullable<typeof identityChecks.$inferSelect.outcome>;

const trialMethods = ['test-channel', 'mock'] as const;
const nobody = { identityVerifiedAt: null, identityMethod: null, identityHash: null };

const wasTrial = (user: User): boolean => trialMethods.some((method) => method === user.identityMethod);

async function readUser({ db }: Services, userId: string): Promise<User> {
  return only(await db.select().from(users).where(eq(users.id, userId)));
}

/** For a date that was typed, by an admin or in the mock's form. */
export function assertPossibleBirthDate({ clock }: Services, birthDate: string): void {
  const { min, max } = accountLimits.age;
  const age = ageOn(birthDate, clock.today());
  if (age < 0 || age > max) throw new AppError('accounts.birthDateInvalid', { field: 'birthDate' });
  if (age < min) throw new AppError('accounts.tooYoung', { field: 'birthDate', params: { min } });
}

/** A person has one account, and an account stays one person's. Call it in a transaction, with the user's lock. */
export async function recordPerson(services: Services, userId: string, person: Person): Promise<Outcome> {
  const { db, clock, keys, events } = services;
  const birthDate = z.iso.date().safeParse(person.birthDate).data;
  if (!person.ci || !birthDate) return 'incomplete';
  const identityHash = keys.hash('identity', person.ci);
  const user = await readUser(services, userId);
  const isReplaceable = wasTrial(user) && user.identityMethod !== person.method;
  if (user.identityHash && user.identityHash !== identityHash && !isReplaceable) return 'otherPerson';

  const isHeldByOther = async (name: string, holds: SQL): Promise<boolean> => {
    await lock(db, name);
    return (await db.$count(users, and(holds, ne(users.id, userId)))) > 0;
  };
  if (await isHeldByOther(`identity:${identityHash}`, eq(users.identityHash, identityHash)))
    return 'otherAccount';

  // A child's real birth date is kept too, so that the rules for minors hold whatever they had typed.
  const isTooYoung = ageOn(birthDate, clock.today()) < accountLimits.age.min;
  const now = clock.now();
  const phone = person.phone && normalisePhone(person.phone);
  const takesPhone = phone && !(await isHeldByOther(`phone:${phone}`, eq(users.phone, phone)));
  const proved = { phoneVerifiedAt: now, rewardsCheckedOn: null, ...(takesPhone && { phone }) };
  await db
    .update(users)
    .set({
      birthDate,
      identityHash,
      identityMethod: person.method,
      identityVerifiedAt: isTooYoung ? null : now,
      ...(!isTooYoung && proved),
    })
    .where(eq(users.id, userId));
  await markRewardedPerson(services, userId, identityHash);
  await events.publish(userTopic(userId), { type: 'account' });
  return isTooYoung ? 'tooYoung' : 'verified';
}

/**
 * An admin has seen proof of this birth date. Null withdraws any check, and frees the person to use another account.
 * Call it with the user's lock.
 */
export async function vouchFor(services: Services, userId: string, birthDate: string | null): Promise<void> {
  const { db, clock } = services;
  if (birthDate === null) return void (await db.update(users).set(nobody).where(eq(users.id, userId)));
  assertPossibleBirthDate(services, birthDate);
  const user = await readUser(services, userId);
  const identityHash = wasTrial(user) ? null : user.identityHash;
  if (identityHash && birthDate !== user.birthDate)
    throw new AppError('verification.birthDateFixed', { status: 409, field: 'birthDate' });
  await db
    .update(users)
    .set({
      birthDate,
      identityHash,
      identityMethod: 'admin',
      identityVerifiedAt: clock.now(),
      rewardsCheckedOn: null,
    })
    .where(eq(users.id, userId));
}

/** Once a site opens to the public, what a mock or a test channel said counts for nothing. */
export async function forgetTrialChecks({ db, config }: Services): Promise<void> {
  if (config.verification.trials !== 'none') return;
  const cameWithIt = eq(users.phoneVerifiedAt, users.identityVerifiedAt);
  await db
    .update(users)
    .set({
      ...nobody,
      phone: sql`case when ${cameWithIt} then null else ${users.phone} end`,
      phoneVerifiedAt: sql`nullif(${users.phoneVerifiedAt}, ${users.identityVerifiedAt})`,
    })
    .where(inArray(users.identityMethod, trialMethods));
}
