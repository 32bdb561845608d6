import { and, eq, inArray, sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { isAmong } from '#db/sql.ts';
import { planChanged } from '#server/features/billing/index.ts';
import type { Services, User } from '#server/platform/context.ts';

// The changes that other groups make to a member. They have checked the right to.

type Standing = Pick<User, 'isAuthor' | 'staffRole' | 'status' | 'phoneVerifiedAt'>;
type Profile = Omit<User, keyof Standing | 'id' | 'email' | 'planTier' | 'birthDate' | `identity${string}`>;

export async function changeStanding(
  { db }: Services,
  userId: string,
  standing: Partial<Standing>,
): Promise<void> {
  await db.update(users).set(standing).where(eq(users.id, userId));
}

export async function changeProfile(
  { db, clock }: Services,
  userId: string,
  profile: Partial<Profile>,
): Promise<void> {
  await db
    .update(users)
    .set({ ...profile, profileUpdatedAt: clock.now() })
    .where(eq(users.id, userId));
}

/** Takes these pictures off everyone's profile, or off one member's. Returns who wore them. */
export async function removePhotos({ db }: Services, hashes: string[], userId?: string): Promise<string[]> {
  const wearers = await db
    .update(users)
    .set({ photoHash: null, photoLenderId: null })
    .where(and(inArray(users.photoHash, hashes), userId ? eq(users.id, userId) : undefined))
    .returning({ id: users.id });
  return wearers.map(({ id }) => id);
}

/** Takes these characters' portraits off the profiles of those who borrowed them. */
export async function returnPortraits({ db }: Services, characterIds: string[] | SQLWrapper): Promise<void> {
  await db
    .update(users)
    .set({ photoHash: null, photoLenderId: null })
    .where(inArray(users.photoLenderId, characterIds));
}

/** Returns those that were not shut already. */
export async function shutAccounts(db: Db, userIds: string[]): Promise<string[]> {
  const shut = await db
    .update(users)
    .set({ status: 'deleted' })
    .where(sql`${users.status} <> 'deleted' and ${isAmong(users.id, sql`${userIds.join(' ')}`)}`)
    .returning({ id: users.id });
  return shut.map(({ id }) => id);
}

export const followPlans = planChanged.listener(async ({ db }, { userId, planTier }) => {
  await db
    .update(users)
    .set({ planTier, ...(planTier === 'author' && { isAuthor: true }) })
    .where(eq(users.id, userId));
});
