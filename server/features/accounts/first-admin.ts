import { and, eq, gt } from 'drizzle-orm';
import { setupLinks, users } from '#db/schema/accounts/accounts.ts';
import { lock } from '#db/sql.ts';
import { after, day } from '#domain/time.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { newSecret, sha256 } from '#server/platform/secrets.ts';

async function hasAdmin({ db }: Services): Promise<boolean> {
  return (await db.$count(users, eq(users.staffRole, 'admin'))) > 0;
}

/** The path of a link that makes its user the admin, while the site has none. */
export async function issueSetupLink(services: Services): Promise<string | undefined> {
  if (await hasAdmin(services)) return undefined;
  const token = newSecret();
  await services.db
    .insert(setupLinks)
    .values({ hash: sha256(token), expiresAt: after(services.clock.now(), day) });
  return `/setup?token=${token}`;
}

export async function isSetupLinkValid(services: Services, token: string): Promise<boolean> {
  const { db, clock } = services;
  const matching = and(eq(setupLinks.hash, sha256(token)), gt(setupLinks.expiresAt, clock.now()));
  return (await db.$count(setupLinks, matching)) > 0 && !(await hasAdmin(services));
}

export function claimFirstAdmin(ctx: UserContext, token: string): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lock(db, 'first-admin');
    if (!(await isSetupLinkValid(ctx, token)))
      throw new AppError('accounts.setupLinkInvalid', { status: 403 });
    await db.update(users).set({ staffRole: 'admin' }).where(eq(users.id, user.id));
    await db.delete(setupLinks);
  });
}
