import { eq, sql, type SQL } from 'drizzle-orm';
import { characters } from '#db/schema/characters.ts';
import { hasRole } from '#domain/roles.ts';
import type { User } from '#server/platform/context.ts';

export function ownedBy(user: User): SQL {
  return eq(characters.ownerId, user.id);
}

/** A private character is visible to its owner and admins alone. */
export function visibleTo(user: User | null): SQL {
  const isPublic = sql`${characters.isPublic}`;
  if (!user) return isPublic;
  return hasRole(user, 'admin') ? sql`true` : sql`(${isPublic} or ${ownedBy(user)})`;
}
