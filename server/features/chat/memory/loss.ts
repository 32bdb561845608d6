import { and, eq, inArray, lte, ne, sql } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { isAmong, only } from '#db/sql.ts';
import { memoryLimits } from '#domain/chat/limits.ts';
import { groupBy } from '#domain/group-by.ts';
import { indexItems } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { announceChange } from './chat-job.ts';
import type { Memory } from './known.ts';
import { linesById } from './lines.ts';
import { ownConversation } from './policy.ts';
import { timesForgotten } from './store.ts';

// Call everything here with the user's lock.

/** What a change took from a chat's memory. */
export interface Loss {
  chat: Pick<typeof conversations.$inferSelect, 'id' | 'lastSeq' | 'story'>;
  /** A hash of the messages as they were. */
  past: string;
  removed: Memory[];
  /** Facts that a removed one had replaced. */
  relinked: Pick<Memory, 'id' | 'replacedBy'>[];
  addedIds: string[];
  /** The sentences that it kept out of prompts. */
  withheld: Pick<Memory, 'id' | 'withheld'>[];
  forgotten: { id: string; times: number; unread: boolean }[];
}

function memoriesOf({ db }: UserContext, conversationId: string): Promise<Memory[]> {
  return db.select().from(memories).where(eq(memories.conversationId, conversationId));
}

function marksOf({ db }: UserContext, conversationId: string): Promise<Loss['forgotten']> {
  return db
    .select({ id: messages.id, times: timesForgotten, unread: messages.unread })
    .from(messages)
    .where(
      and(eq(messages.conversationId, conversationId), sql`(${messages.forgotten} or ${messages.unread})`),
    );
}

async function pastOf({ db }: UserContext, chat: Loss['chat']): Promise<string> {
  const { conversationId, seq, shown, forgotten, text } = messages;
  const [row] = await db
    .select({ hash: sql<string | null>`md5(string_agg(md5(${text}), '' order by ${seq}))` })
    .from(messages)
    .where(and(eq(conversationId, chat.id), lte(seq, chat.lastSeq), shown, eq(forgotten, false)));
  return row?.hash ?? '';
}

const byId = <Row extends { id: string }>(rows: Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [row.id, row]));

/** Compares the memory before and after, so that a change need not say what it removes. */
export async function recordLoss(
  ctx: UserContext,
  conversationId: string,
  change: () => Promise<void>,
): Promise<Loss> {
  const { id, lastSeq, story } = await ownConversation(ctx, conversationId);
  const chat = { id, lastSeq, story };
  const past = await pastOf(ctx, chat);
  const [before, marks] = [byId(await memoriesOf(ctx, id)), byId(await marksOf(ctx, id))];
  await change();
  const after = byId(await memoriesOf(ctx, id));
  return {
    ...{ chat, past },
    removed: [...before.values()].filter((memory) => !after.has(memory.id)),
    relinked: [...before.values()].filter(
      (memory) => after.has(memory.id) && after.get(memory.id)?.replacedBy !== memory.replacedBy,
    ),
    addedIds: [...after.keys()].filter((memoryId) => !before.has(memoryId)),
    withheld: [...after.values()]
      .map(({ id, withheld }) => ({ id, withheld: withheld.slice(before.get(id)?.withheld.length) }))
      .filter(({ withheld }) => withheld.length > 0),
    forgotten: (await marksOf(ctx, id)).flatMap((mark) => {
      const was = marks.get(mark.id);
      const times = mark.times - (was?.times ?? 0);
      return times > 0 ? [{ id: mark.id, times, unread: was?.unread ?? false }] : [];
    }),
  };
}

async function bringToMind(ctx: UserContext, { chat, forgotten }: Loss): Promise<void> {
  for (const marks of groupBy(forgotten, ({ times, unread }) => `${times} ${unread}`).values()) {
    const { times, unread } = only(marks);
    const ids = marks.map(({ id }) => id).join(' ');
    const left = sql`greatest(${timesForgotten} - ${times}, 0)`;
    await ctx.db
      .update(messages)
      .set({ timesForgotten: left, forgotten: sql`${left} > 0`, unread: sql`${left} = 0 and ${unread}` })
      .where(and(isAmong(messages.id, sql`${ids}`), ne(messages.kind, 'withheld')));
  }
  const lines = await linesById(
    ctx,
    forgotten.map(({ id }) => id),
  );
  await indexItems(
    ctx,
    chat.id,
    lines.map(({ id, seq, speaker, at, text }) => ({ id, position: seq, speaker, at, text })),
  );
}

/** A sentence that another deletion has withheld too stays so. */
async function release({ db }: UserContext, loss: Loss): Promise<void> {
  for (const { id, withheld } of loss.withheld) {
    const [memory] = await db.select().from(memories).where(eq(memories.id, id));
    const left = withheld.reduce(
      (all, sentence) => all.filter((_, index) => index !== all.indexOf(sentence)),
      memory?.withheld ?? [],
    );
    await db.update(memories).set({ withheld: left }).where(eq(memories.id, id));
  }
}

/** When other messages have been changed since, the model's notes return only if all their sources are in mind. */
async function stillGrounded(ctx: UserContext, { removed }: Loss, wantedId?: string): Promise<Memory[]> {
  const inMind = byId(await linesById(ctx, [...new Set(removed.flatMap(({ sourceIds }) => sourceIds))]));
  return removed.filter(
    ({ id, kind, byUser, text, sourceIds }) =>
      id === wantedId ||
      byUser ||
      (kind === 'fact' ? sourceIds.every((source) => inMind.has(source)) : text === ''),
  );
}

async function putBack(ctx: UserContext, { chat, relinked }: Loss, returning: Memory[]): Promise<void> {
  const { db } = ctx;
  const present = await memoriesOf(ctx, chat.id);
  const holding = present.filter(({ kind, replacedBy }) => kind === 'fact' && replacedBy === null);
  // The model may have noted a fact again from its other sources.
  const rows = returning.filter(
    ({ text, byUser, pinned }) => byUser || pinned || !holding.some((fact) => fact.text === text),
  );
  const known = byId([...present, ...rows]);
  const links = [...rows, ...relinked].filter(({ replacedBy }) => replacedBy && known.has(replacedBy));
  const replaced = byId(links);
  let pinsLeft = memoryLimits.pinned - holding.filter(({ id, pinned }) => pinned && !replaced.has(id)).length;
  for (const row of rows) {
    const pinned = row.pinned && (replaced.has(row.id) || pinsLeft-- > 0);
    await db.insert(memories).values({ ...row, pinned, replacedBy: null });
  }
  for (const { id, replacedBy } of links)
    await db.update(memories).set({ replacedBy }).where(eq(memories.id, id));
}

/** Deleted messages go back in first. `wantedId` is the memory that the user deleted, which always returns. */
export async function restoreLoss(ctx: UserContext, loss: Loss, wantedId?: string): Promise<void> {
  const { db } = ctx;
  const { chat } = loss;
  await bringToMind(ctx, loss);
  await release(ctx, loss);
  await db.delete(memories).where(inArray(memories.id, loss.addedIds));
  const isAsItWas = (await pastOf(ctx, chat)) === loss.past;
  await putBack(ctx, loss, isAsItWas ? loss.removed : await stillGrounded(ctx, loss, wantedId));
  if (isAsItWas)
    await db
      .update(conversations)
      .set({ story: chat.story })
      .where(and(eq(conversations.id, chat.id), eq(conversations.lastSeq, chat.lastSeq)));
  await announceChange(ctx, chat.id);
}
