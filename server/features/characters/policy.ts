import { sql, type SQL } from 'drizzle-orm';
import { characters } from '#db/schema/characters.ts';
import { hasRole } from '#domain/roles.ts';
import type { User } from '#server/platform/context.ts';

export function ownedBy(user: User): SQL {
  return sql`(${characters.ownerId} = ${user.id} and ${characters.deletedAt} is null)`;
}

export function editableBy(user: User): SQL {
  return hasRole(user, 'admin') ? sql`(${characters.deletedAt} is null)` : ownedBy(user);
}

/** A private character is visible to its owner and admins alone. A deleted one is never public, and visible to nobody. */
export function visibleTo(user: User | null): SQL {
  const isPublic = sql`${characters.isPublic}`;
  return user ? sql`(${isPublic} or ${editableBy(user)})` : isPublic;
}
