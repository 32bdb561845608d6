import { eq } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { erasures } from '#db/schema/site/privacy.ts';
import { shutAccounts } from '#server/features/accounts/index.ts';
import type { FileStore } from '#server/providers/files/types.ts';

// Each deleted account leaves an empty file named by its id. That outlasts the database, so a restore knows who has left.

const folder = 'former-members/';

export function noteFormerMember(files: FileStore, userId: string): Promise<void> {
  return files.put(folder + userId, Buffer.alloc(0));
}

export function formerMemberIn(key: string): string | undefined {
  return key.startsWith(folder) ? /^[0-9a-f-]{36}$/.exec(key.slice(folder.length))?.[0] : undefined;
}

export async function listFormerMembers(db: Db): Promise<string[]> {
  const rows = await db.select({ id: users.id }).from(users).where(eq(users.status, 'deleted'));
  return rows.map(({ id }) => id);
}

/** Shuts those that a backup has brought back, and makes their erasure due at once. Returns how many there were. */
export async function deleteAgain(db: Db, userIds: string[]): Promise<number> {
  const revived = await shutAccounts(db, userIds);
  for (const id of revived) await db.insert(erasures).values({ userId: id, deletedAt: new Date(0) });
  return revived.length;
}
