import { inArray, or, sql } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

/** The ids of the users with these usernames or emails, in the order in which to lock them. All must exist. */
export async function findMembers({ db }: UserContext, names: string[], field: string): Promise<string[]> {
  const wanted = names.map((name) => name.normalize('NFKC').replace(/^@/, '').toLowerCase());
  const username = sql<string>`lower(${users.username})`;
  const found = await db
    .select({ id: users.id, username, email: users.email })
    .from(users)
    .where(or(inArray(username, wanted), inArray(users.email, wanted)))
    .orderBy(users.id);
  const unknown = wanted.filter(
    (name) => !found.some((user) => user.username === name || user.email === name),
  );
  if (unknown.length > 0)
    throw new AppError('billingAdmin.unknownMembers', { field, params: { names: unknown.join(', ') } });
  return found.map(({ id }) => id);
}
