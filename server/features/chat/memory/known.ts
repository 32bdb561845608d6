import { and, arrayOverlaps, desc, eq, gte, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { memories } from '#db/schema/chat/memory.ts';
import type { PositionRange } from '#server/features/ai/index.ts';
import type { Services } from '#server/platform/context.ts';
import { promptText } from './sentences.ts';

export type Memory = typeof memories.$inferSelect;

/** The stretches of one chat that a character was present for. */
export interface Witnessed {
  id: string;
  ranges: PositionRange[];
}

export const currentFact = sql`${eq(memories.kind, 'fact')} and ${isNull(memories.replacedBy)}`;

const mostFacts = 40;

export function wholeChat(id: string): Witnessed {
  return { id, ranges: [{}] };
}

function learntIn({ id, ranges }: Witnessed): SQL | undefined {
  const within = ranges.map(({ from = 0, to }) =>
    and(gte(memories.fromSeq, from), to === undefined ? undefined : lte(memories.toSeq, to)),
  );
  return and(eq(memories.conversationId, id), or(eq(memories.toSeq, 0), ...within));
}

/** Pinned facts, then those drawn from the given messages, then the user's own, then the newest. Each as a model may read it. */
export async function knownFacts(
  { db }: Services,
  chats: Witnessed[],
  messageIds: string[],
): Promise<Memory[]> {
  const related = messageIds.length > 0 ? [desc(arrayOverlaps(memories.sourceIds, messageIds))] : [];
  const facts = await db
    .select()
    .from(memories)
    .where(and(currentFact, or(...chats.map(learntIn))))
    .orderBy(desc(memories.pinned), ...related, desc(memories.byUser), desc(memories.createdAt))
    .limit(mostFacts);
  return facts.map((fact) => ({ ...fact, text: promptText(fact) })).filter(({ text }) => text);
}

export async function latestSummary(
  { db }: Services,
  chat: Witnessed,
  only?: SQL,
): Promise<Memory | undefined> {
  const [summary] = await db
    .select()
    .from(memories)
    .where(and(eq(memories.kind, 'summary'), learntIn(chat), only))
    .orderBy(desc(memories.toSeq), desc(memories.createdAt))
    .limit(1);
  return summary;
}

/** The latest stage. Once the model has moved on from one that the user wrote, theirs stays beside it, word for word. */
export async function summariesOf(
  services: Services,
  chat: Witnessed,
): Promise<{ latest?: Memory; own?: Memory }> {
  const latest = await latestSummary(services, chat);
  if (!latest || latest.byUser) return { latest };
  return { latest, own: await latestSummary(services, chat, eq(memories.byUser, true)) };
}
