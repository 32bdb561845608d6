import type { Placeholder } from 'drizzle-orm';
import type { Rights } from '#domain/roles.ts';

/** The user in an access rule. In a prepared query the id is a slot, and the rights are part of its shape. */
export interface Asker extends Rights {
  id: string | Placeholder;
}

export function rightsOf({ isAuthor, staffRole }: Rights): Rights {
  return { isAuthor, staffRole };
}
