import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { memories } from '#db/schema/chat/memory.ts';
import { lockUser } from '#db/sql.ts';
import { memoryLimits } from '#domain/chat/limits.ts';
import { id, line, text } from '#domain/schemas.ts';
import { textLength } from '#domain/text.ts';
import { defineUndo, type Undoable } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { announceChange } from './chat-job.ts';
import { forgetFact } from './forgetting/forget.ts';
import { currentFact, type Memory } from './known.ts';
import { recordLoss, restoreLoss, type Loss } from './loss.ts';
import { assertMayRemember, ownConversation, ownMemory, ownMessage } from './policy.ts';
import { forgetMessages, unlearnMessage } from './store.ts';

export const addInput = z.object({ conversationId: id, text: line(memoryLimits.fact) });
export const editInput = z.object({ id, text: text(memoryLimits.summary) });
export const pinInput = z.object({ id, pinned: z.boolean() });

function changing<Result>(
  ctx: UserContext,
  memoryId: string,
  change: (memory: Memory) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const memory = await ownMemory(ctx, memoryId);
    const result = await change(memory);
    await announceChange(ctx, memory.conversationId);
    return result;
  });
}

export async function addMemory(ctx: UserContext, input: z.output<typeof addInput>): Promise<void> {
  await assertMayRemember(ctx, input.conversationId, input.text);
  await ctx.db.insert(memories).values({ ...input, kind: 'fact', byUser: true, createdAt: ctx.clock.now() });
  await announceChange(ctx, input.conversationId);
}

interface Change {
  /** One for each chat that it reached. */
  losses: Loss[];
  memoryId?: string;
  corrected?: { before: Memory; text: string };
}

export const memoryUndo = defineUndo<Change>('memory', async (ctx, { losses, memoryId, corrected }) => {
  if (corrected) {
    const { id, text, byUser, conversationId } = corrected.before;
    const restored = await ctx.db
      .update(memories)
      .set({ text, byUser })
      .where(and(eq(memories.id, id), eq(memories.text, corrected.text)))
      .returning();
    if (restored.length === 0) throw new AppError('server.undoGone', { status: 404 });
    await announceChange(ctx, conversationId);
  }
  for (const loss of losses) await restoreLoss(ctx, loss, memoryId);
});

/** What a fact said before, and no longer says, is forgotten as a deleted fact is. */
export function editMemory(ctx: UserContext, input: z.output<typeof editInput>): Promise<Undoable> {
  return changing(ctx, input.id, async (before) => {
    const { kind, conversationId } = before;
    const { max } = memoryLimits[kind];
    if (textLength(input.text) > max)
      throw new AppError('memory.tooLong', { field: 'text', params: { max } });
    await assertMayRemember(ctx, conversationId, input.text);
    const losses = await forgetFact(ctx, before, input.text);
    await ctx.db.update(memories).set({ text: input.text, byUser: true }).where(eq(memories.id, input.id));
    return memoryUndo.offer(ctx, conversationId, { losses, corrected: { before, text: input.text } });
  });
}

export function pinMemory(ctx: UserContext, input: z.output<typeof pinInput>): Promise<void> {
  const { db } = ctx;
  return changing(ctx, input.id, async ({ conversationId, pinned }) => {
    const max = memoryLimits.pinned;
    const others = and(eq(memories.conversationId, conversationId), currentFact, memories.pinned);
    if (input.pinned && !pinned && (await db.$count(memories, others)) >= max)
      throw new AppError('memory.tooManyPinned', { status: 409, params: { max } });
    await db.update(memories).set({ pinned: input.pinned }).where(eq(memories.id, input.id));
  });
}

/** With its earlier stages. Deleting the model's leaves the user's own. */
async function removeSummary(ctx: UserContext, { conversationId, byUser }: Memory): Promise<void> {
  const { db, clock } = ctx;
  const { lastSeq } = await ownConversation(ctx, conversationId);
  await db
    .delete(memories)
    .where(
      and(
        eq(memories.conversationId, conversationId),
        eq(memories.kind, 'summary'),
        byUser ? undefined : eq(memories.byUser, false),
      ),
    );
  await db.insert(memories).values({
    conversationId,
    kind: 'summary',
    text: '',
    fromSeq: 1,
    toSeq: lastSeq,
    createdAt: clock.now(),
  });
}

export function removeMemory(ctx: UserContext, memoryId: string): Promise<Undoable> {
  return changing(ctx, memoryId, async (memory) => {
    const losses =
      memory.kind === 'fact'
        ? await forgetFact(ctx, memory)
        : [await recordLoss(ctx, memory.conversationId, () => removeSummary(ctx, memory))];
    return memoryUndo.offer(ctx, memory.conversationId, { losses, memoryId });
  });
}

/** The message stays on screen, and the character no longer knows of it. */
export function forgetMessage(ctx: UserContext, messageId: string): Promise<Undoable> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const message = await ownMessage(ctx, messageId);
    const { conversationId } = message;
    const loss = await recordLoss(ctx, conversationId, async () => {
      await unlearnMessage(ctx, message);
      await forgetMessages(ctx, conversationId, [message.id]);
    });
    await announceChange(ctx, conversationId);
    return memoryUndo.offer(ctx, conversationId, { losses: [loss] });
  });
}
