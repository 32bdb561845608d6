import { and, between, eq, lte, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { recallItems, recallPostings } from '#db/schema/ai/recall.ts';
import { columnsWith } from '#db/sql.ts';
import type { RecallServices } from './types.ts';

/**
 * Copies a scope's items, up to a position, into an empty scope. They are found only once `postItems` has reached
 * them, which is most of the work, and so can be done a stretch at a time.
 */
export async function copyScope(
  { db }: RecallServices,
  { from, to, upTo }: { from: string; to: string; upTo: number },
  idOf: (old: SQLWrapper) => SQL,
): Promise<void> {
  const columns = columnsWith(recallItems, { scope: sql`${to}::uuid`, id: idOf(recallItems.id) });
  const wanted = and(eq(recallItems.scope, from), lte(recallItems.position, upTo));
  await db.insert(recallItems).select(sql`select ${columns} from ${recallItems} where ${wanted}`);
}

/** Makes the copied items at these positions findable. Safe to repeat. Hold the lock that orders the scope's writes. */
export async function postItems(
  { db }: RecallServices,
  scope: string,
  { from, to }: { from: number; to: number },
): Promise<void> {
  const columns = columnsWith(recallPostings, {
    scope: recallItems.scope,
    position: recallItems.position,
    term: sql`unnest(${recallItems.terms})`,
  });
  const wanted = and(eq(recallItems.scope, scope), between(recallItems.position, from, to));
  await db
    .insert(recallPostings)
    .select(sql`select ${columns} from ${recallItems} where ${wanted}`)
    .onConflictDoNothing();
}
