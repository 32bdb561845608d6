import { and, desc, eq, gte, isNull, lte, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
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

function learntIn(chatId: SQLWrapper, ranges: PositionRange[]): SQL | undefined {
  const within = ranges.map(({ from = 0, to }) =>
    and(gte(memories.fromSeq, from), to === undefined ? undefined : lte(memories.toSeq, to)),
  );
  return and(eq(memories.conversationId, chatId), or(eq(memories.toSeq, 0), ...within));
}

const readFacts = prepared((db, slots: Slots<string>, presence: PositionRange[][]) => {
  // A subquery, or the list would be parsed again for each fact.
  const isRelated = sql`${memories.sourceIds} && (select string_to_array(${slots.messageIds}, ' ')::uuid[])`;
  const isKnown = or(...presence.map((ranges, index) => learntIn(sql`${slots[`chat${index}`]}`, ranges)));
  return db
    .select()
    .from(memories)
    .where(and(currentFact, isKnown))
    .orderBy(desc(memories.pinned), desc(isRelated), desc(memories.byUser), desc(memories.createdAt))
    .limit(mostFacts);
});

/** Pinned facts, then those drawn from the given messages, then the user's own, then the newest. Each as a model may read it. */
export async function knownFacts(
  { db }: Services,
  chats: Witnessed[],
  messageIds: string[],
): Promise<Memory[]> {
  const chatIds = Object.fromEntries(chats.map(({ id }, index) => [`chat${index}`, id]));
  const presence = chats.map(({ ranges }) => ranges);
  const facts = await readFacts(db, { ...chatIds, messageIds: messageIds.join(' ') }, presence);
  return facts.map((fact) => ({ ...fact, text: promptText(fact) })).filter(({ text }) => text);
}

const readSummary = prepared(
  (db, { chatId }: Slots<'chatId'>, { ranges, isOwn }: { ranges: PositionRange[]; isOwn: boolean }) =>
    db
      .select()
      .from(memories)
      .where(and(eq(memories.kind, 'summary'), learntIn(chatId, ranges), isOwn ? memories.byUser : undefined))
      .orderBy(desc(memories.toSeq), desc(memories.createdAt))
      .limit(1),
);

/** With `isOwn`, the latest that the user wrote. */
export async function latestSummary(
  { db }: Services,
  { id: chatId, ranges }: Witnessed,
  isOwn = false,
): Promise<Memory | undefined> {
  return (await readSummary(db, { chatId }, { ranges, isOwn }))[0];
}

/** The latest stage. Once the model has moved on from one that the user wrote, theirs stays beside it, word for word. */
export async function summariesOf(
  services: Services,
  chat: Witnessed,
): Promise<{ latest?: Memory; own?: Memory }> {
  const latest = await latestSummary(services, chat);
  if (!latest || latest.byUser) return { latest };
  return { latest, own: await latestSummary(services, chat, true) };
}
