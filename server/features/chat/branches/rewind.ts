import { and, eq, gt, inArray, lte, or, sql } from 'drizzle-orm';
import { conversations, groupMembers, messages, meterChanges } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { only } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { forgetItems, indexItems } from '#server/features/ai/index.ts';
import { defineUndo, dropUndos, type Undoable } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { membersOf, type Member } from '../cast.ts';
import { linesBetween } from '../memory/lines.ts';
import { recordLoss, restoreLoss, type Loss } from '../memory/loss.ts';
import { putBackAll, takeBackAll, type MeterChange } from '../meters/store.ts';
import { awaitingReview, reviewAgain } from '../review.ts';
import { revising } from '../revise.ts';
import { assertNotWriting, lastMessage, takeBack } from '../tail.ts';
import { cutAfter, presenceAt } from './cut.ts';

interface Rewound {
  seq: number;
  /** The rows as the database's own JSON, since there may be thousands. */
  rows: string;
  draws: (typeof tarotDraws.$inferSelect)[];
  changes: MeterChange[];
  members: Member[];
  unreviewedIds: string[];
  loss: Loss;
}

async function seat({ db }: UserContext, members: Member[]): Promise<void> {
  for (const { conversationId, characterId, presence } of members)
    await db
      .update(groupMembers)
      .set({ presence })
      .where(and(eq(groupMembers.conversationId, conversationId), eq(groupMembers.characterId, characterId)));
}

/** A greeting after an absence gives way. Anything else that was said since would be lost, so then it refuses. */
export const rewindUndo = defineUndo<Rewound>('rewind', async (ctx, saved) => {
  const { db } = ctx;
  const { seq, rows, draws, loss } = saved;
  const { id: chatId, lastSeq } = loss.chat;
  assertNotWriting(await lastMessage(ctx, chatId));
  const since = and(eq(messages.conversationId, chatId), gt(messages.seq, seq));
  const said = await db.select().from(messages).where(since);
  if (said.some(({ kind }) => kind !== 'regreeting')) throw new AppError('chat.movedOn', { status: 409 });
  for (const remark of said) await takeBack(ctx, remark);
  await db.delete(messages).where(since);
  // One that was deleted since could no longer come back in its place.
  await dropUndos(ctx, chatId);

  await db.execute(
    sql`insert into ${messages} select * from json_populate_recordset(null::${messages}, ${rows}::text::json)`,
  );
  if (draws.length > 0) await db.insert(tarotDraws).values(draws);
  await db.update(conversations).set({ lastSeq }).where(eq(conversations.id, chatId));
  await seat(ctx, saved.members);
  const lines = await linesBetween(ctx, chatId, { from: seq + 1, to: lastSeq });
  await indexItems(
    ctx,
    chatId,
    lines.map(({ id, seq: position, speaker, at, text }) => ({ id, position, speaker, at, text })),
  );
  await putBackAll(ctx, saved.changes);
  await restoreLoss(ctx, loss);
  await reviewAgain(ctx, saved.unreviewedIds);
});

/** Makes this message the chat's last, with the memory and the meters as they then stood. */
export function rewindChat(ctx: UserContext, messageId: string): Promise<Undoable> {
  const { db, clock } = ctx;
  return revising(ctx, messageId, async (message) => {
    const cut = await cutAfter(ctx, message);
    const { conversationId: chatId, seq, laterMessages } = cut;
    if (cut.isAtEnd) throw new AppError('chat.nothingLater', { status: 409 });
    const laterIds = db.select({ id: messages.id }).from(messages).where(laterMessages);
    const max = chatLimits.rewound;
    if ((await db.$count(messages, and(laterMessages, messages.shown))) > max)
      throw new AppError('chat.tooFarBack', { status: 409, params: { max } });

    // One that is still being written has nothing to come back to.
    const { rows } = only(
      await db
        .select({ rows: sql<string>`coalesce(json_agg(${messages}), '[]')::text` })
        .from(messages)
        .where(and(laterMessages, sql`${messages.status} <> 'pending'`)),
    );
    const draws = await db.select().from(tarotDraws).where(inArray(tarotDraws.messageId, laterIds));
    const members = await membersOf(ctx, chatId);
    const unreviewedIds = await awaitingReview(ctx, laterMessages);
    const changes = [
      ...(await takeBackAll(ctx, and(eq(meterChanges.conversationId, chatId), cut.laterChanges))),
      // A group's are kept by its members' own chats.
      ...(await takeBackAll(ctx, inArray(meterChanges.messageId, laterIds))),
    ];
    const loss = await recordLoss(ctx, chatId, async () => {
      const inChat = eq(memories.conversationId, chatId);
      await db
        .update(messages)
        .set({ unread: true })
        .where(and(eq(messages.conversationId, chatId), lte(messages.seq, seq), cut.sharedSources));
      const gone = await db
        .delete(memories)
        .where(and(inChat, or(cut.laterMemories, gt(memories.toSeq, seq))))
        .returning();
      const deletedSummary = gone.find(({ text }) => text === '');
      if (deletedSummary) await db.insert(memories).values({ ...deletedSummary, id: undefined, toSeq: seq });
      await forgetItems(
        ctx,
        chatId,
        (await laterIds).map(({ id }) => id),
      );
      await db.delete(messages).where(laterMessages);
    });
    await seat(
      ctx,
      members.map((member) => ({ ...member, presence: presenceAt(cut, member) })),
    );
    // The next messages take the numbers that are now free, so no earlier undo may bring one back.
    await db
      .update(conversations)
      .set({ lastSeq: seq, lastMessageAt: clock.now() })
      .where(eq(conversations.id, chatId));
    await dropUndos(ctx, chatId);
    return rewindUndo.offer(ctx, chatId, { seq, rows, draws, changes, members, unreviewedIds, loss });
  });
}
