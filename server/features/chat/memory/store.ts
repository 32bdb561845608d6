import { and, arrayOverlaps, eq, gte, inArray, ne, sql } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { isAmong } from '#db/sql.ts';
import { groupLimits } from '#domain/chat/limits.ts';
import { forgetItems, forgetScope, indexItems } from '#server/features/ai/index.ts';
import { dropUndos } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';

// Call everything here with the user's lock.

export type Message = typeof messages.$inferSelect;

/** A message can be forgotten without having been counted. */
export const timesForgotten = sql<number>`greatest(${messages.timesForgotten}, ${messages.forgotten}::int)`;

/** Makes a message recallable. Its facts are noted later, if it is saved as `unread`. */
export async function indexMessage(services: Services, message: Message, speaker: string): Promise<void> {
  if (message.forgotten) return;
  const { id, seq: position, createdAt: at, text } = message;
  await indexItems(services, message.conversationId, [{ id, position, speaker, at, text }]);
}

/** Takes messages out of recall, and the model's summary back to before the first of them. */
async function unindex(
  services: Services,
  conversationId: string,
  gone: Pick<Message, 'id' | 'seq'>[],
): Promise<void> {
  if (gone.length === 0) return;
  await forgetItems(
    services,
    conversationId,
    gone.map(({ id }) => id),
  );
  await services.db
    .delete(memories)
    .where(
      and(
        eq(memories.conversationId, conversationId),
        eq(memories.kind, 'summary'),
        ne(memories.text, ''),
        eq(memories.byUser, false),
        gte(memories.toSeq, Math.min(...gone.map(({ seq }) => seq))),
      ),
    );
}

/** Removes all that the model took from a message which is being edited, deleted or swiped away. */
export async function unlearnMessage(services: Services, message: Message): Promise<void> {
  const { db } = services;
  const { id, conversationId } = message;
  await unindex(services, conversationId, [message]);
  const fromIt = and(
    eq(memories.conversationId, conversationId),
    eq(memories.byUser, false),
    arrayOverlaps(memories.sourceIds, [id]),
  );
  const lost = await db.select().from(memories).where(fromIt);
  // What a lost fact replaced stays replaced, if that fact had itself given way to a newer one.
  for (const fact of lost)
    await db
      .update(memories)
      .set({ replacedBy: sql`(select lost.replaced_by from ${memories} lost where lost.id = ${fact.id})` })
      .where(eq(memories.replacedBy, fact.id));
  if (lost.length > 0) await db.delete(memories).where(fromIt);
  // A fact's other sources may still say it.
  const others = lost.flatMap(({ sourceIds }) => sourceIds).filter((source) => source !== id);
  if (others.length > 0) await db.update(messages).set({ unread: true }).where(inArray(messages.id, others));
}

/** Messages with their alternatives, and with the replies to the user's, which tend to repeat them. */
export async function withReplies(
  { db }: Services,
  conversationId: string,
  ids: string[],
): Promise<Message[]> {
  const inChat = eq(messages.conversationId, conversationId);
  const sources = await db
    .select()
    .from(messages)
    .where(and(inChat, inArray(messages.id, ids)));
  const seqs = sources.map(({ seq }) => seq);
  for (const source of sources.filter(({ sender }) => sender === 'user')) {
    const next = await db
      .select({ seq: messages.seq, sender: messages.sender })
      .from(messages)
      .where(and(inChat, eq(messages.shown, true), gte(messages.seq, source.seq + 1)))
      .orderBy(messages.seq)
      .limit(groupLimits.repliesPerTurn);
    for (const { seq, sender } of next) {
      if (sender === 'user') break;
      seqs.push(seq);
    }
  }
  return db
    .select()
    .from(messages)
    .where(and(inChat, inArray(messages.seq, seqs)));
}

/** Keeps exactly these out of every prompt from now on. */
export async function markForgotten(
  services: Services,
  conversationId: string,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const { db } = services;
  const gone = await db
    .update(messages)
    .set({ forgotten: true, timesForgotten: sql`${timesForgotten} + 1`, unread: false })
    .where(isAmong(messages.id, sql`${ids.join(' ')}`))
    .returning({ id: messages.id, seq: messages.seq, shown: messages.shown });
  await unindex(
    services,
    conversationId,
    gone.filter(({ shown }) => shown),
  );
  // A group's story status may tell of them, and each one is written from the last.
  await db.update(conversations).set({ story: null }).where(eq(conversations.id, conversationId));
}

export async function forgetMessages(
  services: Services,
  conversationId: string,
  ids: string[],
): Promise<void> {
  const gone = await withReplies(services, conversationId, ids);
  await markForgotten(
    services,
    conversationId,
    gone.map(({ id }) => id),
  );
}

export async function forgetChat(ctx: UserContext, conversationId: string): Promise<void> {
  await forgetScope(ctx, conversationId);
  await dropUndos(ctx, conversationId);
  await ctx.db.delete(memories).where(eq(memories.conversationId, conversationId));
}
