import { eq, lte, sql } from 'drizzle-orm';
import { erasures } from '#db/schema/site/privacy.ts';
import { lock, lockUser } from '#db/sql.ts';
import { after, minute } from '#domain/time.ts';
import { createUserContext } from '#server/features/accounts/index.ts';
import { removeUnusedImages } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { noteFormerMember } from './former-members.ts';

// Longer than any request or reply that had begun before the account went.
const settlingMs = 15 * minute;

/** Opens the transaction for `erase`. Deletions go one at a time, since each holds many novels' rows. */
export function whileLocked(
  services: Services,
  userId: string,
  work: (ctx: UserContext) => Promise<void>,
): Promise<void> {
  const { db } = services;
  return db.transaction(async () => {
    await lockUser(db, userId);
    // Also what keeps the last two admins from leaving at once.
    await lock(db, 'staff-roles');
    await work(await createUserContext(services, userId));
  });
}

async function dropJobs({ db, user }: UserContext): Promise<void> {
  for (const table of [sql`pgboss.job`, sql`pgboss.archive`])
    await db.execute(sql`delete from ${table} where strpos(data::text, ${user.id}) > 0`);
}

export async function erase(ctx: UserContext): Promise<void> {
  await dropJobs(ctx);
  for (const part of ctx.personalData.toReversed()) await part.erase?.(ctx);
}

/** The part of a deletion that is outside the database. */
export async function eraseFiles(services: Services, userId: string): Promise<void> {
  await noteFormerMember(services.files, userId);
  await removeUnusedImages(services, userId);
}

/** Erases once more, for what work in flight wrote afterwards, and for files that a crash left behind. */
export const finishErasures: Schedule = {
  name: 'finish-erasures',
  everyMs: 5 * minute,
  async run(services) {
    const { db, clock } = services;
    const due = await db
      .select()
      .from(erasures)
      .where(lte(erasures.deletedAt, after(clock.now(), -settlingMs)));
    for (const { userId } of due) {
      await whileLocked(services, userId, erase);
      await eraseFiles(services, userId);
      await db.delete(erasures).where(eq(erasures.userId, userId));
    }
  },
};
