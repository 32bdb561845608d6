import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { mutes } from '#db/schema/accounts/ties.ts';

/**
 * For every list that offers work or comments: the viewer has neither muted nor blocked `owner`. In a prepared
 * query, pass a slot as the id, which may be given null. What is opened by its address is not filtered.
 */
export function notMutedBy(viewer: { id: string | SQLWrapper } | null, owner: SQLWrapper): SQL {
  if (!viewer) return sql`true`;
  return sql`not exists (select from ${mutes} where ${mutes.userId} = ${viewer.id} and ${mutes.mutedId} = ${owner})`;
}
