import { and, desc, gt, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { isAmong } from '#db/sql.ts';
import type { Note } from '#server/features/ai/index.ts';
import type { Services } from '#server/platform/context.ts';
import { currentFact, type Witnessed } from './known.ts';

const mostNotes = 100;

const readMatching = prepared((db, { chatIds, pattern }: Slots<'chatIds' | 'pattern'>) => {
  const { text, withheld, conversationId, fromSeq, toSeq, createdAt } = memories;
  const isWhole = sql`cardinality(${withheld}) = 0`;
  // Ignoring case by the database's own locale makes the scan several times slower.
  const matches = sql`${text} collate "C" ~* ${pattern}`;
  return db
    .select({ text, conversationId, fromSeq, toSeq })
    .from(memories)
    .where(and(isAmong(conversationId, chatIds), currentFact, gt(toSeq, 0), isWhole, matches))
    .orderBy(desc(createdAt))
    .limit(mostNotes);
});

/**
 * The newest facts that hold a fragment, as notes on their first and last source. They are read as they
 * stand, with no index to keep in step, so a deleted or corrected fact leads nowhere from that moment.
 * Nor does one with a sentence that is withheld.
 */
export async function factsHolding(
  { db }: Services,
  chats: Witnessed[],
  fragments: string[],
): Promise<Note[]> {
  const facts = await readMatching(db, {
    chatIds: chats.map(({ id }) => id).join(' '),
    pattern: fragments.join('|'),
  });
  return facts.map((fact) => ({
    scope: fact.conversationId,
    positions: [fact.fromSeq, fact.toSeq],
    text: fact.text,
  }));
}
