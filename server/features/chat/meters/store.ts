import { and, eq, gte } from 'drizzle-orm';
import { conversations, meterChanges } from '#db/schema/chat/chat.ts';
import { only } from '#db/sql.ts';
import { boundedMeters, judgeProposal, shiftMeters } from '#domain/chat/meter-rules.ts';
import { startingMeters, type Meters } from '#domain/chat/meters.ts';
import { after, dayOf, hour } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { ensureConversation, ownChat } from '../conversation.ts';
import { findPartners, type Partner } from '../partner.ts';
import type { Message } from '../views.ts';

export function totalsOf({ character, conversation }: Partner): Meters {
  return conversation?.meters ?? startingMeters(character.sheet.relationships.type);
}

export function metersOf(partner: Partner): Meters {
  return boundedMeters(totalsOf(partner));
}

function saveTotals({ db }: UserContext, conversationId: string, meters: Meters): Promise<unknown> {
  return db.update(conversations).set({ meters }).where(eq(conversations.id, conversationId));
}

/** The one-to-one chat that keeps a character's meters. A group's member gets one, unlisted, if it has none. */
async function keeperOf(ctx: UserContext, partner: Partner): Promise<string | undefined> {
  if (partner.conversation || partner.access !== 'open') return partner.conversation?.id;
  const { id } = await ensureConversation(ctx, partner);
  await ctx.db.update(conversations).set({ isListed: false }).where(eq(conversations.id, id));
  return id;
}

/** Puts a shown reply's proposal through the rules, once. Call it with the user's lock. */
export async function applyChanges(ctx: UserContext, reply: Message): Promise<void> {
  const { db, config } = ctx;
  const { id: messageId, speakerId, proposal, createdAt: at } = reply;
  if (!proposal || !speakerId) return;
  // Its own chat, or for a group's reply the speaker's main chat.
  const partner = only(await findPartners(ctx, [reply.conversationId, speakerId]));
  const conversationId = await keeperOf(ctx, partner);
  if (!conversationId) return;
  const totals = totalsOf(partner);
  const day = dayOf(at, config.timeZone);
  // A cooldown can reach back over midnight.
  const since = dayOf(after(at, -hour), config.timeZone);
  const rows = await db
    .select()
    .from(meterChanges)
    .where(and(eq(meterChanges.conversationId, conversationId), gte(meterChanges.day, since)));
  if (rows.some((row) => row.messageId === messageId)) return;

  const past = rows.map((row) => ({ ...row.outcome, day: row.day, at: row.at }));
  const outcome = judgeProposal(proposal, { totals, past, day, at });
  await db.insert(meterChanges).values({ messageId, conversationId, day, at, outcome });
  await saveTotals(ctx, conversationId, shiftMeters(totals, outcome.amounts, 1));
}

/** Also frees the daily room and the cooldowns that the reply took. Call it with the user's lock. */
export async function takeBackChanges(ctx: UserContext, { id }: Pick<Message, 'id'>): Promise<void> {
  const [change] = await ctx.db.delete(meterChanges).where(eq(meterChanges.messageId, id)).returning();
  if (!change) return;
  const { conversationId } = change;
  const { meters } = await ownChat(ctx, conversationId);
  if (meters) await saveTotals(ctx, conversationId, shiftMeters(meters, change.outcome.amounts, -1));
}
