import { and, eq, gte, sql, type SQL } from 'drizzle-orm';
import { conversations, messages, meterChanges } from '#db/schema/chat/chat.ts';
import { isAmong, only } from '#db/sql.ts';
import { boundedMeters, judgeProposal, shiftMeters } from '#domain/chat/meter-rules.ts';
import { startingMeters, type Meters } from '#domain/chat/meters.ts';
import { groupBy } from '#domain/group-by.ts';
import { after, dayOf, hour } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { ensureConversation, ownChat } from '../conversation.ts';
import { ownMessage } from '../memory/policy.ts';
import { findPartner, findPartners, type Partner } from '../partner.ts';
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

export type MeterChange = typeof meterChanges.$inferSelect;

export function shifted(meters: Meters, changes: Pick<MeterChange, 'outcome'>[], sign: 1 | -1): Meters {
  return changes.reduce((totals, { outcome }) => shiftMeters(totals, outcome.amounts, sign), meters);
}

async function shiftTotals(ctx: UserContext, changes: MeterChange[], sign: 1 | -1): Promise<void> {
  for (const [conversationId, own] of groupBy(changes, (change) => change.conversationId)) {
    const { meters } = await ownChat(ctx, conversationId);
    const totals = meters ?? totalsOf(await findPartner(ctx, conversationId));
    await saveTotals(ctx, conversationId, shifted(totals, own, sign));
  }
}

/** Also frees the daily room and the cooldowns that they took. Call it with the user's lock. */
export async function takeBackAll(ctx: UserContext, where: SQL | undefined): Promise<MeterChange[]> {
  const changes = await ctx.db.delete(meterChanges).where(where).returning();
  await shiftTotals(ctx, changes, -1);
  return changes;
}

export async function takeBackChanges(ctx: UserContext, { id }: Pick<Message, 'id'>): Promise<void> {
  await takeBackAll(ctx, eq(meterChanges.messageId, id));
}

const batchSize = 1000;

/** Undoes `takeBackAll`, where the chat and the reply are still there. Today's are judged again, since their room may have been used. */
export async function putBackAll(ctx: UserContext, changes: MeterChange[]): Promise<void> {
  const { db, user, clock } = ctx;
  const chats = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(eq(conversations.userId, user.id));
  const replies = await db
    .select({ id: messages.id })
    .from(messages)
    .where(
      and(
        messages.shown,
        isAmong(messages.id, sql`${changes.flatMap(({ messageId }) => messageId ?? []).join(' ')}`),
      ),
    );
  const present = new Set([...chats, ...replies].map(({ id }) => id));
  const [settled, todays]: [MeterChange[], string[]] = [[], []];
  for (const change of changes.toSorted((a, b) => a.at.getTime() - b.at.getTime())) {
    const { conversationId, messageId, day } = change;
    if (!present.has(conversationId) || (messageId && !present.has(messageId))) continue;
    if (messageId && day === clock.today()) todays.push(messageId);
    else settled.push(change);
  }
  for (let start = 0; start < settled.length; start += batchSize) {
    const batch = settled.slice(start, start + batchSize);
    await shiftTotals(ctx, await db.insert(meterChanges).values(batch).onConflictDoNothing().returning(), 1);
  }
  for (const replyId of todays) await applyChanges(ctx, await ownMessage(ctx, replyId));
}
